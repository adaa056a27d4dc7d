/* What the shootout draws besides its venue: racks, the arc of an aimed shot, bonus spots, frost and other marks. */
#include "sports/shootout/view/scene.h"

#include "sports/shootout/view/effects.h"
#include "sports/shootout/view/pose.h"

static const double SPACING = 2 * BASKETBALL_RADIUS + 0.015;

static void build_venue(Venue *venue, const Frame *frame)
{
    static const Shader ICE_SHADER = {.file = "floor.glsl", .fragment_file = "arena_floor.glsl", .variant = "ICE"};
    static void (*const BUILDERS[SHOOTOUT_VENUE_COUNT])(Venue * venue) = {arena_build, shootout_build_rooftop,
                                                                          shootout_build_island};
    BUILDERS[shootout_frame(frame)->venue](venue);
    shootout_add_hoops(venue, frame->twist == TWIST_MOVING_TARGET);
    if (frame->twist != TWIST_ICE) return;
    venue->floor = (LayerStyle){&ICE_SHADER, .texture = {.file = "stone.png"}};
    venue->matte = false;
}

static void hash_venue(Hash *hash, const Frame *frame)
{
    HASH_NUMBERS(hash, shootout_frame(frame)->venue, frame->twist == TWIST_MOVING_TARGET, frame->twist == TWIST_ICE);
}

static void add_rack(Actors *actors, const Scene *scene, const RackView *rack)
{
    const double half_length = rack->size * SPACING / 2;
    const Vec3 rail = v3_at_height(rack->position, rack->position.y - BASKETBALL_RADIUS - 0.02);
    const Paint steel = {rack->worth[0] > 1 ? COLOUR_GOLD : HEX(0x2a3048), .gloss = 0.7};
    for (int low_poly = 0; low_poly < 2; low_poly++) {
        Mesh *mesh = low_poly ? &actors->low_poly.mesh : &actors->solids.mesh;
        solid_limb(mesh, v3_add_scaled(rail, rack->along, -half_length), v3_add_scaled(rail, rack->along, half_length),
                   0.05, 0.05, 4, steel);
        for (int end = -1; end <= 1; end += 2) {
            const Vec3 top = v3_add_scaled(rail, rack->along, end * (half_length - 0.1));
            solid_limb(mesh, v3_flat(v3_add_scaled(top, rack->along, end * 0.12)), top, 0.035, 0.035, 4, steel);
        }
    }
    for (int ball = rack->taken; ball < rack->size; ball++)
        solid_sphere(&actors->balls.mesh,
                     v3_add_scaled(rack->position, rack->along, (ball + 0.5) * SPACING - half_length),
                     BASKETBALL_RADIUS, scene->roundness * 2 / 3,
                     (Paint){COLOUR_WHITE, .gloss = 0.4, .glow = rack->worth[ball] > 1 ? MONEY_GLOW : 0});
}

static void add_arc(Actors *actors, const Scene *scene)
{
    const ShootoutFrame *view = shootout_frame(scene->frame);
    const Vec3 eye = scene->camera->eye;
    for (int i = 0; i < view->arc_count; i++) {
        const bool lands = i == view->arc_count - 1 && scene->frame->game == GAME_PRACTICE;
        const double radius = scene->camera->lens * v3_distance(eye, view->arc[i]) * (lands ? 0.022 : 0.009);
        sprite_facing(&actors->sprites.mesh, eye, view->arc[i], radius,
                      (SpriteStyle){lands ? COLOUR_GOLD : COLOUR_WHITE, .outline = lands ? 0.35 : 0});
    }
}

static void add_actors(Actors *actors, const Scene *scene)
{
    const ShootoutFrame *view = shootout_frame(scene->frame);
    for (int i = 0; i < view->rack_count; i++)
        add_rack(actors, scene, &view->racks[i]);
    add_arc(actors, scene);
    if (scene->frame->twist == TWIST_MOVING_TARGET) shootout_add_sliding_hoop(actors, view->hoop_shift);
}

static void add_bonus(Mesh *marks, const Marker *marker, double time)
{
    const double radius = marker->radius * ease(marker->remaining, 1, 0.97), pulse = time - floor(time);
    sprite_on_floor(marks, marker->position, radius, (SpriteStyle){.colour = colour_fade(COLOUR_GOLD, 0.55)});
    sprite_on_floor(marks, marker->position, radius * (1 + 0.4 * pulse),
                    (SpriteStyle){colour_fade(COLOUR_GOLD, 1 - pulse), .outline = 0.06});
    sprite_floor_arc(marks, marker->position, radius, 0.05, marker->remaining, (SpriteStyle){.colour = COLOUR_WHITE});

    /* A plus sign. */
    for (int bar = 0; bar < 2; bar++)
        sprite_flat(marks, marker->position, v3(0, 0, radius * (bar ? 0.5 : 0.14)),
                    v3(radius * (bar ? 0.14 : 0.5), 0, 0), (SpriteStyle){COLOUR_WHITE, .badge = BADGE_SQUARE});
}

