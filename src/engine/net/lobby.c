#include "engine/net/lobby.h"

#include <limits.h>

LobbySeat lobby_vacancy(int seat)
{
    assert(seat_is_valid(seat));
    LobbySeat vacancy = {
        .offered = true, .machine = HOST, .occupant = {.level = LEVEL_NORMAL, .assist = ASSIST_NORMAL, .kit = seat}};
    for (int sport = 0; sport < sport_count(); sport++)
        vacancy.occupant.characters[sport] = seat;
    return vacancy;
}

int lobby_vacancies(const Lobby *lobby)
{
    int count = 0;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        count += lobby_seat_is_vacant(&lobby->seats[seat]);
    return count;
}

int lobby_seats_of(const Lobby *lobby, int machine)
{
    int count = 0;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        count += lobby->seats[seat].machine == machine;
    return count;
}

SeatSet lobby_seat_set(const Lobby *lobby, int machine)
{
    SeatSet seats = 0;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        seats |= (SeatSet)(lobby->seats[seat].machine == machine) << seat;
    return seats;
}

static void fill_vacancy(Lobby *lobby, LobbySeat guest)
{
    assert(lobby_vacancies(lobby) > 0);
    LobbySeat *slot = lobby->seats;
    while (!lobby_seat_is_vacant(slot))
        slot++;
    *slot = guest;
}

bool lobby_admit(Lobby *lobby, int machine, const LobbyPlayer players[], int count)
{
    assert(machine > HOST && machine < MAX_MACHINES);
    if (count > lobby_vacancies(lobby)) return false;
    for (int player = 0; player < count; player++)
        fill_vacancy(lobby,
                     (LobbySeat){.offered = true, .machine = machine, .player = player, .occupant = players[player]});
    return true;
}

void lobby_release(Lobby *lobby, int machine)
{
    for (int seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].machine == machine) lobby->seats[seat] = lobby_vacancy(seat);
}

bool lobby_change(Lobby *lobby, Lobby offer)
{
    if (lobby->seat_count - lobby_seats_of(lobby, HOST) > lobby_vacancies(&offer)) return false;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].machine != HOST) fill_vacancy(&offer, lobby->seats[seat]);
    offer.round = lobby->round;
    *lobby = offer;
    lobby_clear_ready(lobby);
    return true;
}

void lobby_clear_ready(Lobby *lobby)
{
    lobby->round++;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lobby->seats[seat].ready = false;
        lobby->seats[seat].choice = NO_CHOICE;
    }
}

bool lobby_is_ready(const Lobby *lobby)
{
    for (int seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].machine != HOST && !lobby->seats[seat].ready) return false;
    return lobby_seats_of(lobby, HOST) < lobby->seat_count;
}

Look lobby_look(const Lobby *lobby, int seat)
{
    assert(seat_is_valid(seat));
    const LobbyPlayer *player = &lobby->seats[seat].occupant;
    Look look = {.kit = team_of(seat),
                 .badge = lobby_is_in_series(lobby) ? lobby->series.badges[seat] : seat,
                 .character = player->characters[sport_index(game_sport(lobby->game))],
                 .outfit = player->outfit,
                 .celebration = player->celebration};
    if (game_rules(lobby->game)->has_teams) return look;
    unsigned taken = 0;
    for (int earlier = 0; earlier <= seat; earlier++) {
        for (look.kit = lobby->seats[earlier].occupant.kit; taken >> look.kit & 1;)
            look.kit = (look.kit + 1) % KIT_COUNT;
        taken |= 1U << look.kit;
    }
    return look;
}

void lobby_fill_setup(const Lobby *lobby, Setup *setup)
{
    assert(setup->game == lobby->game && setup->seat_count == lobby->seat_count);
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        const LobbyPlayer *player = &lobby->seats[seat].occupant;
        const bool human = player->level == LEVEL_HUMAN;
        setup->seats[seat].human = human;
        setup->seats[seat].assist = human ? player->assist : ASSIST_NORMAL;
        setup->seats[seat].look = lobby_look(lobby, seat);
        setup->seats[seat].flawless = player->level == LEVEL_INVINCIBLE;
    }
}

void wire_lobby_player(Wire *wire, LobbyPlayer *player)
{
    wire_text(wire, player->name.text, sizeof player->name.text);
    wire_require(wire, text_length(player->name.text) <= LONGEST_NAME);
    WIRE_ENUM(wire, player->level, LEVEL_COUNT);
    WIRE_ENUM(wire, player->assist, ASSIST_COUNT);
    WIRE_ENUM(wire, player->kit, KIT_COUNT);
    WIRE_ENUM(wire, player->outfit, OUTFIT_COUNT);
    WIRE_ENUM(wire, player->celebration, CELEBRATION_COUNT);
    for (int sport = 0; sport < sport_count(); sport++)
        WIRE_ENUM(wire, player->characters[sport], CHARACTER_COUNT);
    WIRE_ENUM(wire, player->athlete, CHARACTER_COUNT);
}

static void wire_series(Wire *wire, Series *series)
{
    WIRE_INT(wire, series->length, 0, LONGEST_SERIES);
    WIRE_INT(wire, series->size, 0, series->length > 0 ? LARGEST_SERIES_STATE : 0);
    wire_bytes(wire, series->state, (size_t)series->size);
    for (int seat = 0; seat < MAX_SEATS && series->size > 0; seat++)
        WIRE_ENUM(wire, series->badges[seat], MAX_SEATS);
}

void wire_lobby(Wire *wire, Lobby *lobby)
{
    wire_game(wire, &lobby->game);
    WIRE_ENUM(wire, lobby->twist, TWIST_COUNT);
    wire_require(wire, game_has_twist(lobby->game, lobby->twist));
    WIRE_INT(wire, lobby->seat_count, game_rules(lobby->game)->min_seats, game_rules(lobby->game)->max_seats);
    WIRE_INT(wire, lobby->round, 0, INT_MAX);
    WIRE_BOOL(wire, lobby->under_way);
    wire_series(wire, &lobby->series);
    for (LobbySeat *slot = lobby->seats; slot < lobby->seats + lobby->seat_count; slot++) {
        WIRE_BOOL(wire, slot->offered);
        WIRE_ENUM(wire, slot->machine, MAX_MACHINES);
        WIRE_ENUM(wire, slot->player, MAX_SEATS);
        wire_lobby_player(wire, &slot->occupant);
        WIRE_BOOL(wire, slot->ready);
        WIRE_INT(wire, slot->ping, 0, LONGEST_PING);
        WIRE_ENUM(wire, slot->route, ROUTE_COUNT);
    }
}
