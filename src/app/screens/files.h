/* The pages that save and open files. */
#pragma once

#include "app/screens/screens.h"

/* REPLAY_SCREEN is about the replay in focus on the Replays page, which must be the one beneath it. */
extern const Screen REPLAY_SCREEN, PROGRESS_SCREEN, DOWNLOADS_SCREEN;

/* Asks for a file to open: with the browser's dialog, or else from the downloads whose names end so. */
void choose_file(Ui *ui, const char *extension);

/* Takes a replay or exported progress. Outside the offline menus it leaves the game alone: a replay is only stored, and
 * progress is refused. */
void open_file(Ui *ui, const char *path);

void show_error(Ui *ui, const Error *error);
