#include "sports/pong/rules/table_bot.h"

#include "sports/pong/rules/rebound.h"
#include "sports/pong/rules/table.h"

static const int LOOKS_AHEAD = TICKS(3);
static const double FAST_BALL = 15; /* m/s */

static void glance_off_everything(void *context, Impact *impact)
{
    (void)context;
    rebound_glance(impact);
}

/* Flies a copy of the ball until it reaches the paddle's line. Returns the ticks that took, or -1. */
static int look_ahead(const Game *game, const Paddle *paddle, Body *body)
{
    World world;
    table_world(game, &world);
    world.rebound_rule = (ReboundRule){glance_off_everything, NULL};
    const double face = paddle->line - PADDLE_HALF_DEPTH - PONG_BALL_RADIUS;
    const Vec3 side = table_side(paddle->seat);
    for (int tick = 0; tick < LOOKS_AHEAD; tick++) {
        if (v3_dot(body->position, side) >= face && v3_dot(body->velocity, side) > 0) return tick;
        if (max(fabs(body->position.x), fabs(body->position.z)) > TABLE_HALF) break;
        world_foresee_ball(&world, body);
    }
    return -1;
}

static void make_guess(Guess *guess, Bot *bot, const Game *game, Body body)
{
    const Paddle *paddle = &table_state(game)->defenders[bot->seat].paddle;
    const int ticks = look_ahead(game, paddle, &body);
    const bool fresh = !guess->coming;
    guess->coming = ticks >= 0;
    guess->arrival_tick = game->match.tick + ticks;

    if (fresh) {
        guess->error = random_spread(&bot->random, bot->skill.misjudgement);
        const bool angles = random_chance(&bot->random, bot->skill.tactics);
        guess->angle = angles ? random_between(&bot->random, -0.55, 0.55) * paddle->half_width : 0;
        const bool smashes = random_chance(&bot->random, bot->skill.risk);
        guess->smash_lead = smashes ? SMASH_ARMED_TICKS / 2 - bot_mistime(bot) : -1;
    }
    const double arrival = v3_dot(body.position, table_slide(bot->seat));
    guess->offset = arrival + guess->angle + guess->error * v3_length(body.velocity) / FAST_BALL;
}

/* A guess is made again a reaction time after anything turns the ball. */
static void watch_ball(Guess *guess, Bot *bot, const Game *game, int number)
{
    const Ball *ball = &table_state(game)->balls[number];
    const bool turned = ball->waypoint_count > 0 || ball->cut != guess->cut_seen;
    guess->cut_seen = ball->cut;
    if (turned && guess->rethink_tick < game->match.tick)
        guess->rethink_tick = game->match.tick + bot->skill.reaction_ticks;
    if (!table_state(game)->rallies[number].in_play || game->match.tick > guess->arrival_tick + 2)
        guess->coming = false;
    if (table_state(game)->rallies[number].in_play && game->match.tick == guess->rethink_tick)
        make_guess(guess, bot, game, ball->body);
}

Input pong_think(Bot *bot, const Game *game)
{
    PongBot *memory = BOT_MEMORY(PongBot, bot);
    const Guess *urgent = NULL;
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        Guess *guess = &memory->guesses[ball];
        watch_ball(guess, bot, game, ball);
        if (guess->coming && (!urgent || guess->arrival_tick < urgent->arrival_tick)) urgent = guess;
    }

    const double offset = table_state(game)->defenders[bot->seat].paddle.offset;
    const double wish = urgent ? (urgent->offset - offset) * 1.6 : -offset * bot->skill.tactics / 3;
    const bool smashes = urgent && urgent->arrival_tick - game->match.tick == urgent->smash_lead;
    return bot_steer(bot, v3_scale(table_slide(bot->seat), clamp(wish, -1, 1)), smashes ? BUTTON_A : 0);
}
