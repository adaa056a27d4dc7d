/* The Tour: its stops, rivals and events, as they are read from assets/tour/. docs/tour.md describes those files. All
 * text is English, for tr(). */
#pragma once

#include "engine/base/error.h"
#include "engine/match/sport.h"

enum { MAX_STOPS = 8, MAX_TOUR_EVENTS = 128, MAX_LEGS = 4, MAX_PARTNERS = 2, MAX_OPPONENTS = 2, LONGEST_EVENT_ID = 31 };

typedef struct {
    double skill;
    Temperament temperament; /* zeros for its athlete's */
    uint8_t denied;
    const char *style;                  /* a choice of a sport's `style_setting`, or NULL */
    const char *characters[MAX_SPORTS]; /* it plays as the first that the sport has, or as its seat's default */
    const char *name;                   /* NULL for its character's */
    int outfit;
} Opponent;

typedef struct {
    const char *title;
    int stars_needed;
    Opponent rival;
    const char *habit, *greeting, *if_beaten, *if_winning;
} Stop;

/* One match of an event. Where there are two of something, the second is for two partners. */
typedef struct {
    GameId games[MAX_PARTNERS];
    int challenges[MAX_PARTNERS];
    int time_limit, goal, balls;
    Twist twist;
    double options[MAX_OPTIONS];
    int start_scores[TEAMS]; /* the players', and their opponents' */
    Opponent opponents[MAX_OPPONENTS];
    int opponent_count;
    Opponent partner; /* the computer player who makes up a lone player's team */
} Leg;

typedef enum { TOUR_DRILL, TOUR_CHALLENGE, TOUR_RIVAL, TOUR_KINDS } TourKind;

extern const Choice TOUR_KIND_NAMES[TOUR_KINDS + 1];

typedef struct {
    char id[LONGEST_EVENT_ID + 1];
    int stop; /* from 0 */
    TourKind kind;
    const char *title, *goal;
    const char *hint; /* optional; {move}, {a}, {b}, {c} and {d} stand for the player's own keys */
    Objective objective;
    Leg legs[MAX_LEGS];
    int leg_count;
} TourEvent;

typedef struct {
    Stop stops[MAX_STOPS];
    int stop_count;
    TourEvent events[MAX_TOUR_EVENTS]; /* by stop, and within one by kind */
    int event_count;
} Tour;

/* Adds a file's stops or events to a tour, which starts as all zeros and must be given its stops first. The tour points
 * into memory that is never freed. An error names the file, the item and the field. */
bool tour_read(Tour *tour, const char *file, const char *text, Error *error);

/* The one that is built in, which is read on first use. */
const Tour *tour_get(void);

/* Each returns NULL if there is none. */
const TourEvent *tour_find(const char *id);
const TourEvent *tour_find_by_tag(int tag);

int tour_tag(const char *id);

/* Whether it is played against nobody, and so can have a ghost. */
static inline bool tour_event_is_solo(const TourEvent *event)
{
    return event->kind == TOUR_CHALLENGE && event->leg_count == 1 && event->legs[0].opponent_count == 0;
}

/* The index of an opponent's character in a sport, or -1. With NULL, among the athletes. */
int opponent_character(const Opponent *opponent, const Sport *sport);

/* Gives a bot the opponent's skill and habits. */
void opponent_apply(const Opponent *opponent, const Sport *sport, Bot *bot);
