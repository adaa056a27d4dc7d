/* The parts that scene.c puts together. */
#pragma once

#include "engine/render/scene.h"
#include "sports/pong/view/view.h"

#define WIRE_COLOUR HEX(0x8f6bff)
#define CATCH_COLOUR HEX(0x7dffc8)
#define ATHLETE_SCALE 0.8

void cube_build(Venue *venue, const Frame *frame);
void table_add_actors(Actors *actors, const Scene *scene);
void table_add_marker(Actors *actors, const Scene *scene, const Marker *marker);
void rider_pose(Pose *pose, const PlayerView *player);
void rider_decorate(Actors *actors, const Scene *scene, const Character *character);
Colour paddle_colour(const Scene *scene, int seat);

/* A bar that shrinks from `middle` +- `half` as a seat tires, with a light at each end while it can catch. */
void paddle_add_gauge(Mesh *sprites, const Scene *scene, int seat, Vec3 middle, Vec3 half, Colour colour,
                      double radius);
void tunnel_add_actors(Actors *actors, const Scene *scene);
