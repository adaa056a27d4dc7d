/* Flies one ball alone through a world, and notes what it does. */
#pragma once

#include "engine/base/tick.h"
#include "engine/entity/ball.h"
#include "sports/basketball/rules/hoop.h"

typedef struct {
    Ball ball;
    HoopState hoop_state;
    int tick;
    int baskets;
    double basket_time;
    int contacts[MAX_SURFACES];
    Event first_contact;
    Events events; /* of the last tick */
} Flight;

void flight_launch(Flight *flight, Vec3 position, Vec3 velocity, Vec3 spin);

/* Hoops count only for a basketball. */
void flight_tick(Flight *flight, const World *world);
void flight_run(Flight *flight, const World *world, double seconds);

int flight_contacts(const Flight *flight);

/* Per unit of mass: motion, spin and height. */
double flight_energy(const World *world, const Body *body);
