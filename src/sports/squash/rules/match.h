/* A refereed squash match, singles or doubles. Unless lets are on, which only singles offers, balls pass through bodies
 * and players slide past each other. */
#pragma once

#include "sports/squash/rules/lets.h"
#include "sports/squash/rules/scorecard.h"

#define TOSS_TICKS TICKS(0.45)

/* After a rally, the players react for this long before they walk to their places. */
#define REACTION_TICKS TICKS(1.1)

/* The receiver's marker for a disguised stroke comes this late. */
#define DISGUISE_TICKS TICKS(0.25)

typedef struct {
    /* By place. Places 0 and 1 hold the seat that plays the ball for each side. The rest are their partners, in the
     * same order, or in singles those who are waiting. */
    int seats[MAX_SEATS];
    Striker strikers[MAX_SEATS]; /* by seat, as are the games */
    int games[MAX_SEATS];
    int changes;        /* of players, so far */
    int servers[TEAMS]; /* in doubles, who serves or last served for each team */
    Ball ball;
    Scorecard card;
    RallyResult last_won;
    int toss_ticks; /* since the server threw the ball up, or 0 */
    int strokes, best_rally;

    Referee referee;
    StrokeKind stroke; /* the last one */
    Disguise disguise;
    bool nicked;
    Forecast forecast;
    int stroke_tick;
    Intercept marker; /* where the receiver should meet it */
    Lets lets;
    Ruling ruling; /* on the last rally */
    Vec3 called_at;

    /* A challenge's props. */
    Panels panels;
    Vec3 coin;
} Squash;

#define squash_state(game) GAME_STATE(Squash, game)

void squash_start(Game *game);
void squash_step(Game *game, const Controls controls[], StepContext step);
void squash_draw(const Game *game, Frame *frame);
void squash_hash(Hash *hash, const Game *game);
Input squash_think(Bot *bot, const Game *game);
void squash_on_time_up(Game *game);

static inline bool squash_is_doubles(const Game *game)
{
    return game->match.setup.game == GAME_DOUBLES;
}

static inline double squash_half_x(const Game *game)
{
    return squash_is_doubles(game) ? DOUBLES_HALF_X : SQUASH_HALF_X;
}

static inline bool squash_has_lets(const Game *game)
{
    return !squash_is_doubles(game) && setup_flag(&game->match.setup, SQUASH_LETS);
}

/* Those on court have the places below this, and a place's side is its remainder by two. */
static inline int squash_on_court(const Game *game)
{
    return squash_is_doubles(game) ? MAX_SEATS : 2;
}

static inline Striker *squash_striker(Squash *squash, int place)
{
    return &squash->strikers[squash->seats[place]];
}

/* NO_SEAT for a seat that is waiting. */
static inline int squash_side_of(const Game *game, int seat)
{
    const int *seats = squash_state(game)->seats;
    return squash_is_doubles(game) ? team_of(seat) : seat == seats[0] ? 0 : seat == seats[1] ? 1 : NO_SEAT;
}

/* In doubles, makes a seat the one that plays the ball for its team. */
static inline void squash_give_ball(Squash *squash, int seat)
{
    squash->seats[team_of(seat)] = seat;
    squash->seats[team_of(seat) + TEAMS] = mate_of(seat);
}

/* The tick of the forecast that the ball is at, during a step. */
static inline int squash_ticks_in_flight(const Game *game)
{
    return game->match.tick - squash_state(game)->stroke_tick;
}

/* A seat's best intercept of the last stroke, from a tick of its forecast on. */
static inline Intercept squash_intercept(const Squash *squash, int seat, int from_tick)
{
    return footwork_plan(&squash->forecast, from_tick, striker_runner(&squash->strikers[seat]), INFINITY);
}

/* The seat that must set, serve or return, or NO_SEAT between rallies. */
int squash_turn(const Game *game);

/* Where the server's racket meets the ball. */
Vec3 squash_serve_point(const Squash *squash);

/* The parts of a step that rally.c has. The second sets `called_at` to the place of its ruling. */
void rally_serve(Game *game, MatchCourt court, Stroke stroke, StepContext step);
Ruling rally_step(Game *game, MatchCourt court, const Controls controls[], StepContext step);

/* Where the backswing of the seat whose turn it is shows that the ball will go. Returns false if it shows nothing. */
bool rally_shown_target(const Game *game, Vec3 *target);
