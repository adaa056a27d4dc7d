#include "app/play/line_up.h"

#include <stdlib.h>
#include <string.h>

LineUp line_up_of_humans(GameId game, int humans)
{
    LineUp line_up = {.game = game,
                      .seat_count = max_int(humans, game_rules(game)->min_seats),
                      .ball_count = 1,
                      .players = {0, 1, 2, 3}};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        line_up.seats[seat] = seat < humans ? LEVEL_HUMAN : LEVEL_EASY;
    return line_up;
}

LineUp line_up_for_display(GameId game)
{
    const Party pair = party_of((const Level[MAX_SEATS]){LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}, 2);
    return line_up_of_party(&pair, game, 0, 1);
}

/* By team; or for a ladder, humans first. */
static void seat_teams(LineUp *line_up, const Party *party)
{
    for (int team = 0, seat = 0; team < TEAMS; team++)
        for (int player = 0; player < MAX_SEATS; player++) {
            if ((game_rules(line_up->game)->ladder ? !party_is_human(party, player) : party->teams[player]) != team)
                continue;
            line_up->players[seat] = player;
            line_up->seats[seat++] = party_level(party, player);
        }
}

void line_up_order_sides(LineUp *line_up)
{
    static const int FROM_THE_LEFT[KEY_SETS] = {0, 2, 1, 3};
    const LineUp was = *line_up;
    if (was.seat_count != 2 || FROM_THE_LEFT[was.players[0]] < FROM_THE_LEFT[was.players[1]]) return;
    for (int seat = 0; seat < 2; seat++) {
        line_up->players[seat] = was.players[1 - seat];
        line_up->seats[seat] = was.seats[1 - seat];
    }
}

static void pick_players(LineUp *line_up, const Party *party, int first)
{
    int seat = 0;
    for (int turn = 0; turn < 2 * party->count; turn++) {
        const int player = (first + turn) % party->count;
        if (party_is_human(party, player) == (turn < party->count)) line_up->players[seat++] = player;
    }
    line_up_order_sides(line_up);
}

LineUp line_up_of_party(const Party *party, GameId game, int first, int balls)
{
    const Rules *rules = game_rules(game);
    LineUp line_up = {.game = game,
                      .seat_count = clamp_int(party->count, rules->min_seats, rules->max_seats),
                      .ball_count = min_int(balls, rules->max_balls),
                      .players = {0, 1, 2, 3}};
    if (party->count > rules->max_seats) pick_players(&line_up, party, first);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        line_up.seats[seat] = party_level(party, line_up.players[seat]);
    if (rules->has_teams) seat_teams(&line_up, party);
    return line_up;
}

LineUp line_up_for_joining(const Party *party)
{
    LineUp line_up = {.game = game_at(0)->id, .seats = {party_level(party, 0)}};
    for (int player = 0; player < MAX_SEATS; player++) {
        if (!party_is_human(party, player)) continue;
        line_up.players[line_up.seat_count] = player;
        line_up.seats[line_up.seat_count++] = LEVEL_HUMAN;
    }
    line_up.seat_count = max_int(line_up.seat_count, 1);
    return line_up;
}

LineUp line_up_for_guests(const LineUp *humans, GameId game, int seat_count)
{
    const Rules *rules = game_rules(game);
    LineUp line_up = {.game = game,
                      .seat_count =
                          clamp_int(max_int(seat_count, humans->seat_count + 1), rules->min_seats, rules->max_seats),
                      .ball_count = 1,
                      .players = {0, 1, 2, 3},
                      .unattended = humans->unattended};
    const int own = min_int(humans->seat_count, min_int(line_up.seat_count, game_player_seats(game)) - 1);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        line_up.seats[seat] = seat < own ? humans->seats[seat] : LEVEL_REMOTE;
        if (seat < own) line_up.players[seat] = humans->players[seat];
    }
    return line_up;
}

