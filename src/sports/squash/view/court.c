/* The match court in each of its venues: its floor, walls and tin. Walls have only an inside, so a camera that is
 * outside looks straight in. */
#include "engine/render/venue/signs.h"
#include "sports/squash/view/scene.h"

#define FLOOR_FILES .file = "floor.glsl", .fragment_file = "squash_floor.glsl"

/* By whether it is painted, and whether it is for doubles. */
static const Shader FLOOR_SHADERS[2][2] = {
    {{FLOOR_FILES}, {FLOOR_FILES, .variant = "DOUBLES"}},
    {{FLOOR_FILES, .variant = "PAINTED"}, {FLOOR_FILES, .variant = "PAINTED_DOUBLES"}}};
static const Shader PLASTER_SHADER = {.file = "squash_wall.glsl"};
static const Shader BLOCKS_SHADER = {.file = "squash_wall.glsl", .variant = "BLOCKS"};

typedef struct {
    const Shader *walls; /* or NULL for glass all round */
    uint32_t paint;      /* of the floor, or 0 for bare maple */
    uint32_t trim;
    double front_height; /* m */
    void (*add_surroundings)(Venue *venue, double half_x);
} CourtLook;

static const double COPING = 0.16; /* m of wall above an out line's lower edge */
static const uint32_t ICE_PAINT = 0x9ad2f2;
static const Vec3 VIEWPOINT = {0, 5, 12}; /* that the lines on the walls face */

static const CourtLook LOOKS[SQUASH_VENUE_COUNT] = {
    [SQUASH_VENUE_CLUB] = {&PLASTER_SHADER, .trim = 0x39e0c8, .front_height = SQUASH_HEIGHT,
                           .add_surroundings = squash_add_club},
    [SQUASH_VENUE_YARD] = {&BLOCKS_SHADER, .paint = 0x58a890, .trim = 0x4a3a48, .front_height = FRONT_OUT_LINE + 0.16,
                           .add_surroundings = squash_add_yard},
    [SQUASH_VENUE_GLASS] = {NULL, .paint = 0x4a58b8, .trim = 0xff4fa8, .add_surroundings = squash_add_rooftop},
};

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

/* It slopes with its out line. `side` is the sign of its x. */
static void add_side_wall(Venue *venue, double half_x, double side, Colour trim_colour)
{
    enum { COLUMNS = 10, ROWS = 4 };
    Mesh *walls = venue_mesh(venue, LAYER_WALLS), *glass = venue_mesh(venue, LAYER_GLASS);
    const double x = side * half_x;
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            const double z = side * SQUASH_HALF_Z * (2.0 * column / COLUMNS - 1);
            const double y = (squash_out_height(z) + COPING) * row / ROWS;
            mesh_add_vertex(walls, v3(x, y, z), v3(-side, 0, 0), z / 3, y / 3, paint_baked(COLOUR_WHITE, 0));
        }
    mesh_stitch(walls, COLUMNS, ROWS);

    const Vec3 front = v3(x, FRONT_OUT_LINE + COPING, -SQUASH_HALF_Z);
    const Vec3 back = v3(x, BACK_OUT_LINE + COPING, SQUASH_HALF_Z);
    const SpriteStyle trim = {trim_colour, .glow = 0.1};
    sprite_line(glass, VIEWPOINT, front, back, 0.016, trim);
    sprite_line(glass, VIEWPOINT, v3_flat(back), back, 0.016, trim);
    for (int joint = 1; joint <= 4; joint++) {
        const Vec3 foot = v3_lerp(front, back, joint / 4.0);
        sprite_line(glass, VIEWPOINT, foot, v3_at_height(foot, SQUASH_HEIGHT), 0.006, GLASS_EDGE);
    }
}

static void add_walls(Venue *venue, const CourtLook *look, double half_x, double (*light)(Vec3 position, Vec3 normal))
{
    Mesh *walls = venue_mesh(venue, LAYER_WALLS);
    solid_panel(walls, v3(-half_x, 0, -SQUASH_HALF_Z), v3(2 * half_x, 0, 0), v3(0, look->front_height, 0), 0.8, 3,
                paint_baked(COLOUR_WHITE, 0));
    add_side_wall(venue, half_x, -1, HEX(look->trim));
    add_side_wall(venue, half_x, 1, HEX(look->trim));
    mesh_bake(walls, 0, light);
    signs_hang(venue, SIGN_NAME, v3(0, 3.5, -SQUASH_HALF_Z + 0.01), V3_X, V3_UP, 0.5, colour_fade(HEX(0x1c6e66), 0.16));
}

