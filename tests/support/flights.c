#include "support/flights.h"

#include <string.h>

void flight_launch(Flight *flight, Vec3 position, Vec3 velocity, Vec3 spin)
{
    memset(flight, 0, offsetof(Flight, events));
    ball_place(&flight->ball, position, velocity);
    flight->ball.body.spin = spin;
}

void flight_tick(Flight *flight, const World *world)
{
    flight->events.count = 0;
    balls_step(world, &flight->ball, (const int[]){0}, 1, (StepContext){flight->tick, &flight->events});
    for (int i = 0; i < flight->events.count; i++) {
        if (flight_contacts(flight) == 0) flight->first_contact = flight->events.items[i];
        flight->contacts[flight->events.items[i].surface]++;
    }

    double seconds;
    if (world->ball.radius == BASKETBALL_RADIUS && hoop_follow(&flight->hoop_state, &flight->ball, &seconds)) {
        flight->baskets++;
        flight->basket_time = flight->tick * TICK_SECONDS + seconds;
    }
    flight->tick++;
}

void flight_run(Flight *flight, const World *world, double seconds)
{
    for (int tick = 0; tick < TICKS(seconds); tick++)
        flight_tick(flight, world);
}

int flight_contacts(const Flight *flight)
{
    int total = 0;
    for (int surface = 0; surface < MAX_SURFACES; surface++)
        total += flight->contacts[surface];
    return total;
}

double flight_energy(const World *world, const Body *body)
{
    const BallSpec *ball = &world->ball;
    const double spinning = ball->inertia * square(ball->radius) * v3_dot(body->spin, body->spin);
    return (v3_dot(body->velocity, body->velocity) + spinning) / 2 +
           world->gravity * (1 - ball->buoyancy) * body->position.y;
}
