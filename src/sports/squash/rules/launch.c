/* A pattern search over points on the front wall. Each trial is flown in long steps, and only to its first bounce
 * unless it must be precise: a hard shot can still go out after that. */
#include "sports/squash/rules/stroke.h"

#include "engine/physics/bounce.h"
#include "engine/physics/flight.h"

static const double TRIAL_STEP = 0.15;   /* s; the path is then true to a centimetre or two */
static const double SAFE_HEADROOM = 0.5; /* m */
static const double NO_GOOD = 100;       /* the cost of a trial that loses the rally */
enum { MAX_TRIAL_STEPS = 32, ROUNDS = 4, PRECISE_ROUNDS = 7 };

typedef struct {
    bool good;
    double front_height;
    Vec3 landing;
    double headroom; /* the least by which it stays under the out lines and the ceiling */
} Trial;

typedef struct {
    const World *world;
    const Launch *launch;
    double best_cost, best_x, best_y; /* the last two on the plane of the front wall */
} Search;

/* The first wall that an arc meets within `*seconds`, which then become the time to it; or NULL. */
static const Shape *next_wall(const World *world, const Arc *arc, double *seconds)
{
    const Shape *next = NULL;
    for (const Shape *wall = world->shapes; wall < world->shapes + world->shape_count; wall++) {
        const double gap = max(v3_dot(v3_sub(arc->position, wall->centre), wall->axis) - world->ball.radius, 0);
        const double closing = -v3_dot(arc->velocity, wall->axis), gaining = -v3_dot(arc->acceleration, wall->axis);
        if ((closing + gaining * *seconds / 2) * *seconds <= gap) continue;
        *seconds = 2 * gap / max(closing + sqrt(max(square(closing) + 2 * gaining * gap, 0)), 1e-9);
        next = wall;
    }
    return next;
}

static Trial fly(const World *world, Body body, Referee referee, int bounces)
{
    Trial trial = {.headroom = SQUASH_HEIGHT};
    for (int step = 0; step < MAX_TRIAL_STEPS && referee.bounces < bounces; step++) {
        double seconds = TRIAL_STEP;
        const Arc arc = flight_arc(&world->ball, world->gravity, &body, seconds);
        const Shape *wall = next_wall(world, &arc, &seconds);
        const Arc end = arc_after(arc, seconds);
        body.position = end.position;
        body.velocity = end.velocity;
        if (referee.bounces == 0) trial.landing = end.position;
        trial.headroom =
            min(trial.headroom, (wall ? squash_out_height(end.position.z) : SQUASH_HEIGHT) - end.position.y);
        if (!wall) continue;

        if (wall->finish.tag == SURFACE_FRONT && !referee.reached_front) trial.front_height = end.position.y;
        if (referee_contact(&referee, wall->finish.tag, end.position).winner == 1 - referee.striker) return trial;
        bounce_off_surface(&world->ball, &body, &(Contact){.normal = wall->axis, .material = wall->finish.material});
    }
    trial.good = referee.bounces > 0;
    return trial;
}

/* The velocity toward a point on the plane of the front wall, which lies beyond a side wall for a boast. It need only
 * be near, because the trial judges what really happens. */
static Vec3 toward(const Search *search, double x, double y)
{
    const double speed = search->launch->speed;
    const double wall = -SQUASH_HALF_Z - 0.05 + (search->world->ball.radius - SQUASH_BALL_RADIUS);
    const Vec3 offset = v3_sub(v3(x, y, wall), search->launch->body.position);
    const double pace = speed / (1 + search->world->ball.drag * v3_length(offset) / 3);
    Vec3 lifted = offset;
    for (int round = 0; round < 3; round++)
        lifted.y = offset.y + search->world->gravity * v3_dot(lifted, lifted) / (2 * square(pace));
    return v3_scale(v3_unit_or(lifted, V3_UP), speed);
}

static void try_aim(Search *search, double x, double y)
{
    const Launch *launch = search->launch;
    Body body = launch->body;
    body.velocity = toward(search, x, y);
    const Trial trial = fly(search->world, body, launch->referee, launch->precise ? 2 : 1);
    const Vec3 miss = v3_sub(trial.landing, launch->landing);
    const double cost = (trial.good ? 0 : NO_GOOD) + 2 * fabs(miss.x) + fabs(miss.z) +
                        60 * max(launch->lowest - trial.front_height, 0) +
                        12 * max(trial.front_height - launch->highest, 0) + 12 * max(SAFE_HEADROOM - trial.headroom, 0);
    if (cost >= search->best_cost) return;
    search->best_cost = cost;
    search->best_x = x;
    search->best_y = y;
}

/* Where to aim across the front wall, taking it for a mirror that keeps more of the sideways speed than the rest. */
static double first_guess(const Launch *launch, double half_x)
{
    const Vec3 from = launch->body.position;
    const double side = sign_of(launch->landing.x);
    if (launch->by_side_wall) return -side * (2 * half_x - 0.3 + from.x * side / 3);
    const double out = from.z + SQUASH_HALF_Z, back = 1.25 * (launch->landing.z + SQUASH_HALF_Z);
    return lerp(from.x, launch->landing.x, out / (out + back));
}

bool launch_solve(MatchCourt court, const Launch *launch, Vec3 *velocity)
{
    World world;
    match_court_world(&world, &court);
    Search search = {.world = &world, .launch = launch, .best_cost = 1e9};
    for (int row = 0; row <= 4; row++)
        try_aim(&search, first_guess(launch, court.half_x),
                lerp(launch->lowest - 0.2, launch->highest + 0.6, row / 4.0));
    double step = 0.3;
    for (int round = 0; round < (launch->precise ? PRECISE_ROUNDS : ROUNDS); round++) {
        const double from_x = search.best_x, from_y = search.best_y;
        try_aim(&search, from_x, from_y - step / 2);
        try_aim(&search, from_x, from_y + step / 2);
        try_aim(&search, from_x - step, search.best_y);
        try_aim(&search, from_x + step, search.best_y);
        step *= launch->precise ? 0.6 : 0.5;
    }
    *velocity = toward(&search, search.best_x, search.best_y);
    return search.best_cost < NO_GOOD;
}