/* A pane up to the out line, which is frosted at its foot so that the floor's edge can be read. */
static void add_pane(Venue *venue, Vec3 from, Vec3 to, Colour trim)
{
    enum { JOINTS = 4 };
    Mesh *tint = venue_mesh(venue, LAYER_TINT), *glass = venue_mesh(venue, LAYER_GLASS);
    from.y = squash_out_height(from.z);
    to.y = squash_out_height(to.z);
    const Vec3 corners[] = {v3_flat(from), v3_flat(to), from, to};
    for (int corner = 0; corner < 4; corner++)
        mesh_add_vertex(tint, corners[corner], V3_UP, 0, 0,
                        paint_baked(colour_fade(HEX(0x4f86e8), corner < 2 ? 0.5 : 0.12), 0));
    mesh_stitch(tint, 1, 1);
    sprite_neon(glass, VIEWPOINT, from, to, trim, 0.022);
    sprite_line(glass, VIEWPOINT, corners[0], corners[1], 0.014, (SpriteStyle){HEX(0x8fe4ff), .glow = 0.5});
    for (int joint = 0; joint <= JOINTS; joint++) {
        const Vec3 top = v3_lerp(from, to, (double)joint / JOINTS);
        sprite_line(glass, VIEWPOINT, v3_flat(top), top, joint % JOINTS ? 0.006 : 0.02, GLASS_EDGE);
    }
}

static void add_glass_walls(Venue *venue, const CourtLook *look, double half_x)
{
    const Vec3 left = v3(-half_x, 0, -SQUASH_HALF_Z), right = v3(half_x, 0, -SQUASH_HALF_Z);
    add_pane(venue, left, right, HEX(look->trim));
    add_pane(venue, v3(-half_x, 0, SQUASH_HALF_Z), left, HEX(look->trim));
    add_pane(venue, right, v3(half_x, 0, SQUASH_HALF_Z), HEX(look->trim));
    sprite_line(venue_mesh(venue, LAYER_GLASS), VIEWPOINT, v3_at_height(left, SERVICE_LINE),
                v3_at_height(right, SERVICE_LINE), 0.02, (SpriteStyle){HEX(look->trim), .glow = 0.3});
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

static void add_back_wall(Venue *venue, double half_x)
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

static void build_court(Venue *venue, const Frame *frame, bool doubles)
{
    const CourtLook *look = &LOOKS[squash_frame(frame)->venue];
    const uint32_t paint = frame->twist == TWIST_ICE ? ICE_PAINT : look->paint;
    const double half_x = doubles ? DOUBLES_HALF_X : SQUASH_HALF_X;
    double (*const light)(Vec3, Vec3) = doubles ? doubles_light : singles_light;
    squash_court_dress(venue, &FLOOR_SHADERS[paint != 0][doubles], look->walls ? look->walls : &PLASTER_SHADER);
    Mesh *floor = venue_mesh(venue, LAYER_FLOOR);
    solid_panel(floor, v3(-half_x, 0, SQUASH_HALF_Z), v3(2 * half_x, 0, 0), v3(0, 0, -2 * SQUASH_HALF_Z), 1.1, 1,
                paint_baked(paint ? HEX(paint) : COLOUR_WHITE, 0));
    mesh_bake(floor, 0, light);
    if (look->walls)
        add_walls(venue, look, half_x, light);
    else
        add_glass_walls(venue, look, half_x);
    add_tin(venue, half_x);
    add_back_wall(venue, half_x);
    look->add_surroundings(venue, half_x);
}

void singles_court_build(Venue *venue, const Frame *frame)
{
    build_court(venue, frame, false);
}

void doubles_court_build(Venue *venue, const Frame *frame)
{
    build_court(venue, frame, true);
}
