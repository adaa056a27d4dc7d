#include "sports/squash/rules/footwork.h"

static const double HIGHEST_VOLLEY = 2.3; /* m */
static const double SWING_ROOM = 0.6;     /* m; nearer the front wall, a ball is hard to lift over the tin */

static const double T_DEPTH = 0.7, T_SPREAD = 0.8; /* its z; and its x for each metre of extra half width */
enum { PLAN_STRIDE = 2 };                          /* ticks between the candidates for an intercept */

Vec3 footwork_inside_court(Vec3 spot, double half_x)
{
    const double x = half_x - PLAYER_RADIUS, z = SQUASH_HALF_Z - PLAYER_RADIUS;
    return v3(clamp(spot.x, -x, x), 0, clamp(spot.z, -z, z));
}

Vec3 footwork_nearest_t(Vec3 position, double half_x)
{
    return v3(sign_of(position.x) * T_SPREAD * (half_x - SQUASH_HALF_X), 0, T_DEPTH);
}

/* 0 between the knee and the chest, and 1 on the floor or at full stretch. */
static double awkwardness(double height)
{
    return ramp(height, 0.3, 0) + ramp(height, 1.3, HIGHEST_VOLLEY);
}

double footwork_comfort(const Player *player, Vec3 ball)
{
    const double stretch = ramp(v3_floor_distance(player->position, ball), EASY_REACH + 0.1, RACKET_REACH);
    const double hurry = ramp(v3_length(player->velocity), 2, 5);
    return (1 - 0.8 * stretch) * (1 - 0.35 * awkwardness(ball.y)) * (1 - 0.25 * hurry);
}

static double distance_within(RunLimits limits, double speed, double seconds)
{
    const double speeding_up = clamp((limits.top_speed - speed) / limits.acceleration, 0, seconds);
    return (speed + limits.acceleration * speeding_up / 2) * speeding_up + limits.top_speed * (seconds - speeding_up);
}

/* Beside the ball rather than in its path, on the side that the player comes from unless a wall is there. */
static Vec3 stand_for(Vec3 ball, Vec3 from, double half_x)
{
    const bool near_wall = fabs(ball.x) > half_x - PLAYER_RADIUS - EASY_REACH;
    const double side = near_wall ? -sign_of(ball.x) : sign_of(from.x - ball.x);
    const Vec3 direction = v3_add(v3_unit_or(v3_flat(v3_sub(from, ball)), V3_ZERO), v3(side * 1.1, 0, 0));
    return footwork_inside_court(v3_add_scaled(ball, v3_unit_or(direction, V3_X), EASY_REACH), half_x);
}

Intercept footwork_plan(const Forecast *forecast, int now, Runner runner, double range)
{
    const Player *player = runner.player;
    Intercept best = {.tick = -1, .cost = 1e9};
    for (int tick = max_int(now, forecast->playable_from); tick < forecast->playable_until; tick += PLAN_STRIDE) {
        const Vec3 ball = forecast->path[tick], offset = v3_flat(v3_sub(ball, player->position));
        if (ball.y > HIGHEST_VOLLEY || v3_dot(offset, offset) > square(range + EASY_REACH)) continue;

        const double distance = v3_length(offset), run = max(distance - EASY_REACH, 0);
        const double seconds = (tick - now) * TICK_SECONDS;
        const double jammed = ramp(ball.z + SQUASH_HALF_Z, SWING_ROOM, 0);
        const double unhurried = 0.6 * awkwardness(ball.y) + 2 * jammed + 0.1 * run + 0.15 * seconds;
        if (unhurried >= best.cost) continue;

        const double speed = v3_dot(player->velocity, offset) / (distance + 1e-9);
        const double stretch = max(run - max(distance_within(runner.limits, speed, seconds), 0), 0);
        const bool reachable = stretch <= RACKET_REACH - EASY_REACH;
        const double cost = (reachable ? 0 : 10) + 2 * stretch + unhurried;
        if (cost < best.cost)
            best = (Intercept){.reachable = reachable, .tick = tick, .ball = ball, .stretch = stretch, .cost = cost};
    }
    best.stand = stand_for(best.ball, player->position, runner.half_x);
    return best;
}

void intercept_hash(Hash *hash, const Intercept *intercept)
{
    HASH_NUMBERS(hash, intercept->reachable, intercept->tick, intercept->stretch, intercept->cost);
    HASH_VECTORS(hash, intercept->ball, intercept->stand);
}
