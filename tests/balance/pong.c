/* Pong's cheap tricks. Each sees the ball as a script does, twenty times a second, and makes no error. */
#include "balance/balance.h"
#include "sports/pong/rules/table.h"
#include "sports/pong/rules/tunnel.h"

enum { LOOK_TICKS = TICKS_PER_SECOND / 20 };

typedef struct {
    bool predicts;  /* or else it follows the ball */
    double edge;    /* how far off centre it takes the ball, in metres */
    uint8_t button; /* pressed just before each arrival */
} Habit;

typedef struct {
    Vec3 goal, velocity_seen;
    int arrival_tick; /* 0 if no ball is coming */
} Memory;

static void predict_on_table(Memory *memory, const Game *game, const Paddle *paddle)
{
    World world;
    table_world(game, &world);
    Body body = table_state(game)->balls[0].body;
    const Vec3 side = table_side(paddle->side);
    for (int tick = 0; tick < TICKS(3) && max(fabs(body.position.x), fabs(body.position.z)) < TABLE_HALF; tick++) {
        if (v3_dot(body.position, side) >= paddle->line - PADDLE_HALF_DEPTH - PONG_BALL_RADIUS &&
            v3_dot(body.velocity, side) > 0) {
            memory->goal = body.position;
            memory->arrival_tick = game->match.tick + tick;
            return;
        }
        world_predict_ball(&world, &body);
    }
}

/* Between balls, one that predicts goes back to the middle. */
static void look(Memory *memory, const Game *game, int seat, bool predicts)
{
    const bool in_tunnel = game->match.setup.game == GAME_TUNNEL;
    const Tunnel *tunnel = tunnel_state(game);
    const Body *ball = in_tunnel ? &tunnel->ball.body : &table_state(game)->balls[0].body;
    const bool flies = game->match.phase == PHASE_PLAY &&
                       (in_tunnel ? tunnel->shot != PONG_CATCH : table_ball_is_flying(table_state(game), 0));
    const bool has_turned = v3_distance(ball->velocity, memory->velocity_seen) > 1;
    if (has_turned || !flies) {
        *memory = (Memory){.goal = TUNNEL_MIDDLE, .velocity_seen = flies ? ball->velocity : V3_ZERO};
        if (flies && !in_tunnel) predict_on_table(memory, game, &table_state(game)->defenders[seat].paddle);
        if (flies && in_tunnel && tunnel->arrival.seat == seat) {
            memory->goal = tunnel->arrival.position;
            memory->arrival_tick = tunnel->arrival.tick;
        }
    }
    memory->velocity_seen = flies ? ball->velocity : V3_ZERO;
    if (!predicts) memory->goal = ball->position;
}

static Input play(Bot *bot, const Game *game, Habit habit)
{
    Memory *memory = BOT_MEMORY(Memory, bot);
    if (game->match.tick % LOOK_TICKS == 0) look(memory, game, bot->seat, habit.predicts);
    const bool in_tunnel = game->match.setup.game == GAME_TUNNEL;
    const Paddle *paddle = &table_state(game)->defenders[bot->seat].paddle;
    const Vec3 slide = in_tunnel ? V3_X : table_slide(paddle->side);
    const Vec3 position = in_tunnel ? tunnel_state(game)->bats[bot->seat].position : v3_scale(slide, paddle->offset);
    const Vec3 gap = v3_add_scaled(v3_sub(memory->goal, position), slide, memory->arrival_tick ? habit.edge : 0);
    const Vec3 wish = in_tunnel ? v3(gap.x, gap.y, 0) : v3_scale(slide, v3_dot(gap, slide));
    const bool presses = memory->arrival_tick - game->match.tick == PRESS_WINDOW_TICKS / 2;
    return input_moving(v3_limit(v3_scale(wish, 2), 1), presses ? habit.button : 0);
}

#define TRICK(function, ...)                          \
    static Input function(Bot *bot, const Game *game) \
    {                                                 \
        return play(bot, game, (Habit){__VA_ARGS__}); \
    }

TRICK(follow, .predicts = false)
TRICK(predict, .predicts = true)
TRICK(always_edge, .predicts = true, .edge = 0.65)
TRICK(always_smash, .predicts = true, .button = BUTTON_A)
TRICK(wide_smash, .predicts = true, .edge = -0.65, .button = BUTTON_A)
TRICK(smash_and_signature, .predicts = true, .button = BUTTON_A | BUTTON_D)
TRICK(every_button, .predicts = true, .button = BUTTON_A | BUTTON_B | BUTTON_C | BUTTON_D)
TRICK(always_catch, .predicts = true, .button = BUTTON_C)

#define RIVAL_GAMES (GAME_BIT(GAME_VERSUS) | GAME_BIT(GAME_TUNNEL) | GAME_BIT(GAME_TEAMS))

static const Trick TRICKS[] = {
    {"follow the ball", RIVAL_GAMES, follow},
    {"predict", RIVAL_GAMES, predict},
    {"predict, always wide", RIVAL_GAMES, always_edge},
    {"predict, always smash", RIVAL_GAMES, always_smash},
    {"predict, wide smash", RIVAL_GAMES, wide_smash},
    {"predict, smash and D", RIVAL_GAMES, smash_and_signature},
    {"predict, all buttons", RIVAL_GAMES, every_button},
    {"predict, always catch", RIVAL_GAMES, always_catch},
    {0},
};

static void count_hits(Samples *samples, const Game *game, const Events *events)
{
    (void)game;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (samples->count == MAX_SAMPLES) return;
        if (event_is_hit(event)) samples->values[samples->count]++;
        if (event->kind == EVENT_POINT) samples->count++;
    }
}

static const Figure FIGURES[] = {{"returns in a rally", RIVAL_GAMES, LEVEL_HUMAN, 2, 24, count_hits}, {0}};

const SportBalance PONG_BALANCE = {.tricks = TRICKS, .figures = FIGURES};
