/* The players: rounded and big-headed, built from smooth shapes on a pose. Each character has its own skin and hair. */
#pragma once

#include "engine/render/actors/pose.h"
#include "engine/render/geometry/solids.h"
#include "sports/interim.h"

typedef struct {
    Look look;
    Vec3 position;
    const Pose *pose;
    bool has_racket;
    double time; /* for blinking */
    Weapon weapon;
} Character;

/* `roundness` is the number of sides round the head. Below 10 there is no face, which suits shadows and reflections. */
void character_build(Mesh *mesh, const Character *character, int roundness);

/* The same for caveman basketball, where the look's character is a CavemanCharacter. */
void character_build_tribal(Mesh *mesh, const Character *character, int roundness);

/* Fists are nothing. */
void character_build_weapon(Mesh *mesh, Weapon weapon, Vec3 grip, Vec3 along, int sides);

/* The racket's strings, which are too fine to be solids. */
void character_string_racket(Mesh *sprites, const Character *character, Vec3 eye);
