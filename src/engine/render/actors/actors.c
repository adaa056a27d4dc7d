#include "engine/render/actors/actors.h"

#include "engine/render/actors/character.h"
#include "sports/interim.h"

#include <stddef.h>

enum { ROUGH_ROUNDNESS = 7 };

static void for_each_batch(Actors *actors, void (*act)(Batch *batch))
{
    Batch *const batches[] = {&actors->solids,    &actors->rough, &actors->cords,   &actors->balls,
                              &actors->onlookers, &actors->marks, &actors->scenery, &actors->sprites};
    for (size_t i = 0; i < sizeof batches / sizeof(Batch *); i++)
        act(batches[i]);
}

static void empty(Batch *batch)
{
    mesh_clear(&batch->mesh);
}

void actors_destroy(Actors *actors)
{
    for_each_batch(actors, batch_destroy);
}

void actors_add_helper_shadow(Actors *actors, const Scene *scene, Vec3 point, double radius, SpriteStyle ink)
{
    if (!scene->picture->helper_shadows) return;
    sprite_on_floor(&actors->marks.mesh, point, radius, ink);
    ink.colour = colour_fade(ink.colour, 0.6);
    if (point.y < any_squash(scene->frame)->court.height)
        sprite_flat(&actors->sprites.mesh, v3(point.x, point.y, 0.02 - any_squash(scene->frame)->court.half_z),
                    v3(radius, 0, 0), v3(0, radius, 0), ink);
}

static void add_player(Actors *actors, const Scene *scene, int seat)
{
    const Frame *frame = scene->frame;
    const Vec3 position = frame->seats[seat].player.position;
    const Character character = {frame->seats[seat].look,
                                 position,
                                 &scene->stage->poses[seat],
                                 game_mode(frame->game) == MODE_SQUASH,
                                 frame->time,
                                 any_caveman(frame)->cavemen[seat].weapon};
    void (*const build)(Mesh *, const Character *, int) =
        game_mode(frame->game) == MODE_CAVEMAN ? character_build_tribal : character_build;
    if (!scene->pane->first_person || seat != scene->pane->eyes_of)
        build(&actors->solids.mesh, &character, scene->roundness);
    build(&actors->rough.mesh, &character,
          scene->picture->quality == QUALITY_HIGH ? scene->roundness : ROUGH_ROUNDNESS);

    const bool waiting = frame->turn != NO_SEAT && frame->turn != seat;
    const SpriteStyle ring = {colour_fade(theme_kit_colour(frame_kit(scene->frame, seat)), waiting ? 0.45 : 1),
                              .badge = (Badge)frame_badge(scene->frame, seat), .outline = waiting ? 0.1 : 0.18};
    sprite_on_floor(&actors->marks.mesh, position, 0.55,
                    (SpriteStyle){colour_fade(COLOUR_BLACK, 0.3 * ramp(position.y, 0.8, 0)), .softness = 1});
    if (frame->phase != PHASE_OVER)
        sprite_on_floor(&actors->marks.mesh, position, game_mode(frame->game) == MODE_CAVEMAN ? 0.65 : 0.52, ring);
    if (!character.has_racket) return;

    character_string_racket(&actors->sprites.mesh, &character, scene->camera->eye);
    const Vec3 face = v3_add_scaled(v3_add(position, character.pose->hands[0]), character.pose->racket, RACKET_LENGTH);
    actors_add_helper_shadow(
        actors, scene, face, 0.12,
        (SpriteStyle){colour_fade(theme_kit_colour(frame_kit(scene->frame, seat)), 0.45), .outline = 0.25});
}

void actors_build(Actors *actors, const Scene *scene)
{
    const Frame *frame = scene->frame;
    const Effects *effects = &scene->stage->effects;
    for_each_batch(actors, empty);

    effects_draw_ball_marks(effects, &actors->sprites.mesh);
    actors_add_markers(actors, scene);
    if (game_mode(frame->game) == MODE_SHOOTOUT) actors_add_shootout(actors, scene);
    if (game_mode(frame->game) == MODE_CAVEMAN) actors_add_caveman(actors, scene);
    if (game_mode(frame->game) == MODE_SQUASH) actors_add_squash(actors, scene);
    if (game_mode(frame->game) == MODE_PONG)
        (frame->game == GAME_TUNNEL ? actors_add_tunnel : actors_add_table)(actors, scene);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        actors->player_starts[seat] = actors->solids.mesh.index_count;
        if (seat < frame->seat_count && frame->seats[seat].player.visible) add_player(actors, scene, seat);
    }
    actors->player_starts[MAX_SEATS] = actors->solids.mesh.index_count;
    actors_add_balls(actors, scene);

    for (int i = 0; i < COUNT_OF(effects->nets) && mode_has_hoops(game_mode(frame->game)); i++) {
        net_draw(&effects->nets[i], &actors->sprites.mesh, scene->camera->eye);
        net_draw(&effects->nets[i], &actors->cords.mesh, v3_add_scaled(effects->nets[i].ring, scene->sun, 2));
    }
    particles_draw(&effects->particles, &actors->sprites.mesh, scene->camera->eye);
}

void actors_upload(Actors *actors)
{
    for_each_batch(actors, batch_upload);
}
