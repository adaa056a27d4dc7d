/* The props of the Tour's challenges: panels on the front wall, and coins. */
#include "sports/squash/view/scene.h"

static Colour row_colour(int row)
{
    return HEX(row == ROW_LOW ? 0x2fd0ff : row == ROW_MIDDLE ? 0xffc21e : 0xff5aa8);
}

void squash_add_panels(Actors *actors, const Scene *scene)
{
    static const double GAP = 0.05; /* m */
    const SquashFrame *squash = squash_frame(scene->frame);
    for (int panel = 0; panel < panels_count(squash->panels); panel++) {
        const Vec3 centre =
            v3_add(panel_centre(squash->panels, panel, squash->court.half_x), v3(0, 0, 0.02 - squash->court.half_z));
        const Vec3 half = panel_half_size(squash->panels, panel, squash->court.half_x);
        const double opacity = panel_is_lit(squash->panels, panel) ? 0.8 + 0.1 * sin(4 * scene->frame->time) : 0.1;
        sprite_flat(
            &actors->back_sprites.mesh, centre, v3((half.x - GAP) / SQUARE_BADGE, 0, 0),
            v3(0, (half.y - GAP) / SQUARE_BADGE, 0),
            (SpriteStyle){colour_fade(row_colour(panel / squash->panels.columns), opacity), .badge = BADGE_SQUARE});
    }
}

void squash_add_coin(Actors *actors, const Scene *scene, const Marker *marker)
{
    const double time = scene->frame->time;
    const Vec3 centre = v3_at_height(marker->position, 0.45 + 0.06 * sin(5 * time));
    const Axes axes = axes_from(v3_heading(4 * time), V3_UP);
    const Paint gold = {HEX(0xffc21e), .gloss = 0.9, .glow = 0.15};
    solid_ellipsoid(&actors->solids.mesh, centre, axes, v3(0.22, 0.03, 0.22), scene->roundness, gold);
    solid_ring(&actors->solids.mesh, centre, axes, 0.22, 0.22, 0.04, scene->roundness, gold);
    sprite_on_floor(&actors->marks.mesh, marker->position, marker->radius, (SpriteStyle){gold.colour, .outline = 0.2});
}

void squash_show_prop(Effects *effects, const Frame *frame, const Event *event)
{
    (void)frame;
    if (event->kind != EVENT_PANEL && event->kind != EVENT_COIN) return;
    const Vec3 outward = event->kind == EVENT_PANEL ? V3_Z : V3_UP;
    effects_ripple(effects, v3_add_scaled(event->position, outward, 0.02), outward, COLOUR_GOLD, 1.1);
    effects_sparks(effects, event->position, v3_scale(outward, 2.5), COLOUR_GOLD, 28, 3);
    effects_excite(effects, 0.5, 0.15);
}
