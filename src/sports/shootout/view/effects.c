#include "sports/shootout/view/effects.h"

#include "sports/basketball/view/scene.h"
#include "sports/shootout/rules/frame.h"

static void shake_hoop(Effects *effects, const Event *event, Colour colour)
{
    effects_hoops(effects)->rattles[1] = 1;
    effects_ripple(effects, v3_flat(event->position), V3_UP, colour, 3);
    effects_sparks(effects, event->position, V3_UP, colour, 24, 5);
    effects_ripple(effects, event->position, V3_X, COLOUR_WHITE, 1.6);
    effects_excite(effects, 0.9, 0.7);
}

void shootout_show_event(Effects *effects, const Frame *frame, const Event *event)
{
    basketball_show_event(effects, frame, event);
    switch (event->kind) {
    case EVENT_SHOT:
        if (event->variant == SHOT_DUNK) shake_hoop(effects, event, COLOUR_GOLD);
        break;
    case EVENT_SHOT_MADE:
        if (shootout_frame(frame)->signature_shot[event->ball] &&
            frame_signature_kind(frame, event->seat) == TRAIT_POWER)
            shake_hoop(effects, event, SIGNATURE_COLOUR(TRAIT_POWER));
        break;
    case EVENT_SHOT_BLOCKED:
    case EVENT_SHOULDER:
        effects_sparks(effects, v3_at_height(event->position, max(event->position.y, 1.1)), V3_UP, COLOUR_WHITE, 20, 5);
        effects_excite(effects, 0.7, 0.45);
        break;
    case EVENT_BALLOON_POPPED:
        effects_confetti(effects, event->position, theme_kit_colour(frame_kit(frame, event->seat)), 24, 4);
        effects_ripple(effects, event->position, V3_X, COLOUR_WHITE, 1.2);
        break;
    case EVENT_GEYSER: effects_sparks(effects, event->position, v3(0, 7, 0), COLOUR_ICE, 24, 3); break;
    case EVENT_RACK_FILLED: effects_ripple(effects, event->position, V3_UP, COLOUR_WHITE, 1.4); break;
    default: break;
    }
}

/* Runners kick up sparks in turbo, and snow on ice. */
static void add_spray(Effects *effects, const Frame *frame, const SeatView *seat)
{
    static const double FAST = 4; /* m/s */
    if ((frame->twist != TWIST_TURBO && frame->twist != TWIST_ICE) || v3_length(seat->player.velocity) < FAST) return;
    effects_sparks(effects, v3_add_scaled(seat->player.position, V3_UP, 0.1), V3_UP,
                   frame->twist == TWIST_ICE ? COLOUR_WHITE : theme_kit_colour(seat->look.kit), 1, 1);
}

/* A signature shot leaves a wake: sparks for speed, flames for power, and for touch an arc of every colour. */
void shootout_tick_effects(Effects *effects, const Frame *frame)
{
    static const uint32_t RAINBOW[] = {0xff5d5d, 0xffa53a, 0xffe23f, 0x5cf29b, 0x4db8ff, 0xb07aff};
    net_slide(&effects_hoops(effects)->nets[1], shootout_frame(frame)->hoop_shift);
    basketball_tick_nets(effects, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        add_spray(effects, frame, &frame->seats[seat]);
    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *ball = &frame->balls[number];
        if (!shootout_frame(frame)->signature_shot[number] || !ball->visible || ball->seat == NO_SEAT) continue;
        const Trait kind = frame_signature_kind(frame, ball->seat);
        const Colour colour =
            kind == TRAIT_TOUCH ? HEX(RAINBOW[(int)fmod(frame->time * 10, COUNT_OF(RAINBOW))]) : SIGNATURE_COLOUR(kind);
        const Particle wake = {kind == TRAIT_SPEED ? PARTICLE_SPARK : PARTICLE_EMBER, ball->position,
                               .colour = colour_fade(colour, 1 - effects->calm),
                               .radius = kind == TRAIT_SPEED ? 0.04 : 0.24,
                               .lifetime = kind == TRAIT_TOUCH ? 0.8 : 0.35};
        particles_burst(&effects->particles, wake, 1, kind == TRAIT_TOUCH ? 0 : 2);
    }
}