const char *level_name(Level level)
{
    return level == LEVEL_REMOTE ? "remote" : level == LEVEL_SCRIPT ? "script" : LEVEL_NAMES[level];
}

Level level_near(double skill)
{
    return (Level)(LEVEL_NOVICE + (int)(skill * (LEVEL_HARD - LEVEL_NOVICE) + 0.5));
}

LineUp line_up_of_event(const TourEvent *event, int leg, const int players[], const Level levels[], int count)
{
    assert(count >= 1 && count <= MAX_PARTNERS);
    const Leg *plan = &event->legs[leg];
    const bool has_teams = game_rules(plan->games[count - 1])->has_teams;
    LineUp line_up = {.game = plan->games[count - 1],
                      .seat_count = has_teams ? MAX_SEATS : count + plan->opponent_count,
                      .ball_count = plan->balls,
                      .goal = plan->goal,
                      .twist = plan->twist,
                      .event = event,
                      .leg = leg,
                      .event_players = count};
    const int first_opponent = has_teams ? MAX_SEATS / TEAMS : count;
    for (int seat = 0, spare = 0; seat < line_up.seat_count; seat++) {
        while (spare == players[0] || spare == players[count - 1])
            spare++;
        line_up.players[seat] = seat < count ? players[seat] : spare++;
        if (seat >= count)
            line_up.opponents[seat] =
                seat < first_opponent
                    ? &plan->partner
                    : &plan->opponents[seat - first_opponent < plan->opponent_count ? seat - first_opponent : 0];
        line_up.seats[seat] = seat < count ? levels[seat] : level_near(line_up.opponents[seat]->skill);
    }
    return line_up;
}

/* One who fills two seats of a team is themselves only in the first. */
static const Opponent *named_opponent(const LineUp *line_up, int seat)
{
    return seat > 0 && line_up->opponents[seat] == line_up->opponents[seat - 1] ? NULL : line_up->opponents[seat];
}

const char *line_up_opponent_name(const LineUp *line_up, int seat)
{
    return named_opponent(line_up, seat) ? named_opponent(line_up, seat)->name : NULL;
}

static Look own_look(const LineUp *line_up, const Settings *settings, int seat)
{
    const int player = line_up->players[seat];
    Look look = settings_look(settings, player);
    look.character = settings_whole(settings, setting_of_character(game_sport(line_up->game), player));
    if (game_rules(line_up->game)->has_teams) look.kit = team_of(seat);
    const Opponent *opponent = named_opponent(line_up, seat);
    const int character = opponent ? opponent_character(opponent, game_sport(line_up->game)) : -1;
    if (character >= 0) look.character = character;
    if (opponent) look.outfit = opponent->outfit;
    return look;
}

/* Every seat's level and look, with a ladder's opponents in theirs. */
static void fill_seats(LineUp *line_up, const Settings *settings, Look looks[MAX_SEATS])
{
    const Ladder *ladder = game_rules(line_up->game)->ladder;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        looks[seat] = own_look(line_up, settings, seat);
    if (ladder)
        ladder->seat_opponents(settings_whole(settings, setting_of_sport(ladder->rung, NO_SEAT)), line_up->seats,
                               looks);
}

LineUp line_up_with_opponents(LineUp line_up, const Settings *settings)
{
    Look looks[MAX_SEATS];
    fill_seats(&line_up, settings, looks);
    return line_up;
}

Look line_up_look(const LineUp *line_up, const Settings *settings, int seat)
{
    LineUp filled = *line_up;
    Look looks[MAX_SEATS];
    fill_seats(&filled, settings, looks);
    return looks[seat];
}

int line_up_count(const LineUp *line_up, Level level)
{
    int count = 0;
    for (int seat = 0; seat < line_up->seat_count; seat++)
        count += line_up->seats[seat] == level;
    return count;
}

