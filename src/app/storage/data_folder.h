/* The files that the game reads from the top of the data folder. */
#pragma once

typedef enum {
    DATA_SETTINGS,
    DATA_RECORDS,
    DATA_PROGRESS,
    DATA_CUPS,
    DATA_REPLAY_LEDGER,
    DATA_ONLINE,
    DATA_PAD_MAPPINGS,
    DATA_FILE_COUNT
} DataFile;

extern const char *const DATA_FILES[DATA_FILE_COUNT];

/* Deletes what a crash during a save left there. */
void data_folder_clear_drafts(const char *folder);
