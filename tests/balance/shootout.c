#include "balance/balance.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/shooter_bot.h"

#define ALL_THREE (GAME_BIT(GAME_ARCADE) | GAME_BIT(GAME_CONTEST) | GAME_BIT(GAME_HORSE))

static Input hold_for(const Shooter *self, int ticks)
{
    return (Input){.buttons = self->stance_ticks + 1 < ticks ? BUTTON_A : 0};
}

/* Goes where `normal` would, and never looks at the meter. */
static Input one_hold(Bot *bot, const Game *game, int ticks)
{
    bot->denied = BUTTON_B | BUTTON_C;
    bot->skill = skill_at(0.7);
    const Input input = bot_think(bot, game);
    return bot_self(bot, game)->stance == STANCE_RISING ? hold_for(bot_self(bot, game), ticks) : input;
}

static Input short_hold(Bot *bot, const Game *game)
{
    return one_hold(bot, game, TICKS(0.7));
}

static Input long_hold(Bot *bot, const Game *game)
{
    return one_hold(bot, game, TICKS(0.8));
}

/* Never moves, and never mistimes. */
static Input camp(Bot *bot, const Game *game)
{
    const Shooter *self = bot_self(bot, game);
    if (self->stance == STANCE_RISING) return bot_hold_shot(self, 0);
    return bot_press(bot, game, BUTTON_A | BUTTON_D);
}

/* Runs out, and back in with the ball. */
static Input always_drive(Bot *bot, const Game *game)
{
    const Shooter *self = bot_self(bot, game);
    const double distance = v3_distance(self->player.position, UNDER_THE_HOOP);
    const bool has_ball = half_court_has_ball(half_court(game), bot->seat);
    Input input = bot_run_to(bot, game, has_ball ? UNDER_THE_HOOP : v3(RIM_X - 5, 0, 0));
    if (distance < DRIVE_RANGE) input.buttons = bot_press(bot, game, BUTTON_A | BUTTON_D).buttons;
    return input;
}

/* Follows the rival, shoots when the ball comes, and otherwise presses one button. */
static Input hound(Bot *bot, const Game *game, Button button)
{
    const Shooter *self = bot_self(bot, game), *rival = &half_court(game)->shooters[1 - bot->seat];
    int *late_by = BOT_MEMORY(int, bot);
    if (self->stance == STANCE_RISING) return bot_hold_shot(self, *late_by);
    *late_by = bot_mistime(bot);
    Input input = bot_run_to(bot, game, rival->player.position);
    const bool is_near = v3_distance(self->player.position, rival->player.position) < 1.4;
    if (is_near && rival->ball != NO_BALL && rival->safe_ticks == 0)
        input.buttons = bot_press(bot, game, button).buttons;
    else if (self->ball != NO_BALL)
        input.buttons = bot_press(bot, game, BUTTON_A).buttons;
    return input;
}

static Input always_block(Bot *bot, const Game *game)
{
    return hound(bot, game, BUTTON_B);
}

static Input always_shoulder(Bot *bot, const Game *game)
{
    return hound(bot, game, BUTTON_C);
}

/* Goes round three spots by the hoop, where the window is widest, with one hold. */
static Input circle_close_in(Bot *bot, const Game *game)
{
    const Shooter *self = bot_self(bot, game);
    const Vec3 heading = v3_heading(PI + 1.1 * (half_court(game)->tallies[bot->seat].tried % 3 - 1));
    const Vec3 spot = v3_add_scaled(UNDER_THE_HOOP, heading, 2.2);
    if (self->stance == STANCE_RISING) return hold_for(self, TICKS(0.655));
    const bool is_led = game->match.setup.game == GAME_HORSE && horse_state(game)->leader != bot->seat;
    if (!is_led && v3_distance(self->player.position, spot) > 0.1) return bot_run_to(bot, game, spot);
    return bot_press(bot, game, BUTTON_A | BUTTON_D);
}

static const Trick TRICKS[] = {
    {.name = "hold for 700 ms", .games = ALL_THREE, .think = short_hold},
    {.name = "hold for 800 ms", .games = ALL_THREE, .think = long_hold},
    {.name = "camp with perfect timing", .games = ALL_THREE, .think = camp},
    {.name = "circle close in", .games = GAME_BIT(GAME_ARCADE) | GAME_BIT(GAME_HORSE), .think = circle_close_in},
    {.name = "always drive", .games = GAME_BIT(GAME_ARCADE), .think = always_drive},
    {.name = "always block", .games = GAME_BIT(GAME_ARCADE), .think = always_block},
    {.name = "always shoulder", .games = GAME_BIT(GAME_ARCADE), .think = always_shoulder},
    {0},
};
static const Figure FIGURES[] = {{0}};

const SportBalance SHOOTOUT_BALANCE = {.tricks = TRICKS, .figures = FIGURES};
