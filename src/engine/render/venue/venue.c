#include "engine/render/venue/venue.h"

#include "engine/render/scene.h"

#include <assert.h>

static void destroy_layers(Venue *venue)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        batch_destroy(&venue->layers[layer]);
}

static Venue empty_venue(bool lavish)
{
    return (Venue){
        .lavish = lavish,
        .lighting = {.sun = v3_unit_or(v3(0.2, 1, 0.3), V3_UP),
                     .sun_light = {0.8, 0.8, 0.8},
                     .sky_light = {0.4, 0.4, 0.45},
                     .ground_light = {0.3, 0.3, 0.3},
                     .shadow_reach = 8},
        .background = COLOUR_INK,
        .floor = {.shader = &PLAIN_FLOOR_SHADER},
        .walls = {.shader = &SOLID_SHADER},
        .panels = {.shader = &TEXTURED_BAKED_SHADER, .texture = {.file = "panels.png"}},
    };
}

const Venue *venue_for(VenueCache *cache, const Frame *frame, bool lavish)
{
    const GameScene *scene = frame_scene(frame);
    assert(scene->build_venue);
    Hash hash = hash_start();
    if (scene->hash_venue) scene->hash_venue(&hash, frame);

    struct CachedVenue *slot = cache->slots; /* there is one for each game, so the search ends */
    while (slot->build && slot->build != scene->build_venue)
        slot++;
    if (slot->build && slot->hash == hash.value && slot->venue.lavish == lavish) return &slot->venue;

    destroy_layers(&slot->venue);
    *slot = (struct CachedVenue){.build = scene->build_venue, .hash = hash.value, .venue = empty_venue(lavish)};
    cache->builds++;
    slot->build(&slot->venue, frame);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        batch_upload(&slot->venue.layers[layer]);
        batch_find_bounds(&slot->venue.layers[layer]);
    }
    return &slot->venue;
}

void venue_cache_destroy(VenueCache *cache)
{
    for (int i = 0; i < MAX_GAMES && cache->slots[i].build; i++) {
        destroy_layers(&cache->slots[i].venue);
        cache->slots[i].build = NULL;
    }
}

void venue_add_floor(Venue *venue, double half_x, double half_z, double cell,
                     double (*light)(Vec3 position, Vec3 normal))
{
    Mesh *mesh = venue_mesh(venue, LAYER_FLOOR);
    solid_panel(mesh, v3(-half_x, 0, half_z), v3(2 * half_x, 0, 0), v3(0, 0, -2 * half_z), cell, 1,
                paint_baked(COLOUR_WHITE, 0));
    if (light) mesh_bake(mesh, 0, light);
}

void venue_add_lamp(Venue *venue, Vec3 centre, Vec3 right, Vec3 up, Colour colour)
{
    static const double HALO = 0.55; /* m */
    Mesh *mesh = venue_mesh(venue, LAYER_GLOWS);
    sprite_flat(mesh, centre, v3_add_scaled(v3_scale(right, 1.4), v3_unit_or(right, V3_X), HALO),
                v3_add_scaled(v3_scale(up, 1.4), v3_unit_or(up, V3_UP), HALO),
                (SpriteStyle){colour_fade(colour, 0.7), .glow = 1, .softness = 1});
    sprite_flat(mesh, centre, right, up, (SpriteStyle){colour_mix(colour, COLOUR_WHITE, 0.75), .badge = BADGE_SQUARE});
}

void venue_add_beam(Venue *venue, Vec3 lamp, Vec3 end, double radius, Colour colour)
{
    enum { SIDES = 24, LENGTHS = 6 };
    static const double LAMP_RADIUS = 0.2; /* m */
    if (!venue->lavish) return;
    Mesh *mesh = venue_mesh(venue, LAYER_BEAMS);
    const Axes axes = axes_from(v3_sub(end, lamp), V3_Z);
    for (int ring = 0; ring <= LENGTHS; ring++)
        for (int side = 0; side <= SIDES; side++) {
            const double along = (double)ring / LENGTHS;
            const Vec3 outward = axes_apply(axes, v3_heading(2 * PI * side / SIDES));
            mesh_add_vertex(mesh, v3_add_scaled(v3_lerp(lamp, end, along), outward, lerp(LAMP_RADIUS, radius, along)),
                            outward, 0, along, (Paint){.colour = colour});
        }
    mesh_stitch(mesh, SIDES, LENGTHS);
}

void venue_add_bands(Venue *venue, const Band bands[], int count)
{
    enum { SIDES = 32 };
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    for (const Band *band = bands; band < bands + count; band++)
        for (int side = 0; side <= SIDES; side++)
            mesh_add_vertex(mesh, v3_at_height(v3_scale(v3_heading(2 * PI * side / SIDES), band->radius), band->height),
                            V3_UP, 0, 0, paint_baked(HEX(band->rgb), 0));
    mesh_stitch(mesh, SIDES, count - 1);
}