bool line_up_can_end(const LineUp *line_up, const Settings *settings)
{
    const Setup setup = line_up_setup(line_up, settings, 0);
    const Ending ending = setup_ending(&setup);
    const int side_size = game_rules(line_up->game)->has_teams ? MAX_SEATS / TEAMS : 1;
    unsigned flawless = 0; /* a bit for each side that has such a player */
    for (int seat = 0; seat < line_up->seat_count; seat++)
        if (line_up->seats[seat] == LEVEL_INVINCIBLE) flawless |= 1U << seat / side_size;
    return ending == ENDS_ANYWAY || (ending == ENDS_WITH_ONE_LEFT && (flawless & (flawless - 1)) == 0) ||
           (ending == ENDS_WITH_NONE_LEFT && flawless == 0);
}

static void set_round_options(const PartyRound *round, const Sport *sport, double options[MAX_OPTIONS])
{
    Settings settings = settings_defaults();
    for (const char *const *text = round->settings; text < round->settings + MAX_ROUND_SETTINGS && *text; text++) {
        Phrase key;
        SettingId id;
        Error error;
        const char *value = parse_split(*text, '=', &key);
        if (!setting_find(key.text, &id, &error) || !settings_parse(&settings, id, value, false, &error)) abort();
    }
    settings_sport_options(&settings, sport, options);
}

static void set_event(Setup *setup, const LineUp *line_up)
{
    const Leg *leg = &line_up->event->legs[line_up->leg];
    const int count = line_up->event_players;
    memcpy(setup->options, leg->options, sizeof setup->options);
    setup->pure = false;
    setup->time_limit = leg->time_limit;
    setup->challenge = leg->challenges[count - 1];
    setup->objective = line_up->event->objective;
    setup->objective.players = count;
    setup->objective.earlier_wins = line_up->earlier_wins;
    const bool has_teams = game_rules(setup->game)->has_teams;
    for (int side = 0; side < (has_teams ? TEAMS : setup->seat_count); side++)
        setup->start_scores[side] = leg->start_scores[has_teams ? side : side >= count];
}

Twist line_up_twist(const LineUp *line_up, const Settings *settings)
{
    const Twist twist =
        line_up->round || line_up->event ? line_up->twist : (Twist)settings_whole(settings, SETTING_TWIST);
    return game_has_twist(line_up->game, twist) ? twist : TWIST_NONE;
}

Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed)
{
    const Sport *sport = game_sport(line_up->game);
    Setup setup = {
        .game = line_up->game,
        .seed = seed,
        .pure = settings_whole(settings, SETTING_STYLE),
        .unattended = line_up->unattended || line_up_count(line_up, LEVEL_SCRIPT) > 0,
        .seat_count = line_up->seat_count,
        .ball_count = line_up->ball_count,
        .goal = line_up->goal,
        .ball_skin = settings_whole(settings, SETTING_BALL_SKIN),
        .twist = line_up_twist(line_up, settings),
        .time_limit = line_up->round ? line_up->round->time_limit : 0,
    };
    settings_sport_options(settings, sport, setup.options);
    if (line_up->round) set_round_options(line_up->round, sport, setup.options);
    if (line_up->event) set_event(&setup, line_up);
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        const int player = line_up->players[seat];
        const bool human = line_up->seats[seat] == LEVEL_HUMAN;
        setup.seats[seat] = (SeatSetup){
            .human = human || line_up->seats[seat] == LEVEL_SCRIPT,
            .assist =
                human ? (Assist)settings_whole(settings, setting_of_player(player, PLAYER_ASSIST)) : ASSIST_NORMAL,
            .look = line_up_look(line_up, settings, seat),
            .flawless = line_up->seats[seat] == LEVEL_INVINCIBLE,
        };
        settings_player_options(settings, sport, player, setup.seats[seat].options);
    }
    if (game_rules(setup.game)->adjust_setup) game_rules(setup.game)->adjust_setup(&setup);
    return setup;
}
