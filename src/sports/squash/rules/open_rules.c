#include "sports/squash/rules/open_rules.h"

#include "sports/squash/rules/racket.h"

static const double STANDARD_WIDTH = 0.6;        /* m */
static const double MIN_SEPARATION_SPEED = 0.05; /* m/s */

static double inside(double place, double half)
{
    return clamp(place, SQUASH_BALL_RADIUS - half, half - SQUASH_BALL_RADIUS);
}

OpenRules open_rules_of(const Setup *setup)
{
    const double *options = setup->options;
    SquashCourt court = {.half_x = options[OPEN_WIDTH] / 2,
                         .half_z = options[OPEN_LENGTH] / 2,
                         .height = options[OPEN_HEIGHT],
                         .walls = (int)options[OPEN_WALLS]};
    court.launcher = v3(inside(options[OPEN_LAUNCHER_X], court.half_x),
                        min(options[OPEN_LAUNCHER_Y], court.height - SQUASH_BALL_RADIUS),
                        inside(options[OPEN_LAUNCHER_FROM_FRONT] - court.half_z, court.half_z));
    OpenRules rules = {
        .court = court,
        .gravity = options[OPEN_GRAVITY],
        .ball_energy = options[OPEN_BALL_ENERGY],
        .wall_energy = options[OPEN_WALL_ENERGY],
        .ground_energy = options[OPEN_GROUND_ENERGY],
        .gain = options[OPEN_RACKET_GAIN],
        .response = (Response)options[OPEN_RESPONSE],
        .spin = setup_flag(setup, OPEN_SPIN),
        .seconds = (int)options[OPEN_SECONDS],
    };
    for (int seat = 0; seat < setup->seat_count; seat++)
        rules.widths[seat] = setup->seats[seat].options[OPEN_RACKET_WIDTH] / 100;
    return rules;
}

double open_rules_gain(const OpenRules *rules, int seat)
{
    assert(seat_is_valid(seat) && rules->widths[seat] > 0);
    return clamp(rules->gain * racket_top_speed(rules->widths[seat]) / racket_top_speed(STANDARD_WIDTH), 1, 10);
}

/* The direction of `way`, with the speed that the energy factor leaves. */
static Vec3 with_energy(Vec3 way, Vec3 before, double energy, Vec3 normal)
{
    return v3_scale(v3_unit_or(way, normal), v3_length(before) * sqrt(energy));
}

/* The same, but any gain goes straight out from the surface, and leaves the sideways speed as friction made it. */
static Vec3 with_spring(Vec3 way, Vec3 before, double energy, Vec3 normal)
{
    if (energy <= 1) return with_energy(way, before, energy, normal);
    const Vec3 sideways = v3_across(way, normal);
    return v3_add_scaled(sideways, normal, sqrt(max(energy * v3_dot(before, before) - v3_dot(sideways, sideways), 0)));
}

bool open_rules_rebound(const OpenRules *rules, Impact *impact)
{
    const Finish finish = impact->shape->finish;
    const double factor = finish.tag == SURFACE_RACKET  ? open_rules_gain(rules, finish.owner)
                          : finish.tag == SURFACE_FLOOR ? rules->ground_energy
                                                        : rules->wall_energy;
    const double energy = rules->ball_energy * factor;
    const Vec3 before = impact->velocity_in, normal = impact->normal;
    const Vec3 surface = shape_velocity_at(impact->shape, impact->position, impact->seconds);

    Vec3 after =
        v3_add(surface, with_spring(v3_sub(impact->velocity, surface), v3_sub(before, surface), energy, normal));
    if (finish.tag == SURFACE_RACKET && rules->response == RESPONSE_MIXED)
        after = with_energy(v3_add_scaled(before, normal, 2 * max(-v3_dot(before, normal), 0)), before, energy, normal);
    impact->velocity = v3_limit(after, OPEN_TOP_SPEED);
    return v3_dot(v3_sub(impact->velocity, surface), normal) > MIN_SEPARATION_SPEED;
}

static void apply(void *rules, Impact *impact)
{
    open_rules_rebound(rules, impact);
}

void open_rules_world(OpenRules *rules, World *world)
{
    open_court_world(world, &rules->court, rules->gravity, rules->spin);
    world->rebound_rule = (ReboundRule){apply, rules};
}
