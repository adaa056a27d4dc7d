/* The squash court: plaster up to the out lines, and glass behind and above them, in a hall with a gallery all round.
 * Walls have only an inside, so a camera that is outside looks straight in. */
#include "engine/render/venue/signs.h"
#include "engine/render/venue/stands.h"
#include "sports/squash/view/scene.h"

static const Shader FLOOR_SHADER = {.file = "floor.glsl", .fragment_file = "squash_floor.glsl"};
static const Shader DOUBLES_FLOOR_SHADER = {
    .file = "floor.glsl", .fragment_file = "squash_floor.glsl", .variant = "DOUBLES"};
static const Shader WALL_SHADER = {.file = "squash_wall.glsl"};

static const double LOBBY = 18; /* how far the floor outside runs */

#define GLASS_EDGE ((SpriteStyle){colour_fade(HEX(0xbfeee6), 0.3), .glow = 0.4})

/* Corners are darker, and the walls are brightest at about head height. */
static double court_light(Vec3 position, Vec3 normal, double half_x)
{
    const double to_side = half_x - fabs(position.x), to_front = SQUASH_HALF_Z + position.z;
    double light = lerp(1, 0.72, ease(position.z, -1, SQUASH_HALF_Z));
    if (normal.x == 0) light *= lerp(0.72, 1, ease(to_side, -0.5, 1.5));
    if (normal.z == 0) light *= lerp(0.72, 1, ease(to_front, -0.5, 1.8));
    if (normal.y == 0) light *= lerp(0.74, 1, ease(position.y, -0.5, 1.6)) * (normal.z > 0 ? 1 : 0.8);
    return light;
}

static double singles_light(Vec3 position, Vec3 normal)
{
    return court_light(position, normal, SQUASH_HALF_X);
}

static double doubles_light(Vec3 position, Vec3 normal)
{
    return court_light(position, normal, DOUBLES_HALF_X);
}

static double spill_of_light(Vec3 position, Vec3 normal)
{
    (void)normal;
    const double out = hypot(max(fabs(position.x) - SQUASH_HALF_X, 0), max(fabs(position.z) - SQUASH_HALF_Z, 0));
    return 0.1 + 0.9 / (1 + square(out / 2));
}

/* It slopes with its out line. `side` is the sign of its x. */
static void add_side_wall(Venue *venue, double half_x, double side)
{
    enum { COLUMNS = 10, ROWS = 4 };
    static const double COPING = 0.16; /* m above the line's lower edge */
    Mesh *walls = venue_mesh(venue, LAYER_WALLS), *glass = venue_mesh(venue, LAYER_GLASS);
    const double x = side * half_x;
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            const double z = side * SQUASH_HALF_Z * (2.0 * column / COLUMNS - 1);
            const double y = (squash_out_height(z) + COPING) * row / ROWS;
            mesh_add_vertex(walls, v3(x, y, z), v3(-side, 0, 0), z / 3, y / 3, paint_baked(COLOUR_WHITE, 0));
        }
    mesh_stitch(walls, COLUMNS, ROWS);

    const Vec3 viewpoint = v3(0, 5, 12), front = v3(x, FRONT_OUT_LINE + COPING, -SQUASH_HALF_Z);
    const Vec3 back = v3(x, BACK_OUT_LINE + COPING, SQUASH_HALF_Z);
    const SpriteStyle trim = {HEX(0x39e0c8), .glow = 0.3};
    sprite_line(glass, viewpoint, front, back, 0.016, trim);
    sprite_line(glass, viewpoint, v3_flat(back), back, 0.016, trim);
    for (int joint = 1; joint <= 4; joint++) {
        const Vec3 foot = v3_lerp(front, back, joint / 4.0);
        sprite_line(glass, viewpoint, foot, v3_at_height(foot, SQUASH_HEIGHT), 0.006, GLASS_EDGE);
    }
}

static void add_walls(Venue *venue, double half_x, double (*light)(Vec3 position, Vec3 normal))
{
    Mesh *walls = venue_mesh(venue, LAYER_WALLS);
    const Vec3 width = v3(2 * half_x, 0, 0);
    solid_panel(walls, v3(-half_x, 0, -SQUASH_HALF_Z), width, v3(0, SQUASH_HEIGHT, 0), 0.8, 3,
                paint_baked(COLOUR_WHITE, 0));
    add_side_wall(venue, half_x, -1);
    add_side_wall(venue, half_x, 1);
    mesh_bake(walls, 0, light);
    signs_hang(venue, SIGN_NAME, v3(0, 3.5, -SQUASH_HALF_Z + 0.01), V3_X, V3_UP, 0.5, colour_fade(HEX(0x1c6e66), 0.16));

    solid_panel(venue_mesh(venue, LAYER_PANELS), v3(-half_x, SQUASH_HEIGHT, -SQUASH_HALF_Z), width,
                v3(0, 0, 2 * SQUASH_HALF_Z), INFINITY, 3.2, paint_baked(HEX(0x27384a), 0));
    for (int lamp = 0; lamp < 6; lamp++) {
        const int row = lamp / 2;
        const Vec3 centre = v3(lamp % 2 ? 1.6 : -1.6, SQUASH_HEIGHT - 0.02, -3.4 + 3 * row);
        solid_panel(venue_mesh(venue, LAYER_BACKDROP), v3_add(centre, v3(-0.25, 0, -0.75)), v3(0.5, 0, 0),
                    v3(0, 0, 1.5), INFINITY, 1, paint_baked(HEX(0xfff6e6), 1));
    }
}

