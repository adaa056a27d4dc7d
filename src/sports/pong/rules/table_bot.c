/* The pong bot predicts where each ball will cross its line, and goes for the one that will be there first. */
#include "sports/pong/rules/rebound.h"
#include "sports/pong/rules/table.h"

typedef struct {
    int cut_seen, rethink_tick;
    bool coming;
    int arrival_tick;
    double offset; /* where to put the paddle */

    /* These are chosen once for each approach. */
    double error;   /* in metres, for a fast ball */
    double angle;   /* how far off centre to take it */
    int smash_lead; /* ticks before its arrival to press, or negative */
} Prediction;

typedef struct {
    Prediction predictions[MAX_BALLS];
} TableBot;

static const int LOOK_AHEAD_TICKS = TICKS(3);
static const double FAST_BALL = 15; /* m/s */

static void always_reflect(void *context, Impact *impact)
{
    (void)context;
    rebound_reflect(impact);
}

/* Flies a copy of the ball until it reaches the paddle's line. Returns the ticks that took, or -1. */
static int look_ahead(const Game *game, const Paddle *paddle, Body *body)
{
    World world;
    table_world(game, &world);
    world.rebound_rule = (ReboundRule){always_reflect, NULL};
    const double face = paddle->line - PADDLE_HALF_DEPTH - PONG_BALL_RADIUS;
    const Vec3 side = table_side(paddle->seat);
    for (int tick = 0; tick < LOOK_AHEAD_TICKS; tick++) {
        if (v3_dot(body->position, side) >= face && v3_dot(body->velocity, side) > 0) return tick;
        if (max(fabs(body->position.x), fabs(body->position.z)) > TABLE_HALF) break;
        world_predict_ball(&world, body);
    }
    return -1;
}

static void predict(Prediction *prediction, Bot *bot, const Game *game, Body body)
{
    const Paddle *paddle = &table_state(game)->defenders[bot->seat].paddle;
    const int ticks = look_ahead(game, paddle, &body);
    const bool fresh = !prediction->coming;
    prediction->coming = ticks >= 0;
    prediction->arrival_tick = game->match.tick + ticks;

    if (fresh) {
        prediction->error = random_spread(&bot->random, bot->skill.misjudgement);
        const bool angles = random_chance(&bot->random, bot->skill.tactics);
        prediction->angle = angles ? random_between(&bot->random, -0.55, 0.55) * paddle->half_width : 0;
        const bool smashes = random_chance(&bot->random, bot->skill.risk);
        prediction->smash_lead = smashes ? SMASH_ARMED_TICKS / 2 - bot_mistime(bot) : -1;
    }
    const double arrival = v3_dot(body.position, table_slide(bot->seat));
    prediction->offset = arrival + prediction->angle + prediction->error * v3_length(body.velocity) / FAST_BALL;
}

/* It predicts again one reaction time after anything deflects the ball. */
static void watch_ball(Prediction *prediction, Bot *bot, const Game *game, int number)
{
    const Ball *ball = &table_state(game)->balls[number];
    const bool turned = ball->waypoint_count > 0 || ball->cut != prediction->cut_seen;
    prediction->cut_seen = ball->cut;
    if (turned && prediction->rethink_tick < game->match.tick)
        prediction->rethink_tick = game->match.tick + bot->skill.reaction_ticks;
    if (!table_state(game)->rallies[number].in_play || game->match.tick > prediction->arrival_tick + 2)
        prediction->coming = false;
    if (table_state(game)->rallies[number].in_play && game->match.tick == prediction->rethink_tick)
        predict(prediction, bot, game, ball->body);
}

Input table_think(Bot *bot, const Game *game)
{
    TableBot *memory = BOT_MEMORY(TableBot, bot);
    const Prediction *urgent = NULL;
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        Prediction *prediction = &memory->predictions[ball];
        watch_ball(prediction, bot, game, ball);
        if (prediction->coming && (!urgent || prediction->arrival_tick < urgent->arrival_tick)) urgent = prediction;
    }

    const double offset = table_state(game)->defenders[bot->seat].paddle.offset;
    const double wish = urgent ? (urgent->offset - offset) * 1.6 : -offset * bot->skill.tactics / 3;
    const bool smashes = urgent && urgent->arrival_tick - game->match.tick == urgent->smash_lead;
    return bot_steer(bot, v3_scale(table_slide(bot->seat), clamp(wish, -1, 1)), smashes ? BUTTON_A : 0);
}
