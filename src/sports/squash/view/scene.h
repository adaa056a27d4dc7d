/* The parts that scene.c puts together. */
#pragma once

#include "engine/render/scene.h"
#include "sports/squash/view/view.h"

/* From the hand to the middle of the racket's face, in metres. */
#define RACKET_LENGTH 0.5

void singles_court_build(Venue *venue, const Frame *frame);
void doubles_court_build(Venue *venue, const Frame *frame);
void open_court_build(Venue *venue, const Frame *frame);

/* Each adds what surrounds a match court of this width, and changes the light to suit. */
void squash_add_club(Venue *venue, double half_x);
void squash_add_yard(Venue *venue, double half_x);
void squash_add_rooftop(Venue *venue, double half_x);

/* A challenge's props, in props.c. */
void squash_add_panels(Actors *actors, const Scene *scene);
void squash_add_coin(Actors *actors, const Scene *scene, const Marker *marker);
void squash_show_prop(Effects *effects, const Frame *frame, const Event *event);

/* Gives either court its light, and its maple and plaster with these shaders. */
void squash_court_dress(Venue *venue, const Shader *floor, const Shader *walls);

/* What the moves of a match look like, in moves.c. */
void squash_add_marker(Actors *actors, const Scene *scene, const Marker *marker);
void squash_show_move(Effects *effects, const Frame *frame, const Event *event);
void squash_trail_signature(Effects *effects, const Frame *frame);
void squash_add_speed_lines(Actors *actors, const Scene *scene, int seat); /* in a second wind, or in turbo */
void squash_decorate_ball(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius);

void squash_pose(Pose *pose, const PlayerView *player);
void squash_build_player(Mesh *mesh, const Character *character, int roundness);

/* The racket's strings, which are too fine to be solids, and its helper shadow. */
void squash_decorate_player(Actors *actors, const Scene *scene, const Character *character);
