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

/* Gives either court its light, and its maple and plaster with these shaders. */
void squash_court_dress(Venue *venue, const Shader *floor, const Shader *walls);

void squash_pose(Pose *pose, const PlayerView *player);
void squash_build_player(Mesh *mesh, const Character *character, int roundness);

/* The racket's strings, which are too fine to be solids, and its helper shadow. */
void squash_decorate_player(Actors *actors, const Scene *scene, const Character *character);
