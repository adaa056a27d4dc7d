/* What caveman draws besides its courts and players: the bone rims, weapons, hazards, onlookers and effects. */
#include "sports/caveman/view/scene.h"

#include "engine/base/tick.h"

static void add_rim(Mesh *mesh, Vec3 centre, int sides)
{
    const Paint bone = {HEX(0xfff4dc), .gloss = 0.4, .glow = 0.15};
    const double end = sign_of(centre.x), droop = 3 * (RIM_Y - centre.y);
    solid_ring(mesh, centre, axes_from(v3(-end * droop, 1, 0), V3_Z), RIM_RADIUS + 0.07, RIM_RADIUS + 0.07, 0.055,
               sides, bone);
    solid_limb(mesh, v3_add(centre, v3(end * (RIM_RADIUS + 0.08), droop * RIM_RADIUS, 0)),
               v3(end * (BOARD_X + 0.1), RIM_Y, 0), 0.05, 0.07, 5, bone);
}

static void add_tar(Mesh *marks, Vec3 pit, double time)
{
    sprite_on_floor(marks, pit, TAR_RADIUS + 0.3, (SpriteStyle){colour_fade(HEX(0x3a2c18), 0.85), .softness = 0.25});
    sprite_on_floor(marks, pit, TAR_RADIUS, (SpriteStyle){.colour = HEX(0x120e16)});
    sprite_flat(marks, v3_add(pit, v3(-0.45, 0, -0.6)), v3(0.75, 0, 0), v3(0, 0, -0.4),
                (SpriteStyle){colour_fade(HEX(0x6a7a9a), 0.35), .softness = 1});
    for (int bubble = 0; bubble < 3; bubble++) {
        const double life = 0.6 * time + bubble / 3.0 + pit.x, age = life - floor(life);
        sprite_on_floor(marks, v3_add_scaled(pit, v3_heading(2.4 * floor(life) + 2 * bubble), 0.85), 0.08 + 0.3 * age,
                        (SpriteStyle){colour_fade(HEX(0x77708c), 1 - age), .outline = 0.25});
    }
}

static void add_prop(Actors *actors, const Scene *scene, const Prop *prop)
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

static double from_above(Vec3 position, Vec3 normal)
{
    (void)position;
    return 0.75 + 0.4 * normal.y + 0.25 * normal.z;
}

static void add_onlookers(Mesh *mesh, const Scene *scene)
{
    static const uint32_t SKINS[] = {0xd9a070, 0x9a6844, 0x62b848, 0xe2b48c, 0xb88ae0};
    const double excitement = scene->state->effects.excitement;
    for (int i = 0; i < 14; i++) {
        const double cheering = ramp(excitement, 0.05 * i, 0.05 * i + 0.25),
                     beat = scene->frame->time * (6 + i % 3) + i;
        const Vec3 seat = {(i - 6.5) * 1.9 + 0.6 * sin(2.7 * i),
                           0.3 + cheering * 0.3 * fabs(sin(beat)) + 0.015 * sin(beat / 3), -8.9 + 0.25 * sin(1.9 * i)};

        const Paint skin = {.colour = colour_light(HEX(SKINS[i % COUNT_OF(SKINS)]), 0.6)},
                    dark = {.colour = HEX(0x2c1c18)};
        solid_ellipsoid(mesh, seat, WORLD_AXES, v3(0.3, 0.38, 0.25), 6,
                        (Paint){.colour = colour_light(theme_kit_colour(seat.x > 0), 0.35)});
        solid_sphere(mesh, v3_add(seat, v3(0, 0.55, 0)), 0.25, 7, skin);
        solid_sphere(mesh, v3_add(seat, v3(0, 0.66, -0.08)), 0.24, 6, dark);
        for (int side = -1; side <= 1; side += 2) {
            solid_sphere(mesh, v3_add(seat, v3(0.09 * side, 0.57, 0.22)), 0.035, 4, dark);
            solid_sphere(mesh, v3_add(seat, v3(0.36 * side, 0.8 * cheering, 0.1)), 0.09, 4, skin);
        }
    }
    mesh_bake(mesh, 0, from_above);
}

