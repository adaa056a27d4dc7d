/* The three venues: an arena, whose bright court is ringed by darker stands; a city roof at dusk; and an island by day.
 * Out of doors the horizon is lowered, so that a camera that looks down sees sky. */
#include "engine/render/venue/signs.h"
#include "engine/render/venue/sky.h"
#include "engine/render/venue/stands.h"
#include "sports/shootout/view/scene.h"

#define FLOOR_SHADER .file = "floor.glsl", .fragment_file = "arena_floor.glsl"
static const Shader MAPLE_SHADER = {FLOOR_SHADER}, ROOFTOP_SHADER = {FLOOR_SHADER, .variant = "ROOFTOP"};
static const Shader ISLAND_SHADER = {FLOOR_SHADER, .variant = "ISLAND"}, ICE_SHADER = {FLOOR_SHADER, .variant = "ICE"};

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

/* A mirror that is not blurred would show it as a smudge on the floor, so it then goes among the stands, which such a
 * mirror leaves out. `right` and `up` reach from its centre to its edges. */
static void add_floodlight(Venue *venue, Vec3 centre, Vec3 right, Vec3 up)
{
    if (venue->lavish)
        venue_add_lamp(venue, centre, right, up, HEX(0xfff0d8));
    else
        solid_panel(venue_mesh(venue, LAYER_STANDS), v3_sub(centre, v3_add(right, up)), v3_scale(right, 2),
                    v3_scale(up, 2), INFINITY, 1, paint_baked(HEX(0xfff0d8), 0.2));
}

static void add_arena_side(Venue *venue, Vec3 facing)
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
        if (is_end && i == 1) continue; /* behind a hoop, its orange stripes would hide the ball */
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
        add_floodlight(venue, v3_at_height(lamp, 10.2), v3_scale(right, 0.55), v3(0, 0.3, 0));
        const Vec3 lit = v3_at_height(v3_add_scaled(v3_scale(lamp, 0.6), facing, -4), -2);
        venue_add_beam(venue, v3_at_height(lamp, 10.2), lit, 1.6, colour_fade(HEX(0xb8ccff), 0.2));
    }
}

static void build_arena(Venue *venue)
{
    venue->lighting = (Lighting){
        .sun = v3_unit_or(v3(-0.22, 1, 0.3), V3_UP),
        .sun_light = {0.92, 0.86, 0.76},
        .sky_light = {0.36, 0.39, 0.48},
        .ground_light = {0.42, 0.3, 0.2},
    };
    venue->haze = (Haze){colour_fade(HEX(0x141a38), 0.55), .start = 15, .end = 32};
    venue->background = HEX(0x080a16);
    venue->floor = (LayerStyle){&MAPLE_SHADER, .texture = {.file = "maple.png"}};
    venue->faint_reflection = true;
    venue_add_floor(venue, HALL_HALF_X, HALL_HALF_Z, 3.3, pool_of_light);

    for (int side = 0; side < COUNT_OF(TOWARD_COURT); side++)
        add_arena_side(venue, TOWARD_COURT[side]);
    const double half_x = HALL_HALF_X + STANDS_DEPTH, half_z = HALL_HALF_Z + STANDS_DEPTH;
    solid_panel(venue_mesh(venue, LAYER_PANELS), v3(-half_x, HALL_HEIGHT, -half_z), v3(2 * half_x, 0, 0),
                v3(0, 0, 2 * half_z), INFINITY, 6, paint_baked(HEX(0x35407a), 0));
    mesh_bake(venue_mesh(venue, LAYER_PANELS), 0, wall_wash);
}

static double side_light(Vec3 position, Vec3 normal)
{
    (void)position;
    return 0.72 + 0.3 * normal.y + 0.2 * normal.z - 0.08 * normal.x;
}

typedef struct {
    uint32_t wall, post;
    double wall_height, post_height;
    bool has_bulbs; /* and not flags */
} Fence;

