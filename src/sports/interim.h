/* What the code that still names sports needs, until each part of it has moved into their folders. */
#pragma once

#include "sports/caveman/rules/frame.h"
#include "sports/pong/rules/frame.h"
#include "sports/shootout/rules/frame.h"
#include "sports/squash/rules/frame.h"

typedef enum { MODE_SHOOTOUT, MODE_SQUASH, MODE_PONG, MODE_CAVEMAN, MODE_COUNT } Mode;
enum { GAME_COUNT = 12 };

static inline Mode game_mode(GameId game)
{
    return (Mode)sport_index(game_sport(game));
}

static inline bool mode_has_hoops(Mode mode)
{
    return mode == MODE_SHOOTOUT || mode == MODE_CAVEMAN;
}

static inline const char *game_mode_name(Mode mode)
{
    return SPORTS[mode]->name;
}

static inline GameId game_default_for(Mode mode)
{
    return SPORTS[mode]->games[0].id;
}

static inline int game_count_in(Mode mode)
{
    return SPORTS[mode]->game_count;
}

static inline const ShootoutFrame *any_shootout(const Frame *frame)
{
    static const ShootoutFrame NONE;
    return game_sport(frame->game) == &SHOOTOUT_SPORT ? shootout_frame(frame) : &NONE;
}

static inline const SquashFrame *any_squash(const Frame *frame)
{
    static const SquashFrame NONE;
    return game_sport(frame->game) == &SQUASH_SPORT ? squash_frame(frame) : &NONE;
}

static inline const CavemanFrame *any_caveman(const Frame *frame)
{
    static const CavemanFrame NONE;
    return game_sport(frame->game) == &CAVEMAN_SPORT ? caveman_frame(frame) : &NONE;
}

#include "engine/match/view.h"
#define hud_mode_colour(mode) HEX(SPORT_VIEWS[mode]->accent)
#define hud_mode_card(mode) (SPORT_VIEWS[mode])
#define hud_game_card(game) game_view(game)
#define hud_game_name(game) (game_view(game)->name)
#define hud_lesson(game, part) (game_view(game)->lessons[part])
