/* The basketball arena: a bright court in a pool of light, ringed by darker stands. */
#include "engine/render/venue/signs.h"
#include "engine/render/venue/stands.h"
#include "sports/shootout/view/scene.h"

static const Shader FLOOR_SHADER = {.file = "floor.glsl", .fragment_file = "arena_floor.glsl"};

enum { TIERS = 11 };
static const double BARRIER_HEIGHT = 0.95, STANDS_DEPTH = TIERS * TIER_DEPTH;
static const Vec3 TOWARD_COURT[] = {{-1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}};

static double pool_of_light(Vec3 position, Vec3 normal)
{
    (void)normal;
    const double out = hypot(max(fabs(position.x) - 9.5, 0) / 8.5, max(fabs(position.z) - 2.5, 0) / 9);
    return lerp(1, 0.3, ease(out, 0, 1));
}

static double wall_wash(Vec3 position, Vec3 normal)
{
    const double scallop = square(cos(v3_dot(position, v3_cross(V3_UP, normal)) * PI / 7));
    return normal.y < 0 ? 0.25 : 0.2 + 0.8 * scallop * ramp(position.y, HALL_HEIGHT, 6);
}

/* A frame of four bars on the board's face. */
static void add_board_frame(Mesh *mesh, double x, double bottom, double top, double half_width, double half_depth,
                            Paint paint)
{
    static const double HALF_BAR = 0.025;
    for (int side = -1; side <= 1; side += 2) {
        solid_box(mesh, v3(x, side < 0 ? bottom + HALF_BAR : top - HALF_BAR, 0), v3(half_depth, HALF_BAR, half_width),
                  0, paint);
        solid_box(mesh, v3(x, (bottom + top) / 2, side * (half_width - HALF_BAR)),
                  v3(half_depth, (top - bottom) / 2, HALF_BAR), 0, paint);
    }
}

static void add_board(Venue *venue, double end)
{
    Mesh *props = venue_mesh(venue, LAYER_PROPS);
    const Paint white = {COLOUR_WHITE, .gloss = 0.4, .glow = 0.12}, padding = {HEX(0x1d54c0), .gloss = 0.25},
                rim = {HEX(0xff5a14), .gloss = 0.8, .glow = 0.1};
    const double x = end * (BOARD_X + BOARD_THICKNESS / 2), middle = (BOARD_BOTTOM + BOARD_TOP) / 2;

    add_board_frame(props, x, BOARD_BOTTOM, BOARD_TOP, BOARD_HALF_WIDTH, BOARD_THICKNESS / 2, white);
    add_board_frame(props, x, RIM_TOP - 0.05, RIM_TOP + 0.4, 0.295, BOARD_THICKNESS / 2 + 0.002, white);
    solid_limb(props, v3(x, BOARD_BOTTOM, -BOARD_HALF_WIDTH), v3(x, BOARD_BOTTOM, BOARD_HALF_WIDTH), 0.045, 0.045, 8,
               padding);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 corner = v3(x, BOARD_BOTTOM, side * BOARD_HALF_WIDTH);
        solid_limb(props, corner, v3_at_height(corner, BOARD_BOTTOM + 0.4), 0.045, 0.045, 8, padding);
    }

    /* The ring is drawn thicker than life, or it would be under a pixel wide. */
    solid_ring(props, v3(end * RIM_X, RIM_Y, 0), WORLD_AXES, RIM_RADIUS + 0.008, RIM_RADIUS + 0.008, 0.019, 24, rim);
    solid_box(props, v3(end * (RIM_X + RIM_RADIUS + BOARD_X) / 2, RIM_TOP - BRIDGE_DEPTH / 2, 0),
              v3((BOARD_X - RIM_X - RIM_RADIUS) / 2, BRIDGE_DEPTH / 2, BRIDGE_HALF_WIDTH), 0, rim);

    Mesh *glass = venue_mesh(venue, LAYER_GLASS);
    const Vec3 half_height = v3(0, (BOARD_TOP - BOARD_BOTTOM) / 2, 0);
    sprite_flat(glass, v3(x, middle, 0), v3(0, 0, BOARD_HALF_WIDTH / 0.9), v3_scale(half_height, 1 / 0.9),
                (SpriteStyle){colour_fade(HEX(0x9cc8e8), 0.24), .badge = BADGE_SQUARE});
    for (int streak = 0; streak < 2; streak++)
        sprite_flat(glass, v3(x, middle, -0.5 + 0.2 * streak), v3(0, 0, 0.1 - 0.07 * streak),
                    v3_add(half_height, v3(0, 0, 0.22)),
                    (SpriteStyle){colour_fade(COLOUR_WHITE, 0.1), .glow = 1, .badge = BADGE_SQUARE});
}

