/* progress.json: a profile for each name, as {"profiles": {NAME: {GROUP: {KEY: COUNT}}}}. A change is written at once,
 * into the file as it then is, so two copies of the game lose nothing. One that cannot be written is kept in memory,
 * and tried again with the next. */
#pragma once

#include "app/storage/json_file.h"
#include "app/storage/settings.h"

enum { PROGRESS_FORMAT = 1, MAX_UNSAVED = 256 };

typedef enum {
    GROUP_STARS,    /* by the id of a Tour event */
    GROUP_DAILY,    /* stars, by date */
    GROUP_BEST,     /* the objective's value, by either */
    GROUP_GHOSTS,   /* the number of the best run's file, by either */
    GROUP_TROPHIES, /* "cup" */
    GROUP_RATINGS,  /* by mode */
    GROUP_WINS,     /* by the other name */
    GROUP_LOSSES,
    GROUP_COUNT
} Group;

extern const char *const GROUP_NAMES[GROUP_COUNT];

/* Stars and bests only rise, trophies and tallies are added to, and the rest are replaced. */
typedef struct {
    Name name;
    Group group;
    Name key;
    int value;
} ProgressChange;

/* Starts as all zeros, with its first two set. */
typedef struct {
    const char *folder;
    Warnings *warnings;
    cJSON *root;
    ProgressChange pending[MAX_UNSAVED];
    int pending_count;
} Progress;

void progress_load(Progress *progress);
void progress_free(Progress *progress);

/* What a player has typed, or else "Player N", which a change of colour or language leaves alone. */
Name profile_name(const Settings *settings, int player);

/* A profile's name as it is shown: one that stands in for no name is in the player's language. */
Phrase profile_label(const char *name);

/* Each gives NULL, or 0, for what is not there. */
const cJSON *progress_profiles(const Progress *progress);
const cJSON *progress_group(const Progress *progress, const char *name, Group group);
int progress_get(const Progress *progress, const char *name, Group group, const char *key);

int progress_sum(const Progress *progress, const char *name, Group group);

/* Notes a change, which takes effect with the next save. */
void progress_note(Progress *progress, const char *name, Group group, const char *key, int value);
bool progress_save(Progress *progress, Error *error);

/* Saves, and then changes the file as json_file_edit does. */
bool progress_edit(Progress *progress, void (*edit)(cJSON *root, const void *context), const void *context,
                   Error *error);

/* Also in the other profiles' tallies. With `to` NULL, the profile is deleted. It does nothing if `to` has one. */
bool progress_rename(Progress *progress, const char *from, const char *to, Error *error);
