/* The aim is found by a pattern search over points on the front wall, scoring each by its forecast. Random error is
 * then added, so a stroke that is meant to skim the tin can hit it. */
#include "sports/squash/rules/stroke.h"

typedef struct {
    double speed;           /* m/s from the middle of the court, well struck */
    double per_metre;       /* more speed for each metre further from the front wall */
    double lowest, highest; /* where it may meet the front wall */
    double width, depth;    /* the |x| and z at which it should land */
    double backspin;        /* rad/s */
} Technique;

static const Technique TECHNIQUES[STROKE_COUNT] = {
    [STROKE_DRIVE] =
        {.speed = 22, .per_metre = 0.55, .lowest = 1.2, .highest = 3.4, .width = 2.65, .depth = 1.9, .backspin = 60},
    [STROKE_KILL] =
        {.speed = 21, .per_metre = 0.3, .lowest = 0.61, .highest = 0.61, .width = 2.7, .depth = -1.5, .backspin = 120},
    [STROKE_BOAST] =
        {.speed = 17, .per_metre = 1.3, .lowest = 0.85, .highest = 1.3, .width = 2.0, .depth = -3.2, .backspin = 40},
    [STROKE_DROP] =
        {.speed = 9, .per_metre = 0.8, .lowest = 0.74, .highest = 0.74, .width = 2.7, .depth = -3.6, .backspin = 150},
    [STROKE_LOB] =
        {.speed = 15.5, .per_metre = 0.9, .lowest = 3.0, .highest = 4.1, .width = 2.5, .depth = 3.3, .backspin = 30},
    [STROKE_SERVE] = {.speed = 21, .lowest = 2.3, .highest = 2.6, .width = 2.3, .depth = 2.2, .backspin = 30},
    [STROKE_LOB_SERVE] = {.speed = 17.5, .lowest = 3.2, .highest = 4.1, .width = 2.3, .depth = 2.6, .backspin = 30},
};

/* Standard deviations of the aim, for the worst stroke and the best. */
static const double LOOSEST = 2.6 * DEGREES, TIGHTEST = 0.9 * DEGREES;
static const double WEAKEST_PACE = 0.84;
static const double SAFE_HEADROOM = 0.5; /* m */
static const double NO_GOOD = 100;       /* the cost of a trial that loses the rally */

/* A search for the best trial. */
typedef struct {
    const World *world;
    Body body;
    Referee referee;
    double speed, lowest, highest;
    Vec3 landing;

    double best_cost, best_x, best_y;
} Search;

/* The launch toward a point on the plane of the front wall, which lies beyond a side wall for a boast. It need only be
 * near, because the forecast judges what really happens. */
static Vec3 launch_toward(const Search *search, double x, double y)
{
    const Vec3 offset = v3_sub(v3(x, y, -SQUASH_HALF_Z - 0.05), search->body.position);
    const double distance = v3_length(offset);
    Vec3 lifted = offset;
    for (int round = 0; round < 3; round++) {
        const double seconds = v3_length(lifted) / search->speed * (1 + search->world->ball.drag * distance / 3);
        lifted.y = offset.y + search->world->gravity * square(seconds) / 2;
    }
    return v3_scale(v3_unit_or(lifted, V3_UP), search->speed);
}

static void try_aim(Search *search, double x, double y)
{
    Body trial = search->body;
    trial.velocity = launch_toward(search, x, y);
    Forecast forecast;
    forecast_make(&forecast, search->world, trial, search->referee);

    const double height = forecast.front_wall.y;
    const double cost = (forecast.good ? 0 : NO_GOOD) + v3_floor_distance(forecast.landing, search->landing) +
                        12 * fabs(height - clamp(height, search->lowest, search->highest)) +
                        12 * max(SAFE_HEADROOM - forecast.headroom, 0);
    if (cost >= search->best_cost) return;
    search->best_cost = cost;
    search->best_x = x;
    search->best_y = y;
}

/* Where to aim across the front wall, taking it for a mirror that keeps more of the sideways speed than the rest. */
static double mirror_aim(Vec3 from, Vec3 landing)
{
    const double out = from.z + SQUASH_HALF_Z, back = 1.25 * (landing.z + SQUASH_HALF_Z);
    return lerp(from.x, landing.x, out / (out + back));
}

static Vec3 find_launch(Search *search, double x)
{
    for (int row = 0; row <= 4; row++)
        try_aim(search, x, lerp(search->lowest - 0.2, search->highest + 0.9, row / 4.0));
    double step = 0.4;
    for (int round = 0; round < 4; round++) {
        const double from_x = search->best_x, from_y = search->best_y;
        try_aim(search, from_x, from_y - step / 2);
        try_aim(search, from_x, from_y + step / 2);
        try_aim(search, from_x - step, search->best_y);
        try_aim(search, from_x + step, search->best_y);
        step /= 2;
    }
    return launch_toward(search, search->best_x, search->best_y);
}

void stroke_play(const World *world, Body *body, Stroke stroke, Referee referee, Random *random)
{
    assert(stroke.kind < STROKE_COUNT);
    assert(stroke.quality >= 0 && stroke.quality <= 1);
    const Technique *technique = &TECHNIQUES[stroke.kind];
    const Vec3 from = body->position;
    const double looseness = 1 - stroke.quality;
    body->spin = v3_scale(V3_X, -technique->backspin);

    /* A poor stroke is weak rather than wild: slower, higher on the wall, and toward the middle of the court. A
     * kill is the exception, and stays low however badly it is struck. */
    const double lift = stroke.kind == STROKE_KILL ? 0 : 0.45 * looseness;
    Search search = {
        .world = world,
        .body = *body,
        .referee = referee,
        .speed = (technique->speed + technique->per_metre * from.z) * lerp(1, WEAKEST_PACE, looseness),
        .lowest = technique->lowest + lift,
        .highest = min(technique->highest + lift, 4.1),
        .landing =
            v3(stroke.side * technique->width * lerp(1, 0.4, looseness), 0, lerp(technique->depth, 0, looseness / 2)),
        .best_cost = 1e9,
    };
    double x = mirror_aim(from, search.landing);
    if (stroke.kind == STROKE_BOAST) x = -stroke.side * (2 * SQUASH_HALF_X - 0.3 + from.x * stroke.side / 3);
    Vec3 intended = find_launch(&search, x);
    if (search.best_cost >= NO_GOOD) {
        /* As for a lob from right under the front wall, which would hit the ceiling: go lower and softer. */
        search.lowest = TECHNIQUES[STROKE_DROP].lowest + 0.3;
        search.speed *= from.z < 0 ? WEAKEST_PACE : 1;
        intended = find_launch(&search, x);
    }

    const double deviation = stroke.exact ? 0 : lerp(TIGHTEST, LOOSEST, looseness) * search.speed;
    const Vec3 right = v3_unit_or(v3_cross(intended, V3_UP), V3_X);
    const Vec3 up = v3_unit_or(v3_cross(right, intended), V3_UP);
    const double wide = random_spread(random, deviation);
    const double high = random_spread(random, deviation);
    body->velocity = v3_add_scaled(v3_add_scaled(intended, right, wide), up, high);
}
