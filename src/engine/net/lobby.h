/* The lobby: the game, and who has each seat. It is a plain value; the host owns the true one, and guests are sent
 * copies. */
#pragma once

#include "engine/base/name.h"
#include "engine/match/serialise.h"
#include "engine/net/net_address.h"

/* Machine 0 is the host. There are more machine numbers than seats, so that a full game can still tell a guest why it
 * is refused. */
enum { HOST = 0, MAX_MACHINES = 9, LONGEST_PING = 9999 };
enum { NO_CHOICE = 0, LARGEST_CHOICE = 9999, LONGEST_SERIES = 99, LARGEST_SERIES_STATE = 400 };

/* One bit for each seat. */
typedef unsigned SeatSet;

/* A player, as their own machine describes them. */
typedef struct {
    Name name; /* may be empty. A computer player's is English, for tr() */
    Level level;
    Assist assist;
    int kit, outfit, celebration;
    int characters[MAX_SPORTS]; /* whom they play as in each sport, since a guest does not yet know the game */
    int athlete;                /* and outside any sport */
} LobbyPlayer;

typedef struct {
    bool offered; /* to guests. Until one takes it, it belongs to the host, whose bot plays it */
    int machine;
    int player; /* its index among that machine's local players */
    LobbyPlayer occupant;
    bool ready;
    int ping; /* to the host and back, in ms */
    Route route;
    int choice; /* as its machine's Session has it. Only the host knows */
} LobbySeat;

/* Matches that belong together. What `state` says is for the session's caller to write, and to check. */
typedef struct {
    int length; /* 0 for a single match */
    int size;   /* of the state, which is 0 until the series begins */
    uint8_t state[LARGEST_SERIES_STATE];
    int badges[MAX_SEATS]; /* once it has: players keep theirs from seat to seat */
} Series;

typedef struct {
    GameId game;
    int seat_count;
    LobbySeat seats[MAX_SEATS];
    Twist twist;
    Series series;
    int round;      /* counts the times that the ready marks were cleared, so that stale messages are ignored */
    bool under_way; /* for a guest who is not in the match */
} Lobby;

/* An offered seat that nobody has. */
LobbySeat lobby_vacancy(int seat);

static inline bool lobby_seat_is_vacant(const LobbySeat *slot)
{
    return slot->offered && slot->machine == HOST;
}

static inline bool lobby_is_in_series(const Lobby *lobby)
{
    return lobby->series.size > 0;
}

int lobby_vacancies(const Lobby *lobby);
int lobby_seats_of(const Lobby *lobby, int machine);
SeatSet lobby_seat_set(const Lobby *lobby, int machine);

/* Gives a machine's players the first free seats. Returns false, and changes nothing, if there are too few. */
bool lobby_admit(Lobby *lobby, int machine, const LobbyPlayer players[], int count);

void lobby_release(Lobby *lobby, int machine);

/* Moves the guests into `offer`, which becomes the lobby. Returns false, and changes nothing, if they do not fit. */
bool lobby_change(Lobby *lobby, Lobby offer);

/* And the choices. */
void lobby_clear_ready(Lobby *lobby);

/* Whether there is a guest, and every guest is ready. */
bool lobby_is_ready(const Lobby *lobby);

/* If two players want one colour, the later seat gets the next free one. */
Look lobby_look(const Lobby *lobby, int seat);

/* Puts the lobby's players in the seats of a setup for its game. */
void lobby_fill_setup(const Lobby *lobby, Setup *setup);

void wire_lobby_player(Wire *wire, LobbyPlayer *player);
void wire_lobby(Wire *wire, Lobby *lobby);
