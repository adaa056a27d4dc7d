/* The lobby's state, which the host keeps and the guests are sent: the game, and who has each seat. */
#pragma once

#include "engine/base/name.h"
#include "engine/match/serialise.h"
#include "engine/match/skill.h"

/* Machine 0 is the host. There are more numbers than seats, so that those who come too late can be told so. */
enum { HOST = 0, MAX_MACHINES = 9, LONGEST_PING = 9999 };

/* A player, as their own machine describes them. */
typedef struct {
    Name name; /* may be empty */
    Level level;
    Assist assist;
    int kit, character;
    Folk folk;
} Entrant;

typedef struct {
    bool offered; /* to guests. While the host has it, it is free, and the computer plays it in a match */
    int machine;
    int player; /* which of that machine's */
    Entrant entrant;
    bool ready;
    int ping; /* to the host and back, in ms */
} Place;

typedef struct {
    GameKind game;
    int seat_count;
    Place places[MAX_SEATS];
    int round; /* changes whenever the ready marks are cleared */
} Room;

/* An offered seat that nobody has. */
Place room_vacancy(int seat);

static inline bool place_is_vacant(const Place *place)
{
    return place->offered && place->machine == HOST;
}

int room_vacancies(const Room *room);
int room_seats_of(const Room *room, int machine);

/* Gives a machine's players the first free seats. Returns false, and changes nothing, if there are too few. */
bool room_admit(Room *room, int machine, const Entrant entrants[], int count);

void room_release(Room *room, int machine);

/* Moves the guests into the offer, which becomes the room. Returns false, and changes nothing, if they do not fit. */
bool room_change(Room *room, Room offer);

void room_clear_ready(Room *room);

/* Whether there is a guest, and every guest is ready. */
bool room_is_ready(const Room *room);

/* Two who want one colour do not both get it: the later seat has the next that is free. */
Look room_look(const Room *room, int seat);

/* Puts the room's players in the seats of a setup for its game. */
void room_cast(const Room *room, Setup *setup);

void wire_entrant(Wire *wire, Entrant *entrant);
void wire_room(Wire *wire, Room *room);
