/* The parts that scene.c puts together. */
#pragma once

#include "sports/basketball/view/scene.h"
#include "sports/shootout/view/view.h"

/* Each adds all of a venue but its hoops. */
void arena_build(Venue *venue);
void shootout_build_rooftop(Venue *venue);
void shootout_build_island(Venue *venue);

/* One that slides is left out, and its rails are put in. */
void shootout_add_hoops(Venue *venue, bool slides);
void shootout_add_sliding_hoop(Actors *actors, double z);

/* The props of the Tour's challenges. */
void shootout_add_balloon(Actors *actors, const Scene *scene, const Marker *marker);
void shootout_add_geyser(Actors *actors, const Scene *scene, const Marker *marker);