/* A string that sags between two posts, with bulbs or flags on it. */
static void add_string(Venue *venue, const Fence *fence, Vec3 from, Vec3 to)
{
    enum { HOOKS = 6 };
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP), *glows = venue_mesh(venue, LAYER_GLOWS);
    const Vec3 along = v3_unit_or(v3_sub(to, from), V3_X);
    Vec3 last = from;
    for (int hook = 1; hook <= HOOKS; hook++) {
        const double share = (double)hook / HOOKS;
        const Vec3 point = v3_add_scaled(v3_lerp(from, to, share), V3_UP, -2.2 * share * (1 - share));
        const Vec3 below = v3_add_scaled(point, V3_UP, -0.14), across = v3_scale(along, 0.3), up = v3(0, 0.3, 0);
        solid_panel(mesh, last, v3_sub(point, last), v3(0, 0.025, 0), INFINITY, 1, paint_baked(HEX(fence->post), 0));
        last = point;
        if (fence->has_bulbs) {
            sprite_flat(glows, below, across, up,
                        (SpriteStyle){colour_fade(HEX(0xffa84a), 0.7), .glow = 1, .softness = 1});
            sprite_flat(glows, below, v3_scale(across, 0.22), v3_scale(up, 0.22),
                        (SpriteStyle){.colour = HEX(0xfff2cc)});
        } else {
            sprite_flat(glows, below, across, v3_scale(up, -1),
                        (SpriteStyle){theme_kit_colour(hook - 1), .badge = BADGE_TRIANGLE});
        }
    }
}

/* It stands where the hall's walls do, which balls bounce off. */
static void add_fence(Venue *venue, const Fence *fence, Vec3 facing)
{
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    const bool is_end = facing.x != 0;
    const double half_length = is_end ? HALL_HALF_Z : HALL_HALF_X;
    const int bays = is_end ? 5 : 8;
    const Vec3 right = v3_cross(V3_UP, facing), foot = v3_scale(facing, is_end ? -HALL_HALF_X : -HALL_HALF_Z);
    const Vec3 bay = v3_scale(right, 2 * half_length / bays), corner = v3_add_scaled(foot, right, -half_length);
    solid_box(mesh, v3_at_height(v3_add_scaled(foot, facing, -0.2), fence->wall_height / 2),
              v3(is_end ? 0.2 : half_length, fence->wall_height / 2, is_end ? half_length : 0.2), 0,
              paint_baked(HEX(fence->wall), 0));
    for (int i = 0; i < bays; i++) {
        const Vec3 post = v3_add_scaled(corner, bay, i), top = v3_at_height(post, fence->post_height);
        solid_limb(mesh, post, top, 0.07, 0.05, 4, paint_baked(HEX(fence->post), 0));
        if (!is_end || i != bays / 2) add_string(venue, fence, top, v3_add(top, bay)); /* none behind a hoop */
    }
}

/* Fences, with a few rows of seats on each side of the hoop and along the court. */
static void add_surround(Venue *venue, const Fence *fence)
{
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    const Paint base = paint_baked(HEX(fence->post), 0);
    for (int side = 0; side < COUNT_OF(TOWARD_COURT); side++)
        add_fence(venue, fence, TOWARD_COURT[side]);
    for (int side = -1; side <= 1; side += 2) {
        stands_add(venue, v3(HALL_HALF_X + 0.4, 0.5, side * 8), v3(-1, 0, 0), 3.2, 0, 2);
        stands_add(venue, v3(8, 0.5, side * (HALL_HALF_Z + 0.4)), v3(0, 0, -side), 7, 0, 2);
        solid_box(mesh, v3(HALL_HALF_X + 0.5 + 1.5 * TIER_DEPTH, 0.45, side * 8), v3(0.5, 0.5, 3.2), 0, base);
        solid_box(mesh, v3(8, 0.45, side * (HALL_HALF_Z + 0.5 + 1.5 * TIER_DEPTH)), v3(7, 0.5, 0.5), 0, base);
    }
}

static double floodlit(Vec3 position, Vec3 normal)
{
    (void)normal;
    return lerp(1, 0.45, ease(hypot(max(fabs(position.x) - 10, 0) / 8, max(fabs(position.z) - 3, 0) / 8.5), 0, 1));
}

static void add_water_tower(Mesh *mesh, Vec3 foot)
{
    const Paint wood = paint_baked(HEX(0x6b4152), 0), iron = paint_baked(HEX(0x231c38), 0);
    for (int leg = 0; leg < 4; leg++) {
        const Vec3 out = v3_heading(leg * PI / 2 + 0.5);
        solid_limb(mesh, v3_add_scaled(foot, out, 1.5), v3_at_height(v3_add(foot, out), 2.2), 0.07, 0.07, 4, iron);
    }
    solid_band(mesh, v3_at_height(foot, 3.2), WORLD_AXES, v3(1.2, 4, 1.2), -0.26, 0.26, 12, wood);
    solid_limb(mesh, v3_at_height(foot, 4.2), v3_at_height(foot, 5.2), 1, 0.05, 12, iron);
}

