/* The parts that scene.c puts together. */
#pragma once

#include "sports/basketball/view/scene.h"
#include "sports/shootout/view/view.h"

void shootout_build_venue(Venue *venue, const Frame *frame);

/* One that slides is left out, and its rails are put in. */
void shootout_add_hoops(Venue *venue, bool slides);
void shootout_add_sliding_hoop(Actors *actors, double z);

void shootout_add_marker(Actors *actors, const Scene *scene, const Marker *marker);
PoseHook shootout_pose;
