/* Turns ticks into picture and sound: their effects, the cameras, and the blend between the last two. It does not care
 * whether they come from a game, the network or a replay. */
#pragma once

#include "app/play/pacer.h"
#include "engine/audio/audio.h"
#include "engine/hud/hud.h"
#include "engine/platform/window.h"
#include "engine/render/renderer.h"

/* Hit-stop for one player, while the game goes on for the others. */
typedef struct {
    double until; /* game time */
    PlayerView player;
} HeldPose;

typedef struct {
    Pacer pacer;
    bool paused; /* only a replay's is */
    SceneState scene_state;
    Frame before, now;
    HeldPose held_poses[MAX_SEATS];

    Frame frame;           /* blended, for this instant */
    Pane panes[MAX_PANES]; /* the scene state's, directed and shaken */
    int pane_count;
    Size size;
} Viewer;

void viewer_begin(Viewer *viewer, const Frame *frame, Angle angle);

/* The same, through the camera that it has, which does not glide. */
void viewer_cut_to(Viewer *viewer, const Frame *frame);

/* Call for each tick. `audio` may be NULL. */
void viewer_take(Viewer *viewer, const Frame *frame, const Events *events, Audio *audio);

/* Moves the cameras and the players' poses. Call once before each picture. */
void viewer_animate(Viewer *viewer, Size size, double shake, double seconds);

double viewer_aspect(const Viewer *viewer);
void viewer_next_angle(Viewer *viewer);
void viewer_next_inset(Viewer *viewer);

/* Turns the orbit camera, if it is the one in use. */
void viewer_turn_orbit(Viewer *viewer, double yaw, double pitch);

void viewer_draw_pane_edges(const Viewer *viewer, DrawList *list);

/* Supplies the Hud's frame and projection. */
void viewer_draw_hud(const Viewer *viewer, Hud hud, DrawList *list);

/* Fills in the frame and the projection, which point into the viewer. */
Hud viewer_hud(const Viewer *viewer, Hud hud);

/* It points into the viewer and the overlay. */
RenderFrame viewer_render_frame(const Viewer *viewer, VideoSettings video, const DrawList *overlay);
