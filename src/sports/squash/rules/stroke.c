/* Random error is added to the solved launch, so a stroke that is meant to skim the tin can hit it. */
#include "sports/squash/rules/stroke.h"

typedef struct {
    double speed;            /* m/s from the middle of the court, well struck */
    double per_metre;        /* more speed for each metre further from the front wall */
    double lowest, highest;  /* where it may meet the front wall */
    double from_wall, depth; /* where it should land: how far from the side wall, and at what z */
    double backspin;         /* rad/s */
    double weakest;          /* the share of its speed that the worst stroke keeps */
    double lift;             /* m higher on the front wall, for the worst stroke */
    double wildness;         /* a share added to the error of its aim */
    bool is_hard;
} Technique;

/* clang-format off */
static const Technique TECHNIQUES[STROKE_COUNT] = {
    [STROKE_DRIVE] = {.speed = 26, .per_metre = 0.55, .lowest = 0.95, .highest = 3.4, .from_wall = 0.55, .depth = 0.9,
        .backspin = 60, .weakest = 0.62, .lift = 0.2, .is_hard = true},
    [STROKE_KILL] = {.speed = 22, .per_metre = 0.3, .lowest = 0.66, .highest = 0.66, .from_wall = 0.03, .depth = -1.5,
        .backspin = 120, .weakest = 0.8, .lift = 0.02, .is_hard = true},
    [STROKE_BOAST] = {.speed = 17, .per_metre = 1.3, .lowest = 0.85, .highest = 1.3, .from_wall = 1.2, .depth = -3.2,
        .backspin = 40, .weakest = 0.84, .lift = 0.45},
    [STROKE_DROP] = {.speed = 10.5, .per_metre = 0.8, .lowest = 0.64, .highest = 0.64, .from_wall = 0.03, .depth = -3.6,
        .backspin = 150, .weakest = 0.9, .lift = 0.25},
    [STROKE_LOB] = {.speed = 15.5, .per_metre = 0.9, .lowest = 3.0, .highest = 4.1, .from_wall = 0.7, .depth = 3.3,
        .backspin = 30, .weakest = 0.7, .lift = 0.45, .wildness = 1},
    [STROKE_SERVE] = {.speed = 21, .lowest = 2.3, .highest = 2.6, .from_wall = 0.9, .depth = 2.2, .backspin = 30,
        .weakest = 1},
    [STROKE_LOB_SERVE] = {.speed = 17.5, .lowest = 3.2, .highest = 4.1, .from_wall = 0.9, .depth = 2.6, .backspin = 30,
        .weakest = 1},
    [STROKE_CANNONBALL] = {.speed = 33, .per_metre = 0.5, .lowest = 0.55, .highest = 0.55, .from_wall = 0.35, .depth = 0,
        .backspin = 120, .weakest = 1},
    [STROKE_DEAD_NICK] = {.speed = 11.3, .per_metre = 0.8, .lowest = 0.7, .highest = 0.9, .from_wall = 0.025,
        .depth = -3.2, .backspin = 150, .weakest = 1},
};
/* clang-format on */

/* Standard deviations of the aim, for the worst stroke and the best. */
static const double LOOSEST = 2.5 * DEGREES, TIGHTEST = 0.6 * DEGREES;
static const double LOOSEST_WIDTH = 0.35; /* the share of its target's width that the worst stroke finds */
static const double LOOSEST_DEPTH = -2;   /* the z at which it lands */
static const double SAFE_HEIGHT = 1.05, SAFE_PACE = 0.72;
enum { MAX_TRIES = 5 };

Vec3 stroke_target(StrokeKind kind, double side, double half_x)
{
    return v3(side * (half_x - TECHNIQUES[kind].from_wall), 0, TECHNIQUES[kind].depth);
}

/* A poor stroke is weak rather than wild: slower, higher on the wall, and toward the middle of the court. A kill
 * stays low enough to risk the tin. */
static Launch launch_for(Stroke stroke, const Body *body, Referee referee, MatchCourt court)
{
    const Technique *technique = &TECHNIQUES[stroke.kind];
    const double looseness = 1 - stroke.quality, lift = technique->lift * looseness;
    const Vec3 target = stroke_target(stroke.kind, stroke.side, court.half_x - stroke.inward);
    return (Launch){
        .body = *body,
        .referee = referee,
        .speed = (technique->speed + technique->per_metre * body->position.z) * lerp(1, technique->weakest, looseness) *
                 (technique->is_hard ? stroke.pace : 1) * squash_twist_scales(court.twist).pace,
        .lowest = technique->lowest + lift,
        .highest = min(technique->highest + lift, TECHNIQUES[STROKE_LOB].highest),
        .landing = v3(target.x * lerp(1, LOOSEST_WIDTH, ease(looseness, 0.3, 1)), 0,
                      lerp(target.z, LOOSEST_DEPTH, square(looseness))),
        .by_side_wall = stroke.kind == STROKE_BOAST,
        .precise = stroke.scatter == 0 || court.twist == TWIST_BOUNCY, /* it could bounce out */
    };
}

void stroke_play(MatchCourt court, Body *body, Stroke stroke, Referee referee, Random *random)
{
    assert(stroke.kind < STROKE_COUNT);
    assert(stroke.quality >= 0 && stroke.quality <= 1);
    const TwistScales scales = squash_twist_scales(court.twist);
    body->spin = v3_scale(V3_X, -TECHNIQUES[stroke.kind].backspin * scales.pace / scales.ball_size);
    Launch launch = launch_for(stroke, body, referee, court);
    Vec3 intended;
    for (int tries = 1; !launch_solve(court, &launch, &intended) && tries < MAX_TRIES; tries++) {
        /* As for a lob from right under the front wall, which would hit the ceiling: go safer and straighter. */
        launch.lowest = SAFE_HEIGHT;
        launch.highest = SAFE_HEIGHT + 1;
        if (tries > 1) launch.landing.x = lerp(launch.landing.x, body->position.x / 2, 0.7);
        launch.speed *= body->position.z < 0 ? SAFE_PACE : 1 / sqrt(SAFE_PACE);
    }

    /* In doubles a partner covers for a weak drive, so a lob that risked going out would never be worth playing. */
    const double wildness = court.half_x == DOUBLES_HALF_X ? 0 : TECHNIQUES[stroke.kind].wildness;
    const double deviation = stroke.scatter * (1 + wildness) * lerp(LOOSEST, TIGHTEST, stroke.quality) * launch.speed;
    const Vec3 right = v3_unit_or(v3_cross(intended, V3_UP), V3_X);
    const Vec3 up = v3_unit_or(v3_cross(right, intended), V3_UP);
    const double wide = random_spread(random, deviation);
    const double high = random_spread(random, deviation);
    body->velocity = v3_add_scaled(v3_add_scaled(intended, right, wide), up, high);
}
