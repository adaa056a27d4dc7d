/* Draws the Props: weapons, missiles, falling rocks, and the challenges' eggs and hot spots. */
#include "sports/caveman/view/scene.h"

static void add_weapon_or_rock(Actors *actors, const Scene *scene, const Prop *prop)
{
    const double time = scene->frame->time, seconds_left = prop->ticks_left * TICK_SECONDS;
    Mesh *marks = &actors->marks.mesh;
    Vec3 place = prop->position;
    if (prop->kind == PROP_PICK_UP) {
        sprite_on_floor(marks, place, 0.75,
                        (SpriteStyle){colour_fade(COLOUR_GOLD, 0.5 * ramp(seconds_left, 0, 3)), .glow = 0.4});
        sprite_on_floor(marks, place, 0.75, (SpriteStyle){COLOUR_WHITE, .outline = 0.08});
        place.y = 0.5 + 0.1 * sin(4 * time);
    } else if (prop->kind == PROP_ROCK) {
        const double closing = ramp(seconds_left, ROCK_WARNING, 0);
        sprite_on_floor(marks, place, ROCK_REACH, (SpriteStyle){HEX(0xff3a1a), .outline = 0.09});
        sprite_on_floor(marks, place, ROCK_REACH * closing, (SpriteStyle){.colour = colour_fade(HEX(0x300808), 0.6)});
        place = v3_add_scaled(v3_at_height(place, 0.5), v3(-3, 15, -2), seconds_left);
        const RibbonPoint tail[] = {{place, .radius = 0.6, .opacity = 0.9},
                                    {v3_add(place, v3(-0.6, 3, -0.4)), .radius = 0.15, .opacity = 0}};
        sprite_ribbon(&actors->sprites.mesh, scene->camera->eye, tail, COUNT_OF(tail),
                      (SpriteStyle){COLOUR_FIRE, .glow = 0.7, .softness = 0.7});
    } else if (prop->weapon == WEAPON_SLING) {
        sprite_line(&actors->sprites.mesh, scene->camera->eye, place, v3_add_scaled(place, prop->velocity, -0.05), 0.06,
                    (SpriteStyle){colour_fade(COLOUR_WHITE, 0.7), .softness = 0.5});
    }

    const Axes rolling = axes_from(v3(cos(9 * place.x), sin(9 * place.x), 0.3), V3_Z);
    const double radius = prop->kind == PROP_ROCK ? 0.6 : prop->weapon == WEAPON_BOULDER ? BOULDER_RADIUS : 0.11;
    const Paint stone = prop->kind == PROP_ROCK ? (Paint){HEX(0x6a2414), .gloss = 0.2, .glow = 0.3}
                                                : (Paint){HEX(0x8c8a94), .gloss = 0.15, .glow = 0.02};
    for (int low_poly = 0; low_poly < 2; low_poly++) {
        Mesh *mesh = low_poly ? &actors->low_poly.mesh : &actors->solids.mesh;
        if (prop->kind == PROP_PICK_UP)
            caveman_build_weapon(mesh, prop->weapon, place, v3_at_height(v3_scale(v3_heading(2 * time), 0.5), 1), 7);
        else
            solid_ellipsoid(mesh, place, rolling, v3(1.1 * radius, 0.9 * radius, radius), 7, stone);
    }
}

/* It rocks harder, and its ring runs down, as it comes to hatch. */
static void add_egg(Actors *actors, const Prop *prop)
{
    static const Vec3 RADII = {0.34, 0.46, 0.34};
    const double left = ramp(prop->ticks_left, 0, TICKS(EGG_SECONDS)), size = ease(left, 1, 0.95);
    const Axes axes = axes_from(v3(0.45 * ramp(left, 0.6, 0.1) * sin(110 * left), 1, 0), V3_Z);
    const Vec3 centre = v3_add_scaled(prop->position, axes.y, RADII.y * size);
    const Paint shell = {HEX(0xfff6e0), .gloss = 0.5, .glow = 0.2};
    sprite_on_floor(&actors->marks.mesh, prop->position, 0.8,
                    (SpriteStyle){colour_fade(COLOUR_GOLD, 0.35), .glow = 0.4});
    sprite_floor_arc(&actors->marks.mesh, prop->position, 0.8, 0.07, left, (SpriteStyle){.colour = COLOUR_WHITE});
    solid_ellipsoid(&actors->solids.mesh, centre, axes, v3_scale(RADII, size), 10, shell);
    solid_ellipsoid(&actors->low_poly.mesh, centre, axes, v3_scale(RADII, size), 6, shell);
    for (int spot = 0; spot < 7; spot++) {
        const Vec3 way = v3_at_height(v3_scale(v3_heading(2.4 * spot), 0.24), spot % 2 ? 0.18 : -0.06);
        solid_sphere(&actors->solids.mesh, v3_add_scaled(centre, axes_apply(axes, way), size), 0.11 * size, 5,
                     (Paint){HEX(0x3fb8a0), .gloss = 0.4, .glow = 0.1});
    }
}

static void add_hot_spot(Mesh *marks, Vec3 place, double time)
{
    const double pulse = fmod(time, 1);
    sprite_on_floor(marks, place, HOT_SPOT_RADIUS, (SpriteStyle){colour_fade(HEX(0x38e0c0), 0.6), .glow = 0.3});
    sprite_on_floor(marks, place, HOT_SPOT_RADIUS, (SpriteStyle){COLOUR_WHITE, .outline = 0.08});
    sprite_on_floor(marks, place, HOT_SPOT_RADIUS * pulse,
                    (SpriteStyle){colour_fade(COLOUR_WHITE, 1 - pulse), .badge = BADGE_DIAMOND});
}

void caveman_add_prop(Actors *actors, const Scene *scene, const Prop *prop)
{
    if (prop->kind == PROP_EGG)
        add_egg(actors, prop);
    else if (prop->kind == PROP_HOT_SPOT)
        add_hot_spot(&actors->marks.mesh, prop->position, scene->frame->time);
    else
        add_weapon_or_rock(actors, scene, prop);
}
