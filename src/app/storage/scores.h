/* Carries the counts of records.json and progress.json from one data folder to another. Where both have one the higher
 * stays, so a merge can be repeated, and lowers nothing. */
#pragma once

#include "app/storage/save_data.h"

/* What an import has added. */
typedef enum {
    GAIN_RECORDS,
    GAIN_STARS,
    GAIN_DAILY_STARS,
    GAIN_TROPHIES,
    GAIN_OTHER_RESULTS, /* bests, ratings and tallies that have risen */
    GAIN_GHOSTS,
    GAIN_RUNGS,
    GAIN_NAMES,
    GAIN_COUNT
} Gain;

typedef struct {
    int counts[GAIN_COUNT];
} Gains;

/* Gives `root` the members "records" and "profiles". They lack the ghosts' numbers, which mean nothing elsewhere, and
 * whatever is not a count in its place. */
void scores_export(SaveData *saves, cJSON *root);

/* Whether those members are as an export makes them. `path` is for the error. */
bool scores_check(const cJSON *root, const char *path, Error *error);

bool scores_import(SaveData *saves, const cJSON *root, Gains *gains, Error *error);
