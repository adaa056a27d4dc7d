/* Everything that moves, built afresh for each camera from a frame and the stage. */
#pragma once

#include "engine/render/gpu/batch.h"
#include "engine/render/picture.h"
#include "engine/render/stage.h"

/* Starts as all zeros. */
typedef struct {
    Batch solids;                     /* equipment, then each seat's player */
    int player_starts[MAX_SEATS + 1]; /* where each begins among the indices */
    Batch rough;                      /* the same with few triangles, for shadows and reflections */
    Batch cords;                      /* the nets, turned to the light for their shadows */
    Batch balls;
    Batch onlookers; /* with their light baked in */
    Batch marks;     /* sprites that lie on the floor */
    Batch scenery;   /* those that the rest are always in front of */
    Batch sprites;   /* and those in the air or on the walls */
} Actors;

/* What the builders of actors work from. */
typedef struct {
    const Frame *frame;
    const SceneState *stage;
    const VideoSettings *picture;
    const Pane *pane;
    const Camera *camera; /* the pane's */
    Vec3 sun;
    int roundness;
} Scene;

void actors_build(Actors *actors, const Scene *scene);
void actors_upload(Actors *actors);
void actors_destroy(Actors *actors);

/* The parts of actors_build. */
void actors_add_balls(Actors *actors, const Scene *scene);
void actors_add_caveman(Actors *actors, const Scene *scene);
void actors_add_markers(Actors *actors, const Scene *scene);
void actors_add_shootout(Actors *actors, const Scene *scene);
void actors_add_squash(Actors *actors, const Scene *scene);
void actors_add_table(Actors *actors, const Scene *scene);
void actors_add_tunnel(Actors *actors, const Scene *scene);

#define MONEY_GLOW 1.0 /* turns the leather gold */
#define WIRE_COLOUR HEX(0x8f6bff)

/* The radius that a ball is drawn with: larger than life when it would be too small to follow. */
double actors_ball_radius(const BallView *ball, const Camera *camera, double pane_height);

/* Marks the floor straight below a point, and in squash the front wall straight ahead of it. */
void actors_add_helper_shadow(Actors *actors, const Scene *scene, Vec3 point, double radius, SpriteStyle ink);
