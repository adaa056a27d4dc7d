#include "engine/render/venue/stands.h"

#include "engine/base/random.h"

static const double SEAT_WIDTH = 0.66, OCCUPANCY = 0.9;
enum { SEATS_BETWEEN_AISLES = 13 };

static Colour any_shirt(Random *random)
{
    static const uint32_t SHIRTS[] = {0x2f7be0, 0x2f7be0, 0xf07d28, 0xf07d28, 0xe8e8f0,
                                      0x39466e, 0xd8483e, 0xf0c43c, 0x35b58a, 0x8a5fd0};
    const uint32_t rgb = SHIRTS[random_below(random, COUNT_OF(SHIRTS))];
    return colour_mix(HEX(rgb), HEX(0x56608a), random_between(random, 0.1, 0.5));
}

static void add_spectator(Mesh *mesh, Vec3 seat, Vec3 right, double brightness, Random *random)
{
    /* The shader reads its two random numbers from where a solid has its gloss and glow. */
    Paint paint = {.colour = any_shirt(random)};
    paint.gloss = random_between(random, 0, 1);
    paint.glow = random_between(random, 0, 1);
    const double size = random_between(random, 0.92, 1.08);
    for (int corner = 0; corner < 4; corner++) {
        const double u = corner & 1 ? 0.29 : -0.29, v = corner & 2 ? 0.91 : 0;
        mesh_add_vertex(mesh, v3_add_scaled(v3_add_scaled(seat, right, u * size), V3_UP, v * size),
                        v3(brightness, 0, 0), u, v, paint);
    }
    mesh_stitch(mesh, 1, 1);
}

/* Only its riser is drawn: the tread is in shadow under the crowd. */
static void add_tier(Venue *venue, Vec3 edge, Vec3 facing, double half_length, double brightness, Random *random)
{
    const Vec3 right = v3_cross(V3_UP, facing), start = v3_add_scaled(edge, right, -half_length - TIER_DEPTH);
    const Vec3 length = v3_scale(right, 2 * (half_length + TIER_DEPTH)), back = v3_scale(facing, -TIER_DEPTH);
    solid_panel(venue_mesh(venue, LAYER_STANDS), v3_add(start, back), length, v3(0, TIER_RISE, 0), INFINITY, 1,
                paint_baked(colour_light(HEX(0x22284a), square(brightness)), 0));

    const int reach = (int)(half_length / SEAT_WIDTH);
    for (int seat = -reach; seat <= reach; seat++) {
        const Vec3 place = v3_add_scaled(v3_add_scaled(edge, right, seat * SEAT_WIDTH), back, 0.55);
        if ((seat + 100 * SEATS_BETWEEN_AISLES) % SEATS_BETWEEN_AISLES == SEATS_BETWEEN_AISLES / 2) {
            sprite_flat(venue_mesh(venue, LAYER_GLOWS),
                        v3_add_scaled(v3_add_scaled(place, back, 0.4), V3_UP, TIER_RISE - 0.06), v3_scale(right, 0.2),
                        v3(0, 0.025, 0),
                        (SpriteStyle){colour_fade(HEX(0xffc27a), 0.6), .glow = 1, .badge = BADGE_SQUARE});
        } else if (random_chance(random, OCCUPANCY)) {
            const Vec3 shifted = v3_add_scaled(place, right, random_between(random, -0.08, 0.08));
            add_spectator(venue_mesh(venue, LAYER_CROWD), shifted, right,
                          brightness * random_between(random, 0.85, 1.1), random);
        }
    }
}

void stands_add(Venue *venue, Vec3 front, Vec3 facing, double half_length, double splay, int tiers)
{
    /* From the back, so that nearer spectators are blended over further ones. */
    Random random = random_seeded(7, (uint64_t)venue_mesh(venue, LAYER_CROWD)->vertex_count);
    for (int tier = tiers - 1; tier >= 0; tier--) {
        const Vec3 edge = v3_add_scaled(v3_add_scaled(front, facing, -tier * TIER_DEPTH), V3_UP, tier * TIER_RISE);
        add_tier(venue, edge, facing, half_length + tier * splay, lerp(0.72, 0.22, sqrt((double)tier / tiers)),
                 &random);
    }
}
