#include "engine/match/bot.h"

#include "engine/match/sport.h"

const char *const LEVEL_NAMES[LEVEL_COUNT + 1] = {"human", "novice", "easy", "normal", "hard", "invincible", NULL};

/* clang-format off */
/* `novice` stands in for a first-time player. Its handicaps are fixed: if it cannot enjoy a game, tune the game. */
static const Skill SKILLS[LEVEL_COUNT] = {
    [LEVEL_NOVICE] = {.reaction_ticks = TICKS(0.3), .mistiming = 0.06, .misjudgement = 1.0, .tactics = 0, .risk = 0.1,
        .uses_keys = true},
    [LEVEL_EASY] = {.reaction_ticks = TICKS(0.33), .mistiming = 0.07, .misjudgement = 1.0, .tactics = 0.1, .risk = 0.1},
    [LEVEL_NORMAL] = {.reaction_ticks = TICKS(0.24), .mistiming = 0.045, .misjudgement = 0.62, .tactics = 0.55,
        .risk = 0.25},
    [LEVEL_HARD] = {.reaction_ticks = TICKS(0.15), .mistiming = 0.028, .misjudgement = 0.34, .tactics = 0.9,
        .risk = 0.35},
    [LEVEL_INVINCIBLE] = {.reaction_ticks = 0, .mistiming = 0, .misjudgement = 0, .tactics = 1, .risk = 0},
};
/* clang-format on */

void bot_start(Bot *bot, const Setup *setup, int seat, Level level, int style)
{
    assert(seat >= 0 && seat < setup->seat_count);
    assert(level > LEVEL_HUMAN && level < LEVEL_COUNT);
    const Setting *styles = game_sport(setup->game)->style_setting;
    Random random = random_seeded(setup->seed, (uint64_t)(MAX_SEATS + seat) + 1);
    assert(!styles || (style >= 0 && style < setting_choice_count(styles)));
    if (!styles || level == LEVEL_NOVICE || level == LEVEL_INVINCIBLE)
        style = ANY_STYLE;
    else if (style == ANY_STYLE)
        style = 1 + random_below(&random, setting_choice_count(styles) - 1);
    *bot = (Bot){
        .seat = seat, .skill = SKILLS[level], .style = style, .random = random_seeded(setup->seed, (uint64_t)seat + 1)};
}

Input bot_think(Bot *bot, const Game *game)
{
    assert(bot->seat < game->match.setup.seat_count);
    return game_rules(game->match.setup.game)->think(bot, game);
}

int bot_mistime(Bot *bot)
{
    return (int)floor(random_spread(&bot->random, bot->skill.mistiming) * TICKS_PER_SECOND + 0.5);
}

static double key_for(double part, double whole)
{
    return fabs(part) > whole * sine(22.5 * DEGREES) ? sign_of(part) : 0;
}

Input bot_steer(const Bot *bot, Vec3 wish, uint8_t buttons)
{
    if (!bot->skill.uses_keys) return input_moving(wish, buttons);
    const double length = v3_length(wish);
    return input_moving(length < 0.35 ? V3_ZERO
                                      : v3(key_for(wish.x, length), key_for(wish.y, length), key_for(wish.z, length)),
                        buttons);
}
