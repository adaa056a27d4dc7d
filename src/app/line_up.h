/* What is to be played, and by whom. */
#pragma once

#include "app/settings.h"
#include "bot/skill.h"
#include "game/game.h"

typedef struct {
    GameKind game;
    int seat_count, ball_count;
    Level seats[MAX_SEATS];
    bool unattended; /* as in Setup */
} LineUp;

/* One ball and this many humans, with easy opponents in the seats that the game needs and in those not in use. */
LineUp line_up_of_humans(GameKind game, int humans);

/* Computer players who are worth watching. */
LineUp line_up_for_display(GameKind game);

/* As many of the same players and balls as another game allows. */
LineUp line_up_for_game(LineUp line_up, GameKind game);

Mode line_up_mode(const LineUp *line_up);
int line_up_count(const LineUp *line_up, Level level);

bool line_up_can_end(const LineUp *line_up, const Settings *settings);

int line_up_kit(const LineUp *line_up, const Settings *settings, int seat);
Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed);
