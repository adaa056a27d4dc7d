/* Does with a frame and its events all that the program would, short of OpenGL and the sound card. */
#pragma once

#include "engine/match/frame.h"

void audience_reset(void);

/* With an angle of -1 it makes no picture. */
void audience_watch(const Frame *frame, const Events *events, int angle);
