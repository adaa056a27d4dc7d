/* The parts that scene.c puts together. */
#pragma once

#include "sports/basketball/view/scene.h"
#include "sports/caveman/view/view.h"

#define BONE HEX(0xf2e6c8)

void caveman_court_build(Venue *venue, const Frame *frame);

/* `end` is the sign of the board's x. The frame never moves, and the board may be in pieces. */
void caveman_add_board_frame(Mesh *mesh, double end);
void caveman_add_board(Mesh *mesh, double end, Board board);

/* Its light is baked already. */
void caveman_add_volcano(Venue *venue, Vec3 foot, double height, Random *random);

/* The onlookers sit on the benches, which are a part of the venue. */
void caveman_add_benches(Mesh *mesh);
void caveman_add_onlookers(Mesh *mesh, const Scene *scene);

void caveman_add_prop(Actors *actors, const Scene *scene, const Prop *prop);

extern const Reactions CAVEMAN_REACTIONS[CAVEMAN_COUNT];

void caveman_pose(Pose *pose, const PlayerView *player);
void caveman_build_character(Mesh *mesh, const Character *character, int roundness);

/* It adds nothing for fists. */
void caveman_build_weapon(Mesh *mesh, Weapon weapon, Vec3 grip, Vec3 along, int sides);
