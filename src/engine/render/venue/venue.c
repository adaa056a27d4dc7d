#include "engine/render/venue/venue.h"

static bool same_court(const SquashCourt *a, const SquashCourt *b)
{
    return a->half_x == b->half_x && a->half_z == b->half_z && a->height == b->height && a->walls == b->walls &&
           v3_distance(a->launcher, b->launcher) == 0;
}

const Set *set_for(Set sets[SET_COUNT], const Frame *frame)
{
    static void (*const BUILDERS[])(Set *) = {arena_build, squash_court_build, cube_build};
    const bool open = frame->game == GAME_OPEN;
    Set *set = &sets[open ? MODE_COUNT : frame->mode];
    if (set->built && set->terrain == frame->caveman.terrain && same_court(&set->court, &frame->squash.court))
        return set;

    set_destroy(set);
    if (open)
        open_court_build(set, &frame->squash.court);
    else if (frame->mode == MODE_CAVEMAN)
        wilds_build(set, frame->caveman.terrain);
    else
        BUILDERS[frame->mode](set);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        batch_upload(&set->layers[layer]);
        batch_measure(&set->layers[layer]);
    }
    set->court = frame->squash.court;
    set->terrain = frame->caveman.terrain;
    set->built = true;
    return set;
}

void set_destroy(Set *set)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        batch_destroy(&set->layers[layer]);
    set->built = false;
}

void set_add_floor(Set *set, double half_x, double half_z, double cell, double (*light)(Vec3 position, Vec3 normal))
{
    Mesh *mesh = set_mesh(set, LAYER_FLOOR);
    solid_panel(mesh, v3(-half_x, 0, half_z), v3(2 * half_x, 0, 0), v3(0, 0, -2 * half_z), cell, 1,
                paint_lit(COLOUR_WHITE, 0));
    mesh_bake(mesh, 0, light);
}

void set_add_lamp(Set *set, Vec3 centre, Vec3 right, Vec3 up, Colour colour)
{
    static const double HALO = 0.55; /* m */
    Mesh *mesh = set_mesh(set, LAYER_GLOWS);
    sprite_flat(mesh, centre, v3_add_scaled(v3_scale(right, 1.4), v3_unit_or(right, V3_X), HALO),
                v3_add_scaled(v3_scale(up, 1.4), v3_unit_or(up, V3_UP), HALO),
                (Ink){colour_fade(colour, 0.7), .glow = 1, .softness = 1});
    sprite_flat(mesh, centre, right, up, (Ink){colour_mix(colour, COLOUR_WHITE, 0.75), .badge = BADGE_SQUARE});
}

void set_add_bands(Set *set, const Band bands[], int count)
{
    enum { SIDES = 32 };
    Mesh *mesh = set_mesh(set, LAYER_BACKDROP);
    for (const Band *band = bands; band < bands + count; band++)
        for (int side = 0; side <= SIDES; side++)
            mesh_add_vertex(mesh, v3_at_height(v3_scale(v3_heading(2 * PI * side / SIDES), band->radius), band->height),
                            V3_UP, 0, 0, paint_lit(HEX(band->rgb), 0));
    mesh_stitch(mesh, SIDES, count - 1);
}
