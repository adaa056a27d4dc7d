/* A paddle on the table: its steering, its size and its shape. */
#include "sports/pong/rules/table.h"

/* A tap nudges the paddle a little, and letting go stops it dead. */
static const Drive DRIVE = {.top_speed = PADDLE_TOP_SPEED, .acceleration = 95, .braking = 260};

static const double HALF_WIDTH = 0.8, WIDE_HALF_WIDTH = 1.35, HALF_HEIGHT = 0.22, ROUNDING = 0.12;
static const double GROWTH = 3;       /* m/s, of its half width */
static const double POST_ROOM = 0.15; /* so that two paddles and a post cannot pen a ball in */

double paddle_usual_half_width(const Game *game, int seat)
{
    return HALF_WIDTH * moves_paddle_scale(&game->match.setup, seat);
}

static bool is_in_lane(const Game *game, int ball, const Paddle *paddle)
{
    const Table *table = table_state(game);
    if (!table_ball_is_flying(table, ball)) return false;
    const Body *body = &table->balls[ball].body;
    const double lane = PADDLE_HALF_DEPTH + table_radius(game) + v3_length(body->velocity) * TICK_SECONDS;
    return fabs(v3_dot(body->position, table_side(paddle->side)) - paddle->line) < lane;
}

/* How far a paddle's end may go in one direction: to the wall or post, less room for each ball that is in between. */
static double paddle_limit(const Game *game, const Paddle *paddle, double direction)
{
    double limit = TABLE_HALF - (table_has_posts(&game->match) ? TABLE_POST_RADIUS + POST_ROOM : 0);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        if (!is_in_lane(game, ball, paddle)) continue;
        const Body *body = &table_state(game)->balls[ball].body;
        const double past_centre = (v3_dot(body->position, table_slide(paddle->side)) - paddle->offset) * direction;
        if (past_centre > paddle->half_width - table_radius(game)) limit -= 2.2 * table_radius(game);
    }
    return limit * direction;
}

/* Grows or shrinks a paddle. It waits while a ball is beside it, and grows away from a wall or post. */
static void resize(Game *game, Defender *defender)
{
    Paddle *paddle = &defender->paddle;
    if (defender->powers.wide_ticks > 0) defender->powers.wide_ticks--;
    const double goal = defender->powers.wide_ticks > 0
                            ? WIDE_HALF_WIDTH
                            : min(paddle->half_width, paddle_usual_half_width(game, paddle->seat));
    if (goal == paddle->half_width) return;
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (is_in_lane(game, ball, paddle)) return;
    paddle->half_width = approach(paddle->half_width, goal, GROWTH * TICK_SECONDS);
    const double room = paddle_limit(game, paddle, 1) - paddle->half_width;
    paddle->offset = clamp(paddle->offset, -room, room);
}

void paddle_steer(Game *game, int seat, Controls controls, StepContext step)
{
    Defender *defender = &table_state(game)->defenders[seat];
    Paddle *paddle = &defender->paddle;
    const Vec3 slide = table_slide(paddle->side);
    const double wish = clamp(v3_dot(controls.move, slide) * DIAGONAL_GAIN, -1, 1);
    controls.move = v3_scale(slide, wish);
    if (!table_defends(&game->match, seat)) controls.pressed &= (uint8_t) ~(BUTTON_C | BUTTON_D);

    resize(game, defender);
    const bool throws = moves_step(&defender->moves, &game->match, seat, controls, paddle_view(paddle).position, step);
    if (game->match.setup.game == GAME_TEAMS && game->match.signatures[mate_of(seat)].stage == SIGNATURE_WINDING_UP)
        defender->moves.fatigue = 0;
    if (throws || defender->moves.hold_ticks > 0) {
        paddle->speed = 0;
        table_hold_ball(game, seat, throws, step);
        return;
    }

    /* An end that is already beyond its limit goes no further. */
    const double speed = moves_steer(DRIVE, moves_agility(&defender->moves, &game->match, seat), paddle->speed, wish);
    const double room_below = max(paddle->offset - paddle->half_width - paddle_limit(game, paddle, -1), 0);
    const double room_above = max(paddle_limit(game, paddle, 1) - paddle->offset - paddle->half_width, 0);
    paddle->speed = clamp(speed, -room_below * TICKS_PER_SECOND, room_above * TICKS_PER_SECOND);
}

Shape paddle_shape(const Paddle *paddle)
{
    const BatView view = paddle_view(paddle);
    const Finish finish = {.material = PERFECT_BOUNCE, .tag = SURFACE_PADDLE, .owner = paddle->seat};
    return shape_moving(shape_box(view.position, view.half_size, ROUNDING, finish), QUAT_IDENTITY,
                        v3_scale(table_slide(paddle->side), paddle->speed), V3_ZERO);
}

BatView paddle_view(const Paddle *paddle)
{
    return (BatView){
        .visible = true,
        .position = v3_at_height(table_place(paddle->side, paddle->line, paddle->offset), HALF_HEIGHT),
        .half_size = table_side(paddle->side).z != 0 ? v3(paddle->half_width, HALF_HEIGHT, PADDLE_HALF_DEPTH)
                                                     : v3(PADDLE_HALF_DEPTH, HALF_HEIGHT, paddle->half_width),
    };
}
