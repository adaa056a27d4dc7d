/* Pong's great cube, in the colours of the venue that it stands in. */
#include "sports/pong/view/scene.h"

static const Shader FLOOR_SHADER = {.file = "floor.glsl", .fragment_file = "table_floor.glsl"};
static const Shader ICE_SHADER = {.file = "floor.glsl", .fragment_file = "table_ice.glsl"};

static const struct {
    void (*add_surroundings)(Venue *venue);
    uint32_t top, side, side_lines;
} VENUES[PONG_VENUE_COUNT] = {
    [PONG_NEON] = {neon_grid_add, 0x7c8aff, 0x16184a, 0x5a50e0},
    [PONG_ROOFTOP] = {rooftop_add, 0x6fd8d0, 0x3a3050, 0xffb060},
    [PONG_STADIUM] = {stadium_add, 0xffd080, 0x1c1a30, 0xe0a830},
};

static double table_light(Vec3 position, Vec3 normal)
{
    (void)normal;
    return 1 - v3_length(position) / 20;
}

static void add_cube_sides(Venue *venue, Colour top_edge, Colour line)
{
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Vec3 side = v3_scale(table_side(seat), TABLE_HALF), slide = v3_scale(table_slide(seat), TABLE_HALF);
        for (int corner = 0; corner < 4; corner++)
            mesh_add_vertex(
                mesh, v3_at_height(v3_add_scaled(side, slide, corner & 1 ? 1 : -1), corner & 2 ? 0 : GROUND), V3_UP, 0,
                0, paint_baked(corner & 2 ? colour_light(top_edge, seat < 2 ? 1 : 0.65) : HEX(0x04030e), 0));
        mesh_stitch(mesh, 1, 1);

        const Vec3 face = v3_scale(side, 1.004), viewpoint = v3_scale(side, 4);
        for (int i = 1; i < 10; i++) {
            const Vec3 top = v3_add_scaled(face, slide, i / 5.0 - 1), row = v3_at_height(face, -i);
            const RibbonPoint down[] = {{top, .radius = 0.012, .opacity = 0.5},
                                        {v3_at_height(top, GROUND), .radius = 0.012, .opacity = 0}};
            sprite_ribbon(venue_mesh(venue, LAYER_GLOWS), viewpoint, down, 2, (SpriteStyle){line, .glow = 1});
            sprite_line(venue_mesh(venue, LAYER_GLOWS), viewpoint, v3_sub(row, slide), v3_add(row, slide), 0.012,
                        (SpriteStyle){colour_fade(line, 0.5 - 0.05 * i), .glow = 1});
        }
    }
}

void cube_build(Venue *venue, const Frame *frame)
{
    const PongVenue which = pong_frame(frame)->venue;
    venue->lighting.shadow_reach = 7.5;
    venue->floor.shader = frame->twist == TWIST_ICE ? &ICE_SHADER : &FLOOR_SHADER;
    Mesh *top = venue_mesh(venue, LAYER_FLOOR);
    solid_panel(top, v3(-TABLE_HALF, 0, TABLE_HALF), v3(2 * TABLE_HALF, 0, 0), v3(0, 0, -2 * TABLE_HALF), 2.5, 1,
                paint_baked(HEX(VENUES[which].top), 0));
    mesh_bake(top, 0, table_light);
    add_cube_sides(venue, HEX(VENUES[which].side), HEX(VENUES[which].side_lines));
    VENUES[which].add_surroundings(venue);
}

void cube_hash(Hash *hash, const Frame *frame)
{
    HASH_NUMBERS(hash, pong_frame(frame)->venue, frame->twist == TWIST_ICE);
}
