#include "engine/match/athlete.h"

#define RATINGS(speed, power, touch) \
    .ratings = {[TRAIT_SPEED] = (speed), [TRAIT_POWER] = (power), [TRAIT_TOUCH] = (touch)}

/* clang-format off */
const Choice ATHLETE_NAMES[CHARACTER_COUNT + 1] = {
    {"ace", N_("Ace")}, {"pip", N_("Pip")}, {"moss", N_("Moss")}, {"bea", N_("Bea")}, {"rook", N_("Rook")},
    {"juno", N_("Juno")}};

const Athlete ATHLETES[CHARACTER_COUNT] = {
    {RATINGS(3, 4, 2), .specialty = TRAIT_POWER, .temperament = {.boldness = 1.3, .aggression = 1.0, .guile = 0.8}},
    {RATINGS(5, 1, 3), .specialty = TRAIT_SPEED, .temperament = {.boldness = 0.9, .aggression = 1.2, .guile = 1.0}},
    {RATINGS(2, 3, 4), .specialty = TRAIT_TOUCH, .temperament = {.boldness = 0.7, .aggression = 0.8, .guile = 1.0}},
    {RATINGS(4, 3, 2), .specialty = TRAIT_SPEED, .temperament = {.boldness = 1.2, .aggression = 0.9, .guile = 1.2}},
    {RATINGS(1, 5, 3), .specialty = TRAIT_POWER, .temperament = {.boldness = 1.0, .aggression = 1.4, .guile = 0.7}},
    {RATINGS(2, 2, 5), .specialty = TRAIT_TOUCH, .temperament = {.boldness = 0.9, .aggression = 0.7, .guile = 1.4}},
};
/* clang-format on */
