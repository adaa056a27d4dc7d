#include "app/cli/bench.h"

#include "app/play/play.h"
#include "engine/base/median.h"
#include "engine/entity/court.h"
#include "engine/platform/clock.h"

#include <string.h>

enum { COURT_BALLS = 256, COURT_ROUNDS = 9, ROLLBACK_TICKS = 24, ROLLBACK_ROUNDS = 201 };

/* Balls at up to 78 m/s, for five seconds. */
static double time_ball_step(const ShotLab *lab, uint64_t seed)
{
    World world;
    lab->build_world(&world);
    const Vec3 low = lab->bench_low, high = lab->bench_high;
    Random random = random_seeded(seed, 0);
    Body balls[COURT_BALLS];
    for (Body *ball = balls; ball < balls + COURT_BALLS; ball++) {
        const Vec3 position = {random_between(&random, low.x, high.x), random_between(&random, low.y, high.y),
                               random_between(&random, low.z, high.z)};
        *ball = body_at(position, v3_scale(random_direction(&random), random_between(&random, 7.8, 78)), V3_ZERO);
    }

    Impacts impacts;
    const double start = clock_seconds();
    for (int tick = 0; tick < TICKS(5); tick++) {
        for (Body *ball = balls; ball < balls + COURT_BALLS; ball++) {
            impacts.count = 0;
            world_step_ball(&world, ball, &impacts);
        }
    }
    return (clock_seconds() - start) / (TICKS(5) * COURT_BALLS);
}

/* Restores a copy of the fullest line-up and steps it again with the same inputs, at moments all through a match. */
static double time_rollback(GameId kind)
{
    const Rules *rules = game_rules(kind);
    const LineUp line_up = {.game = kind,
                            .seat_count = rules->max_seats,
                            .ball_count = rules->max_balls,
                            .seats = {LEVEL_INVINCIBLE, LEVEL_INVINCIBLE, LEVEL_INVINCIBLE, LEVEL_INVINCIBLE}};
    const Settings settings = settings_defaults();
    Play play;
    play_start(&play, &line_up, &settings, 1, NULL);

    double seconds[ROLLBACK_ROUNDS];
    for (int round = 0; round < ROLLBACK_ROUNDS; round++) {
        const Game saved = play.game;
        Input inputs[ROLLBACK_TICKS][MAX_SEATS];
        for (int tick = 0; tick < ROLLBACK_TICKS; tick++) {
            play_tick(&play, NULL);
            memcpy(inputs[tick], play.inputs, sizeof play.inputs);
        }
        const double start = clock_seconds();
        play.game = saved;
        for (int tick = 0; tick < ROLLBACK_TICKS; tick++)
            game_step(&play.game, inputs[tick], &play.events);
        seconds[round] = clock_seconds() - start;
    }
    return median_of(seconds, ROLLBACK_ROUNDS);
}

void bench_simulation(void)
{
    const Sport *const *sport = SPORTS;
    while (!(*sport)->shot_lab || (*sport)->shot_lab->bench_high.y == 0)
        sport++;
    double steps[COURT_ROUNDS];
    for (int round = 0; round < COURT_ROUNDS; round++)
        steps[round] = time_ball_step((*sport)->shot_lab, (uint64_t)round);
    double slowest_rollback = 0;
    for (int index = 0; index < game_count(); index++)
        slowest_rollback = max(slowest_rollback, time_rollback(game_at(index)->id));
    printf("{\"ball_step_ns\":%.1f,\"rollback_24_ticks_ms\":%.4f,\"game_bytes\":%zu}\n",
           median_of(steps, COURT_ROUNDS) * 1e9, slowest_rollback * 1e3, sizeof(Game));
}
