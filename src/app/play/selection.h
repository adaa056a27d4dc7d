/* What is chosen in the menus to be played next. Each sport keeps its own choice. */
#pragma once

#include "app/play/line_up.h"

typedef struct {
    int sport; /* an index into SPORTS */
    GameId games[MAX_SPORTS];
    int ball_counts[MAX_SPORTS];
    int first_up;    /* the player who takes the first seat, when a game has too few for everyone */
    bool is_matched; /* the computer plays at the first human's rating, in place of its level */
} Selection;

static inline Selection selection_remembered(const Settings *settings)
{
    Selection selection = {.sport = settings_whole(settings, SETTING_MENU_SPORT)};
    for (int sport = 0; SPORTS[sport]; sport++) {
        selection.games[sport] = SPORTS[sport]->games[settings_whole(settings, setting_of_menu(SPORTS[sport]))].id;
        selection.ball_counts[sport] = 1;
    }
    return selection;
}

static inline GameId selection_game(const Selection *selection)
{
    return selection->games[selection->sport];
}

static inline void selection_remember(const Selection *selection, Settings *settings)
{
    const Sport *sport = SPORTS[selection->sport];
    settings->values[SETTING_MENU_SPORT] = selection->sport;
    settings->values[setting_of_menu(sport)] = (double)(game_rules(selection_game(selection)) - sport->games);
}

static inline void selection_choose(Selection *selection, GameId game)
{
    selection->sport = sport_index(game_sport(game));
    selection->games[selection->sport] = game;
}
