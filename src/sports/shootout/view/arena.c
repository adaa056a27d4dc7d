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

void arena_build(Venue *venue)
{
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
}
