#include "engine/render/effects/effects.h"

#include "engine/base/tick.h"
#include "engine/render/geometry/solids.h"
#include "sports/interim.h"
#include "sports/pong/view/view.h"

#include <string.h>

static const double HARD_CONTACT = 3; /* m/s of change, below which a contact is not worth showing */

void effects_reset(Effects *effects)
{
    memset(effects, 0, sizeof *effects);
    net_hang(&effects->nets[0], v3(-RIM_X, RIM_Y, 0));
    net_hang(&effects->nets[1], v3(RIM_X, RIM_Y, 0));
}

Colour effects_ball_colour(const BallView *ball)
{
    if (ball->on_fire) return COLOUR_FIRE;
    return ball->seat == NO_SEAT ? COLOUR_WHITE : theme_kit_colour(ball->kit);
}

static void stir(Effects *effects, double excitement, double jolt)
{
    effects->excitement = max(effects->excitement, excitement);
    effects->jolt = max(effects->jolt, jolt);
}

static void sparks(Effects *effects, Vec3 position, Vec3 velocity, Colour colour, int count, double scatter)
{
    const Particle spark = {PARTICLE_SPARK, position, velocity, .colour = colour, .radius = 0.016 + scatter * 0.002,
                            .lifetime = 0.4};
    particles_burst(&effects->particles, spark, (int)(count * (1 - effects->calm)), scatter);
}

static void ripple(Effects *effects, Vec3 position, Vec3 normal, Colour colour, double radius)
{
    const Particle ring = {PARTICLE_RIPPLE,  v3_add_scaled(position, normal, 0.02),
                           .normal = normal, .colour = colour_fade(colour, 1 - effects->calm),
                           .radius = radius, .lifetime = 0.45};
    particles_burst(&effects->particles, ring, 1, 0);
}

static void confetti(Effects *effects, Vec3 position, Colour colour, int count, double scatter)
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
    const double force = v3_distance(event->velocity, event->velocity_in);
    const Vec3 point = v3_add_scaled(event->position, event->normal, -ball->radius);
    if (force < HARD_CONTACT) return;
    effects->dents[event->ball] = (Dent){event->time, lerp(0.1, 0.4, ramp(force, HARD_CONTACT, 30)), event->normal};

    if (event->surface == SURFACE_RACKET || event->surface == SURFACE_PADDLE) {
        const double zest = square(event->power);
        effects->flashes[event->seat] = 1 - effects->calm;
        sparks(effects, point, v3_scale(event->velocity, 0.25),
               colour_mix(theme_kit_colour(frame_kit(frame, event->seat)), COLOUR_WHITE, 0.3), 4 + (int)(14 * zest),
               3 + 3 * zest);
        stir(effects, 0, 0.6 * zest * ramp(force, 12, 28));
    } else if (game_mode(frame->game) == MODE_PONG) {
        sparks(effects, point, v3_scale(event->normal, 2), HEX(0xc8a8ff), 6, 3.5);
        ripple(effects, point, event->normal, HEX(0xc8a8ff), 0.8);
    } else if (game_mode(frame->game) == MODE_SQUASH) {
        if (frame->phase == PHASE_PLAY) ripple(effects, point, event->normal, effects_ball_colour(ball), 0.3);
        if (event->surface == SURFACE_FLOOR || event->surface == SURFACE_BACK || event->surface == SURFACE_PLAYER ||
            force < 3 * HARD_CONTACT)
            return;
        const Vec3 slide = v3_across(event->velocity_in, event->normal);
        effects->marks[effects->marks_made++ % MAX_BALL_MARKS] = (BallMark){point, event->normal, slide};
    } else if (event->surface == SURFACE_RIM || event->surface == SURFACE_BALL) {
        sparks(effects, point, event->normal, COLOUR_GOLD, 6, 2.5);
    }
}

