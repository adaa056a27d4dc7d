#include "sports/shootout/rules/classic.h"

#include "engine/physics/aim.h"

enum { FIRST_CREDITS = 10, MAX_CREDITS = 99 };
static const double WALKING = 3.5, LIFTING = 3;                    /* m/s */
static const double AIMING = 14 * DEGREES, TURNING = 50 * DEGREES; /* a second, at full tilt */
static const double LOWEST = 1.2, HIGHEST = 2.4;                   /* m, of the ball in hand */
static const double HELD_AHEAD = 0.3, EYES_BEHIND = 1.6; /* m from the ball, to the player and to their view */
static const double PREVIEW_SECONDS = 0.4;
static const int HAND_OVER_TICKS = TICKS(1.8);

static const HandAim FIRST_AIM = {
    .view = {.eye = {8.2, 1.95, 0}, .pitch = -1 * DEGREES, .lens = 0.46}, .elevation = 52 * DEGREES, .speed = 6.5};
static const Viewpoint FIRST_ROOF_VIEW = {.eye = {8, 9.5, 10}, .yaw = -PI / 2, .pitch = 39 * DEGREES, .lens = 0.33};

typedef struct {
    Vec3 target;
    double yaw, distance, elevation; /* degrees, metres and degrees */
} Demonstration;

/* A swish, a bank and a long one. */
static const Demonstration PRESETS[DEMONSTRATIONS] = {
    {.target = {RIM_X, RIM_Y, 0}, .yaw = -30, .distance = 5.5, .elevation = 55},
    {.target = {BOARD_X - BASKETBALL_RADIUS, 3.42, -0.2}, .yaw = 35, .distance = 4.5, .elevation = 56},
    {.target = {RIM_X, RIM_Y, 0}, .yaw = 8, .distance = 13, .elevation = 48},
};

Body classic_shot(const HandAim *aim)
{
    const Vec3 heading = v3_heading(aim->view.yaw + aim->side);
    const Vec3 direction = v3_at_height(v3_scale(heading, cosine(aim->elevation)), sine(aim->elevation));
    return body_at(aim->view.eye, v3_scale(direction, aim->speed), aim_backspin(V3_ZERO, heading, SHOT_BACKSPIN));
}

static HandAim demonstrate(const Demonstration *shot)
{
    HandAim aim = FIRST_AIM;
    aim.view.yaw = shot->yaw * DEGREES;
    aim.view.eye = v3_at_height(v3_add_scaled(shot->target, v3_heading(aim.view.yaw), -shot->distance), aim.view.eye.y);
    aim.elevation = shot->elevation * DEGREES;
    Vec3 velocity = V3_ZERO;
    const Aim wanted = {aim.view.eye, shot->target, classic_shot(&aim).spin, GRAVITY};
    aim_by_arc(&BASKETBALL, wanted, aim.elevation, &velocity);
    aim.speed = v3_length(velocity);
    return aim;
}

static Vec3 feet_of(const HandAim *aim)
{
    return v3_flat(v3_add_scaled(aim->view.eye, v3_heading(aim->view.yaw), -HELD_AHEAD));
}

void classic_start(Game *game)
{
    Classic *classic = classic_state(game);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        classic->aims[seat] = FIRST_AIM;
        classic->credits[seat] = FIRST_CREDITS;
    }
    classic->roof = FIRST_ROOF_VIEW;
    ball_place(&classic->ball, classic->aims[0].view.eye, V3_ZERO);
    match_enter(&game->match, PHASE_SERVE);
}

static void run_command(Game *game, ShootoutCommand command, int value)
{
    Classic *classic = classic_state(game);
    HandAim *aim = &classic->aims[classic->seat];
    Viewpoint *view = classic->camera_chosen ? &classic->roof : &aim->view;
    const double metres = value / 1000.0, radians = value * DEGREES / 100; /* or for a speed, metres a second */
    switch (command) {
    case CMD_FORWARD: view->eye = v3_add_scaled(view->eye, v3_heading(view->yaw), metres); break;
    case CMD_RIGHT: view->eye = v3_add_scaled(view->eye, v3_heading(view->yaw + PI / 2), metres); break;
    case CMD_RAISE: view->eye.y += metres; break;
    case CMD_TURN_RIGHT: view->yaw += radians; break;
    case CMD_TILT_UP: view->pitch = clamp(view->pitch - radians, -60 * DEGREES, 88 * DEGREES); break;
    case CMD_ZOOM_IN: view->lens = clamp(view->lens - value / 100.0, 0.1, 0.8); break;
    case CMD_CHOOSE: classic->camera_chosen = value != 0; break;
    case CMD_AIM_RIGHT: aim->side += radians; break;
    case CMD_AIM_UP: aim->elevation += radians; break;
    case CMD_SET_SPEED: aim->speed = metres; break;
    case CMD_ADD_SPEED: aim->speed += metres; break;
    case CMD_ADD_CREDIT:
        classic->credits[classic->seat] = min_int(classic->credits[classic->seat] + 1, MAX_CREDITS);
        classic->helped = true;
        break;
    case CMD_DEMONSTRATE:
        *aim = demonstrate(&PRESETS[clamp_int(value, 0, DEMONSTRATIONS - 1)]);
        classic->demonstrating = true;
        classic->wants_ball = game->match.phase != PHASE_SERVE;
        break;
    default: break;
    }
}

