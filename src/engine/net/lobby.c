#include "engine/net/lobby.h"

#include "engine/base/text.h"

#include <limits.h>

Place room_vacancy(int seat)
{
    return (Place){
        .offered = true, .machine = HOST, .entrant = {.level = LEVEL_NORMAL, ASSIST_NORMAL, seat, seat, (Folk)seat}};
}

int room_vacancies(const Room *room)
{
    int count = 0;
    for (int seat = 0; seat < room->seat_count; seat++)
        count += place_is_vacant(&room->places[seat]);
    return count;
}

int room_seats_of(const Room *room, int machine)
{
    int count = 0;
    for (int seat = 0; seat < room->seat_count; seat++)
        count += room->places[seat].machine == machine;
    return count;
}

static void fill_vacancy(Room *room, Place guest)
{
    Place *place = room->places;
    while (!place_is_vacant(place))
        place++;
    *place = guest;
}

bool room_admit(Room *room, int machine, const Entrant entrants[], int count)
{
    if (count > room_vacancies(room)) return false;
    for (int player = 0; player < count; player++)
        fill_vacancy(room, (Place){.offered = true, machine, player, entrants[player]});
    return true;
}

void room_release(Room *room, int machine)
{
    for (int seat = 0; seat < room->seat_count; seat++)
        if (room->places[seat].machine == machine) room->places[seat] = room_vacancy(seat);
}

bool room_change(Room *room, Room offer)
{
    if (room->seat_count - room_seats_of(room, HOST) > room_vacancies(&offer)) return false;
    for (int seat = 0; seat < room->seat_count; seat++)
        if (room->places[seat].machine != HOST) fill_vacancy(&offer, room->places[seat]);
    offer.round = room->round;
    *room = offer;
    room_clear_ready(room);
    return true;
}

void room_clear_ready(Room *room)
{
    room->round++;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        room->places[seat].ready = false;
}

bool room_is_ready(const Room *room)
{
    for (int seat = 0; seat < room->seat_count; seat++)
        if (room->places[seat].machine != HOST && !room->places[seat].ready) return false;
    return room_seats_of(room, HOST) < room->seat_count;
}

Look room_look(const Room *room, int seat)
{
    const Entrant *entrant = &room->places[seat].entrant;
    if (game_rules(room->game)->mode == MODE_CAVEMAN) return (Look){team_of(seat), seat, (int)entrant->folk};
    int kit = 0;
    unsigned taken = 0;
    for (int earlier = 0; earlier <= seat; earlier++) {
        for (kit = room->places[earlier].entrant.kit; taken >> kit & 1;)
            kit = (kit + 1) % KIT_COUNT;
        taken |= 1U << kit;
    }
    return (Look){kit, seat, entrant->character};
}

void room_cast(const Room *room, Setup *setup)
{
    for (int seat = 0; seat < room->seat_count; seat++) {
        const Entrant *entrant = &room->places[seat].entrant;
        const bool human = entrant->level == LEVEL_HUMAN;
        setup->seats[seat] = (SeatSetup){human, human ? entrant->assist : ASSIST_NORMAL, room_look(room, seat),
                                         entrant->level == LEVEL_INVINCIBLE};
    }
}

void wire_entrant(Wire *wire, Entrant *entrant)
{
    wire_text(wire, entrant->name.text, sizeof entrant->name.text);
    wire_require(wire, text_length(entrant->name.text) <= LONGEST_NAME);
    WIRE_ENUM(wire, entrant->level, LEVEL_COUNT);
    WIRE_ENUM(wire, entrant->assist, ASSIST_COUNT);
    WIRE_ENUM(wire, entrant->kit, KIT_COUNT);
    WIRE_ENUM(wire, entrant->character, CHARACTER_COUNT);
    WIRE_ENUM(wire, entrant->folk, FOLK_COUNT);
}

void wire_room(Wire *wire, Room *room)
{
    wire_game(wire, &room->game);
    WIRE_INT(wire, room->seat_count, game_rules(room->game)->min_seats, game_rules(room->game)->max_seats);
    WIRE_INT(wire, room->round, 0, INT_MAX);
    for (Place *place = room->places; place < room->places + room->seat_count; place++) {
        WIRE_BOOL(wire, place->offered);
        WIRE_ENUM(wire, place->machine, MAX_MACHINES);
        WIRE_ENUM(wire, place->player, MAX_SEATS);
        wire_entrant(wire, &place->entrant);
        WIRE_BOOL(wire, place->ready);
        WIRE_INT(wire, place->ping, 0, LONGEST_PING);
    }
}