static void show_point(Effects *effects, const Frame *frame, const Event *event)
{
    if (event->call == CALL_GOAL) {
        sparks(effects, event->position, v3_at_height(v3_scale(table_side(event->against), -4), 3),
               theme_kit_colour(frame_kit(frame, event->against)), 60, 10);
        const bool upright = frame->game == GAME_TUNNEL;
        ripple(effects, upright ? event->position : v3_flat(event->position), upright ? V3_Z : V3_UP,
               theme_kit_colour(frame_kit(frame, event->against)), 2.2);
    }
    stir(effects, lerp(0.45, 1, ramp(frame->rally, 2, 16)),
         event->call == CALL_GOAL  ? 0.8
         : event->call == CALL_TIN ? 0.5
                                   : 0);
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    const Colour colour = event->seat == NO_SEAT ? COLOUR_GOLD : theme_kit_colour(frame_kit(frame, event->seat));
    switch (event->kind) {
    case EVENT_CONTACT: show_contact(effects, frame, event); break;
    case EVENT_POINT: show_point(effects, frame, event); break;
    case EVENT_SHOT:
        if (event->power == 1) sparks(effects, event->position, V3_UP, COLOUR_GOOD, 12, 3.5);
        break;
    case EVENT_SHOT_MADE:
        confetti(effects, event->position, event->points > 0 ? colour : COLOUR_ICE, 8 + 4 * event->points, 3.5);
        stir(effects, ramp(event->points, 0, 5), 0.4 * ramp(event->points, 3, 8));
        break;
    case EVENT_POWER_UP: sparks(effects, event->position, v3(0, 3, 0), pong_power_colour(event->points), 30, 6); break;
    case EVENT_IGNITE: ripple(effects, event->position, V3_UP, COLOUR_FIRE, 2.2); break;
    case EVENT_DUNK:
        effects->rattles[event->position.x > 0] = 1;
        sparks(effects, event->position, V3_UP, COLOUR_GOLD, 26, 6);
        stir(effects, 1, 0.75 + 0.06 * event->points);
        break;
    case EVENT_BLOCK:
    case EVENT_KNOCK_DOWN:
        sparks(effects, v3_at_height(event->position, event->kind == EVENT_BLOCK ? 3 : 1.6), V3_UP, COLOUR_WHITE, 14,
               5);
        stir(effects, 0.4, 0.55);
        break;
    case EVENT_CRASH:
        ripple(effects, event->position, V3_UP, COLOUR_FIRE, 1.8);
        sparks(effects, event->position, v3(0, 4, 0), COLOUR_FIRE, 24, 6);
        stir(effects, 0, 0.6);
        break;
    case EVENT_FINISH:
        if (frame->seat_count == 1 && frame->seats[0].score == 0) break;
        confetti(effects, game_mode(frame->game) == MODE_SHOOTOUT ? v3(8, 4, 0) : v3(0, 3, 0), colour, 260, 11);
        break;
    default: break;
    }
}

void effects_tick(Effects *effects, const Frame *frame, const Events *events)
{
    effects->excitement = approach(effects->excitement, frame->phase == PHASE_OVER, 0.45 * TICK_SECONDS);
    effects->jolt = approach(effects->jolt, 0, 3 * TICK_SECONDS);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        effects->flashes[seat] = approach(effects->flashes[seat], 0, 4 * TICK_SECONDS);
    for (int i = 0; i < events->count; i++)
        show_event(effects, frame, &events->items[i]);

    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *ball = &frame->balls[number];
        trail_record(&effects->trails[number], ball, frame->time);
        const Particle ember = {PARTICLE_EMBER, ball->position, .colour = colour_fade(COLOUR_GOLD, 1 - effects->calm),
                                .radius = 2 * ball->radius, .lifetime = 0.32};
        if (ball->visible && ball->on_fire) particles_burst(&effects->particles, ember, 1, 1);
    }
    particles_tick(&effects->particles);
    for (int net = 0; net < COUNT_OF(effects->nets); net++) {
        const double rattle = effects->rattles[net] = approach(effects->rattles[net], 0, 1.1 * TICK_SECONDS);
        effects->nets[net].ring.y = RIM_Y - 0.17 * square(rattle) * cos(34 * (1 - rattle));
        net_tick(&effects->nets[net], frame->balls);
    }
}

void effects_draw_ball_marks(const Effects *effects, Mesh *sprites)
{
    for (int i = 0; i < effects->marks_made && i < MAX_BALL_MARKS; i++) {
        const BallMark *mark = &effects->marks[i];
        const Axes axes = axes_from(mark->normal, mark->slide);
        sprite_flat(sprites, v3_add_scaled(mark->position, mark->normal, 0.004), v3_scale(axes.x, 0.035),
                    v3_scale(axes.z, 0.04 + 0.004 * v3_length(mark->slide)),
                    (SpriteStyle){colour_fade(HEX(0x30303a), 0.2), .softness = 0.6});
    }
}
