/* Runs the real program through the shell, and reads what it wrote. */
#pragma once

#include "support/test.h"
#include "support/test_match.h"

#include "engine/base/error.h"
#include "engine/base/vec3.h"

#include <cJSON.h>

/* The texts last until the next run. */
typedef struct {
    int status;
    const char *out, *err;
} Run;

/* In the command, `hardwood` is the program under test. */
PRINTF_LIKE(1) Run shell(const char *format, ...);

/* Checks that a run failed with this status and one line that holds `words`. */
void assert_refused(Run run, int status, const char *words);

/* The events of one kind among JSON Lines, as an array that lasts until the next call. An unfinished last line is left
 * out. */
const cJSON *events_named(const char *lines, const char *name);

double number_in(const cJSON *event, const char *field);
Vec3 vector_in(const cJSON *event, const char *field);
