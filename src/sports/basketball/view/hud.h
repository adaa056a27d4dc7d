/* What the HUDs of shootout and caveman share. */
#pragma once

#include "engine/hud/parts.h"

/* The best streak and the longest basket, if there was one. */
Phrase basketball_describe_highlights(const Highlights *highlights, const char *played);
