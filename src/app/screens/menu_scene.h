/* The players standing in a row on a court, behind the join screen and on the podium. It is a Frame that no
 * game made, with a camera that puts each player over a given place on the page. */
#pragma once

#include "app/play/pacer.h"
#include "engine/render/stage.h"

typedef struct {
    bool present;
    Look look;
    double x;      /* on the page */
    double plinth; /* its height in metres, or 0 */
    Action action;
} Figurine;

typedef struct {
    Figurine figurines[MAX_SEATS];
    double floor_y; /* on the page */
    bool confetti, in_the_wilds;
} Arrangement;

typedef struct {
    Frame frame;
    Stage stage;
    Pane pane;
    Pacer pacer;
} Tableau;

void tableau_reset(Tableau *tableau);
void tableau_advance(Tableau *tableau, const Arrangement *arrangement, const DrawList *page, double seconds);