static void add_frost(Mesh *marks, const Marker *marker, Look look, bool human)
{
    /* The computer's own frost matters little to anyone watching, so it is only a faint outline. */
    const double strength = lerp(0.6, 1, marker->remaining) * (human ? 1 : 0.45), size = human ? 1 : 0.45;
    const Colour colour = theme_kit_colour(look.kit), ice = colour_mix(COLOUR_ICE, colour, 0.2);
    if (human)
        sprite_on_floor(marks, marker->position, marker->radius,
                        (SpriteStyle){.colour = colour_fade(ice, 0.6 * strength)});
    sprite_floor_arc(marks, marker->position, marker->radius, 0.03 * size, 1,
                     (SpriteStyle){.colour = colour_fade(colour, strength)});

    /* A snowflake: six arms, each with a fork. */
    const Vec3 above = v3_at_height(marker->position, 18);
    const SpriteStyle white = {.colour = colour_fade(COLOUR_WHITE, 0.9 * strength)};
    for (int arm = 0; arm < 6; arm++) {
        const double heading = arm * PI / 3 + marker->position.z;
        const Vec3 fork = v3_add_scaled(marker->position, v3_heading(heading), 0.5 * size);
        sprite_line(marks, above, marker->position, v3_add_scaled(fork, v3_heading(heading), 0.4 * size), 0.025 * size,
                    white);
        for (int side = -1; side <= 1; side += 2)
            sprite_line(marks, above, fork, v3_add_scaled(fork, v3_heading(heading + side * 0.9), 0.26 * size),
                        0.025 * size, white);
    }
}

/* A dot for each point that the next ball is worth. */
static void add_rack_spot(Mesh *marks, const Marker *marker)
{
    const Colour colour = marker->variant > 1 ? COLOUR_GOLD : COLOUR_WHITE;
    sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.4)});
    sprite_floor_arc(marks, marker->position, marker->radius, 0.05, marker->remaining, (SpriteStyle){.colour = colour});
    for (int dot = 0; dot < min_int(marker->variant, RACK_BALLS); dot++)
        sprite_on_floor(marks, v3_add_scaled(marker->position, V3_Z, 0.36 * (dot - (marker->variant - 1) / 2.0)), 0.14,
                        (SpriteStyle){.colour = colour});
}

/* Crossed out. */
static void add_used_spot(Mesh *marks, const Marker *marker)
{
    const SpriteStyle line = {.colour = colour_fade(COLOUR_WHITE, 0.7)};
    sprite_on_floor(marks, marker->position, marker->radius, (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.4)});
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 arm = v3(0.45, 0, side * 0.45);
        sprite_line(marks, v3_at_height(marker->position, 18), v3_sub(marker->position, arm),
                    v3_add(marker->position, arm), 0.05, line);
    }
}

static void add_bank_aim(Mesh *sprites, const Marker *marker)
{
    const bool is_aim = marker->variant > 0;
    const Vec3 right = v3(0, 0, marker->radius), up = v3(0, marker->radius, 0);
    sprite_flat(sprites, marker->position, v3_scale(right, 1.25), v3_scale(up, 1.25),
                (SpriteStyle){.colour = COLOUR_INK});
    sprite_flat(sprites, marker->position, right, up,
                (SpriteStyle){is_aim ? COLOUR_WHITE : COLOUR_GOLD, .outline = is_aim ? 0 : 0.25});
}

static void add_marker(Actors *actors, const Scene *scene, const Marker *marker)
{
    const SeatView *seat = frame_seat(scene->frame, marker->seat);
    if (marker->kind == MARKER_BONUS) add_bonus(&actors->marks.mesh, marker, scene->frame->time);
    if (marker->kind == MARKER_RACK) add_rack_spot(&actors->marks.mesh, marker);
    if (marker->kind == MARKER_USED_SPOT) add_used_spot(&actors->marks.mesh, marker);
    if (marker->kind == MARKER_BANK_AIM) add_bank_aim(&actors->sprites.mesh, marker);
    if (marker->kind == MARKER_BALLOON) shootout_add_balloon(actors, scene, marker);
    if (marker->kind == MARKER_GEYSER) shootout_add_geyser(actors, scene, marker);
    if (marker->kind == MARKER_FROST) add_frost(&actors->marks.mesh, marker, seat->look, seat->human);
}

/* A bubble round a player who cannot be blocked or shouldered. */
static void add_shield(Actors *actors, const Scene *scene, const Character *character)
{
    if (!shootout_frame(scene->frame)->safe[character->seat]) return;
    const Vec3 middle = v3_add_scaled(character->position, V3_UP, 0.95);
    sprite_facing(&actors->sprites.mesh, scene->camera->eye, middle, 1.05,
                  (SpriteStyle){colour_fade(COLOUR_WHITE, 0.14), .glow = 0.5});
    sprite_facing(&actors->sprites.mesh, scene->camera->eye, middle, 1.05,
                  (SpriteStyle){colour_fade(COLOUR_WHITE, 0.6), .outline = 0.04});
}

/* Only the sandboxes leave the half court. */
static Vec3 shadow_centre(const Frame *frame)
{
    return frame->game == GAME_CLASSIC || frame->game == GAME_PRACTICE ? basketball_shadow_centre(frame) : v3(10, 0, 0);
}

static bool is_timed(const Frame *frame)
{
    return frame->game == GAME_ARCADE || frame->game == GAME_CONTEST;
}

const GameScene SHOOTOUT_SCENE = {
    .build_venue = build_venue,
    .hash_venue = hash_venue,
    .ball = {.texture = "basketball.png", .glow = 0.06, .trail = {.seconds = 0.33, PLAIN_TRAIL}},
    .players = {.pose = shootout_pose, .decorate = add_shield},
    .effects = {.start = basketball_hang_nets,
                .tick = shootout_tick_effects,
                .show_event = shootout_show_event,
                .show_bounce = basketball_show_bounce,
                .confetti_offset = {8, 1, 0}},
    .shadow_centre = shadow_centre,
    .is_timed = is_timed,
    .add_marker = add_marker,
    .add_actors = add_actors,
    .add_foreground = basketball_add_nets,
};