/* One stick walks. The other turns, and raises the shot or the camera. */
static void steer(Classic *classic, Controls controls)
{
    HandAim *aim = &classic->aims[classic->seat];
    Viewpoint *view = classic->camera_chosen ? &classic->roof : &aim->view;
    view->eye = v3_add_scaled(view->eye, v3_flat(controls.move), WALKING * TICK_SECONDS);
    view->yaw += controls.turn[1] * fabs(controls.turn[1]) * TURNING * TICK_SECONDS;
    if (classic->camera_chosen)
        view->eye.y += controls.turn[0] * LIFTING * TICK_SECONDS;
    else
        aim->elevation += controls.turn[0] * AIMING * TICK_SECONDS;
}

static Vec3 within(Vec3 point, double half_x, double low, double high, double half_z)
{
    return v3(clamp(point.x, -half_x, half_x), clamp(point.y, low, high), clamp(point.z, -half_z, half_z));
}

/* Keeps the camera in the hall, the player on the court, and their shot within an arm's limits. */
static void limit(Viewpoint *roof, HandAim *aim)
{
    roof->eye = within(roof->eye, HALL_HALF_X - 0.5, 1, 10, HALL_HALF_Z - 0.5);
    aim->view.eye = within(aim->view.eye, BASKETBALL_HALF_X - 0.5, LOWEST, HIGHEST, BASKETBALL_HALF_Z - 0.2);
    aim->side = clamp(aim->side, -45 * DEGREES, 45 * DEGREES);
    aim->elevation = clamp(aim->elevation, 10 * DEGREES, 85 * DEGREES);
    aim->speed = clamp(aim->speed, SLOWEST_SHOT, FASTEST_SHOT);
}

static void shoot(Game *game, StepContext step)
{
    Classic *classic = classic_state(game);
    const HandAim *aim = &classic->aims[classic->seat];
    classic->ball.body = classic_shot(aim);
    classic->attempt = (Attempt){.spot = feet_of(aim)};
    classic->tallies[classic->seat].tried++;
    classic->helped |= classic->demonstrating;
    classic->demonstrating = false;
    ADD_EVENT(step, .kind = EVENT_SHOT, .seat = classic->seat, .position = classic->ball.body.position, .power = 0.5);
    match_enter(&game->match, PHASE_PLAY);
}

static void take_credit(Game *game, StepContext step)
{
    Classic *classic = classic_state(game);
    const int seats = game->match.setup.seat_count;
    classic->credits[classic->seat]--;
    match_enter(&game->match, PHASE_BREAK);
    for (int later = 1; later <= seats; later++) {
        classic->next_seat = (classic->seat + later) % seats;
        if (classic->credits[classic->next_seat] > 0) return;
    }
    match_finish(&game->match, game->match.score, step);
}

static void judge(Game *game, StepContext step)
{
    Classic *classic = classic_state(game);
    Tally *tally = &classic->tallies[classic->seat];
    Attempt *attempt = &classic->attempt;
    const ShotResult result = hand_aim_judge(attempt, &classic->ball, tally, &game->match, classic->seat, step);
    if (result == SHOT_RESULT_MISSED) take_credit(game, step_at_end(step));
    if (result != SHOT_RESULT_MADE) return;
    const int points = tally_is_frosted(tally, attempt->spot, 0) ? 0 : attempt_points_by_line(attempt);
    tally_basket(tally, points > 0);
    if (points > 0) tally_frost(tally, attempt->spot);
    attempt_score(attempt, &game->match, classic->seat, 0, classic->ball.body.position, points, step);
    match_enter(&game->match, PHASE_BREAK);
}

