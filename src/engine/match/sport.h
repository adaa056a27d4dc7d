/* How a sport describes its rules to the engine. All of it is constant data and headless functions, which the sport
 * owns; view.h describes how the same sport looks, sounds and is controlled. The engine learns of sports through SPORTS
 * alone. */
#pragma once

#include "engine/match/bot.h"
#include "engine/match/channels.h"
#include "engine/match/setting.h"

enum { COURT_FIGURES = 8 };

/* A court's fixed dimensions in metres. A replay keeps them, so that it can still be drawn correctly if they change. */
typedef struct {
    double figures[COURT_FIGURES];
} CourtPlan;

/* What ends a game: a clock, all its players but one losing, all of them losing, or nothing. */
typedef enum { ENDS_ANYWAY, ENDS_WITH_ONE_LEFT, ENDS_WITH_NONE_LEFT, ENDS_NEVER } Ending;

/* A single-player or co-op campaign, in which each win unlocks the next opponent. They take the second team's seats. */
typedef struct {
    const Setting *rung; /* the sport's setting that holds the next opponent's number, from 1 */
    const char *(*opponent_name)(int rung);

    /* Sets the levels and looks of their seats. The players' looks are already there. */
    void (*seat_opponents)(int rung, Level levels[MAX_SEATS], Look looks[MAX_SEATS]);
} Ladder;

/* One game. */
typedef struct {
    GameId id;
    const char *name; /* as in --game and in saved files */
    int min_seats, max_seats, max_balls;
    const CourtPlan *court;
    Ending ending; /* with the default settings */

    void (*start)(Game *game); /* its state is all zeros */
    void (*step)(Game *game, const Controls controls[], StepContext step);
    void (*draw)(const Game *game, Frame *frame);
    void (*hash)(Hash *hash, const Game *game); /* every field of its state */
    Input (*think)(Bot *bot, const Game *game);

    /* The rest is optional. */
    Ending (*ending_for)(const Setup *setup); /* replaces `ending`, where a setting changes it */
    void (*adjust_setup)(Setup *setup);       /* sets the options that follow from its goal or its rung */
    void (*on_time_up)(Game *game); /* a time limit or an objective has ended the match, which has its winner */
    bool has_teams;                 /* a score is a team's, and a winner is the first seat of one */
    bool counts_games;              /* a result is in games won, and not in points */
    unsigned twists;                /* a TWIST_BIT for each that its rules make */
    bool has_athletes;              /* traits and signatures count, unless the match is pure */
    bool is_sandbox;                /* a toy with controls of its own, which menus list last */
    bool moves_upright;             /* a seat moves across and up, and not over the floor */
    bool uses_assist;               /* a human's Assist makes a difference */
    const char *const *challenges;  /* the names of its props and goals for the Tour, ending in NULL */
    const Ladder *ladder;
    int default_humans; /* on the command line, if more than 1 */
    bool is_short_form; /* `hardwood PLAYERS [BALLS]` plays it */
} Rules;

/* For a game whose functions are named PREFIX_start and so on. */
#define RULES_FUNCTIONS(prefix)                                                                   \
    .start = prefix##_start, .step = prefix##_step, .draw = prefix##_draw, .hash = prefix##_hash, \
    .think = prefix##_think

/* A signature move: its name in the event log, and in English what players call it and what it does. */
typedef struct {
    const char *name, *label, *about;
} SignatureText;

typedef struct ShotLab ShotLab;

typedef struct {
    const char *name; /* the command line's MODE */
    const Rules *games;
    int game_count; /* the first is the default */

    /* A Setup holds the values of these in its `options`, and of the second list in each seat's. */
    const Setting *settings, *player_settings;
    int setting_count, player_setting_count;

    /* Its own kinds of event, and common ones that it logs differently. A row with no kind and no name ends them. */
    const EventType *events;

    /* The rest is optional. */
    KindSet calls, actions, markers;         /* those that it adds; a replay that holds any other is refused */
    const char *surface_names[MAX_SURFACES]; /* of its own surfaces, for the event log */
    const Setting *character_setting;        /* picks one of its own characters, if it has any */
    const Setting *style_setting;            /* its bots' ways of playing; the first choice is "any" */
    const ShotLab *shot_lab;
    SignatureText signatures[TRAIT_COUNT]; /* needed if any of its games `has_athletes` */

    /* Passes the sport's part of a frame, with its bats, to or from a replay. channels.h says which channels are free.
     * It must refuse whatever its view could not safely draw. */
    void (*walk_frame)(Walk *walk, Frame *frame);

    /* Interpolates its own part of `frame`, the later of the two, in place. */
    void (*blend)(Frame *frame, const Frame *from, double share);

    /* Online, copies confirmed scores and calls into a predicted frame, so that none is shown and then rolled back. */
    void (*show_confirmed)(Frame *frame, const Frame *confirmed);
} Sport;

/* In the menu's order, ending in NULL. The sports define it, or a test does. */
extern const Sport *const SPORTS[];

int sport_count(void);
int sport_index(const Sport *sport);

/* The names of its characters: its own, or the athletes' if it has none or is NULL. */
static inline const Choice *sport_cast(const Sport *sport)
{
    return sport && sport->character_setting ? sport->character_setting->choices : ATHLETE_NAMES;
}

/* The games of every sport, in the menu's order. */
int game_count(void);
const Rules *game_at(int index);
int game_index(GameId game);

/* The game must exist. */
const Rules *game_rules(GameId game);
const Sport *game_sport(GameId game);

int game_challenge_count(GameId game);

/* How many of a game's seats the players may fill. */
int game_player_seats(GameId game);

/* A setup with one ball, default options, and computer players in their own seats' colours. */
Setup setup_default(GameId game, int seat_count, uint64_t seed);

Ending setup_ending(const Setup *setup);

/* The ladder's rung that the match is for, or 0. */
int setup_rung(const Setup *setup);

/* NULL if the sport has no such kind of event. */
const EventType *sport_event_type(const Sport *sport, EventKind kind);

/* As the event log has it, or NULL if the sport has no such surface. */
const char *sport_surface_name(const Sport *sport, Surface surface);
