/* Setups and inputs as bytes, for replays and the network. Whatever reads without failing is safe to play. */
#pragma once

#include "engine/base/wire.h"
#include "engine/match/sport.h"

/* No match lasts longer: a million seconds. */
enum { MAX_TICKS = 1000000 * TICKS_PER_SECOND };

enum { LONGEST_ID = 32 }; /* bytes in "SPORT GAME" or a setting's name, with the terminator */

/* By its sport's name and its own, so that games can be added in any place. */
void wire_game(Wire *wire, GameId *game);

void wire_setup(Wire *wire, Setup *setup);

/* Only the parts that differ from the input before. */
void wire_input(Wire *wire, Input *input, Input before);

bool input_equal(Input a, Input b);
