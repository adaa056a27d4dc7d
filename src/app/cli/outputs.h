/* Sees that no file which the command line asks to be written is needed for something else. */
#pragma once

#include "app/cli/options.h"

/* Fails if an output is an input, another output, or one of the data folder's own files. It opens nothing. */
bool outputs_check(const Options *options, Error *error);