static void add_tin(Venue *venue, double half_x)
{
    Mesh *props = venue_mesh(venue, LAYER_PROPS);
    const Vec3 corner = v3(-half_x, 0, -SQUASH_HALF_Z + 0.012), width = v3(2 * half_x, 0, 0);
    const double sheet = TIN_TOP - SQUASH_LINE_WIDTH;
    for (int rib = 0; rib < 6; rib++)
        solid_panel(props, v3_at_height(corner, sheet * rib / 6), width, v3(0, sheet / 6, 0), INFINITY, 1,
                    (Paint){rib % 2 ? HEX(0x9aa6b6) : HEX(0xb4bfcd), .gloss = 0.9});
    solid_panel(props, v3_at_height(corner, sheet), width, v3(0, SQUASH_LINE_WIDTH, 0), INFINITY, 1,
                (Paint){HEX(0xd8281f), .gloss = 0.5, .glow = 0.06});
}

static void add_glass_wall(Venue *venue, double half_x)
{
    Mesh *glass = venue_mesh(venue, LAYER_GLASS);
    const Vec3 viewpoint = v3(0, 3, 12), left = v3(-half_x, BACK_OUT_LINE, SQUASH_HALF_Z);

    sprite_line(glass, viewpoint, left, v3(half_x, BACK_OUT_LINE, SQUASH_HALF_Z), 0.008, GLASS_EDGE);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 joint = v3(side * (half_x - 1.3), 0, SQUASH_HALF_Z);
        sprite_line(glass, viewpoint, joint, v3_at_height(joint, BACK_OUT_LINE), 0.004, GLASS_EDGE);
        solid_panel(venue_mesh(venue, LAYER_TINT), joint, v3(side * 1.3, 0, 0), v3(0, BACK_OUT_LINE, 0), INFINITY, 1,
                    paint_baked(colour_fade(HEX(0xa8e6e0), 0.07), 0));
    }
}

static void add_gallery(Venue *venue, double half_x)
{
    static const double BARRIER = 0.8;
    Mesh *backdrop = venue_mesh(venue, LAYER_BACKDROP);
    const int first = backdrop->vertex_count;
    const Paint carpet = paint_baked(HEX(0x1f5560), 0);
    for (int side = -1; side <= 1; side += 2) {
        solid_panel(backdrop, v3(side < 0 ? -LOBBY : half_x, 0, LOBBY), v3(LOBBY - half_x, 0, 0), v3(0, 0, -2 * LOBBY),
                    2.5, 1, carpet);
        solid_panel(backdrop, v3(-half_x, 0, side < 0 ? -SQUASH_HALF_Z : LOBBY), v3(2 * half_x, 0, 0),
                    v3(0, 0, SQUASH_HALF_Z - LOBBY), 2.5, 1, carpet);
    }
    mesh_bake(backdrop, first, spill_of_light);

    /* Two stands are turned toward the back wall, where the cameras are. */
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 facing = v3_unit_or(v3(-side * 0.75, 0, 1), V3_Z), foot = v3(side * (half_x + 4.2), 0, -3.6);
        const Vec3 right = v3_cross(V3_UP, facing);
        stands_add(venue, v3_at_height(foot, BARRIER), facing, 5.2, 0.6, 8);
        for (int beam = 0; beam < 3; beam++)
            venue_add_beam(venue, v3(side * (5.5 + 2.5 * beam), 9, -7 + 1.5 * beam),
                           v3(side * (6.5 + 0.5 * beam), -3, -1 + 2.5 * beam), 1.3, colour_fade(HEX(0x8ce8dc), 0.22));
        for (int half = -1; half <= 1; half += 2)
            signs_hang(venue, SIGN_STRIPES, v3_at_height(v3_add_scaled(foot, right, half * 3.6), BARRIER / 2), right,
                       V3_UP, BARRIER, HEX(0x909090));
    }
    stands_add(venue, v3(0, 0.02, 7.2), v3(0, 0, -1), 6, 0.5, 7);
    signs_hang(venue, SIGN_RIBBON, v3(0, 4.4, 13.5), v3(-1, 0, 0), V3_UP, 1.2, HEX(0xa0a0a0));
}

void squash_court_dress(Venue *venue, const Shader *floor, const Shader *walls)
{
    venue->floor = (LayerStyle){floor, .texture = {.file = "maple.png"}};
    venue->faint_reflection = true;
    venue->walls = (LayerStyle){walls, .texture = {.file = "plaster.png", .kind = TEXTURE_FAINT}};
    venue->lighting = (Lighting){
        .sun = v3_unit_or(v3(0.2, 1, 0.36), V3_UP),
        .sun_light = {0.66, 0.63, 0.57},
        .sky_light = {0.6, 0.62, 0.66},
        .ground_light = {0.55, 0.47, 0.38},
        .shadow_centre = {0, 1, -0.3},
        .shadow_reach = 6,
    };
}

static void build_court(Venue *venue, double half_x, const Shader *floor, double (*light)(Vec3 position, Vec3 normal))
{
    squash_court_dress(venue, floor, &WALL_SHADER);
    venue->background = HEX(0x070e14);
    venue->haze = (Haze){colour_fade(HEX(0x0c1c26), 0.6), .start = 8, .end = 20};
    venue_add_floor(venue, half_x, SQUASH_HALF_Z, 1.1, light);
    add_walls(venue, half_x, light);
    add_tin(venue, half_x);
    add_glass_wall(venue, half_x);
    add_gallery(venue, half_x);
}

void singles_court_build(Venue *venue, const Frame *frame)
{
    (void)frame;
    build_court(venue, SQUASH_HALF_X, &FLOOR_SHADER, singles_light);
}

void doubles_court_build(Venue *venue, const Frame *frame)
{
    (void)frame;
    build_court(venue, DOUBLES_HALF_X, &DOUBLES_FLOOR_SHADER, doubles_light);
}
