/* What caveman draws besides its courts and players: the bone rims, tar, twists, the lane and effects. */
#include "sports/caveman/view/scene.h"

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

/* Gold diamonds lead to the hoop while a dunk is on. Otherwise they are red, and end at a bar under the defender. */
static void add_lane(Mesh *marks, const Frame *frame)
{
    static const double SPACING = 0.7, FIRST = 0.9; /* m */
    const CavemanFrame *view = caveman_frame(frame);
    if (view->lane == LANE_FAR) return;
    const Vec3 from = v3_flat(frame->seats[view->holder].player.position),
               way = v3_sub(v3(team_of(view->holder) == 0 ? RIM_X : -RIM_X, 0, 0), from),
               forward = v3_unit_or(way, V3_X);
    const bool is_open = view->lane == LANE_OPEN;
    const Colour colour = is_open ? COLOUR_GOLD : HEX(0xff2a2a);
    double length = v3_length(way);
    if (!is_open) {
        length = clamp(v3_dot(v3_sub(frame->seats[view->lane_guard].player.position, from), forward), 0.5, length);
        sprite_flat(marks, v3_add_scaled(from, forward, length), v3_scale(v3_cross(forward, V3_UP), 1.4),
                    v3_scale(forward, 0.16), (SpriteStyle){colour, .glow = 0.1, .badge = BADGE_SQUARE});
    }
    const double start = FIRST + SPACING * fmod(2.5 * frame->time, 1);
    for (int i = 0; start + i * SPACING < length; i++)
        sprite_on_floor(marks, v3_add_scaled(from, forward, start + i * SPACING), 0.24,
                        (SpriteStyle){colour, .glow = 0.1, .badge = BADGE_DIAMOND});
}

/* The ice twist glazes the court. */
static void add_frost(Mesh *marks)
{
    sprite_flat(marks, V3_ZERO, v3(BASKETBALL_HALF_X / SQUARE_BADGE, 0, 0), v3(0, 0, -BASKETBALL_HALF_Z / SQUARE_BADGE),
                (SpriteStyle){colour_fade(HEX(0xb8e4ff), 0.6), .badge = BADGE_SQUARE});
    for (int glint = 0; glint < 14; glint++)
        sprite_flat(marks, v3(1.8 * glint - 11.7, 0, 5.5 * sin(2.4 * glint)), v3(1.3, 0, -1.3), v3(-0.07, 0, -0.07),
                    (SpriteStyle){colour_fade(COLOUR_WHITE, 0.7), .softness = 0.6});
}

/* In the turbo twist. */
static void add_speed_lines(Mesh *sprites, Vec3 eye, const PlayerView *player)
{
    const SpriteStyle style = {colour_fade(COLOUR_WHITE, 0.7 * ramp(v3_length(player->velocity), 2, 6)), .glow = 0.3,
                               .softness = 0.6};
    for (int line = 1; line <= 3; line++) {
        const Vec3 from = v3_add_scaled(v3_add_scaled(player->position, V3_UP, 0.5 * line), player->velocity, -0.05);
        sprite_line(sprites, eye, from, v3_add_scaled(from, player->velocity, line == 2 ? -0.22 : -0.14), 0.05, style);
    }
}

