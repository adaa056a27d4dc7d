/* The two backboards: slabs of amber in frames of bone, on tusks. A slab is made of shards, whose places follow from
 * the frame alone, so a replay can start or go back at any moment of a break. */
#include "sports/caveman/view/scene.h"

enum { COLUMNS = 5, ROWS = 3 };
static const double HALF_WIDTH = 0.9, HALF_HEIGHT = 0.58, HALF_THICKNESS = 0.03; /* m */

static Vec3 board_middle(double end)
{
    return v3(end * (BOARD_X + 0.14), (BOARD_BOTTOM + BOARD_TOP) / 2 + 0.05, 0);
}

/* It is turned a little toward the sideline, from where it would be a line. */
static Axes board_axes(double end)
{
    static const double TURN = 24 * DEGREES;
    return axes_from(V3_UP, v3(-end * cos(TURN), 0, sin(TURN)));
}

static void add_bone(Mesh *mesh, Vec3 from, Vec3 to, double radius)
{
    const Paint paint = {BONE, .gloss = 0.3, .glow = 0.03};
    const Vec3 across = v3_scale(v3_unit_or(v3_cross(v3_sub(to, from), V3_X), V3_Z), 0.8 * radius);
    solid_limb(mesh, from, to, radius, radius, 6, paint);
    for (int knob = 0; knob < 4; knob++)
        solid_sphere(mesh, v3_add_scaled(knob & 1 ? from : to, across, knob & 2 ? 1 : -1), 1.45 * radius, 6, paint);
}

void caveman_add_board_frame(Mesh *mesh, double end)
{
    const Axes axes = board_axes(end);
    const Vec3 middle = board_middle(end);
    for (int side = -1; side <= 1; side += 2) {
        add_bone(mesh, v3_add(middle, axes_apply(axes, v3(-1.05, HALF_HEIGHT * side, 0))),
                 v3_add(middle, axes_apply(axes, v3(1.05, HALF_HEIGHT * side, 0))), 0.06);
        add_bone(mesh, v3_add(middle, axes_apply(axes, v3(HALF_WIDTH * side, -0.72, 0))),
                 v3_add(middle, axes_apply(axes, v3(HALF_WIDTH * side, 0.72, 0))), 0.06);
    }

    enum { PIECES = 6 };
    Vec3 from = {end * 15, 0, 0};
    for (int piece = 1; piece <= PIECES; piece++) {
        const double share = (double)piece / PIECES;
        const Vec3 to = {end * (lerp(15, BOARD_X + 0.3, square(share)) + 0.5 * sin(PI * share)),
                         3.5 * sin(share * PI / 2), 0};
        solid_limb(mesh, from, to, lerp(0.36, 0.12, share - 1.0 / PIECES), lerp(0.36, 0.12, share), 8,
                   (Paint){BONE, .gloss = 0.4});
        from = to;
    }
    solid_ellipsoid(mesh, v3(end * 15.1, 0.1, 0), WORLD_AXES, v3(0.9, 0.55, 1), 8,
                    (Paint){colour_light(theme_kit_colour(end > 0), 0.6), .gloss = 0.2});
}

/* Where shards meet, along the board's axes. Those inside are moved off the grid. */
static Vec3 grid_corner(int column, int row)
{
    const double across = column % COLUMNS ? 0.13 * sin(7.1 * column + 2.9 * row) : 0,
                 up = row % ROWS ? 0.13 * sin(4.3 * column + 5.3 * row) : 0;
    return v3(HALF_WIDTH * (2.0 * column / COLUMNS - 1) + across, HALF_HEIGHT * (2.0 * row / ROWS - 1) + up, 0);
}

/* A shard tumbles in an arc, and lands flat. Mending plays that backward. */
static void add_shard(Mesh *mesh, double end, Board board, int column, int row)
{
    Random random = random_seeded((uint64_t)column, (uint64_t)row);
    const double seconds = random_between(&random, 0.8, 1.25), reach = random_between(&random, 0.8, 4.2),
                 arch = random_between(&random, 1.2, 2.2), shade = random_between(&random, 0, 1);
    const double flown =
        min(board.broken_ticks * TICK_SECONDS / seconds, 1) * ease(board.mending_ticks, MENDING_TICKS, 0);
    const Axes whole = board_axes(end);
    const Vec3 centre = v3_lerp(grid_corner(column, row), grid_corner(column + 1, row + 1), 0.5),
               home = v3_add(board_middle(end), axes_apply(whole, centre)),
               landing = {home.x - end * reach, 2 * HALF_THICKNESS, (2 + reach / 2) * home.z + shade - 0.5};
    const Vec3 place = v3_add_scaled(v3_lerp(home, landing, flown), V3_UP, 4 * arch * flown * (1 - flown));
    const double turn = flown * PI * (0.5 + (column + row) % 3), yaw = flown * 6 * (shade - 0.5);
    const Vec3 ahead = v3_add_scaled(v3_scale(whole.z, cos(yaw)), whole.x, sin(yaw));
    const Axes axes = axes_from(v3_add_scaled(v3_scale(V3_UP, cos(turn)), ahead, -sin(turn)),
                                v3_add_scaled(v3_scale(ahead, cos(turn)), V3_UP, sin(turn)));
    const Paint amber = {colour_mix(HEX(0xe07818), HEX(0xffb83c), shade), .gloss = 0.6, .glow = 0.12};
    for (int face = -1; face <= 1; face += 2) {
        for (int corner = 0; corner < 4; corner++) {
            Vec3 offset = v3_sub(grid_corner(column + ((corner & 1) ^ (face < 0)), row + corner / 2), centre);
            offset = v3_scale(offset, 1 + 0.4 * flown); /* so that it shows from the sideline */
            offset.z = face * HALF_THICKNESS;
            mesh_add_vertex(mesh, v3_add(place, axes_apply(axes, offset)), v3_scale(axes.z, face), 0, 0, amber);
        }
        mesh_stitch(mesh, 1, 1);
    }
}

void caveman_add_board(Mesh *mesh, double end, Board board)
{
    for (int shard = 0; shard < COLUMNS * ROWS; shard++)
        add_shard(mesh, end, board, shard % COLUMNS, shard / COLUMNS);
    if (board.broken_ticks > 0) return;
    const Axes axes = board_axes(end);
    solid_ring(mesh, v3_add(board_middle(end), axes_apply(axes, v3(0, -0.1, 0.05))), axes_from(axes.z, V3_UP), 0.34,
               0.27, 0.03, 10, (Paint){BONE, .glow = 0.1});
}
