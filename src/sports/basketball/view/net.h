/* A hoop's net, as cloth. It is only drawn: balls push it about, and it does nothing to them. A Net is a plain value.
 */
#pragma once

#include "engine/match/frame.h"
#include "engine/render/geometry/sprites.h"

enum { NET_LOOPS = 12, NET_ROWS = 6 };

typedef struct {
    Vec3 ring;
    Vec3 knots[NET_ROWS][NET_LOOPS], before[NET_ROWS][NET_LOOPS];
    int awake_ticks; /* it sleeps when no ball has been near for a while */
} Net;

void net_hang(Net *net, Vec3 ring);

/* Moves the whole net with its ring. */
void net_slide(Net *net, double z);

void net_tick(Net *net, const BallView balls[MAX_BALLS]);
void net_draw(const Net *net, Mesh *sprites, Vec3 eye);
