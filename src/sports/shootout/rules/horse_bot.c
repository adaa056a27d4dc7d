/* The bot of `horse`. As the leader it looks for a shot that it may well make and an equal may well miss, and it
 * tends to repeat a trick that has just cost a rival a letter. */
#include "engine/match/signature.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/shooter_bot.h"

typedef struct {
    bool has_plan;
    Vec3 spot;
    ShotKind call;
    bool uses_signature;
    int late_by;
    double aims_off;   /* m, in a bank */
    int ticks;         /* since the plan was made */
    ShotKind weakness; /* a trick that a rival failed to match, or SHOT_JUMP */
} HorseBot;

enum { SHOTS_CONSIDERED = 8, MAX_DRAWS = 64 };
static const int THINKING_TICKS = TICKS(1.1), CALLING_TICKS = TICKS(0.2), GIVES_UP_AFTER = TICKS(5);
static const double FURTHEST = 9;         /* m */
static const double AIMING_ERROR = 2;     /* m for each second of mistiming */
static const double NO_METER_ERROR = 1.6; /* a factor on mistiming */

/* For judging a shot: the share of its window that each trick leaves in effect, beyond what the rules take. */
static const double TRICK_EASE[CALLED_SHOT_COUNT] = {[SHOT_JUMP] = 1,   [SHOT_BANK] = 0.8,      [SHOT_SWISH] = 0.9,
                                                     [SHOT_BOUNCE] = 1, [SHOT_FADEAWAY] = 0.75, [SHOT_NO_METER] = 0.65};

/* The chance that a shot ends in a letter. With a signature it is nearly sure to be set. */
static double value_of(const Bot *bot, const Match *match, const HorseBot *plan)
{
    const double window = jump_shot_window(match, bot->seat, plan->call, plan->spot, V3_ZERO) * TRICK_EASE[plan->call];
    if (match->setup.challenge != SHOOTOUT_PLAIN) return window;
    if (bot->skill.mistiming == 0) return -window;
    const double chance = bot_chance_within(bot, window);
    return (plan->uses_signature ? sqrt(sqrt(chance)) : chance) * (1 - chance);
}

/* Whether a call is allowed wherever near the spot the bot may stop. */
static bool is_allowed(const Horse *horse, ShotKind call, Vec3 spot)
{
    for (int side = 0; side < 4; side++)
        if (horse_call_bar(horse, call, v3_add_scaled(spot, v3_heading(side * PI / 2), 1.5 * BOT_NEAR_ENOUGH)) !=
            BAR_NONE)
            return false;
    return fabs(spot.z) < SHOOTER_AREA_HIGH.z;
}

/* The next call that counts. */
static ShotKind challenge_call(const Game *game)
{
    ShotKind call = SHOT_BANK;
    while (game->match.setup.challenge == HORSE_TRICK_SHOTS && call < SHOT_NO_METER &&
           horse_state(game)->used[call].count > 0)
        call++;
    return call;
}

static void choose_shot(HorseBot *memory, Bot *bot, const Game *game)
{
    const bool picky = random_chance(&bot->random, bot->skill.tactics);
    const bool shows_off = random_chance(&bot->random, bot->skill.risk * bot->temperament.boldness);
    const bool calls = (picky || shows_off) && bot_may_use(bot, BUTTON_B);
    const bool repeats = memory->weakness != SHOT_JUMP && bot_takes_care(bot);
    HorseBot shot = *memory;
    for (int draw = 0, found = 0; draw < MAX_DRAWS && found < (picky ? SHOTS_CONSIDERED : 1); draw++) {
        const double angle = random_between(&bot->random, -1.2, 1.2);
        shot.spot =
            picky ? half_court_spot(angle, random_between(&bot->random, 2.2, FURTHEST)) : bot_random_spot(&bot->random);
        shot.call = calls ? (ShotKind)random_below(&bot->random, CALLED_SHOT_COUNT) : SHOT_JUMP;
        if (repeats && draw < MAX_DRAWS / 2) shot.call = memory->weakness;
        if (game->match.setup.challenge != SHOOTOUT_PLAIN) shot.call = challenge_call(game);
        if (!is_allowed(horse_state(game), shot.call, shot.spot)) continue;
        if (found++ == 0 || value_of(bot, &game->match, &shot) > value_of(bot, &game->match, memory)) *memory = shot;
    }
}

static void make_plan(HorseBot *memory, Bot *bot, const Game *game)
{
    const Horse *horse = horse_state(game);
    const Match *match = &game->match;
    const bool leading = horse->leader == bot->seat, thunder = signature_kind(&match->setup, bot->seat) == TRAIT_POWER;

    /* Thunder is for setting a shot, and the others are best kept to answer one. */
    *memory = (HorseBot){.has_plan = true,
                         .weakness = memory->weakness,
                         .spot = horse->spot,
                         .call = horse->called_shot,
                         .uses_signature = bot_has_signature(bot, game) && leading == thunder};
    if (leading && horse->tries == 0) choose_shot(memory, bot, game);
    memory->late_by = (int)(bot_mistime(bot) * (memory->call == SHOT_NO_METER ? NO_METER_ERROR : 1));
    memory->aims_off = random_spread(&bot->random, AIMING_ERROR * bot->skill.mistiming);
}

Input horse_think(Bot *bot, const Game *game)
{
    HorseBot *memory = BOT_MEMORY(HorseBot, bot);
    const Horse *horse = horse_state(game);
    const Match *match = &game->match;
    const Shooter *self = bot_self(bot, game);
    if (match->phase == PHASE_BREAK && horse->leader == bot->seat && horse->seat != bot->seat &&
        (horse->someone_failed || horse->called_shot == memory->weakness))
        memory->weakness = horse->someone_failed ? horse->called_shot : SHOT_JUMP;
    if (horse->seat != bot->seat || match->phase != PHASE_SERVE) {
        memory->has_plan = false;
        return (Input){0};
    }
    if (self->stance == STANCE_RISING) {
        const double wish = memory->call == SHOT_BANK ? 30 * (memory->aims_off - self->jump.off_aim) : 0;
        return bot_steer(bot, v3(0, 0, clamp(wish, -1, 1)), bot_hold_shot(self, memory->late_by).buttons);
    }
    if (!memory->has_plan || ++memory->ticks > GIVES_UP_AFTER) make_plan(memory, bot, game);

    if (bot_distance_to(bot, game, memory->spot) > BOT_NEAR_ENOUGH) return bot_run_to(bot, game, memory->spot);
    if (horse->called_shot != memory->call)
        return (Input){.buttons = match->phase_ticks % CALLING_TICKS == 0 ? BUTTON_B : 0};
    if (!bot_is_set(bot, game) || match->phase_ticks < THINKING_TICKS) return (Input){0};
    return bot_press(bot, game, memory->uses_signature && bot_has_signature(bot, game) ? BUTTON_D : BUTTON_A);
}
