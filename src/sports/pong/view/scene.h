/* The parts that scene.c puts together. */
#pragma once

#include "engine/render/scene.h"
#include "sports/pong/view/view.h"

#define WIRE_COLOUR HEX(0x8f6bff)

void cube_build(Venue *venue, const Frame *frame);
void table_add_actors(Actors *actors, const Scene *scene);
void table_add_marker(Actors *actors, const Scene *scene, const Marker *marker);
void tunnel_add_actors(Actors *actors, const Scene *scene);