/* A disc with turning rays, in each dunk's own colour, sets a dunker apart from the onlookers behind. */
static void add_dunk_halo(Mesh *sprites, const Scene *scene, const PlayerView *player)
{
    const Vec3 eye = scene->camera->eye;
    enum { RAYS = 10 };
    static const uint32_t COLOURS[DUNK_COUNT] = {[DUNK_JAM] = 0xfff4dc,
                                                 [DUNK_TWO_HANDS] = 0xc8f080,
                                                 [DUNK_WINDMILL] = 0xffe14a,
                                                 [DUNK_SPIN] = 0x9ae8ff,
                                                 [DUNK_SOMERSAULT] = 0xc01848};
    const double size = 1.7 * ease(player->phase, 0.15, 0.4) * ease(player->phase, 1, 0.8);
    const Vec3 chest = v3_add(player->position, v3(0, 1.4, 0)), away = v3_unit_or(v3_sub(chest, eye), V3_Z),
               centre = v3_add_scaled(chest, away, 1.3);
    const Axes view = axes_from(away, V3_UP);
    const SpriteStyle style = {colour_fade(HEX(COLOURS[player->style]), 0.85 * (1 - scene->state->effects.calm)),
                               .softness = 0.45};
    sprite_facing(sprites, eye, centre, size, style);
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec3 way = axes_apply(view, v3_heading(2 * PI * ray / RAYS + player->phase));
        const RibbonPoint points[] = {{v3_add_scaled(centre, way, 0.6 * size), .radius = 0.16 * size, .opacity = 1},
                                      {v3_add_scaled(centre, way, 1.55 * size), .radius = 0.02, .opacity = 0.5}};
        sprite_ribbon(sprites, eye, points, COUNT_OF(points), style);
    }
}

static void add_status(Actors *actors, const Scene *scene, int seat)
{
    const SeatView *view = &scene->frame->seats[seat];
    const CavemanSeat *caveman = &caveman_frame(scene->frame)->cavemen[seat];
    const Vec3 feet = view->player.position, eye = scene->camera->eye;
    if (!view->player.visible) return;
    if (scene->frame->twist == TWIST_TURBO) add_speed_lines(&actors->sprites.mesh, eye, &view->player);
    if (view->player.action == ACTION_DUNK && caveman_frame(scene->frame)->holder == seat)
        add_dunk_halo(&actors->sprites.mesh, scene, &view->player);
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
                      (SpriteStyle){colour_fade(COLOUR_WHITE, 0.45), .glow = 0.6, .outline = 0.04});
}

static void add_actors(Actors *actors, const Scene *scene)
{
    const CavemanFrame *view = caveman_frame(scene->frame);
    if (scene->frame->twist == TWIST_ICE) add_frost(&actors->marks.mesh);
    for (int pit = 0; pit < TAR_PITS && view->terrain == TERRAIN_TAR; pit++)
        add_tar(&actors->marks.mesh, tar_pit(pit), scene->frame->time);
    for (int end = 0; end < 2; end++) {
        add_rim(&actors->solids.mesh, effects_hoops(&scene->state->effects)->nets[end].ring, 14);
        add_rim(&actors->low_poly.mesh, effects_hoops(&scene->state->effects)->nets[end].ring, 8);
        caveman_add_board(&actors->solids.mesh, 2 * end - 1, view->boards[1 - end]);
        caveman_add_board(&actors->low_poly.mesh, 2 * end - 1, view->boards[1 - end]);
    }
    add_lane(&actors->marks.mesh, scene->frame);
    for (const Prop *prop = view->props; prop < view->props + MAX_PROPS; prop++)
        if (prop->kind != PROP_NONE) caveman_add_prop(actors, scene, prop);
    for (int seat = 0; seat < scene->frame->seat_count; seat++)
        add_status(actors, scene, seat);
    if (!scene->pane->minor) caveman_add_onlookers(&actors->baked.mesh, scene);
}

/* From 0 to 1, as a player comes between the eye and a point. */
static double how_hidden(const Scene *scene, Vec3 point)
{
    const Vec3 eye = scene->camera->eye;
    double hidden = 0;
    for (int seat = 0; seat < scene->frame->seat_count; seat++) {
        const Vec3 feet = scene->frame->seats[seat].player.position;
        const double nearer_by = v3_floor_distance(eye, point) - v3_floor_distance(eye, feet);
        const Vec3 passing = v3_sub(v3_lerp(point, eye, nearer_by / (v3_floor_distance(eye, point) + 0.01)), feet);
        hidden = max(hidden, ramp(nearer_by, -0.15, 0.05) * ramp(v3_length(v3_flat(passing)), 0.8, 0.6) *
                                 ramp(passing.y, 2.7, 2.4));
    }
    return hidden;
}

