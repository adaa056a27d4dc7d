/* The ids and limits of games, seats, teams and balls, and the opaque storage that a sport keeps its own data in. A
 * seat is a player's slot in a match, whether a human or a bot fills it. */
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_SEATS = 4, NO_SEAT = -1 };
enum { MAX_BALLS = 16, NO_BALL = -1 };
enum { KIT_COUNT = 6, WHITE_KIT = 5, CHARACTER_COUNT = 6 };
enum { OUTFIT_COUNT = 5, CELEBRATION_COUNT = 4, BALL_SKIN_COUNT = 4 }; /* the first of each is the default */
enum { MAX_SPORTS = 8, MAX_GAMES = 32 };

static inline bool seat_is_valid(int seat)
{
    return seat >= 0 && seat < MAX_SEATS;
}

static inline bool ball_is_valid(int ball)
{
    return ball >= 0 && ball < MAX_BALLS;
}

/* A game is one set of rules within a sport. Its sport gives it a number below MAX_GAMES that no other game has. The
 * number is part of every hash; files and packets use the game's name. */
typedef int GameId;

/* One bit for each game. */
typedef uint32_t GameSet;
#define GAME_BIT(game) ((GameSet)1 << (game))

/* One bit for each of some calls, actions or markers, whose numbers are below 64. */
typedef uint64_t KindSet;
#define KINDS(first, last) (((KindSet)2 << (last)) - ((KindSet)1 << (first)))

static inline bool kinds_have(KindSet kinds, int kind)
{
    return kind >= 0 && kind < 64 && (kinds >> kind & 1);
}

/* In a game of teams, seats 0 and 1 play against seats 2 and 3. */
enum { TEAMS = 2 };

static inline int team_of(int seat)
{
    return seat / 2;
}

static inline int mate_of(int seat)
{
    return seat ^ 1;
}

/* How a seat is shown. A kit is a colour; a badge is a shape, so that colour is never the only signal. */
typedef struct {
    int kit, badge, character;
    int outfit, celebration;
} Look;

/* Declares bytes that the engine zeroes and copies, but never looks into. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `name` */
#define SPORT_STORAGE(name, size) alignas(double) unsigned char name[size]

/* Those bytes as a pointer to the sport's own type, which is const if they are. A type that does not fit fails the
 * build. */
#define STORAGE_AS(Type, bytes) \
    ((void)sizeof(char[sizeof(Type) <= sizeof(bytes) ? 1 : -1]),                                  \
     _Generic(&(bytes)[0], const unsigned char *: (const Type *)(const void *)(bytes), default \
              : (Type *)(void *)(bytes)))