static void pick_up(Game *game, StepContext step)
{
    Classic *classic = classic_state(game);
    classic->seat = classic->next_seat;
    classic->wants_ball = false;
    ball_place(&classic->ball, classic->aims[classic->seat].view.eye, V3_ZERO);
    match_cue(step, EVENT_CATCH, classic->seat, classic->ball.body.position);
    match_enter(&game->match, PHASE_SERVE);
}

void classic_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Classic *classic = classic_state(game);
    const Controls own = controls[classic->seat];
    run_command(game, (ShootoutCommand)own.command, own.value);
    steer(classic, own);
    limit(&classic->roof, &classic->aims[classic->seat]);

    const bool pressed = (own.pressed & BUTTON_A) || own.command == CMD_SHOOT;
    if (match->phase == PHASE_SERVE) {
        ball_carry(&classic->ball, classic->aims[classic->seat].view.eye);
        if (pressed)
            shoot(game, step_at_end(step));
        else if (match_turn_timed_out(match, classic->seat))
            take_credit(game, step);
        return;
    }

    World world;
    basketball_hall_world(&world);
    ball_step(&world, &classic->ball, step);
    judge(game, step);

    classic->wants_ball |= pressed;
    const bool handed_over =
        (classic->next_seat != classic->seat || match->setup.unattended) && match->phase_ticks >= HAND_OVER_TICKS;
    if (match->phase == PHASE_BREAK && match->phase_ticks > TICKS(0.3) && (classic->wants_ball || handed_over))
        pick_up(game, step_at_end(step));
}

void classic_draw(const Game *game, Frame *frame)
{
    const Classic *classic = classic_state(game);
    const HandAim *aim = &classic->aims[classic->seat];
    ShootoutFrame *view = shootout_frame(frame);
    view->venue = shootout_venue(&game->match.setup);
    frame->ranked = !classic->helped;
    frame->turn = classic->seat;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const HandAim *own = &classic->aims[seat];
        tally_draw(&classic->tallies[seat], seat, frame);
        view->credits[seat] = classic->credits[seat];
        frame->seats[seat].player = (PlayerView){.visible = seat == classic->seat,
                                                 .position = feet_of(own),
                                                 .facing = v3_heading(own->view.yaw),
                                                 .focus = own->view.eye};
    }
    PlayerView *player = &frame->seats[classic->seat].player;
    player->action = frame->phase == PHASE_SERVE  ? ACTION_WIND_UP
                     : frame->phase == PHASE_PLAY ? ACTION_FOLLOW_THROUGH
                                                  : ACTION_READY;
    player->phase = frame->phase == PHASE_SERVE ? 1 : ramp(frame->phase_seconds, 0, 0.7);
    match_show_result(&game->match, classic->seat, player);

    frame->balls[0] = ball_view(&classic->ball, BASKETBALL_RADIUS);
    frame->balls[0].carried = frame->phase == PHASE_SERVE;
    frame->balls[0].seat = frame->phase == PHASE_PLAY ? classic->seat : NO_SEAT;
    view->eyes = aim->view;
    view->eyes.eye = v3_add(v3_add_scaled(aim->view.eye, player->facing, -EYES_BEHIND), v3(0, 0.22, 0));
    view->roof = classic->roof;
    view->camera_chosen = classic->camera_chosen;
    view->speed = aim->speed;
    view->elevation = aim->elevation;
    view->side = aim->side;
    if (frame->phase != PHASE_SERVE) return;

    World world;
    basketball_hall_world(&world);
    hand_aim_draw_arc(&world, classic_shot(aim), PREVIEW_SECONDS, view);
}

static void hash_view(Hash *hash, const Viewpoint *view)
{
    HASH_VECTORS(hash, view->eye, v3(view->yaw, view->pitch, view->lens));
}

void classic_hash(Hash *hash, const Game *game)
{
    const Classic *classic = classic_state(game);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const HandAim *aim = &classic->aims[seat];
        hash_view(hash, &aim->view);
        HASH_NUMBERS(hash, aim->side, aim->elevation, aim->speed, classic->credits[seat]);
        tally_hash(hash, &classic->tallies[seat]);
    }
    hash_view(hash, &classic->roof);
    ball_hash(hash, &classic->ball);
    attempt_hash(hash, &classic->attempt);
    HASH_NUMBERS(hash, classic->seat, classic->next_seat, classic->camera_chosen, classic->wants_ball,
                 classic->demonstrating, classic->helped);
}
