/* The lobby's state, which the host keeps and the guests are sent: the game, and who has each seat. */
#pragma once

#include "engine/base/name.h"
#include "engine/match/bot.h"
#include "engine/match/serialise.h"

/* Machine 0 is the host. There are more numbers than seats, so that those who come too late can be told so. */
enum { HOST = 0, MAX_MACHINES = 9, LONGEST_PING = 9999 };

/* A player, as their own machine describes them. */
typedef struct {
    Name name; /* may be empty */
    Level level;
    Assist assist;
    int kit;
    int characters[MAX_SPORTS]; /* whom they play as in each sport, since a guest does not yet know the game */
} LobbyPlayer;

typedef struct {
    bool offered; /* to guests. While the host has it, it is free, and the computer plays it in a match */
    int machine;
    int player; /* which of that machine's */
    LobbyPlayer lobby_player;
    bool ready;
    int ping; /* to the host and back, in ms */
} LobbySeat;

typedef struct {
    GameId game;
    int seat_count;
    LobbySeat places[MAX_SEATS];
    int round; /* changes whenever the ready marks are cleared */
} Lobby;

/* An offered seat that nobody has. */
LobbySeat lobby_vacancy(int seat);

static inline bool place_is_vacant(const LobbySeat *place)
{
    return place->offered && place->machine == HOST;
}

int lobby_vacancies(const Lobby *lobby);
int lobby_seats_of(const Lobby *lobby, int machine);

/* Gives a machine's players the first free seats. Returns false, and changes nothing, if there are too few. */
bool lobby_admit(Lobby *lobby, int machine, const LobbyPlayer players[], int count);

void lobby_release(Lobby *lobby, int machine);

/* Moves the guests into the offer, which becomes the room. Returns false, and changes nothing, if they do not fit. */
bool lobby_change(Lobby *lobby, Lobby offer);

void lobby_clear_ready(Lobby *lobby);

/* Whether there is a guest, and every guest is ready. */
bool lobby_is_ready(const Lobby *lobby);

/* Two who want one colour do not both get it: the later seat has the next that is free. */
Look lobby_look(const Lobby *lobby, int seat);

/* Puts the room's players in the seats of a setup for its game. */
void lobby_cast(const Lobby *lobby, Setup *setup);

void wire_lobby_player(Wire *wire, LobbyPlayer *lobby_player);
void wire_lobby(Wire *wire, Lobby *lobby);
