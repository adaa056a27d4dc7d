/* What every venue has: the two hoops and the ball machine. A hoop that slides is drawn afresh for each frame. */
#include "engine/render/venue/signs.h"
#include "sports/shootout/rules/moving_hoop.h"
#include "sports/shootout/view/scene.h"

enum { PLAIN_SIDES = 8 };

/* All that is behind the ring is dark, so that the ring, the ball and a dunker in any kit stand out from it. */
#define STEEL ((Paint){HEX(0x30364c), .gloss = 0.6})
#define PADDING ((Paint){HEX(0x1c2a66), .gloss = 0.25})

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

/* `sides` is of a thick tube. */
static void add_board(Mesh *props, Mesh *glass, double end, int sides)
{
    const Paint white = {COLOUR_WHITE, .gloss = 0.4, .glow = 0.12};
    const Paint rim = {HEX(0xff5010), .gloss = 0.5, .glow = 0.22};
    const double x = end * (BOARD_X + BOARD_THICKNESS / 2), middle = (BOARD_BOTTOM + BOARD_TOP) / 2;

    add_board_frame(props, x, BOARD_BOTTOM, BOARD_TOP, BOARD_HALF_WIDTH, BOARD_THICKNESS / 2, white);
    add_board_frame(props, x, RIM_TOP - 0.05, RIM_TOP + 0.4, 0.295, BOARD_THICKNESS / 2 + 0.002, white);
    solid_limb(props, v3(x, BOARD_BOTTOM, -BOARD_HALF_WIDTH), v3(x, BOARD_BOTTOM, BOARD_HALF_WIDTH), 0.045, 0.045,
               sides / 2, PADDING);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 corner = v3(x, BOARD_BOTTOM, side * BOARD_HALF_WIDTH);
        solid_limb(props, corner, v3_at_height(corner, BOARD_BOTTOM + 0.4), 0.045, 0.045, sides / 2, PADDING);
    }

    /* The ring is drawn thicker than life, or it would be under a pixel wide. */
    solid_ring(props, v3(end * RIM_X, RIM_Y, 0), WORLD_AXES, RIM_RADIUS + 0.02, RIM_RADIUS + 0.02, 0.03, 2 * sides,
               rim);
    solid_box(props, v3(end * (RIM_X + RIM_RADIUS + BOARD_X) / 2, RIM_TOP - BRIDGE_DEPTH / 2, 0),
              v3((BOARD_X - RIM_X - RIM_RADIUS) / 2, BRIDGE_DEPTH / 2, BRIDGE_HALF_WIDTH), 0, rim);

    const Vec3 half_height = v3(0, (BOARD_TOP - BOARD_BOTTOM) / 2, 0);
    sprite_flat(glass, v3(x, middle, 0), v3(0, 0, BOARD_HALF_WIDTH / 0.9), v3_scale(half_height, 1 / 0.9),
                (SpriteStyle){colour_fade(HEX(0x9cc8e8), 0.24), .badge = BADGE_SQUARE});
    for (int streak = 0; streak < 2; streak++)
        sprite_flat(glass, v3(x, middle, -0.5 + 0.2 * streak), v3(0, 0, 0.1 - 0.07 * streak),
                    v3_add(half_height, v3(0, 0, 0.22)),
                    (SpriteStyle){colour_fade(COLOUR_WHITE, 0.1), .glow = 1, .badge = BADGE_SQUARE});
}

