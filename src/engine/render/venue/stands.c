#include "engine/render/venue/stands.h"

#include "engine/base/random.h"

static const double SEAT_WIDTH = 0.76;
static const double ARM_RADIUS = 0.055;      /* as in shaders/crowd.glsl */
static const uint32_t HALL_SHADE = 0x3c466e; /* which mutes every colour in the stands */
enum { SEATS_BETWEEN_AISLES = 12 };

typedef struct {
    Vec3 seat;
    Axes axes; /* z faces the court */
    double size;
    double own; /* from 0 to 1: sets its hair style, its rhythm, and how soon it cheers */
    Colour shirt, skin;
    double hair; /* its shade, as a share of the skin's */
} Spectator;

/* Each block of seats between two aisles leans to one team's colour. */
static Spectator any_spectator(Vec3 seat, Vec3 facing, int block, double brightness, Random *random)
{
    static const uint32_t SHIRTS[] = {0xa4a8bc, 0x39466e, 0x2a2f45, 0x6a7390, 0xc8483e, 0xd8b03c, 0x35a580, 0x7a5fc0};
    Spectator spectator = {.seat = seat};
    spectator.axes =
        axes_from(V3_UP, v3_add_scaled(facing, v3_cross(V3_UP, facing), random_between(random, -0.3, 0.3)));
    spectator.size = random_chance(random, 0.1) ? 0.8 : random_between(random, 0.95, 1.2);
    spectator.own = random_between(random, 0, 1);
    spectator.hair = 0.14 + 0.7 * pow(random_between(random, 0, 1), 4);
    const uint32_t plain = SHIRTS[random_below(random, COUNT_OF(SHIRTS))];
    const Colour shirt = random_chance(random, 0.45) ? theme_kit_colour(block % 2) : HEX(plain);
    const Colour skin = colour_mix(HEX(0xf0c4a0), HEX(0x80543a), random_between(random, 0, 1));
    const double light = square(brightness * random_between(random, 0.8, 1.1));
    spectator.shirt = colour_light(colour_mix(shirt, HEX(HALL_SHADE), 0.4), light);
    spectator.skin = colour_light(colour_mix(skin, HEX(HALL_SHADE), 0.22), light);
    return spectator;
}

/* The shader reads these two numbers from where a solid has its gloss and glow. */
static Paint paint_of(const Spectator *spectator, Colour colour)
{
    return (Paint){colour, .gloss = spectator->own, .glow = spectator->size / 2};
}

static double heading_of(const Spectator *spectator)
{
    return atan2(spectator->axes.z.x, spectator->axes.z.z);
}

/* Its four corners all lie at the seat, and the shader spreads them. */
static void add_card(Mesh *mesh, const Spectator *spectator)
{
    const Vec3 skin = {spectator->skin.r, spectator->skin.g, spectator->skin.b};
    for (int corner = 0; corner < 4; corner++)
        mesh_add_vertex(mesh, spectator->seat, skin, heading_of(spectator), spectator->hair,
                        paint_of(spectator, spectator->shirt));
    mesh_stitch(mesh, 1, 1);
}

static Vec3 on_body(const Spectator *spectator, Vec3 local)
{
    return v3_add_scaled(spectator->seat, axes_apply(spectator->axes, local), spectator->size);
}

static void add_body(Mesh *mesh, const Spectator *spectator)
{
    const double size = spectator->size, style = fmod(spectator->own * 11, 1), arm = ARM_RADIUS * size;
    const Axes axes = spectator->axes, tipped_back = axes_from(axes_apply(axes, v3(0, 1, -0.8)), axes.z);
    const Paint shirt = paint_of(spectator, spectator->shirt), skin = paint_of(spectator, spectator->skin);
    const Paint hair = paint_of(spectator, colour_light(spectator->skin, square(spectator->hair)));
    const Paint trousers = paint_of(spectator, colour_light(colour_mix(spectator->shirt, HEX(HALL_SHADE), 0.5), 0.3));
    const Vec3 head = on_body(spectator, v3(0, 0.68, 0.03));
    const int first = mesh->vertex_count;
    for (int side = -1; side <= 1; side += 2)
        solid_limb(mesh, on_body(spectator, v3(0.085 * side, -0.25, 0)), on_body(spectator, v3(0.075 * side, 0.1, 0)),
                   0.06 * size, 0.09 * size, 4, trousers);
    solid_limb(mesh, on_body(spectator, v3(0, 0.16, 0)), on_body(spectator, v3(0, 0.36, -0.01)), 0.165 * size,
               0.19 * size, 8, shirt);
    solid_sphere(mesh, head, 0.148 * size, 8, skin);
    solid_band(mesh, head, tipped_back, v3_scale(v3(0.165, lerp(0.165, 0.22, square(style)), 0.165), size),
               lerp(0.25, -0.1, style), PI / 2, 8, hair);

    /* The arms hang straight down, and the shader swings them. */
    const int first_of_arms = mesh->vertex_count;
    const double shoulder = on_body(spectator, v3(0, 0.43, 0)).y;
    for (int side = -1; side <= 1; side += 2)
        solid_limb(mesh, on_body(spectator, v3(0.19 * side, 0.43, 0)), on_body(spectator, v3(0.26 * side, 0.05, 0)),
                   arm, arm, 4, shirt);
    for (int i = first; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        const double drop = max(shoulder - vertex->position[1] + arm * vertex->normal[1], 0);
        vertex->uv[0] = (float)heading_of(spectator);
        vertex->uv[1] = i < first_of_arms ? -1 : (float)drop;
        if (i >= first_of_arms && drop > 2 * arm) colour_pack(spectator->skin, vertex->colour);
    }
}

