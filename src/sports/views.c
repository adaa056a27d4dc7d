#include "engine/match/view.h"
#include "sports/sports.h"

#define DECLARE(name) extern const SportView name##_VIEW;
#define LIST(name) &name##_VIEW,

FOR_EACH_SPORT(DECLARE)

const SportView *const SPORT_VIEWS[MAX_SPORTS] = {FOR_EACH_SPORT(LIST)};
