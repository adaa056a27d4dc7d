/* Serialises setups and inputs, for replays and the network. Anything that is read without failing the wire is safe to
 * play. */
#pragma once

#include "engine/base/wire.h"
#include "engine/match/sport.h"

/* No match lasts longer: a million seconds. */
enum { MAX_TICKS = 1000000 * TICKS_PER_SECOND };

enum { LONGEST_ID = 32 }; /* bytes in "SPORT GAME" or a setting's name, with the terminator */

/* As "SPORT GAME", so that ids and the order of games can change. */
void wire_game(Wire *wire, GameId *game);

void wire_setup(Wire *wire, Setup *setup);

/* Delta coded against the input before. */
void wire_input(Wire *wire, Input *input, Input before);

bool input_equal(Input a, Input b);
