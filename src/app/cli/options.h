/* The command line, checked and turned into values. */
#pragma once

#include "app/play/line_up.h"
#include "app/storage/json_file.h"
#include "app/tour/daily.h"
#include "engine/net/invitation.h"
#include "engine/platform/files.h"
#include "engine/platform/window.h"

#include <limits.h>

typedef enum {
    COMMAND_MENU,
    COMMAND_PLAY,
    COMMAND_CUP,
    COMMAND_TOUR, /* or the daily challenge */
    COMMAND_LIST_TOUR,
    COMMAND_PRINT_RECORDS,
    COMMAND_REPLAY,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_TRACE,
    COMMAND_BENCH,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_PRINT_SETTINGS
} Subcommand;

enum { NO_LAST_TICK = INT_MAX };

typedef struct {
    Subcommand command;
    LineUp line_up;         /* to play or to offer, or the one seat that joins */
    const Sport *traced;    /* whose ShotLab `trace` uses */
    const TourEvent *event; /* to play, or NULL */
    bool is_daily;
    Date date;
    const char *ghost; /* a replay to race, or NULL */
    uint64_t seed;
    bool has_seed;
    int last_tick;
    double sample_seconds; /* 0 for none */
    bool headless, uncapped;
    Size size;                                                 /* zeros if none was given */
    const char *events, *screenshot, *record, *stats, *invite; /* NULL if not asked for */
    const char *replay;
    bool verify;
    Address listening; /* whose port is also the usual one to call */
    Destination calling;
    bool asks_router;
    Password password;
    bool starts_at_once; /* online, with nobody to say that they are ready */
    Path data_folder;
    Settings overrides; /* only those that are `overridden` count */
    bool overridden[MAX_SETTINGS];
} Options;

static inline bool options_want_picture(const Options *options)
{
    return !options->headless || options->screenshot;
}

/* Every failure is wrong usage. The options point into `arguments`. */
bool options_parse(Options *options, int count, char *arguments[], Error *error);

/* The saved settings with the overrides laid over them. */
Settings options_settings(const Options *options, Warnings *warnings);
