/* The contest's racks, and the dotted arc of a shot that is aimed by hand. */
#include "engine/render/actors/actors.h"

#include "engine/render/geometry/solids.h"
#include "sports/interim.h"

static const double SPACING = 2 * BASKETBALL_RADIUS + 0.015;

static void add_rack(Actors *actors, const Scene *scene, const RackView *rack)
{
    const double half_length = rack->size * SPACING / 2;
    const Vec3 rail = v3_at_height(rack->position, rack->position.y - BASKETBALL_RADIUS - 0.02);
    const Paint steel = {rack->worth[0] > 1 ? COLOUR_GOLD : HEX(0x2a3048), 0.7, 0};
    for (int rough = 0; rough < 2; rough++) {
        Mesh *mesh = rough ? &actors->rough.mesh : &actors->solids.mesh;
        solid_limb(mesh, v3_add_scaled(rail, rack->along, -half_length), v3_add_scaled(rail, rack->along, half_length),
                   0.05, 0.05, 4, steel);
        for (int end = -1; end <= 1; end += 2) {
            const Vec3 top = v3_add_scaled(rail, rack->along, end * (half_length - 0.1));
            solid_limb(mesh, v3_flat(v3_add_scaled(top, rack->along, end * 0.12)), top, 0.035, 0.035, 4, steel);
        }
    }
    for (int ball = rack->taken; ball < rack->size; ball++)
        solid_sphere(&actors->balls.mesh,
                     v3_add_scaled(rack->position, rack->along, (ball + 0.5) * SPACING - half_length),
                     BASKETBALL_RADIUS, scene->roundness * 2 / 3,
                     (Paint){COLOUR_WHITE, 0.4, rack->worth[ball] > 1 ? MONEY_GLOW : 0});
}

static void add_arc(Actors *actors, const Scene *scene)
{
    const ShootoutFrame *view = shootout_frame(scene->frame);
    const Vec3 eye = scene->camera->eye;
    for (int i = 0; i < view->arc_count; i++) {
        const bool lands = i == view->arc_count - 1 && scene->frame->game == GAME_PRACTICE;
        const double radius = scene->camera->lens * v3_distance(eye, view->arc[i]) * (lands ? 0.022 : 0.009);
        sprite_facing(&actors->sprites.mesh, eye, view->arc[i], radius,
                      (SpriteStyle){lands ? COLOUR_GOLD : COLOUR_WHITE, .outline = lands ? 0.35 : 0});
    }
}

void actors_add_shootout(Actors *actors, const Scene *scene)
{
    const ShootoutFrame *view = shootout_frame(scene->frame);
    for (int i = 0; i < view->rack_count; i++)
        add_rack(actors, scene, &view->racks[i]);
    add_arc(actors, scene);
}
