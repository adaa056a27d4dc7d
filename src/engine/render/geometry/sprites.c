#include "engine/render/geometry/sprites.h"

#include "engine/render/geometry/solids.h"

/* A card is this much larger than its shape, to leave room for a badge's points and for smoothing its edge. */
static const double CARD = 1.3;
static const double CIRCLE_MARGIN = 0.06; /* m, which is all that a large circle needs */

/* A ribbon's card is at least this wide for each metre from the eye, about two pixels, however thin its line. */
static const double THINNEST_CARD = 0.0016;

static void add_corner(Mesh *mesh, Vec3 position, double u, double v, SpriteStyle style, double opacity)
{
    const Vec3 form = {style.badge, style.outline > 0 ? style.outline : 2, style.softness};
    mesh_add_vertex(mesh, position, form, u, v, (Paint){colour_fade(style.colour, opacity), .glow = style.glow});
}

void sprite_flat(Mesh *mesh, Vec3 centre, Vec3 right, Vec3 up, SpriteStyle style)
{
    const double round_card = style.softness > 0 ? 1 : min(1 + CIRCLE_MARGIN / v3_length(right), CARD);
    const double card = style.badge == BADGE_CIRCLE   ? round_card
                        : style.badge == BADGE_SQUARE ? min(round_card, 1)
                                                      : CARD;
    for (int corner = 0; corner < 4; corner++) {
        const double u = corner & 1 ? card : -card, v = corner & 2 ? card : -card;
        add_corner(mesh, v3_add_scaled(v3_add_scaled(centre, right, u), up, v), u, v, style, 1);
    }
    mesh_stitch(mesh, 1, 1);
}

void sprite_on_floor(Mesh *mesh, Vec3 centre, double radius, SpriteStyle style)
{
    sprite_flat(mesh, v3_flat(centre), v3(0, 0, radius), v3(radius, 0, 0), style);
}

void sprite_facing(Mesh *mesh, Vec3 eye, Vec3 centre, double radius, SpriteStyle style)
{
    const Axes axes = axes_from(v3_sub(eye, centre), V3_UP);
    sprite_flat(mesh, centre, v3_scale(axes.x, radius), v3_scale(axes.z, radius), style);
}

static void add_rung(Mesh *mesh, Vec3 position, Vec3 across, double radius, double half_card, SpriteStyle style,
                     double opacity)
{
    const double v = half_card / max(radius, 1e-5);
    add_corner(mesh, v3_add_scaled(position, across, -half_card), 0, -v, style, opacity);
    add_corner(mesh, v3_add_scaled(position, across, half_card), 0, v, style, opacity);
}

void sprite_ribbon(Mesh *mesh, Vec3 eye, const RibbonPoint points[], int count, SpriteStyle style)
{
    if (count < 2) return;
    Vec3 across = V3_X;
    for (int i = 0; i < count; i++) {
        const Vec3 along = v3_sub(points[i + 1 < count ? i + 1 : i].position, points[i > 0 ? i - 1 : i].position);
        const Vec3 to_eye = v3_sub(eye, points[i].position), next = v3_unit_or(v3_cross(along, to_eye), across);
        across = v3_scale(next, i > 0 ? sign_of(v3_dot(next, across)) : 1); /* no twist where it doubles back */
        const double margin = style.softness > 0 ? 0 : THINNEST_CARD * v3_length(to_eye);
        add_rung(mesh, points[i].position, across, points[i].radius, points[i].radius + margin, style,
                 points[i].opacity);
    }
    mesh_stitch(mesh, 1, count - 1);
}

void sprite_line(Mesh *mesh, Vec3 eye, Vec3 from, Vec3 to, double radius, SpriteStyle style)
{
    sprite_ribbon(mesh, eye,
                  (const RibbonPoint[]){{from, .radius = radius, .opacity = 1}, {to, .radius = radius, .opacity = 1}},
                  2, style);
}

void sprite_lattice(Mesh *mesh, Vec3 eye, Vec3 centre, Vec3 right, Vec3 up, Colour colour)
{
    for (int way = 0; way < 2; way++)
        for (int string = -2; string <= 2; string++) {
            const Vec3 middle = v3_add_scaled(centre, way ? up : right, string / 3.0);
            const Vec3 half = v3_scale(way ? right : up, sqrt(1 - square(string / 3.0)));
            sprite_line(mesh, eye, v3_sub(middle, half), v3_add(middle, half), 0.003, (SpriteStyle){.colour = colour});
        }
}

void sprite_neon(Mesh *mesh, Vec3 eye, Vec3 from, Vec3 to, Colour colour, double radius)
{
    sprite_line(mesh, eye, from, to, 7 * radius, (SpriteStyle){colour_fade(colour, 0.55), .glow = 1, .softness = 1});
    sprite_line(mesh, eye, from, to, radius,
                (SpriteStyle){colour_mix(colour, colour_fade(COLOUR_WHITE, colour.a), 0.5), .glow = 0.5});
}

void sprite_floor_arc(Mesh *mesh, Vec3 centre, double radius, double half_width, double share, SpriteStyle style)
{
    const int steps = 1 + (int)(40 * share);
    for (int step = 0; step <= steps; step++) {
        const Vec3 outward = v3_heading(2 * PI * share * step / steps);
        add_rung(mesh, v3_add_scaled(v3_flat(centre), outward, radius), outward, half_width, half_width + 0.05, style,
                 1);
    }
    mesh_stitch(mesh, 1, steps);
}
