/* Writes Ogg Vorbis files, through sox. */
#pragma once

#include "clip.h"

#include "engine/base/error.h"

/* The path is relative to the working folder. `quality` is Vorbis's, from -1 to 10. */
bool encode_ogg(const char *folder, const char *name, const Clip channels[], int count, double quality, Error *error);
