#include "engine/match/sport.h"
#include "sports/sports.h"

#define DECLARE(name) extern const Sport name##_SPORT;
#define LIST(name) &name##_SPORT,

FOR_EACH_SPORT(DECLARE)

const Sport *const SPORTS[MAX_SPORTS + 1] = {FOR_EACH_SPORT(LIST)};
