/* A goal: a pillar of light where the ball went out, a curtain along that side, shock waves across the court, and
 * blasts that run both ways along the line. All of it follows from the call, and fades with the setting for flashes. */
#include "sports/pong/view/scene.h"

static const double GLOW_SECONDS = 0.9, WAVE_SPEED = 24;   /* s; m/s */
static const double BLAST_SECONDS = 0.3, BLAST_SPEED = 34; /* s; m/s along the line */
static const double DURING_PLAY = 0.4; /* of its brightness, so that the other balls stay in sight */

static Colour goal_colour(const Frame *frame, int against)
{
    const int scorer = frame->game == GAME_TEAMS ? against ^ 2 : frame->seat_count == 2 ? against ^ 1 : against;
    return theme_kit_colour(frame_kit(frame, scorer));
}

static Vec3 outward(const Frame *frame, int seat)
{
    return table_side(table_side_of(frame->game, seat));
}

/* In a challenge a miss is a small thing, and the next ball may be on its way. */
static bool is_goal(const Frame *frame, const Call *call, double seconds)
{
    return call->kind == CALL_GOAL && call->age < seconds && !frame->challenge;
}

void goal_show(Effects *effects, const Frame *frame, const Event *event)
{
    const Colour colour = goal_colour(frame, event->against);
    const Vec3 back = v3_at_height(v3_scale(outward(frame, event->against), -4), 4);
    effects_sparks(effects, event->position, back, colour, frame->challenge ? 16 : 70, 11);
    if (frame->challenge) return;
    effects_confetti(effects, v3_add(event->position, V3_UP), colour, 60, 8);
    effects_excite(effects, 1, 1);
}

void goal_tick(Effects *effects, const Frame *frame)
{
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Call *call = &frame->seats[seat].call;
        if (!is_goal(frame, call, BLAST_SECONDS) || TICKS(call->age) % TICKS(0.035) != 0) continue;
        const Vec3 along = v3_cross(V3_UP, outward(frame, seat));
        for (int way = -1; way <= 1; way += 2) {
            const Vec3 place = v3_add_scaled(call->position, along, way * BLAST_SPEED * call->age);
            if (fabs(v3_dot(place, along)) < TABLE_HALF)
                effects_sparks(effects, place, v3(0, 8, 0), colour_mix(goal_colour(frame, seat), COLOUR_WHITE, 0.4), 14,
                               4);
        }
    }
}

/* The part of a ring about the goal that lies on the table. */
static void add_wave(Mesh *sprites, Vec3 eye, Vec3 centre, double radius, Colour colour)
{
    enum { PIECES = 48 };
    RibbonPoint points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        const Vec3 place = v3_at_height(v3_add_scaled(centre, v3_heading(2 * PI * i / PIECES), radius), 0.12);
        points[i] =
            (RibbonPoint){place, 0.16, ramp(max(fabs(place.x), fabs(place.z)), TABLE_HALF + 0.3, TABLE_HALF - 0.6)};
    }
    sprite_ribbon(sprites, eye, points, PIECES + 1, (SpriteStyle){colour, .glow = 1, .softness = 0.7});
}

static void add_table_goal(Mesh *sprites, Vec3 eye, const Call *call, Vec3 side, Colour colour)
{
    enum { RAYS = 21, WAVES = 3 };
    const Vec3 along = v3_cross(V3_UP, side);
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec3 foot = v3_add_scaled(v3_scale(side, TABLE_HALF), along, TABLE_HALF * (2.0 * ray / (RAYS - 1) - 1));
        const double distance = v3_floor_distance(foot, call->position), since = call->age - distance / BLAST_SPEED;
        const double height = (1.6 + 2.6 / (1 + distance)) * ease(since, 0, 0.08) * ease(since, 0.55, 0.1);
        const RibbonPoint points[] = {{foot, 0.24, 1}, {v3_at_height(foot, height), 0.05, 0}};
        if (height > 0.01) sprite_ribbon(sprites, eye, points, 2, (SpriteStyle){colour, .glow = 1, .softness = 0.6});
    }
    const double width = 0.7 * ease(call->age, 0.5, 0.05);
    const RibbonPoint pillar[] = {{call->position, width, 1}, {v3_at_height(call->position, 7), width / 2, 0}};
    sprite_ribbon(sprites, eye, pillar, 2, (SpriteStyle){colour, .glow = 1, .softness = 1});
    for (int wave = 0; wave < WAVES; wave++)
        add_wave(sprites, eye, call->position, WAVE_SPEED * call->age * (1 - 0.25 * wave), colour);
}

/* Frames of light run back up the tunnel. */
static void add_tunnel_goal(Mesh *sprites, Vec3 eye, const Call *call, Vec3 side, Colour colour)
{
    enum { WAVES = 4 };
    for (int wave = 0; wave < WAVES; wave++) {
        const double depth = TUNNEL_HALF_Z - WAVE_SPEED * call->age * (1 - 0.2 * wave);
        if (depth > -TUNNEL_HALF_Z) tunnel_add_frame(sprites, eye, depth * side.z, colour, 0.05);
    }
    const double radius = 0.4 + 6 * call->age;
    sprite_flat(sprites, call->position, v3(radius, 0, 0), v3(0, radius, 0),
                (SpriteStyle){colour_fade(colour, ramp(call->age, 0.45, 0)), .glow = 1, .outline = 0.12});
}

void goal_add_lights(Actors *actors, const Scene *scene)
{
    const Frame *frame = scene->frame;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Call *call = &frame->seats[seat].call;
        if (!is_goal(frame, call, GLOW_SECONDS)) continue;
        const double strength = ramp(call->age, GLOW_SECONDS, GLOW_SECONDS / 2) *
                                (frame->phase == PHASE_PLAY ? DURING_PLAY : 1) * (1 - scene->state->effects.calm);
        const Colour colour = colour_fade(colour_mix(goal_colour(frame, seat), COLOUR_WHITE, 0.2), strength);
        (frame->game == GAME_TUNNEL ? add_tunnel_goal : add_table_goal)(&actors->sprites.mesh, scene->camera->eye, call,
                                                                        outward(frame, seat), colour);
    }
}
