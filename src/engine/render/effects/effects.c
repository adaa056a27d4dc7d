#include "engine/render/effects/effects.h"

#include "engine/base/tick.h"
#include "engine/render/scene.h"

#include <string.h>

static const double HARD_CONTACT = 3; /* m/s of change, below which a contact is not worth showing */

void effects_reset(Effects *effects)
{
    memset(effects, 0, sizeof *effects);
}

void effects_use_scene(Effects *effects, const Frame *frame)
{
    const GameScene *scene = frame_scene(frame);
    if (effects->scene == scene) return;
    effects->scene = scene;
    memset(effects->sport, 0, sizeof effects->sport);
    if (scene->effects.start) scene->effects.start(effects);
}

Colour effects_ball_colour(const BallView *ball)
{
    if (ball->on_fire) return COLOUR_FIRE;
    return ball->seat == NO_SEAT ? COLOUR_WHITE : theme_kit_colour(ball->kit);
}

Colour effects_skin_colour(const Frame *frame, const BallView *ball)
{
    static const uint32_t SKINS[BALL_SKIN_COUNT] = {0, 0x4dff7c, 0xa8e6ff, 0xffc22e}; /* plain, neon, frost, gold */
    return colour_fade(HEX(SKINS[frame->ball_skin]), frame->ball_skin > 0 && !ball->golden && !ball->on_fire);
}

void effects_excite(Effects *effects, double excitement, double jolt)
{
    effects->excitement = max(effects->excitement, excitement);
    effects->jolt = max(effects->jolt, jolt);
}

void effects_sparks(Effects *effects, Vec3 position, Vec3 velocity, Colour colour, int count, double scatter)
{
    const Particle spark = {PARTICLE_SPARK, position, velocity, .colour = colour, .radius = 0.016 + scatter * 0.002,
                            .lifetime = 0.4};
    particles_burst(&effects->particles, spark, (int)(count * (1 - effects->calm)), scatter);
}

void effects_ripple(Effects *effects, Vec3 position, Vec3 normal, Colour colour, double radius)
{
    const Particle ring = {PARTICLE_RIPPLE,  v3_add_scaled(position, normal, 0.02),
                           .normal = normal, .colour = colour_fade(colour, 1 - effects->calm),
                           .radius = radius, .lifetime = 0.45};
    particles_burst(&effects->particles, ring, 1, 0);
}

void effects_confetti(Effects *effects, Vec3 position, Colour colour, int count, double scatter)
{
    for (int white = 0; white < 2; white++) {
        const Particle piece = {PARTICLE_CONFETTI,     position,
                                v3(0, scatter / 2, 0), .colour = white ? COLOUR_WHITE : colour,
                                .radius = 0.05,        .lifetime = 0.7 + scatter / 5};
        particles_burst(&effects->particles, piece, white ? count / 3 : count, scatter);
    }
}

static void show_contact(Effects *effects, const Frame *frame, const Event *event)
{
    const BallView *ball = &frame->balls[event->ball];
    const double impact = v3_distance(event->velocity, event->velocity_in);
    const Vec3 point = v3_add_scaled(event->position, event->normal, -ball->radius);
    if (impact < HARD_CONTACT) return;
    effects->dents[event->ball] = (Dent){event->time, lerp(0.1, 0.4, ramp(impact, HARD_CONTACT, 30)), event->normal};

    if (event_is_hit(event)) {
        const double quality = square(event->power);
        effects->flashes[event->seat] = 1 - effects->calm;
        effects_sparks(effects, point, v3_scale(event->velocity, 0.25),
                       colour_mix(theme_kit_colour(frame_kit(frame, event->seat)), COLOUR_WHITE, 0.3),
                       4 + (int)(14 * quality), 3 + 3 * quality);
        effects_excite(effects, 0, 0.6 * quality * ramp(impact, 12, 28));
    } else if (effects->scene->effects.show_bounce) {
        effects->scene->effects.show_bounce(effects, frame, event, point, impact);
    }
}

static void show_progress(Effects *effects, const Frame *frame, const Event *event)
{
    const bool is_star = frame_is_new_star(frame, event->points);
    const Vec3 place = seat_position(&frame->seats[event->seat]);
    effects_ripple(effects, v3_flat(place), V3_UP, COLOUR_GOLD, is_star ? 3 : 1.3);
    effects_sparks(effects, v3_add(place, V3_UP), v3(0, 3, 0), COLOUR_GOLD, is_star ? 30 : 8, is_star ? 6 : 3);
    if (!is_star) return;
    effects_confetti(effects, v3_at_height(place, 2.2), COLOUR_GOLD, 36, 4.5);
    effects_excite(effects, 0.8, 0);
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    const EffectStyle *style = &effects->scene->effects;
    const Colour colour = event->seat == NO_SEAT ? COLOUR_GOLD : theme_kit_colour(frame_kit(frame, event->seat));
    switch (event->kind) {
    case EVENT_CONTACT: show_contact(effects, frame, event); break;
    case EVENT_POINT: effects_excite(effects, lerp(0.45, 1, ramp(frame->rally, 2, 16)), 0); break;
    case EVENT_SHOT:
        if (event->power == 1) effects_sparks(effects, event->position, V3_UP, COLOUR_GOOD, 12, 3.5);
        break;
    case EVENT_SHOT_MADE:
        effects_confetti(effects, event->position, event->points > 0 ? colour : COLOUR_ICE, 8 + 4 * event->points, 3.5);
        effects_excite(effects, ramp(event->points, 0, 5), 0.4 * ramp(event->points, 3, 8));
        break;
    case EVENT_SIGNATURE:
        effects_ripple(effects, v3_flat(event->position), V3_UP, SIGNATURE_COLOUR(event->variant), 2.4);
        effects_excite(effects, 0.6, 0.25);
        break;
    case EVENT_PROGRESS: show_progress(effects, frame, event); break;
    case EVENT_FINISH:
        if (frame->seat_count == 1 && frame->seats[0].score == 0) break;
        effects_confetti(effects, v3_add(v3(0, 3, 0), style->confetti_offset), colour, 200, 11);
        if (event->seat != NO_SEAT)
            effects_confetti(effects, v3_at_height(seat_position(&frame->seats[event->seat]), 2.6), colour, 60, 5);
        break;
    default: break;
    }
    if (style->show_event) style->show_event(effects, frame, event);
}

