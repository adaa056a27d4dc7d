/* The parts that scene.c puts together. */
#pragma once

#include "engine/render/scene.h"
#include "sports/pong/view/view.h"

#define WIRE_COLOUR HEX(0x8f6bff)
#define CATCH_COLOUR HEX(0x7dffc8)
#define ATHLETE_SCALE 0.8

#define GROUND (-2 * TABLE_HALF) /* that the cube stands on */

/* The cube, and round it the venue that the frame names. */
void cube_build(Venue *venue, const Frame *frame);
void cube_hash(Hash *hash, const Frame *frame);

/* Each adds a venue's surroundings and sets its light. */
void neon_grid_add(Venue *venue);
void rooftop_add(Venue *venue);
void stadium_add(Venue *venue);

Colour brick_colour(int row);
void table_add_actors(Actors *actors, const Scene *scene);
void table_add_marker(Actors *actors, const Scene *scene, const Marker *marker);
void rider_pose(Pose *pose, const PlayerView *player);
void rider_decorate(Actors *actors, const Scene *scene, const Character *character);
Colour paddle_colour(const Scene *scene, int seat);

/* A bar that shrinks from `middle` +- `half` as a seat tires, with a light at each end while it can catch. */
void paddle_add_gauge(Mesh *sprites, const Scene *scene, int seat, Vec3 middle, Vec3 half, Colour colour,
                      double radius);
void tunnel_add_actors(Actors *actors, const Scene *scene);

/* A neon line round the tunnel's walls. */
void tunnel_add_frame(Mesh *sprites, Vec3 eye, double z, Colour colour, double radius);

void goal_show(Effects *effects, const Frame *frame, const Event *event);
void goal_tick(Effects *effects, const Frame *frame);
void goal_add_lights(Actors *actors, const Scene *scene);