static void build_rooftop(Venue *venue)
{
    venue->lighting = (Lighting){.sun = v3_unit_or(v3(-0.25, 1, -0.55), V3_UP),
                                 .sun_light = {1.05, 0.8, 0.58},
                                 .sky_light = {0.34, 0.32, 0.52},
                                 .ground_light = {0.3, 0.2, 0.24}};
    venue->haze = (Haze){colour_fade(HEX(0xa8527a), 0.55), .start = 45, .end = 110};
    venue->background = HEX(0x1a1436);
    venue->floor = (LayerStyle){&ROOFTOP_SHADER, .texture = {.file = "plaster.png"}};
    venue->matte = true;
    venue_add_floor(venue, HALL_HALF_X, HALL_HALF_Z, 3.3, floodlit);

    Mesh *backdrop = venue_mesh(venue, LAYER_BACKDROP);
    add_surround(venue, &(Fence){0x6a3540, 0x231c38, .wall_height = 0.7, .post_height = 3.6, .has_bulbs = true});
    for (int side = -1; side <= 1; side += 2) {
        const Paint roof = paint_baked(HEX(0x2a2240), 0);
        solid_box(backdrop, v3(side * (HALL_HALF_X + 1.6), -1, 0), v3(1.6, 1, HALL_HALF_Z + 3), 0, roof);
        solid_box(backdrop, v3(0, -1, side * (HALL_HALF_Z + 1.5)), v3(HALL_HALF_X, 1, 1.5), 0, roof);
        const Vec3 lamp = v3(HALL_HALF_X - 0.3, 6.2, side * (HALL_HALF_Z - 0.3)), toward = v3(9, 0, side * 2);
        solid_limb(backdrop, v3_flat(lamp), lamp, 0.12, 0.08, 6, roof);
        venue_add_lamp(venue, v3_add(lamp, v3(-0.2, 0, 0)), v3(0, 0, 0.5), v3(0, 0.25, 0), HEX(0xffd9a0));
        venue_add_beam(venue, lamp, toward, 2.6, colour_fade(HEX(0xffc890), 0.22));
    }
    add_water_tower(backdrop, v3(HALL_HALF_X + 1.8, 0, 13));
    mesh_bake(backdrop, 0, side_light);

    skyline_add(venue, &(Skyline){62, -24, 17, 25, 80, HEX(0x251d48), HEX(0xffc670), .lit = 0.25});
    skyline_add(venue,
                &(Skyline){100, -30, 18, 31, 90, HEX(0x3a2a5e), HEX(0xffb070), .lit = venue->lavish ? 0.25 : 0.08});
    sky_add(venue, &(Sky){130,
                          -16,
                          {0xf0806e, 0xb04c8c, 0x53409a, 0x2a2a70, 0x14163c},
                          .stars = 90,
                          .sun = {1, 0.075, -0.42},
                          .sun_radius = 0.04,
                          .sun_colour = colour_fade(HEX(0xffb088), 0.3)});
}

/* The stands come lit for a dark hall. */
static double daylight(Vec3 position, Vec3 normal)
{
    (void)position, (void)normal;
    return 5;
}

static void add_palm(Mesh *mesh, Vec3 foot, double height, int sides)
{
    enum { JOINTS = 4, FRONDS = 7 };
    const Vec3 lean = v3_heading(foot.x + foot.z);
    Vec3 top = foot;
    for (int joint = 1; joint <= JOINTS; joint++) {
        const double share = (double)joint / JOINTS;
        const Vec3 next = v3_at_height(v3_add_scaled(foot, lean, 1.3 * square(share)), height * share);
        solid_limb(mesh, top, next, 0.24 - 0.08 * share, 0.24 - 0.1 * share, 5, paint_baked(HEX(0xa8784c), 0));
        top = next;
    }
    for (int frond = 0; frond < FRONDS; frond++) {
        const Vec3 out = v3_at_height(v3_heading(foot.z + frond * 2 * PI / FRONDS), frond % 2 ? -0.45 : 0.05);
        solid_ellipsoid(mesh, v3_add_scaled(top, out, 1.1), axes_from(out, V3_UP), v3(0.36, 1.3, 0.1), sides,
                        paint_baked(HEX(frond % 2 ? 0x2f9a4c : 0x55c058), 0));
    }
}

