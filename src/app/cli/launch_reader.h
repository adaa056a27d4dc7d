/* Reads the shot lab's launches, one a line, a character at a time, so that memory does not grow with the input.
 *
 * Spaces, tabs, commas or semicolons separate the numbers, which may be in double quotes. `#` starts a comment. Lines
 * may end in LF, CRLF or CR, and a byte-order mark is skipped. */
#pragma once

#include "engine/base/error.h"
#include "engine/base/vec3.h"

#include <stdio.h>

enum { LONGEST_NUMBER = 100 }; /* characters */

typedef struct {
    FILE *file;
    long long line;    /* of the last launch or fault, from 1 */
    bool after_return; /* the last line ended in CR, so an LF that follows is part of it */
} LaunchReader;

typedef struct {
    Vec3 position, velocity, spin;
} Launch;

typedef enum { READ_LAUNCH, READ_END, READ_FAULT } ReadResult;

/* The error does not name the line. */
ReadResult launch_read(LaunchReader *reader, Launch *launch, Error *error);
