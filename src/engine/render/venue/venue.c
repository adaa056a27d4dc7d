#include "engine/render/venue/venue.h"

#include "sports/interim.h"

static bool same_court(const SquashCourt *a, const SquashCourt *b)
{
    return a->half_x == b->half_x && a->half_z == b->half_z && a->height == b->height && a->walls == b->walls &&
           v3_distance(a->launcher, b->launcher) == 0;
}

const Venue *venue_for(Venue venues[VENUE_COUNT], const Frame *frame)
{
    static void (*const BUILDERS[])(Venue *) = {arena_build, squash_court_build, cube_build};
    const bool open = frame->game == GAME_OPEN;
    Venue *venue = &venues[open ? MODE_COUNT : game_mode(frame->game)];
    if (venue->built && venue->terrain == any_caveman(frame)->terrain &&
        same_court(&venue->court, &any_squash(frame)->court))
        return venue;

    venue_destroy(venue);
    if (open)
        open_court_build(venue, &any_squash(frame)->court);
    else if (game_mode(frame->game) == MODE_CAVEMAN)
        caveman_court_build(venue, any_caveman(frame)->terrain);
    else
        BUILDERS[game_mode(frame->game)](venue);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        batch_upload(&venue->layers[layer]);
        batch_measure(&venue->layers[layer]);
    }
    venue->court = any_squash(frame)->court;
    venue->terrain = any_caveman(frame)->terrain;
    venue->built = true;
    return venue;
}

void venue_destroy(Venue *venue)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        batch_destroy(&venue->layers[layer]);
    venue->built = false;
}

void venue_add_floor(Venue *venue, double half_x, double half_z, double cell,
                     double (*light)(Vec3 position, Vec3 normal))
{
    Mesh *mesh = venue_mesh(venue, LAYER_FLOOR);
    solid_panel(mesh, v3(-half_x, 0, half_z), v3(2 * half_x, 0, 0), v3(0, 0, -2 * half_z), cell, 1,
                paint_lit(COLOUR_WHITE, 0));
    mesh_bake(mesh, 0, light);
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

void venue_add_bands(Venue *venue, const Band bands[], int count)
{
    enum { SIDES = 32 };
    Mesh *mesh = venue_mesh(venue, LAYER_BACKDROP);
    for (const Band *band = bands; band < bands + count; band++)
        for (int side = 0; side <= SIDES; side++)
            mesh_add_vertex(mesh, v3_at_height(v3_scale(v3_heading(2 * PI * side / SIDES), band->radius), band->height),
                            V3_UP, 0, 0, paint_lit(HEX(band->rgb), 0));
    mesh_stitch(mesh, SIDES, count - 1);
}
