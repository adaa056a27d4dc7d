/* The parts that scene.c puts together. */
#pragma once

#include "sports/basketball/view/scene.h"
#include "sports/caveman/view/view.h"

void caveman_court_build(Venue *venue, const Frame *frame);
void caveman_pose(Pose *pose, const PlayerView *player);
void caveman_build_character(Mesh *mesh, const Character *character, int roundness);

/* It adds nothing for fists. */
void caveman_build_weapon(Mesh *mesh, Weapon weapon, Vec3 grip, Vec3 along, int sides);
