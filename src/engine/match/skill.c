#include "engine/match/skill.h"

#include "engine/base/tick.h"
#include "engine/match/ids.h"

#include <stddef.h>

const char *const LEVEL_NAMES[LEVEL_COUNT + 1] = {"human", "novice", "easy", "normal", "hard", "invincible", NULL};

const char *const STYLE_NAMES[STYLE_COUNT + 1] = {"any", "retriever", "attacker", "lobber", NULL};

/* `novice` stands in for a first-time player. Its handicaps are fixed: if it cannot enjoy a game, tune the game. */
static const Skill SKILLS[LEVEL_COUNT] = {
    [LEVEL_NOVICE] = {TICKS(0.3), 0.06, 1.0, .tactics = 0, .risk = 0.1, .uses_keys = true},
    [LEVEL_EASY] = {TICKS(0.33), 0.07, 1.0, .tactics = 0.1, .risk = 0.1},
    [LEVEL_NORMAL] = {TICKS(0.24), 0.045, 0.62, .tactics = 0.55, .risk = 0.25},
    [LEVEL_HARD] = {TICKS(0.15), 0.028, 0.34, .tactics = 0.9, .risk = 0.35},
    [LEVEL_INVINCIBLE] = {0, 0, 0, .tactics = 1, .risk = 0},
};

Brain brain_make(Level level, Style style, int seat, uint64_t seed)
{
    Random dice = random_seeded(seed, (uint64_t)(MAX_SEATS + seat) + 1);
    if (style == STYLE_ANY) style = (Style)(1 + random_below(&dice, STYLE_COUNT - 1));
    const bool plain = level == LEVEL_NOVICE || level == LEVEL_INVINCIBLE;
    return (Brain){seat, SKILLS[level], plain ? STYLE_ANY : style, random_seeded(seed, (uint64_t)seat + 1)};
}

int bot_mistime(Brain *bot)
{
    return (int)floor(random_spread(&bot->random, bot->skill.mistiming) * TICKS_PER_SECOND + 0.5);
}

static double key_for(double part, double whole)
{
    return fabs(part) > whole * sine(22.5 * DEGREES) ? sign_of(part) : 0;
}

Input bot_steer(const Brain *bot, Vec3 wish, uint8_t buttons)
{
    if (!bot->skill.uses_keys) return input_moving(wish, buttons);
    const double length = v3_length(wish);
    return input_moving(length < 0.35 ? V3_ZERO
                                      : v3(key_for(wish.x, length), key_for(wish.y, length), key_for(wish.z, length)),
                        buttons);
}