static void add_status(Actors *actors, const Scene *scene, int seat)
{
    const SeatView *view = &scene->frame->seats[seat];
    const CavemanSeat *caveman = &caveman_frame(scene->frame)->cavemen[seat];
    const Vec3 feet = view->player.position, eye = scene->camera->eye;
    if (view->human && caveman->turbo < 1)
        sprite_floor_arc(&actors->marks.mesh, feet, 0.85, 0.06, caveman->turbo,
                         (SpriteStyle){.colour = caveman->sprinting ? COLOUR_WHITE : COLOUR_GOLD});
    if (view->on_fire)
        sprite_on_floor(&actors->marks.mesh, feet, 1.3, (SpriteStyle){COLOUR_FIRE, .glow = 1, .softness = 1});
    if (view->player.action == ACTION_ATTACK && view->player.phase < 1 && view->player.style >= WEAPON_BOULDER)
        sprite_line(&actors->marks.mesh, v3_at_height(feet, 30), v3_flat(feet),
                    v3_add_scaled(v3_flat(feet), view->player.facing, 7), 0.1,
                    (SpriteStyle){.colour = colour_fade(COLOUR_BAD, 0.6 * view->player.phase)});
    for (int star = 0; star < 3 && caveman->immune && view->player.action == ACTION_DOWN; star++) {
        const Vec3 head = v3_add_scaled(v3_at_height(feet, 1), view->player.facing, -0.8);
        sprite_facing(&actors->sprites.mesh, eye,
                      v3_add_scaled(head, v3_heading(9 * scene->frame->time + 2.1 * star), 0.45), 0.12,
                      (SpriteStyle){COLOUR_GOLD, .glow = 0.2, .badge = BADGE_DIAMOND});
    }
    if (caveman->immune && view->player.action != ACTION_DOWN)
        sprite_facing(&actors->sprites.mesh, eye, v3_add(feet, v3(0, 1.15, 0)), 1.3,
                      (SpriteStyle){colour_fade(COLOUR_WHITE, 0.3), .glow = 0.6, .outline = 0.06, .softness = 0.05});
}

static void add_actors(Actors *actors, const Scene *scene)
{
    const CavemanFrame *view = caveman_frame(scene->frame);
    for (int pit = 0; pit < TAR_PITS && view->terrain == TERRAIN_TAR; pit++)
        add_tar(&actors->marks.mesh, tar_pit(pit), scene->frame->time);
    for (int end = 0; end < 2; end++) {
        add_rim(&actors->solids.mesh, effects_hoops(&scene->state->effects)->nets[end].ring, 14);
        add_rim(&actors->low_poly.mesh, effects_hoops(&scene->state->effects)->nets[end].ring, 8);
    }
    for (const Prop *prop = view->props; prop < view->props + MAX_PROPS; prop++)
        if (prop->kind != PROP_NONE) add_prop(actors, scene, prop);
    for (int seat = 0; seat < scene->frame->seat_count; seat++)
        add_status(actors, scene, seat);
    if (!scene->pane->minor) add_onlookers(&actors->baked.mesh, scene);
}

/* It is drawn nearer than the ball, so that it shows through the players round it. */
static void add_ball_ring(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    (void)ball;
    static const double NEARER = 2.5; /* m */
    const Vec3 eye = scene->camera->eye, place = v3_add_scaled(centre, v3_unit_or(v3_sub(eye, centre), V3_UP), NEARER);
    sprite_facing(&actors->sprites.mesh, eye, place, 1.3 * radius * (1 - NEARER / v3_distance(eye, centre)),
                  (SpriteStyle){colour_fade(COLOUR_WHITE, 0.85), .outline = 0.14});
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    switch (event->kind) {
    case EVENT_DUNK:
        effects_hoops(effects)->rattles[event->position.x > 0] = 1;
        effects_sparks(effects, event->position, V3_UP, COLOUR_GOLD, 26, 6);
        effects_excite(effects, 1, 0.75 + 0.06 * event->points);
        break;
    case EVENT_BLOCK:
    case EVENT_KNOCK_DOWN:
        effects_sparks(effects, v3_at_height(event->position, event->kind == EVENT_BLOCK ? 3 : 1.6), V3_UP,
                       COLOUR_WHITE, 14, 5);
        effects_excite(effects, 0.4, 0.55);
        break;
    case EVENT_CRASH:
        effects_ripple(effects, event->position, V3_UP, COLOUR_FIRE, 1.8);
        effects_sparks(effects, event->position, v3(0, 4, 0), COLOUR_FIRE, 24, 6);
        effects_excite(effects, 0, 0.6);
        break;
    default: basketball_show_event(effects, frame, event); break;
    }
}

static void hash_terrain(Hash *hash, const Frame *frame)
{
    hash_int(hash, caveman_frame(frame)->terrain);
}

const GameScene CAVEMAN_SCENE = {
    .build_venue = caveman_court_build,
    .ball = {.texture = "basketball.png",
             .glow = 0.2,
             .min_radius = 0.22,
             .trail = {.seconds = 0.25, PLAIN_TRAIL},
             .decorate = add_ball_ring},
    .players = {.scale = CAVEMAN_PLAYER_SCALE,
                .ring_radius = 0.65,
                .pose = caveman_pose,
                .build = caveman_build_character},
    .effects = {BASKETBALL_EFFECTS, .show_event = show_event},
    .hash_venue = hash_terrain,
    .shadow_centre = basketball_shadow_centre,
    .add_actors = add_actors,
    .add_foreground = basketball_add_nets,
};