static void add_stanchion(Venue *venue, double end)
{
    Mesh *props = venue_mesh(venue, LAYER_PROPS);
    const Paint steel = {HEX(0xc9d0e0), .gloss = 0.7}, padding = {HEX(0x1d54c0), .gloss = 0.25};
    const Vec3 elbow = v3(end * POLE_X, POLE_ARM_Y, 0);
    solid_limb(props, v3_at_height(elbow, 2), elbow, POLE_RADIUS * 0.8, POLE_RADIUS * 0.7, 10, steel);
    solid_limb(props, v3(end * (BOARD_X + BOARD_THICKNESS + POLE_ARM_RADIUS), POLE_ARM_Y, 0), elbow,
               POLE_ARM_RADIUS * 0.7, POLE_ARM_RADIUS, 8, steel);
    solid_box(props, v3_at_height(elbow, 1.1), v3(POLE_RADIUS + 0.03, 1.1, POLE_RADIUS + 0.06), 0.08, padding);
    solid_box(props, v3(end * (POLE_X + 0.7), 0.3, 0), v3(0.9, 0.3, 0.62), 0.1, padding);
    for (int side = -1; side <= 1; side += 2)
        solid_limb(props, v3(end * (BOARD_X + 0.06), BOARD_TOP - 0.06, side * (BOARD_HALF_WIDTH - 0.06)),
                   v3(end * (BOARD_X + 1.7), POLE_ARM_Y, 0), 0.018, 0.018, 4, steel);
}

static void add_ball_machine(Venue *venue)
{
    Mesh *props = venue_mesh(venue, LAYER_PROPS);
    const Vec3 muzzle = LAUNCHER_MUZZLE, breech = v3_add(muzzle, v3(0.42, -0.28, 0));
    const Axes barrel = axes_from(v3_sub(muzzle, breech), V3_Z);
    solid_box(props, v3_at_height(breech, 0.3), v3(0.32, 0.3, 0.36), 0.09, (Paint){HEX(0x2a3048), .gloss = 0.5});
    solid_limb(props, breech, v3_lerp(breech, muzzle, 0.7), 0.25, 0.19, 12, (Paint){HEX(0x11131c), .gloss = 0.7});
    solid_ring(props, v3_lerp(breech, muzzle, 0.9), barrel, 0.18, 0.18, 0.04, 14,
               (Paint){theme_kit_colour(1), .gloss = 0.6, .glow = 0.25});
}

static void add_side(Venue *venue, Vec3 facing)
{
    const bool is_end = facing.x != 0;
    const double distance = is_end ? HALL_HALF_X : HALL_HALF_Z, half_length = is_end ? HALL_HALF_Z : HALL_HALF_X;
    const Vec3 right = v3_cross(V3_UP, facing), foot = v3_scale(facing, -distance);
    stands_add(venue, v3_at_height(foot, BARRIER_HEIGHT), facing, half_length, TIER_DEPTH, TIERS);
    solid_panel(venue_mesh(venue, LAYER_BACKDROP), v3_add_scaled(foot, right, -half_length),
                v3_scale(right, 2 * half_length), v3(0, BARRIER_HEIGHT, 0), INFINITY, 1, paint_baked(HEX(0x0a1233), 0));
    const int ribbons = is_end ? 3 : 5;
    for (int i = 0; i < ribbons; i++) {
        const Vec3 middle = v3_add_scaled(v3_add_scaled(foot, facing, 0.03), right,
                                          (i - (ribbons - 1) / 2.0) * 2 * half_length / ribbons);
        signs_hang(venue, i % 2 ? SIGN_STRIPES : SIGN_RIBBON, v3_at_height(middle, 0.48), right, V3_UP, 0.77,
                   HEX(0xd8d8d8));
    }

    const double reach = half_length + STANDS_DEPTH, top_tier = BARRIER_HEIGHT + TIERS * TIER_RISE;
    const Vec3 wall = v3_at_height(v3_add_scaled(foot, facing, -STANDS_DEPTH), top_tier);
    solid_panel(venue_mesh(venue, LAYER_PANELS), v3_add_scaled(wall, right, -reach), v3_scale(right, 2 * reach),
                v3(0, HALL_HEIGHT - top_tier, 0), 1.75, 5, paint_baked(HEX(0x35407a), 0));
    for (int i = -2; i < 2; i++) {
        const Vec3 hook = v3_add_scaled(v3_add_scaled(wall, facing, 1.5), right, (i + 0.5) * 4 + sign_of(i) * 9);
        signs_hang(venue, (Sign)(SIGN_BANNER + i + 2), v3_at_height(hook, 9.2), right, V3_UP, 3.4, HEX(0x707070));
    }

    /* A truss of floodlights hangs over the front of each stand. */
    const Vec3 truss = v3_at_height(v3_add_scaled(foot, facing, -1), 10.6);
    solid_limb(venue_mesh(venue, LAYER_BACKDROP), v3_add_scaled(truss, right, -half_length),
               v3_add_scaled(truss, right, half_length), 0.22, 0.22, 4, paint_baked(HEX(0x20253c), 0));
    for (int i = 0; i < 2 * ribbons; i++) {
        const Vec3 lamp =
            v3_add_scaled(v3_add_scaled(truss, facing, 0.4), right, (i + 0.5 - ribbons) * half_length / ribbons);
        venue_add_lamp(venue, v3_at_height(lamp, 10.2), v3_scale(right, 0.55), v3(0, 0.3, 0), HEX(0xfff0d8));
        const Vec3 lit = v3_at_height(v3_add_scaled(v3_scale(lamp, 0.6), facing, -4), -2);
        venue_add_beam(venue, v3_at_height(lamp, 10.2), lit, 1.6, colour_fade(HEX(0xb8ccff), 0.2));
    }
}

