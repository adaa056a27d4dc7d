/* A recording's unique id: a random number in a chunk of its own, before the first frame. It tells one recording from
 * every other, even of the same match, and says nothing of who made it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

void stamp_write(FILE *file, uint64_t stamp);

/* Fails for a file that has none, or that cannot be read. */
bool stamp_read(const char *path, uint64_t *stamp);