/* An upright panel that is lit at its top and shaded at its foot. */
static void add_upright(Mesh *mesh, Vec3 foot, Vec3 half_width, double height, Colour colour)
{
    for (int corner = 0; corner < 4; corner++)
        mesh_add_vertex(mesh,
                        v3_add(v3_add_scaled(foot, half_width, corner & 1 ? 1 : -1), v3(0, corner & 2 ? height : 0, 0)),
                        V3_UP, 0, 0, paint_baked(colour_light(colour, corner & 2 ? 1 : 0.3), 0));
    mesh_stitch(mesh, 1, 1);
}

/* Only its riser is drawn: the tread is in shadow under the crowd. `height` is from 0 at the front tier to 1 at the
 * back, where it is darker and emptier. */
static void add_tier(Venue *venue, Vec3 edge, Vec3 facing, double half_length, double height, Random *random)
{
    Mesh *stands = venue_mesh(venue, LAYER_STANDS);
    const double brightness = lerp(0.7, 0.25, sqrt(height)), occupancy = lerp(0.95, 0.45, height);
    const Vec3 right = v3_cross(V3_UP, facing), back = v3_scale(facing, -TIER_DEPTH);
    const int reach = (int)(half_length / SEAT_WIDTH);
    for (int seat = -reach; seat <= reach; seat++) {
        const int number = seat + 100 * SEATS_BETWEEN_AISLES + SEATS_BETWEEN_AISLES / 2;
        const Vec3 middle = v3_add_scaled(edge, right, seat * SEAT_WIDTH);
        if (number % SEATS_BETWEEN_AISLES == 0) {
            for (int step = 0; step < 2; step++)
                add_upright(stands,
                            v3_add(v3_add_scaled(middle, back, 0.45 + 0.5 * step), v3(0, step * TIER_RISE / 2, 0)),
                            v3_scale(right, 0.3), TIER_RISE / 2, colour_light(HEX(0x4a568c), square(brightness)));
        } else if (random_chance(random, occupancy)) {
            Vec3 place = v3_add_scaled(middle, right, random_between(random, -0.1, 0.1));
            place = v3_add_scaled(place, back, random_between(random, 0.35, 0.7));
            const Spectator spectator = any_spectator(place, facing, number / SEATS_BETWEEN_AISLES, brightness, random);
            (venue->lavish ? add_body : add_card)(venue_mesh(venue, LAYER_CROWD), &spectator);
        } else if (venue->lavish || height < 0.4) {
            add_upright(stands, v3_add_scaled(middle, back, 0.85), v3_scale(right, 0.27), 0.42,
                        colour_light(HEX(0x28408c), square(brightness)));
        }
    }
    add_upright(stands, v3_add(edge, back), v3_scale(right, half_length + TIER_DEPTH), TIER_RISE,
                colour_light(HEX(0x262c52), square(brightness)));
}

void stands_add(Venue *venue, Vec3 front, Vec3 facing, double half_length, double splay, int tiers)
{
    /* From the back, so that nearer cards are blended over further ones. */
    Random random = random_seeded(7, (uint64_t)venue_mesh(venue, LAYER_STANDS)->vertex_count);
    for (int tier = tiers - 1; tier >= 0; tier--) {
        const Vec3 edge = v3_add_scaled(v3_add_scaled(front, facing, -tier * TIER_DEPTH), V3_UP, tier * TIER_RISE);
        add_tier(venue, edge, facing, half_length + tier * splay, (double)tier / tiers, &random);
    }
}
