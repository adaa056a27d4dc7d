/* cups.json: the cups that are waiting, each under its seed. */
#pragma once

#include "app/cup/cup.h"
#include "app/storage/save_data.h"

enum { CUPS_FORMAT = 1 };

/* The one that was saved last, or all zeros. What is damaged is set aside, with a warning. */
Cup cup_file_load(SaveData *saves);

/* It does nothing if another copy of the game has saved more rounds of that cup. */
void cup_file_save(SaveData *saves, const Cup *cup);

void cup_file_forget(SaveData *saves, const Cup *cup);