static void build_island(Venue *venue)
{
    static const Band SHORE[] = {{11, -0.05, 0xf0d8a0},   {23, -0.05, 0xf6e2b0},  {24.2, -0.2, 0xd8c08c},
                                 {24.6, -0.25, 0xffffff}, {25.4, -0.3, 0x7ce8d8}, {32, -1, 0x28c0d0},
                                 {62, -3, 0x1478c0}};
    static const Vec3 PALMS[] = {{21.5, 4.4, -3.6}, {20.6, 5, 4.2},  {19.4, 5.4, -13}, {19, 4.6, 13.4}, {12, 5.8, -16},
                                 {4, 5, -17},       {11, 5.4, 16.5}, {0, 6, 15},       {-8, 5.4, -14},  {-21, 5.6, 5}};
    venue->lighting = (Lighting){.sun = v3_unit_or(v3(-0.35, 1, 0.5), V3_UP),
                                 .sun_light = {0.95, 0.88, 0.72},
                                 .sky_light = {0.4, 0.48, 0.6},
                                 .ground_light = {0.48, 0.42, 0.3}};
    venue->haze = (Haze){colour_fade(HEX(0xb8e4f8), 0.5), .start = 45, .end = 100};
    venue->background = HEX(0x7cc4f0);
    venue->floor = (LayerStyle){&ISLAND_SHADER, .texture = {.file = "maple.png"}};
    venue->matte = true;
    venue_add_floor(venue, HALL_HALF_X, HALL_HALF_Z, 6, NULL);

    Mesh *backdrop = venue_mesh(venue, LAYER_BACKDROP);
    add_surround(venue, &(Fence){0xf4efe4, 0x8a6240, .wall_height = 0.45, .post_height = 3.2});
    for (const Vec3 *palm = PALMS; palm < PALMS + COUNT_OF(PALMS); palm++)
        add_palm(backdrop, v3_flat(*palm), palm->y, venue->lavish ? 10 : 5);
    for (int isle = 0; isle < 9; isle++) {
        const Vec3 middle = v3_at_height(v3_scale(v3_heading(0.42 + isle * 0.74), 58), -3);
        solid_ellipsoid(backdrop, middle, WORLD_AXES, v3(6, 2.5 + isle % 3, 7), 12, paint_baked(HEX(0x3f9a62), 0));
        solid_limb(backdrop, v3_add(middle, v3(1, 0, 2)), v3_add(middle, v3(1, 5 + isle % 2, 2)), 3.5, 0.7, 8,
                   paint_baked(HEX(0x56806c), 0));
    }
    mesh_bake(backdrop, 0, side_light);
    mesh_bake(venue_mesh(venue, LAYER_STANDS), 0, daylight);
    mesh_bake(venue_mesh(venue, LAYER_CROWD), 0, daylight);
    venue_add_bands(venue, SHORE, COUNT_OF(SHORE));
    sky_add(venue, &(Sky){130,
                          -14,
                          {0xe6f6ff, 0xb4e2fc, 0x7cc4f4, 0x4a9ce8, 0x2c74d0},
                          .sun = {-0.35, 1, 0.5},
                          .sun_radius = 0.04,
                          .sun_colour = colour_fade(HEX(0xfff6d8), 0.6)});
}

void shootout_build_venue(Venue *venue, const Frame *frame)
{
    static void (*const BUILDERS[SHOOTOUT_VENUE_COUNT])(Venue * venue) = {build_arena, build_rooftop, build_island};
    BUILDERS[shootout_frame(frame)->venue](venue);
    venue->lighting.shadow_reach = 9;
    signs_hang(venue, SIGN_EMBLEM, v3(0, 0.01, 0), V3_X, v3(0, 0, -1), 3, colour_fade(HEX(0xd0d0d0), 0.85));
    shootout_add_hoops(venue, frame->twist == TWIST_MOVING_TARGET);
    if (frame->twist != TWIST_ICE) return;
    venue->floor = (LayerStyle){&ICE_SHADER, STONE_TEXTURE};
    venue->matte = false;
}
