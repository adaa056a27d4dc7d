/* Each profile's Elo rating in each sport, and its wins and losses against other names. */
#pragma once

#include "app/play/play.h"
#include "app/storage/save_data.h"

int rating_of(const Progress *progress, const char *name, const Sport *sport);

/* Of the computer player who is an even match for a rating. */
double rating_to_skill(int rating);

/* Enters a finished match, and saves. Tallies count between humans, online too. Ratings move only in a plain match on
 * this machine. `remote` has the name of each human on another machine, and is empty for every other seat. */
void ratings_enter(SaveData *saves, const Play *play, const Name remote[MAX_SEATS]);
