#include "balance/balance.h"

static const Trick TRICKS[] = {{0}};
static const Figure FIGURES[] = {{0}};

const SportBalance SQUASH_BALANCE = {.tricks = TRICKS, .figures = FIGURES};
