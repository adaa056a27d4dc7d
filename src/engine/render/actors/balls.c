/* Balls, with their trails and helper shadows. */
#include "engine/render/actors/actors.h"

#include "engine/render/geometry/solids.h"
#include "sports/interim.h"

/* The least radius on screen, as a share of half the picture's height: 7 pixels at 720, and 5 in an inset. */
static const double SMALLEST_ON_SCREEN = 7.0 / 360;
static const double CAVEMAN_BALL = 0.22; /* m, to suit the players */
static const double DENT_SECONDS = 0.09;
static const double TRAIL_SECONDS[MODE_COUNT] = {0.33, 0.16, 0.26, 0.25};

double actors_ball_radius(const BallView *ball, const Camera *camera, double pane_height)
{
    const double ahead = v3_dot(v3_sub(ball->position, camera->eye), camera_forward(camera));
    return max(ball->radius, SMALLEST_ON_SCREEN * lerp(0.65, 1, pane_height) / pane_height * camera->lens * ahead);
}

/* A ball that is drawn larger than life is moved just enough to keep it out of the floor and walls. */
static Vec3 lifted(Vec3 position, double radius, const Frame *frame)
{
    const SquashCourt *court = &any_squash(frame)->court;
    position.y = max(position.y, radius);
    if (game_mode(frame->game) != MODE_SQUASH) return position;
    return v3(clamp(position.x, radius - court->half_x, court->half_x - radius), position.y,
              clamp(position.z, radius - court->half_z, court->half_z - radius));
}

/* Scales the vertices from `first` on along one axis, and the other way across it so that the volume holds. */
static void squash(Mesh *mesh, int first, Vec3 centre, Vec3 axis, double factor)
{
    for (int i = first; i < mesh->vertex_count; i++) {
        float *position = mesh->vertices[i].position;
        const Vec3 offset = v3_sub(v3(position[0], position[1], position[2]), centre), across = v3_across(offset, axis);
        const Vec3 moved =
            v3_add_scaled(v3_add_scaled(centre, v3_sub(offset, across), factor), across, 1 / sqrt(factor));
        position[0] = (float)moved.x;
        position[1] = (float)moved.y;
        position[2] = (float)moved.z;
    }
}

static void add_sphere(Mesh *mesh, const Scene *scene, int number, Vec3 centre, double radius)
{
    const BallView *ball = &scene->frame->balls[number];
    const Quat turn = ball->orientation;
    const Axes axes = {quat_rotate(turn, V3_X), quat_rotate(turn, V3_UP), quat_rotate(turn, V3_Z)};
    const bool neon = game_mode(scene->frame->game) == MODE_PONG;
    const Paint paint = {neon ? colour_mix(effects_ball_colour(ball), COLOUR_WHITE, 0.65) : COLOUR_WHITE, 0.4,
                         neon                                            ? 0.6
                         : ball->money                                   ? MONEY_GLOW
                         : ball->on_fire                                 ? 0.4
                         : game_mode(scene->frame->game) == MODE_CAVEMAN ? 0.2
                                                                         : 0.06};
    const int first = mesh->vertex_count;
    solid_ellipsoid(mesh, centre, axes, v3(radius, radius, radius), scene->roundness, paint);

    const Dent *dent = &scene->stage->effects.dents[number];
    const double dented = dent->depth * ramp(scene->frame->time - dent->time, DENT_SECONDS, 0);
    if (dented > 0)
        squash(mesh, first, centre, dent->normal, 1 - dented);
    else if (!ball->carried)
        squash(mesh, first, centre, v3_unit_or(ball->velocity, V3_UP),
               1 + 0.25 * ramp(v3_length(ball->velocity), 12, 30));
}

static void add_ball(Actors *actors, const Scene *scene, int number)
{
    const Frame *frame = scene->frame;
    const BallView *ball = &frame->balls[number];
    const Vec3 eye = scene->camera->eye;
    const double radius = max(actors_ball_radius(ball, scene->camera, scene->pane->area.height),
                              game_mode(frame->game) == MODE_CAVEMAN ? CAVEMAN_BALL : 0) *
                          ball->size;
    const Vec3 centre = lifted(ball->position, radius, frame);
    const Colour colour = effects_ball_colour(ball);
    const bool neon = game_mode(frame->game) == MODE_PONG;
    add_sphere(&actors->balls.mesh, scene, number, centre, radius);

    if (ball->seat != NO_SEAT || neon || frame->game == GAME_OPEN)
        trail_draw(&scene->stage->effects.trails[number], &actors->sprites.mesh, eye,
                   (RibbonPoint){centre, radius * (neon ? 1.5 : 1.15), 0.85}, frame->time,
                   TRAIL_SECONDS[game_mode(frame->game)],
                   (SpriteStyle){colour, .glow = neon ? 0.8 : 0.15, .softness = neon ? 1 : 0.5});
    if (game_mode(frame->game) == MODE_CAVEMAN) /* a ring that shows through the scrum */
        sprite_facing(&actors->sprites.mesh, eye, v3_add_scaled(centre, v3_unit_or(v3_sub(eye, centre), V3_UP), 2.5),
                      1.3 * radius * (1 - 2.5 / v3_distance(eye, centre)),
                      (SpriteStyle){colour_fade(COLOUR_WHITE, 0.85), .outline = 0.14});
    if (neon) {
        sprite_facing(&actors->sprites.mesh, eye, v3_add_scaled(centre, v3_unit_or(v3_sub(eye, centre), V3_UP), 1),
                      3.4 * radius, (SpriteStyle){colour_fade(colour, 0.55), .glow = 1, .softness = 1});
    }
    actors_add_helper_shadow(actors, scene, centre, radius * 1.15,
                             (SpriteStyle){.colour = colour_fade(COLOUR_INK, 0.62)});
    if (ball->seat != NO_SEAT && !ball->carried)
        actors_add_helper_shadow(actors, scene, centre, radius * 1.75,
                                 (SpriteStyle){colour_fade(colour, 0.9), .outline = 0.24});
}

void actors_add_balls(Actors *actors, const Scene *scene)
{
    for (int number = 0; number < MAX_BALLS; number++)
        if (scene->frame->balls[number].visible && scene->frame->balls[number].size > 0.01)
            add_ball(actors, scene, number);
}
