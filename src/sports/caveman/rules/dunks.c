/* When a dunk is on, which one it is, and the boards that the best of them break. */
#include "sports/caveman/rules/handling.h"

static const double STANDING_DUNK = 1.5;          /* m from the ring */
static const double LANE_HALF_WIDTH = 1.35;       /* m to each side of the carrier's way */
static const double LANE_BEHIND = 0.4;            /* m behind the carrier */
static const double MENDING_DISTANCE = 10;        /* m from the ring */
static const int LEAST_BROKEN_TICKS = TICKS(1.3); /* the shards have landed by then */

double caveman_dunk_range(const CavemanPlayer *caveman)
{
    return 2.2 + 0.2 * caveman_talents(caveman)->jumping + (caveman->sprinting ? 0.9 : 0) +
           (caveman_is_on_fire(caveman) ? 0.8 : 0) + (caveman->twist == TWIST_MOON ? 2 : 0);
}

bool caveman_is_in_dunk_range(const CavemanPlayer *caveman, int seat)
{
    const Vec3 way = caveman_to_hoop(caveman, seat);
    const double distance = v3_length(way);
    return distance < STANDING_DUNK ||
           (distance < caveman_dunk_range(caveman) && v3_dot(caveman->player.velocity, way) > 2 * distance);
}

/* A defender who jumps, swipes or attacks leaves the lane open. A player on fire goes over anyone. */
int caveman_lane_guard(const CavemanState *state, int seat)
{
    const CavemanPlayer *carrier = &state->cavemen[seat];
    if (caveman_is_on_fire(carrier)) return NO_SEAT;
    const Vec3 from = carrier->player.position, way = caveman_to_hoop(carrier, seat), forward = v3_unit_or(way, V3_X);
    for (int other = 0; other < MAX_SEATS; other++) {
        const CavemanPlayer *guard = &state->cavemen[other];
        if (team_of(other) == team_of(seat) || guard->move != MOVE_RUN) continue;
        const double ahead = v3_dot(v3_sub(guard->player.position, from), forward);
        const Vec3 nearest = v3_add_scaled(from, forward, min(ahead, v3_length(way)));
        const int stronger = caveman_talents(guard)->power - caveman_talents(carrier)->power;
        if (ahead > -LANE_BEHIND && v3_distance(guard->player.position, nearest) < LANE_HALF_WIDTH + 0.04 * stronger)
            return other;
    }
    return NO_SEAT;
}

bool caveman_can_dunk(const CavemanState *state, int seat)
{
    return caveman_is_in_dunk_range(&state->cavemen[seat], seat) && caveman_lane_guard(state, seat) == NO_SEAT;
}

/* A longer leap, with more turbo behind it, is showier. */
static Dunk choose_dunk(const CavemanPlayer *caveman, int seat)
{
    const double leap = v3_length(caveman_to_hoop(caveman, seat));
    const double flair = 2.9 * ramp(leap, STANDING_DUNK, caveman_dunk_range(caveman)) +
                         (caveman->sprinting ? 2.2 * caveman->turbo : 0) + caveman_is_on_fire(caveman);
    return (Dunk)min_int((int)flair, DUNK_COUNT - 1);
}

bool dunks_try(Game *game, int seat, StepContext step)
{
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[seat];
    if (!caveman_is_in_dunk_range(caveman, seat)) return false;
    const int guard = caveman_lane_guard(state, seat);
    if (guard != NO_SEAT) {
        report_play(game, step, EVENT_DUNK_STOPPED, guard, seat);
        match_call(&game->match, guard, CALL_DUNK_STOPPED, 0, caveman_position(state, guard));
        return false;
    }
    const Dunk dunk = choose_dunk(caveman, seat);
    caveman_begin_dunk(caveman, seat, dunk, caveman_air_ticks(caveman, TICKS(0.62 + 0.06 * (int)dunk)));
    ADD_EVENT(step, .kind = EVENT_TAKE_OFF, .seat = seat, .position = caveman->from, .points = (int)dunk);
    return true;
}

void dunks_announce(Game *game, int seat, bool is_alley_oop, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const Dunk dunk = state->cavemen[seat].dunk;
    const CallKind call = is_alley_oop ? CALL_ALLEY_OOP : CALL_DUNK;
    const Vec3 hoop = caveman_target_hoop(seat);
    ADD_EVENT(step, .kind = EVENT_DUNK, .seat = seat, .call = call, .position = hoop, .points = (int)dunk);
    match_call(&game->match, seat, dunk == DUNK_SOMERSAULT ? CALL_BOARD_BROKEN : call, (int)dunk, hoop);
    if (dunk != DUNK_SOMERSAULT) return;
    state->boards[team_of(seat)] = (Board){.broken_ticks = 1};
    ADD_EVENT(step, .kind = EVENT_BOARD_BROKEN, .seat = seat, .position = hoop, .power = 1);
}

/* A board is mended as its team comes back to it, so it is whole before a shot can reach it. */
void dunks_mend_boards(CavemanState *state, StepContext step)
{
    const int seat = state->holder != NO_SEAT ? state->holder : state->thrower;
    for (int team = 0; team < TEAMS; team++) {
        Board *board = &state->boards[team];
        if (board->broken_ticks == 0 || ++board->broken_ticks < LEAST_BROKEN_TICKS) continue;
        const Vec3 hoop = caveman_target_hoop(2 * team);
        const bool is_needed =
            team_of(seat) == team &&
            (state->holder == NO_SEAT ? state->flight == FLIGHT_SHOT
                                      : v3_distance(state->ball.body.position, hoop) < MENDING_DISTANCE);
        if (board->mending_ticks == 0 && !is_needed) continue;
        if (board->mending_ticks++ == 0) match_cue(step, EVENT_BOARD_MENDED, NO_SEAT, hoop);
        if (board->mending_ticks == MENDING_TICKS) *board = (Board){0};
    }
}
