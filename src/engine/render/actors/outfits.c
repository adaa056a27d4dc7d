/* What a character may wear or hold on top of any body: the Tour's outfits, and the Party Cup's trophy. */
#include "engine/render/actors/body_builder.h"
#include "engine/render/actors/motion.h"

_Static_assert(OUTFIT_CROWN + 1 == OUTFIT_COUNT, "each outfit is built here");

#define GOLD ((Paint){HEX(0xffc22e), .gloss = 1, .glow = 0.07})

static void add_shades(const BodyBuilder *body, double up)
{
    const Paint lens = {HEX(0x14121e), .gloss = 1};
    for (int side = -1; side <= 1; side += 2) {
        body_add_to_head(body, v3(side * 0.108, up, 0.248), v3(0.105, 0.082, 0.048), body->thin_sides + 2, lens);
        solid_limb(body->mesh, body_on_head(body, v3(0, up + 0.05, 0.285)),
                   body_on_head(body, v3(side * 0.215, up + 0.055, 0.235)), 0.018, 0.018, 4, GOLD);
        solid_limb(body->mesh, body_on_head(body, v3(side * 0.215, up + 0.055, 0.235)),
                   body_on_head(body, v3(side * 0.295, up + 0.04, 0)), 0.016, 0.014, 4, GOLD);
    }
}

static void add_cap(const BodyBuilder *body, double up)
{
    const Axes tipped = axes_from(axes_apply(body->face, v3(0, 1, -0.14)), body->face.z);
    const Vec3 middle = v3_add_scaled(body->head, body->face.y, 0.12 + up);
    solid_band(body->mesh, middle, tipped, v3(0.3, 0.23, 0.31), 0, PI / 2, body->sides, body->kit);
    solid_ellipsoid(body->mesh, v3_add_scaled(middle, tipped.z, 0.3), tipped, v3(0.23, 0.028, 0.23), body->sides,
                    (Paint){colour_light(body->kit.colour, 0.4), .gloss = 0.3});
    solid_sphere(body->mesh, v3_add_scaled(middle, tipped.y, 0.23), 0.04, body->thin_sides, body->trim);
}

static void add_crown(const BodyBuilder *body, double up)
{
    enum { POINTS = 6 };
    const Vec3 middle = v3_add_scaled(body->head, body->face.y, 0.26 + up);
    solid_ring(body->mesh, middle, body->face, 0.19, 0.19, 0.05, body->sides, GOLD);
    for (int point = 0; point < POINTS; point++) {
        const Vec3 way = axes_apply(body->face, v3_heading(2 * PI * (point + 0.5) / POINTS));
        const Vec3 tip = v3_add_scaled(v3_add_scaled(middle, way, 0.25), body->face.y, 0.23);
        solid_limb(body->mesh, v3_add_scaled(middle, way, 0.17), tip, 0.075, 0.012, 4, GOLD);
        if (body->detailed) solid_sphere(body->mesh, tip, 0.034, 5, body->kit);
    }
}

/* A sheet that is curved round the back, and trails as hair does. It is the kit's colour outside, with a white hem. */
static void add_cape(const BodyBuilder *body, double girth)
{
    enum { COLUMNS = 6, ROWS = 4 };
    const Pose *pose = body->character->pose;
    const Vec3 neck = body_place(body, pose->neck);
    for (int side = -1; side <= 1; side += 2) {
        const Paint paint = side > 0 ? body->kit : (Paint){HEX(0xc2203c), .gloss = 0.3, .glow = 0.04};
        for (int row = 0; row <= ROWS; row++)
            for (int column = 0; column <= COLUMNS; column++) {
                const double down = 1 - (double)row / ROWS, round = side * (1.3 - 2.6 * column / COLUMNS);
                const double fold = 0.04 * down * sin(7 * round + 5 * body->character->frame->time);
                const Vec3 out = axes_apply(body->chest, v3(sin(round), 0, -cos(round)));
                const Vec3 hung = v3_add_scaled(neck, body->chest.y, -0.8 * pose->neck.y * down);
                const Vec3 place = v3_add_scaled(hung, out, 0.14 + sqrt(down) * (0.17 + 0.2 * girth) + fold);
                mesh_add_vertex(body->mesh, v3_add_scaled(place, pose->trail, 2 * square(down)), v3_scale(out, side), 0,
                                0, row == 0 ? body->trim : paint);
            }
        mesh_stitch(body->mesh, COLUMNS, ROWS);
    }
    solid_ring(body->mesh, neck, body->chest, 0.17, 0.17, 0.035, body->sides, GOLD);
}

/* Held by its stem, in the right hand. */
static void add_trophy(const BodyBuilder *body)
{
    const Pose *pose = body->character->pose;
    const Axes axes = axes_from(pose->tool, pose->facing);
    const Vec3 grip = body_place(body, pose->hands[0]), rim = v3_add_scaled(grip, axes.y, 0.6);
    const Vec3 base = v3_add_scaled(grip, axes.y, -0.17);
    solid_ellipsoid(body->mesh, base, axes, v3(0.19, 0.07, 0.19), body->sides, GOLD);
    solid_limb(body->mesh, base, v3_add_scaled(grip, axes.y, 0.2), 0.055, 0.04, body->thin_sides, GOLD);
    solid_band(body->mesh, rim, axes, v3(0.27, 0.47, 0.27), -PI / 2, 0, body->sides, GOLD);
    solid_ellipsoid(body->mesh, rim, axes, v3(0.27, 0.02, 0.27), body->sides, GOLD);
    solid_ring(body->mesh, rim, axes, 0.27, 0.27, 0.028, body->sides, GOLD);
    for (int side = -1; side <= 1; side += 2)
        solid_ring(body->mesh, v3_add(rim, axes_apply(axes, v3(side * 0.29, -0.17, 0))), axes_from(axes.z, axes.y),
                   0.11, 0.15, 0.024, body->sides, GOLD);
}

void body_add_outfit(const BodyBuilder *body, OutfitFit fit)
{
    const Look look = body->character->look;
    if (look.outfit == OUTFIT_SHADES && body->detailed) add_shades(body, fit.eyes);
    if (look.outfit == OUTFIT_CAP) add_cap(body, fit.hat);
    if (look.outfit == OUTFIT_CAPE) add_cape(body, fit.girth);
    if (look.outfit == OUTFIT_CROWN) add_crown(body, fit.hat);
    if (look.celebration == CELEBRATION_TROPHY) add_trophy(body);
}
