/* The parts that scene.c puts together. */
#pragma once

#include "sports/basketball/view/scene.h"
#include "sports/shootout/view/view.h"

void arena_build(Venue *venue, const Frame *frame);