static void trail_push(Trail *trail, Vec3 position, double time)
{
    if (trail->count < TRAIL_POINTS) trail->count++;
    memmove(&trail->points[1], &trail->points[0], sizeof trail->points[0] * (size_t)(trail->count - 1));
    trail->points[0].position = position;
    trail->points[0].time = time;
}

static void trail_record(Trail *trail, const BallView *ball, double time)
{
    if (!ball->visible || ball->carried || ball->cut != trail->cut) trail->count = 0;
    trail->cut = ball->cut;
    if (!ball->visible) return;
    for (int i = 0; i < ball->waypoint_count; i++)
        trail_push(trail, ball->waypoints[i].position, time - (1 - ball->waypoints[i].share) * TICK_SECONDS);
    trail_push(trail, ball->position, time);
}

/* Speed streaks back along the floor, power flares upward, and touch circles. */
static void show_signature(Effects *effects, const Frame *frame, int seat)
{
    static const struct {
        ParticleKind kind;
        double radius, outward, upward; /* m, and m/s */
    } STYLES[TRAIT_COUNT] = {[TRAIT_SPEED] = {PARTICLE_SPARK, .radius = 0.035, .outward = 3, .upward = 2},
                             [TRAIT_POWER] = {PARTICLE_EMBER, .radius = 0.2, .upward = 3},
                             [TRAIT_TOUCH] = {PARTICLE_EMBER, .radius = 0.11}};
    const SeatView *view = &frame->seats[seat];
    if (view->signature.stage < SIGNATURE_WINDING_UP || view->signature.ticks % 2) return;
    const Trait kind = frame_signature_kind(frame, seat);
    const double turn = 14 * frame->time;
    const Vec3 around = v3_heading(kind == TRAIT_TOUCH ? turn : 97 * turn);
    const Vec3 place = v3_add(v3_add_scaled(seat_position(view), around, 0.55),
                              v3(0, kind == TRAIT_TOUCH ? 0.9 + 0.5 * sin(turn / 3) : 0.15, 0));
    const Particle particle = {.kind = STYLES[kind].kind,
                               .position = place,
                               .velocity = v3_at_height(v3_scale(around, STYLES[kind].outward), STYLES[kind].upward),
                               .colour = colour_fade(SIGNATURE_COLOUR(kind), 1 - effects->calm),
                               .radius = STYLES[kind].radius,
                               .lifetime = 0.4};
    particles_burst(&effects->particles, particle, 1, 0.4);
}

void effects_tick(Effects *effects, const Frame *frame, const Events *events)
{
    effects_use_scene(effects, frame);
    effects->excitement = approach(effects->excitement, frame->phase == PHASE_OVER, 0.45 * TICK_SECONDS);
    effects->jolt = approach(effects->jolt, 0, 3 * TICK_SECONDS);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        effects->flashes[seat] = approach(effects->flashes[seat], 0, 4 * TICK_SECONDS);
    for (int seat = 0; seat < frame->seat_count; seat++)
        show_signature(effects, frame, seat);
    for (int i = 0; i < events->count; i++)
        show_event(effects, frame, &events->items[i]);

    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *ball = &frame->balls[number];
        trail_record(&effects->trails[number], ball, frame->time);
        const Particle ember = {PARTICLE_EMBER, ball->position, .colour = colour_fade(COLOUR_GOLD, 1 - effects->calm),
                                .radius = 2 * ball->radius, .lifetime = 0.32};
        if (ball->visible && ball->on_fire) particles_burst(&effects->particles, ember, 1, 1);
        const Particle glitter = {PARTICLE_EMBER, ball->position,
                                  .colour = colour_fade(effects_skin_colour(frame, ball), 1 - effects->calm),
                                  .radius = 0.06, .lifetime = 0.45};
        if (ball->visible && !ball->carried && glitter.colour.a > 0 && v3_length(ball->velocity) > HARD_CONTACT &&
            TICKS(frame->time) % 3 == 0)
            particles_burst(&effects->particles, glitter, 1, 0.8);
    }
    particles_tick(&effects->particles);
    if (effects->scene->effects.tick) effects->scene->effects.tick(effects, frame);
}
