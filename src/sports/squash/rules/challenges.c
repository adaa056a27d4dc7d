#include "sports/squash/rules/challenges.h"

static const double EASY_FEED = 0.45;                          /* the quality of a coach's stroke */
static const double HARDEST_FEED_AT = 30;                      /* strokes into a long rally */
static const double DIVE_FEED = 1.02, DIVE_FEED_SPREAD = 0.18; /* m beyond an easy reach */
static const double FEED_SPREAD = 2; /* m in from the usual target, within which it looks for such a ball */
static const double COIN_REACH = 0.65, COIN_DISTANCE = 2; /* m from a player: to pick one up, and to appear */
enum { PANEL_COLUMNS = 2, LIT_PANELS = 2, COIN_TRIES = 20 };

bool squash_is_coach(const Game *game, int seat)
{
    return squash_challenge(game) != SQUASH_PLAIN && squash_challenge(game) != SQUASH_COINS &&
           squash_side_of(game, seat) == 1;
}

/* Lights one that is not among `taken`. */
static void light_panel(Game *game, Panels taken)
{
    int panel = random_below(&game->match.random, panels_count(taken));
    while (panel_is_lit(taken, panel))
        panel = (panel + 1) % panels_count(taken);
    squash_state(game)->panels.lit |= 1 << panel;
}

void squash_challenge_start(Game *game)
{
    Squash *squash = squash_state(game);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        if (!squash_is_coach(game, seat)) continue;
        squash->strikers[seat].flawless = true;
        squash->card.server = 1;
    }
    if (squash_challenge(game) != SQUASH_PANELS) return;
    squash->panels.columns = PANEL_COLUMNS;
    for (int lit = 0; lit < LIT_PANELS; lit++)
        light_panel(game, squash->panels);
}

/* One of the players who is this near to a place, or NO_SEAT. */
static int player_near(const Game *game, Vec3 place, double distance)
{
    const Squash *squash = squash_state(game);
    for (int at = 0; at < squash_on_court(game); at += 2)
        if (v3_floor_distance(squash->strikers[squash->seats[at]].player.position, place) < distance)
            return squash->seats[at];
    return NO_SEAT;
}

static void place_coin(Game *game)
{
    Vec3 *coin = &squash_state(game)->coin;
    for (int tries = 0; tries < COIN_TRIES; tries++) {
        coin->x = random_between(&game->match.random, -0.7, 0.7) * squash_half_x(game);
        coin->z = random_between(&game->match.random, -0.55, 0.7) * SQUASH_HALF_Z;
        if (player_near(game, *coin, COIN_DISTANCE) == NO_SEAT) return;
    }
}

static void see_event(Game *game, Event event, StepContext step)
{
    Squash *squash = squash_state(game);
    const SquashChallenge challenge = squash_challenge(game);
    const Panels before = squash->panels;
    if (challenge == SQUASH_COINS && event.kind == EVENT_SERVE) place_coin(game);
    if (challenge == SQUASH_LONG_RALLY && event.kind == EVENT_SERVE) game->match.count = 0;
    if (challenge == SQUASH_LONG_RALLY && event.kind == EVENT_STROKE) match_count(&game->match, event.seat, step);
    if (challenge == SQUASH_THE_T && event.kind == EVENT_STROKE && squash_is_coach(game, event.seat))
        for (int place = 0; place < squash_on_court(game); place += 2)
            if (squash_striker(squash, place)->was_set) match_count(&game->match, squash->seats[place], step);
    if (event.kind == EVENT_CONTACT && event.surface == SURFACE_FRONT && game->match.phase == PHASE_PLAY &&
        squash->referee.striker == 0 &&
        panels_hit(&squash->panels, squash_half_x(game), squash->seats[0], event.position, step))
        light_panel(game, before);
}

void squash_challenge_step(Game *game, StepContext step)
{
    Squash *squash = squash_state(game);
    if (squash_challenge(game) == SQUASH_PLAIN) return;
    for (int i = 0; i < step.events->count; i++) /* those that this adds go after the one that caused them */
        see_event(game, step.events->items[i], step);

    const bool is_live = game->match.phase == PHASE_PLAY;
    for (int place = 0; place < squash_on_court(game); place += 2)
        striker_stick(squash_striker(squash, place),
                      is_live && squash_challenge(game) == SQUASH_DIVES && squash->referee.striker == 1);
    const int finder =
        is_live && squash_challenge(game) == SQUASH_COINS ? player_near(game, squash->coin, COIN_REACH) : NO_SEAT;
    if (finder == NO_SEAT) return;
    match_cue(step, EVENT_COIN, finder, squash->coin);
    place_coin(game);
}

Stroke coach_feed(Game *game, Stroke stroke)
{
    Random *random = &game->match.random;
    if (game->match.phase == PHASE_SERVE) return stroke;
    Stroke feed = {.kind = STROKE_DRIVE, .side = random_chance(random, 0.5) ? 1 : -1, .quality = EASY_FEED, .pace = 1};
    if (squash_challenge(game) == SQUASH_DIVES) {
        feed.quality = random_between(random, 0.5, 1);
        feed.inward = random_between(random, 0, FEED_SPREAD);
    }
    if (squash_challenge(game) == SQUASH_LONG_RALLY)
        feed.quality = lerp(EASY_FEED, 1, ramp(squash_state(game)->strokes, 0, HARDEST_FEED_AT));
    return feed;
}

bool coach_accepts_feed(const Game *game, const Forecast *forecast)
{
    const Squash *squash = squash_state(game);
    if (squash_challenge(game) != SQUASH_DIVES || game->match.phase == PHASE_SERVE) return true;
    double stretch = INFINITY;
    for (int place = 0; place < squash_on_court(game); place += 2) {
        Striker player = squash->strikers[squash->seats[place]];
        striker_stick(&player, true);
        stretch = min(stretch, footwork_plan(forecast, 0, striker_runner(&player), INFINITY).stretch);
    }
    return fabs(stretch - DIVE_FEED) < DIVE_FEED_SPREAD;
}
