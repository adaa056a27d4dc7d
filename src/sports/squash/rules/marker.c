/* Where the receiver should meet the ball, and in doubles which partner that is. */
#include "sports/squash/rules/match.h"

void squash_give_ball(Squash *squash, int seat)
{
    squash->seats[team_of(seat)] = seat;
    squash->seats[team_of(seat) + TEAMS] = mate_of(seat);
}

Intercept marker_intercept(const Squash *squash, int seat, int from_tick)
{
    return footwork_plan(&squash->forecast, from_tick, striker_runner(&squash->strikers[seat]), INFINITY);
}

/* How much a partner should be the one to play the ball. A flawless one always is. */
static double claim_of(const Striker *striker, const Intercept *intercept)
{
    const bool free = striker->footing != FOOTING_RISING;
    return 100 * striker->flawless + 20 * striker->stepping_in + 5 * free - intercept->cost;
}

void marker_place(Game *game, int from_tick)
{
    Squash *squash = squash_state(game);
    const int seat = squash->seats[1 - squash->referee.striker], mate = mate_of(seat);
    squash->marker = marker_intercept(squash, seat, from_tick);
    if (!squash_is_doubles(game)) return;
    const Intercept other = marker_intercept(squash, mate, from_tick);
    if (claim_of(&squash->strikers[mate], &other) <= claim_of(&squash->strikers[seat], &squash->marker)) return;
    squash_give_ball(squash, mate);
    squash->marker = other;
}