static void add_end(Venue *venue, double end)
{
    const Vec3 right = v3(0, 0, end);
    add_board(venue, end);
    add_stanchion(venue, end);

    const Vec3 board = v3(end * (BOARD_X + 0.3), BOARD_TOP + 0.42, 0);
    solid_box(venue_mesh(venue, LAYER_PROPS), v3_add(board, v3(end * 0.1, 0, 0)), v3(0.09, 0.34, 0.57), 0.03,
              (Paint){HEX(0x151828), .gloss = 0.5});
    solid_limb(venue_mesh(venue, LAYER_PROPS), v3(end * (BOARD_X + 0.9), POLE_ARM_Y, 0),
               v3_add(board, v3(end * 0.2, 0, 0)), 0.025, 0.025, 4, (Paint){HEX(0x151828), .gloss = 0.5});
    signs_hang(venue, SIGN_SCOREBOARD, board, right, V3_UP, 0.58, COLOUR_WHITE);
}

void arena_build(Venue *venue, const Frame *frame)
{
    (void)frame;
    venue->lighting = (Lighting){
        .sun = v3_unit_or(v3(-0.22, 1, 0.3), V3_UP),
        .sun_light = {0.92, 0.86, 0.76},
        .sky_light = {0.36, 0.39, 0.48},
        .ground_light = {0.42, 0.3, 0.2},
        .shadow_reach = 9,
    };
    venue->haze = (Haze){colour_fade(HEX(0x141a38), 0.55), .start = 15, .end = 32};
    venue->background = HEX(0x080a16);
    venue->floor = (LayerStyle){&FLOOR_SHADER, .texture = {.file = "maple.png"}};
    venue->faint_reflection = true;
    venue_add_floor(venue, HALL_HALF_X, HALL_HALF_Z, 3.3, pool_of_light);
    signs_hang(venue, SIGN_EMBLEM, v3(0, 0.01, 0), V3_X, v3(0, 0, -1), 3, colour_fade(HEX(0xd0d0d0), 0.85));

    for (int side = 0; side < COUNT_OF(TOWARD_COURT); side++)
        add_side(venue, TOWARD_COURT[side]);
    const double half_x = HALL_HALF_X + STANDS_DEPTH, half_z = HALL_HALF_Z + STANDS_DEPTH;
    solid_panel(venue_mesh(venue, LAYER_PANELS), v3(-half_x, HALL_HEIGHT, -half_z), v3(2 * half_x, 0, 0),
                v3(0, 0, 2 * half_z), INFINITY, 6, paint_baked(HEX(0x35407a), 0));
    mesh_bake(venue_mesh(venue, LAYER_PANELS), 0, wall_wash);

    add_end(venue, -1);
    add_end(venue, 1);
    add_ball_machine(venue);
}
