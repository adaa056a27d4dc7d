#include "app/online/online_cup.h"

#include "app/play/cup_match.h"

GameId online_cup_game(void)
{
    for (const PartyRound *kind = PARTY_ROUNDS;; kind++) {
        const GameId game = cup_game(&(Cup){.player_count = MAX_SEATS}, kind);
        if (!game_rules(game)->has_teams) return game;
    }
}

/* One who has no name goes by their athlete's, and everyone's first player starts as the same athlete. */
static bool has_namesake(const LobbySeat places[MAX_SEATS], int count, int player)
{
    for (int other = 0; other < count; other++)
        if (other != player && !*places[other].occupant.name.text &&
            places[other].occupant.athlete == places[player].occupant.athlete)
            return true;
    return false;
}

int online_cup_gather(const Lobby *lobby, LobbySeat places[MAX_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        if (lobby_seat_is_vacant(&lobby->seats[seat])) continue;
        places[count] = lobby->seats[seat];
        places[count++].occupant.kit = lobby_look(lobby, seat).kit;
    }
    for (int player = count - 1; player >= 0; player--) {
        LobbyPlayer *who = &places[player].occupant;
        while (places[player].machine != HOST && !*who->name.text && has_namesake(places, count, player)) {
            who->athlete = (who->athlete + 1) % CHARACTER_COUNT;
            for (int sport = 0; SPORTS[sport]; sport++)
                if (setting_of_character(SPORTS[sport], 0) == setting_of_player(0, PLAYER_CHARACTER))
                    who->characters[sport] = who->athlete;
        }
    }
    return count;
}

/* Only those who have left are described, since the lobby's seats describe the rest. */
static void wire_cup(Wire *wire, Cup *cup, LobbySeat places[MAX_SEATS])
{
    cup->seed = wire_unsigned(wire, cup->seed);
    WIRE_INT(wire, cup->player_count, 2, MAX_SEATS);
    WIRE_INT(wire, cup->round_count, 1, MAX_CUP_ROUNDS);
    WIRE_ENUM(wire, cup->played, cup->round_count);
    WIRE_BOOL(wire, cup->picks_rounds);
    WIRE_BOOL(wire, cup->awaits_pick);
    for (int player = 0; player < cup->player_count; player++) {
        CupPlayer *who = &cup->players[player];
        WIRE_BOOL(wire, who->has_left);
        if (who->has_left) wire_lobby_player(wire, &places[player].occupant);
        for (Feat feat = 0; feat < FEAT_COUNT; feat++)
            WIRE_INT(wire, who->feats[feat], 0, LARGEST_FEAT);
    }
    for (Round *round = cup->rounds; round < cup->rounds + cup->round_count; round++) {
        round->kind =
            &PARTY_ROUNDS[wire_int(wire, round->kind ? round->kind - PARTY_ROUNDS : 0, 0, PARTY_ROUND_COUNT - 1)];
        WIRE_ENUM(wire, round->twist, TWIST_COUNT);
        for (int player = 0; player < cup->player_count && round < cup->rounds + cup->played; player++)
            WIRE_INT(wire, round->points[player], 0, MOST_ROUND_POINTS);
    }
    wire_require(wire, cup_count_present(cup) >= 2);
}

Lobby online_cup_lobby(Cup cup, const LobbySeat places[MAX_SEATS])
{
    const LineUp line_up = cup_match_line_up(&cup);
    Lobby lobby = {line_up.game, line_up.seat_count, .twist = line_up.twist, .series.length = cup.round_count};
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        const int player = lobby.series.badges[seat] = line_up.players[seat];
        LobbySeat *place = &lobby.seats[seat];
        if (line_up.partners >> seat & 1) {
            *place = (LobbySeat){.machine = HOST, .occupant = lobby_vacancy(player).occupant};
            place->occupant.level = line_up.seats[seat];
            place->occupant.name = (Name){N_("Partner")};
        } else {
            *place = places[player];
        }
    }
    LobbySeat described[MAX_SEATS] = {places[0], places[1], places[2], places[3]};
    Wire wire = wire_writing(lobby.series.state, sizeof lobby.series.state);
    wire_cup(&wire, &cup, described);
    assert(!wire.failed);
    lobby.series.size = (int)wire.used;
    return lobby;
}

bool online_cup_read(const Lobby *lobby, Cup *cup, LobbySeat places[MAX_SEATS])
{
    *cup = (Cup){0};
    for (int player = 0; player < MAX_SEATS; player++)
        places[player] = (LobbySeat){.machine = HOST};
    Wire wire = wire_reading(lobby->series.state, (size_t)lobby->series.size);
    wire_cup(&wire, cup, places);
    if (wire.failed || wire.used != wire.size) return false;

    const LineUp line_up = cup_match_line_up(cup);
    if (line_up.game != lobby->game || line_up.seat_count != lobby->seat_count) return false;
    for (int seat = 0; seat < line_up.seat_count; seat++)
        if (!(line_up.partners >> seat & 1)) places[line_up.players[seat]] = lobby->seats[seat];
    for (int player = 0; player < cup->player_count; player++)
        cup->players[player].level = places[player].occupant.level;
    return true;
}

void online_cup_start_round(Online *online, const Cup *cup, const Settings *settings, int last_tick)
{
    LineUp line_up = cup_match_line_up(cup);
    line_up.unattended = online->line_up.unattended && line_up_count(&online->line_up, LEVEL_HUMAN) > 0;
    for (int seat = 0; seat < line_up.seat_count; seat++)
        if (online->session.lobby.seats[seat].machine == HOST)
            line_up.players[seat] = online->session.lobby.seats[seat].player; /* whose settings the seat has */
    online_start_with(online, line_up_setup(&line_up, settings, cup_match_seed(cup)), settings, last_tick,
                      START_WITH_ALL);
}

int online_cup_choice(const Cup *cup, Twist twist)
{
    return NO_CHOICE + 1 + (int)(cup->rounds[cup->played].kind - PARTY_ROUNDS) * TWIST_COUNT + (int)twist;
}

void online_cup_pick(Cup *cup, int choice)
{
    const int kind = (choice - NO_CHOICE - 1) / TWIST_COUNT;
    if (choice == NO_CHOICE || kind >= PARTY_ROUND_COUNT) return;
    const Twist twist = (Twist)((choice - NO_CHOICE - 1) % TWIST_COUNT);
    Cup picked = *cup;
    if (cup->picks_rounds) cup_pick_round(&picked, &PARTY_ROUNDS[kind]);
    Twist offers[TWIST_OFFERS];
    bool is_offered = twist == TWIST_NONE;
    for (int offer = cup_offer_twists(&picked, offers) - 1; offer >= 0; offer--)
        is_offered |= offers[offer] == twist;
    if (!is_offered) return;
    cup_pick_twist(&picked, twist);
    *cup = picked;
}
