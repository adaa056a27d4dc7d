#include "engine/match/bot.h"

#include "engine/match/signature.h"
#include "engine/match/sport.h"

const char *const LEVEL_NAMES[LEVEL_COUNT + 1] = {"human", "novice",     "easy",    "normal",
                                                  "hard",  "invincible", "newcomer"};

/* clang-format off */
static const Skill SKILLS[LEVEL_COUNT] = {
    [LEVEL_NOVICE] = {.value = 0, .reaction_ticks = TICKS(0.5), .mistiming = 0.11, .misjudgement = 1.5,
        .tactics = 0, .risk = 0.05},
    [LEVEL_EASY] = {.value = 0.35, .reaction_ticks = TICKS(0.33), .mistiming = 0.07, .misjudgement = 1.0,
        .tactics = 0.1, .risk = 0.1},
    [LEVEL_NORMAL] = {.value = 0.7, .reaction_ticks = TICKS(0.24), .mistiming = 0.045, .misjudgement = 0.62,
        .tactics = 0.55, .risk = 0.25},
    [LEVEL_HARD] = {.value = 1, .reaction_ticks = TICKS(0.15), .mistiming = 0.028, .misjudgement = 0.34,
        .tactics = 0.9, .risk = 0.35},
    [LEVEL_INVINCIBLE] = {.value = 1, .reaction_ticks = 0, .mistiming = 0, .misjudgement = 0, .tactics = 1, .risk = 0},

    /* These handicaps are fixed: if the newcomer cannot enjoy a game, tune the game. */
    [LEVEL_NEWCOMER] = {.value = 0.35, .reaction_ticks = TICKS(0.3), .mistiming = 0.06, .misjudgement = 1.0,
        .tactics = 0, .risk = 0.1, .uses_keys = true},
};
/* clang-format on */

Skill skill_at(double value)
{
    assert(value >= 0 && value <= 1);
    const Skill *low = &SKILLS[LEVEL_NOVICE];
    while (value > low[1].value)
        low++;
    const Skill *high = low + 1;
    const double share = ramp(value, low->value, high->value);
    return (Skill){.value = value,
                   .reaction_ticks = (int)floor(lerp(low->reaction_ticks, high->reaction_ticks, share) + 0.5),
                   .mistiming = lerp(low->mistiming, high->mistiming, share),
                   .misjudgement = lerp(low->misjudgement, high->misjudgement, share),
                   .tactics = lerp(low->tactics, high->tactics, share),
                   .risk = lerp(low->risk, high->risk, share)};
}

void bot_start(Bot *bot, const Setup *setup, int seat, Level level, int style)
{
    assert(seat >= 0 && seat < setup->seat_count);
    assert(level > LEVEL_HUMAN && level < LEVEL_COUNT);
    const Setting *styles = game_sport(setup->game)->style_setting;
    Random random = random_seeded(setup->seed, (uint64_t)(MAX_SEATS + seat) + 1);
    assert(!styles || (style >= 0 && style < setting_choice_count(styles)));
    if (!styles || level == LEVEL_NEWCOMER || level == LEVEL_INVINCIBLE)
        style = ANY_STYLE;
    else if (style == ANY_STYLE)
        style = 1 + random_below(&random, setting_choice_count(styles) - 1);
    *bot = (Bot){.seat = seat,
                 .skill = level <= LEVEL_HARD ? skill_at(SKILLS[level].value) : SKILLS[level],
                 .temperament = {.boldness = 1, .aggression = 1, .guile = 1},
                 .style = style,
                 .random = random_seeded(setup->seed, (uint64_t)seat + 1)};
    if (setup_has_athletes(setup) && level <= LEVEL_HARD)
        bot->temperament = ATHLETES[setup->seats[seat].look.character].temperament;
}

Input bot_think(Bot *bot, const Game *game)
{
    assert(bot->seat < game->match.setup.seat_count);
    Input input = game_rules(game->match.setup.game)->think(bot, game);
    input.buttons &= (uint8_t)~bot->denied;
    return input;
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
