#include "app/cli/trace.h"

#include "app/cli/launch_reader.h"
#include "engine/entity/court.h"

static const double TOP_SPEED = 200; /* m/s, of the centre and of the spinning surface */
static const double TOUCHING = 1e-6; /* m of overlap, which allows for a start typed to six decimals */

static bool check_launch(const Sport *sport, const World *world, const Launch *launch, Error *error)
{
    /* The bound comes first, because the distance to a shape overflows for a start that is absurdly far off. */
    const Shape *shape = NULL;
    if (!(v3_length(launch->position) < UNBOUNDED) || world_overlap(world, launch->position, &shape) > TOUCHING) {
        const int surface = shape && shape->kind != SHAPE_WALL ? shape->finish.tag : SURFACE_FLOOR;
        if (surface == SURFACE_FLOOR)
            return error_set(error,
                             "the ball, of radius %g m, starts outside the hall or in its floor, walls or ceiling",
                             world->ball.radius);
        return error_set(error, "the ball starts inside the %s", sport_surface_name(sport, surface));
    }
    if (v3_length(launch->velocity) > TOP_SPEED) return error_set(error, "the speed is over %.0f m/s", TOP_SPEED);
    const double top_spin = TOP_SPEED / world->ball.radius;
    return v3_length(launch->spin) <= top_spin || error_set(error, "the spin is over %.0f rad/s", floor(top_spin));
}

static void fly(const Options *options, const World *world, const Launch *launch, int number, const EventLog *log)
{
    Ball ball = {0};
    ball_place(&ball, launch->position, launch->velocity);
    ball.body.spin = launch->spin;
    const Sport *sport = options->traced;
    const ShotLab *lab = sport->shot_lab;
    int state = 0;
    Events events;

    for (int tick = 0; tick < options->last_tick; tick++) {
        const StepContext step = {tick, &events};
        events.count = 0;
        ball_step(world, &ball, step);
        double seconds;
        if (lab->follow && lab->follow(&state, &ball, &seconds))
            step_add_event(step, (Event){.kind = lab->score_event.kind, .time = seconds});

        for (Event *event = events.items; event < events.items + events.count; event++) {
            event->ball = number;
            const bool scores = lab->follow && event->kind == lab->score_event.kind;
            event_log_event(log, scores ? &lab->score_event : sport_event_type(sport, event->kind), event, sport, 0);
        }
        if (tick + 1 < options->last_tick && !event_log_sample_is_due(log, tick + 1)) continue;
        const BallView view = ball_view(&ball, world->ball.radius);
        event_log_ball(log, (tick + 1) * TICK_SECONDS, number, &view);
    }
}

bool trace_run(const Options *options, FILE *input, const EventLog *log, Error *error)
{
    World world;
    options->traced->shot_lab->build_world(&world);

    LaunchReader reader = {.file = input};
    for (int number = 0; number < INT_MAX; number++) {
        Launch launch;
        Error fault;
        const ReadResult result = launch_read(&reader, &launch, &fault);
        if (result == READ_END) return true;
        if (result == READ_FAULT || !check_launch(options->traced, &world, &launch, &fault))
            return error_set(error, "line %lld: %s", reader.line, fault.text);
        fly(options, &world, &launch, number, log);
        if (fflush(log->file) != 0) return true; /* closing the log reports it */
    }
    return error_set(error, "there are over %d launches", INT_MAX);
}
