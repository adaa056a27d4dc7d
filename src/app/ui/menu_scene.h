/* The players standing in a row on a court, behind the join screen and on the podium. It is a Frame that no
 * game made, with a camera that puts each player over a given place on the page. */
#pragma once

#include "app/play/pacer.h"
#include "engine/match/view.h"
#include "engine/render/scene_state.h"

typedef struct {
    bool present;
    Look look;
    double x;      /* on the page */
    double plinth; /* its height in metres, or 0 */
    Action action;
} Model;

typedef struct {
    Model models[MAX_SEATS];
    double floor_y; /* on the page */
    double zoom;    /* 0 is as 1 */
    double ball_x;  /* on the page, of a bouncing ball; 0 for none */
    int ball_skin;
    bool confetti;
    const Sport *cast; /* whose own characters they are, or NULL for the athletes */
} MenuSceneLayout;

typedef struct {
    Frame frame;
    SceneState scene_state;
    Pane pane;
    Pacer pacer;
} MenuScene;

void menu_scene_reset(MenuScene *scene);
void menu_scene_animate(MenuScene *scene, const MenuSceneLayout *layout, const DrawList *page, double seconds);
