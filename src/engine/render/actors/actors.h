/* Everything that moves, built as meshes again for each pane of each frame. The renderer owns one Actors; the engine
 * and a sport's hooks add to its meshes. Building needs no OpenGL. */
#pragma once

#include "engine/render/gpu/batch.h"
#include "engine/render/scene_state.h"
#include "engine/render/video_settings.h"

/* Starts as all zeros. */
typedef struct {
    Batch solids;                     /* equipment, then each seat's player */
    int player_starts[MAX_SEATS + 1]; /* where each begins among the indices */
    Batch low_poly;                   /* the same with few triangles, for shadows and reflections */
    Batch balls;                      /* with the ball's texture */
    Batch baked;                      /* solids whose light is baked in, and which cast no shadow */
    Batch marks;                      /* sprites that lie on the floor */
    Batch back_sprites;               /* sprites that are drawn behind all others */
    Batch sprites;                    /* sprites in the air or on the walls */
    Batch shadow_sprites;             /* sprites that face the sun, and only cast shadows */
    Batch ghost;                      /* solids that are drawn see-through */
    Batch darkness;                   /* blended over the whole picture, when the lights are out */
} Actors;

/* What one pane's actors are built from. */
typedef struct {
    const Frame *frame;
    const SceneState *state;
    const VideoSettings *video;
    const Pane *pane;
    const Camera *camera; /* the pane's */
    Vec3 sun;             /* toward the key light */
    int roundness;        /* the sides of a head, at this quality */
    double aspect;        /* of the pane */
    const Frame *ghost;   /* an earlier run, or NULL */
} Scene;

/* The scene's state must have been advanced with a frame of the same game. */
void actors_build(Actors *actors, const Scene *scene);
void actors_upload(Actors *actors);
void actors_destroy(Actors *actors);

/* For actors_build: the twist that puts the lights out. */
void darkness_build(Mesh *mesh, const Scene *scene);

#define GOLDEN_GLOW 1.0 /* of a ball that is worth more; it turns leather gold */

/* The radius that a ball is drawn with: larger than life when it would be too small to follow. */
double actors_ball_radius(const BallView *ball, const Camera *camera, double pane_height);

/* Marks the floor straight below a point, and in a Room the front wall straight ahead of it. */
void actors_add_helper_shadow(Actors *actors, const Scene *scene, Vec3 point, double radius, SpriteStyle style);
