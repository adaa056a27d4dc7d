#include "sports/caveman/rules/odds.h"

#include "engine/physics/aim.h"
#include "sports/basketball/rules/hoop.h"

/* Real players make 76% at the rim, 43% from mid range, 36% at 8 m, 26% at 10 m and 1% from half court. */
static const struct {
    double distance, chance;
} RATES[] = {{.distance = 1.5, .chance = 0.8}, {.distance = 4, .chance = 0.72}, {.distance = 6.4, .chance = 0.6},
             {.distance = 8, .chance = 0.5},   {.distance = 10, .chance = 0.3}, {.distance = 13, .chance = 0.08},
             {.distance = 26, .chance = 0.02}};

static const double BEST_CHANCE = 0.97, FIRE_CHANCE = 0.92, FIRE_RANGE = 10;
enum { TRIALS = 10 };

double odds_of(ShotSituation shot)
{
    assert(shot.timing >= 0 && shot.timing <= 1);
    int far = 1;
    while (far < COUNT_OF(RATES) - 1 && shot.distance > RATES[far].distance)
        far++;
    const double by_distance = lerp(RATES[far - 1].chance, RATES[far].chance,
                                    ramp(shot.distance, RATES[far - 1].distance, RATES[far].distance));
    const double by_shooter = 0.82 + 0.06 * shot.shooting,
                 by_guard = lerp(0.45, 1, ramp(shot.guard_distance, 0.9, 2.6)) * (shot.contested ? 0.55 : 1),
                 by_pass = shot.off_a_pass ? 1.4 : 1;
    const double by_speed = lerp(1, 0.65, ramp(shot.speed, 4, 7.5) * ramp(shot.distance, 2, 6));
    const double chance = by_distance * by_shooter * by_speed * by_guard * by_pass * lerp(0.6, 1.1, shot.timing) *
                          (1 + 0.03 * clamp(shot.deficit, 0, 12));
    return min(shot.on_fire && shot.distance < FIRE_RANGE ? max(chance, FIRE_CHANCE) : chance, BEST_CHANCE);
}

static bool scores(const World *world, Body body)
{
    Ball ball = {.body = body};
    HoopState hoop_state = HOOP_CLEAR;
    Events events;
    double unused;
    for (int tick = 0; tick < TICKS(6) && (ball.body.velocity.y > 0 || ball.body.position.y > RIM_TOP - 0.5); tick++) {
        events.count = 0;
        ball_step(world, &ball, (StepContext){0, &events});
        if (hoop_follow(&hoop_state, &ball, &unused)) return true;
    }
    return false;
}

bool odds_launch(const World *world, Body *body, Vec3 hoop, bool wanted, Random *random)
{
    const double distance = v3_floor_distance(body->position, hoop);
    body->spin = aim_backspin(body->position, hoop, SHOT_BACKSPIN);
    bool made = false;
    for (int trial = 0; trial < TRIALS; trial++) {
        /* A make may rattle in, and a miss hits the ring. Each retry aims further from the borderline. */
        const double off = wanted ? 0.09 * ramp(trial, 2, 0) : 0.2 + 0.004 * trial * trial;
        const Vec3 target = v3_add_scaled(hoop, v3_heading(random_between(random, 0, 2 * PI)), off);
        const double fall = lerp(48, 40, ramp(distance, 8, 22)) + (wanted ? 2.5 * trial : 0);
        if (!aim_by_fall(&world->ball, (Aim){body->position, target, body->spin, world->gravity}, fall * DEGREES,
                         &body->velocity))
            continue;
        made = scores(world, *body);
        if (made == wanted) break;
    }
    return made;
}
