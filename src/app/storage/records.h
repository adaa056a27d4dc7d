/* records.json: each player's best at each game and difficulty, as {MODE: {GAME: {DIFFICULTY: {NAME: SCORE}}}}. */
#pragma once

#include "app/storage/json_file.h"
#include "app/storage/medals.h"
#include "engine/base/error.h"
#include "engine/base/name.h"

enum { RECORDS_FORMAT = 1 };

typedef struct {
    int score; /* 0 if there is none */
    Name holder;
} Record;

typedef struct {
    Record records[MAX_GAMES][MAX_DIFFICULTIES];
} RecordBook;

/* The best of one player, or with NULL of anyone. */
RecordBook records_read(const char *folder, const char *name, Warnings *warnings);

/* Keeps the result if it is better than that player's in the file. */
bool records_offer(const char *folder, RecordResult result, const char *name, Warnings *warnings, Error *error);

/* Gives one name's records to another, wherever that has none. */
bool records_rename(const char *folder, const char *from, const char *to, Warnings *warnings, Error *error);

/* The best at any difficulty. */
Medal records_medal(const RecordBook *book, GameId game);