static void add_stanchion(Mesh *props, double end, int sides)
{
    const Vec3 elbow = v3(end * POLE_X, POLE_ARM_Y, 0);
    solid_limb(props, v3_at_height(elbow, 2), elbow, POLE_RADIUS * 0.8, POLE_RADIUS * 0.7, sides, STEEL);
    solid_limb(props, v3(end * (BOARD_X + BOARD_THICKNESS + POLE_ARM_RADIUS), POLE_ARM_Y, 0), elbow,
               POLE_ARM_RADIUS * 0.7, POLE_ARM_RADIUS, sides / 2, STEEL);
    solid_box(props, v3_at_height(elbow, 1.1), v3(POLE_RADIUS + 0.03, 1.1, POLE_RADIUS + 0.06), 0.08, PADDING);
    solid_box(props, v3(end * (POLE_X + 0.7), 0.3, 0), v3(0.9, 0.3, 0.62), 0.1, PADDING);
    for (int side = -1; side <= 1; side += 2)
        solid_limb(props, v3(end * (BOARD_X + 0.06), BOARD_TOP - 0.06, side * (BOARD_HALF_WIDTH - 0.06)),
                   v3(end * (BOARD_X + 1.7), POLE_ARM_Y, 0), 0.018, 0.018, 4, STEEL);
}

static void add_ball_machine(Mesh *props, int sides)
{
    const Vec3 muzzle = LAUNCHER_MUZZLE, breech = v3_add(muzzle, v3(0.42, -0.28, 0));
    const Axes barrel = axes_from(v3_sub(muzzle, breech), V3_Z);
    solid_box(props, v3_at_height(breech, 0.3), v3(0.32, 0.3, 0.36), 0.09, STEEL);
    solid_limb(props, breech, v3_lerp(breech, muzzle, 0.7), 0.25, 0.19, sides, (Paint){HEX(0x11131c), .gloss = 0.7});
    solid_ring(props, v3_lerp(breech, muzzle, 0.9), barrel, 0.18, 0.18, 0.04, sides + 2,
               (Paint){HEX(0x7c88b0), .gloss = 0.6});
}

static void add_end(Venue *venue, double end, int sides)
{
    Mesh *props = venue_mesh(venue, LAYER_PROPS);
    add_board(props, venue_mesh(venue, LAYER_GLASS), end, sides);
    add_stanchion(props, end, sides);

    const Vec3 scoreboard = v3(end * (BOARD_X + 0.3), BOARD_TOP + 0.42, 0);
    const Paint black = {HEX(0x151828), .gloss = 0.5};
    solid_box(props, v3_add(scoreboard, v3(end * 0.1, 0, 0)), v3(0.09, 0.34, 0.57), 0, black);
    solid_limb(props, v3(end * (BOARD_X + 0.9), POLE_ARM_Y, 0), v3_add(scoreboard, v3(end * 0.2, 0, 0)), 0.025, 0.025,
               4, black);
    signs_hang(venue, SIGN_SCOREBOARD, scoreboard, v3(0, 0, end), V3_UP, 0.58, COLOUR_WHITE);
}

void shootout_add_hoops(Venue *venue, bool slides)
{
    const int sides = venue->lavish ? 14 : PLAIN_SIDES;
    add_end(venue, -1, sides);
    add_ball_machine(venue_mesh(venue, LAYER_PROPS), sides);
    if (!slides) add_end(venue, 1, sides);
    for (int rail = 0; rail < 2 && slides; rail++)
        solid_box(venue_mesh(venue, LAYER_PROPS), v3(POLE_X + 1.3 * rail, 0.04, 0), v3(0.1, 0.04, HOOP_SLIDE_REACH + 1),
                  0, (Paint){COLOUR_GOLD, .gloss = 0.7, .glow = 0.2});
}

static void shift_vertices(Mesh *mesh, int first, double z)
{
    for (int i = first; i < mesh->vertex_count; i++)
        mesh->vertices[i].position[2] += (float)z;
}

void shootout_add_sliding_hoop(Actors *actors, double z)
{
    Mesh *solids = &actors->solids.mesh, *glass = &actors->back_sprites.mesh, *shadow = &actors->low_poly.mesh;
    const int first_solid = solids->vertex_count, first_glass = glass->vertex_count,
              first_shadow = shadow->vertex_count;
    add_board(solids, glass, 1, PLAIN_SIDES);
    add_stanchion(solids, 1, PLAIN_SIDES);
    add_stanchion(shadow, 1, PLAIN_SIDES);
    shift_vertices(solids, first_solid, z);
    shift_vertices(glass, first_glass, z);
    shift_vertices(shadow, first_shadow, z);
}