/* A ring is drawn nearer than the ball, and so is a flat copy of a hidden ball, so that they show through players. */
static void add_ball_overlay(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius)
{
    (void)ball;
    if (scene->state->direction.close_up != CUT_NONE) return; /* they would cover a face */
    const Vec3 eye = scene->camera->eye;
    const double nearer = min(6 / v3_distance(eye, centre), 0.6), size = radius * (1 - nearer),
                 hidden = how_hidden(scene, centre);
    const Vec3 place = v3_lerp(centre, eye, nearer);
    Mesh *sprites = &actors->sprites.mesh;
    if (hidden > 0) {
        const Axes view = axes_from(v3_sub(eye, place), V3_UP);
        const SpriteStyle seam = {.colour = colour_fade(HEX(0x502410), hidden)};
        sprite_facing(sprites, eye, place, size, (SpriteStyle){.colour = colour_fade(HEX(0xf58a30), hidden)});
        sprite_flat(sprites, place, v3_scale(view.x, size), v3_scale(view.z, 0.09 * size), seam);
        sprite_flat(sprites, place, v3_scale(view.x, 0.09 * size), v3_scale(view.z, size), seam);
    }
    if (scene->frame->twist == TWIST_BOUNCY)
        sprite_facing(sprites, eye, place, 1.3 * size, (SpriteStyle){.colour = colour_fade(HEX(0xff3cc8), 0.75)});
    sprite_facing(sprites, eye, place, 1.3 * size, (SpriteStyle){colour_fade(COLOUR_WHITE, 0.85), .outline = 0.14});
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    (void)frame;
    switch (event->kind) {
    case EVENT_TAKE_OFF:
        effects_ripple(effects, event->position, V3_UP, COLOUR_WHITE, 1.2 + 0.3 * event->points);
        effects_sparks(effects, event->position, v3(0, 3, 0), HEX(0xe8d4a8), 12, 3);
        effects_excite(effects, 0.7, 0);
        break;
    case EVENT_EGG_TAKEN:
        effects_sparks(effects, v3_at_height(event->position, 0.5), v3(0, 4, 0), COLOUR_GOLD, 18, 3);
        break;
    case EVENT_EGG_HATCHED: effects_confetti(effects, v3_at_height(event->position, 0.5), HEX(0xfff6e0), 14, 2); break;
    case EVENT_DUNK:
        effects_ripple(effects, v3_flat(event->position), V3_UP, COLOUR_WHITE, 2.5);
        effects_hoops(effects)->rattles[event->position.x > 0] = 1;
        effects_sparks(effects, event->position, V3_UP, COLOUR_GOLD, 26, 6);
        effects_excite(effects, 1, 0.75 + 0.06 * event->points);
        break;
    case EVENT_BOARD_BROKEN:
        effects_confetti(effects, v3_add(event->position, v3(0, 0.4, 0)), HEX(0xffb83c), 60, 5);
        effects_ripple(effects, v3_flat(event->position), V3_UP, COLOUR_GOLD, 4);
        effects_excite(effects, 1, 1);
        break;
    case EVENT_BOARD_MENDED: effects_sparks(effects, event->position, V3_UP, COLOUR_WHITE, 16, 3); break;
    case EVENT_DUNK_STOPPED: effects_ripple(effects, event->position, V3_UP, COLOUR_BAD, 1.2); break;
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
    default: basketball_show_event(effects, event); break;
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
             .decorate = add_ball_overlay},
    .players = {.scale = CAVEMAN_PLAYER_SCALE,
                .ring_radius = 0.65,
                .pose = caveman_pose,
                .build = caveman_build_character,
                .reactions = CAVEMAN_REACTIONS},
    .effects = {.start = basketball_hang_nets,
                .tick = basketball_tick_nets,
                .show_bounce = basketball_show_bounce,
                .show_event = show_event},
    .hash_venue = hash_terrain,
    .shadow_centre = basketball_shadow_centre,
    .add_actors = add_actors,
    .add_foreground = basketball_add_nets,
};
