#include "sports/shootout/rules/classic.h"

static const double WALKING = 3.5, LIFTING = 3;                    /* m/s */
static const double AIMING = 14 * DEGREES, TURNING = 50 * DEGREES; /* a second, at full tilt */
static const double PREVIEW_SECONDS = 0.4;
static const int HAND_OVER_TICKS = TICKS(1.8);

void classic_start(Game *game)
{
    Classic *classic = classic_state(game);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        classic->aims[seat] = hand_aim_default();
        classic->credits[seat] = FIRST_CREDITS;
    }
    classic->roof = hand_aim_roof_camera();
    ball_place(&classic->ball, classic->aims[0].view.eye, V3_ZERO);
    match_enter(&game->match, PHASE_SERVE);
}

static void run_command(Game *game, ShootoutCommand command, int value)
{
    Classic *classic = classic_state(game);
    HandAim *aim = &classic->aims[classic->seat];
    switch (command) {
    case CMD_CHOOSE: classic->camera_chosen = value != 0; break;
    case CMD_AIM_RIGHT: aim->side += value * DEGREES / 100; break;
    case CMD_AIM_UP: aim->elevation += value * DEGREES / 100; break;
    case CMD_SET_SPEED: aim->speed = value / 1000.0; break;
    case CMD_ADD_SPEED: aim->speed += value / 1000.0; break;
    case CMD_ADD_CREDIT:
        classic->credits[classic->seat] = min_int(classic->credits[classic->seat] + 1, MAX_CREDITS);
        classic->helped = true;
        break;
    case CMD_DEMONSTRATE:
        *aim = hand_aim_demonstration(clamp_int(value, 0, DEMONSTRATIONS - 1));
        classic->demonstrating = true;
        classic->wants_ball = game->match.phase != PHASE_SERVE;
        break;
    default: hand_aim_move_view(classic->camera_chosen ? &classic->roof : &aim->view, command, value); break;
    }
}

/* One stick walks. The other turns, and raises the shot or the camera. */
static void steer(Classic *classic, Controls controls)
{
    HandAim *aim = &classic->aims[classic->seat];
    Viewpoint *view = classic->camera_chosen ? &classic->roof : &aim->view;
    view->eye = v3_add_scaled(view->eye, v3_flat(controls.move), WALKING * TICK_SECONDS);
    const double turn = controls.turn[1] * fabs(controls.turn[1]) * TURNING * TICK_SECONDS;
    view->yaw += turn;
    if (classic->camera_chosen)
        view->eye.y += controls.turn[0] * LIFTING * TICK_SECONDS;
    else
        aim->elevation += controls.turn[0] * AIMING * TICK_SECONDS;
    hand_aim_clamp(aim);
    hand_aim_clamp_camera(&classic->roof);
}

static void shoot(Game *game, StepContext step)
{
    Classic *classic = classic_state(game);
    const HandAim *aim = &classic->aims[classic->seat];
    classic->ball.body = hand_aim_shot(aim);
    classic->attempt = (Attempt){.spot = hand_aim_player(aim).position};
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
    const Attempt *attempt = &classic->attempt;
    const ShotResult result = attempt_follow(&classic->attempt, &classic->ball, 0, step.events);
    const Vec3 position = classic->ball.body.position;
    if (result == SHOT_RESULT_MADE) {
        const int points = tally_is_frosted(tally, attempt->spot, 0) ? 0 : attempt_points_by_line(attempt);
        tally_basket(tally, points > 0);
        if (points > 0) tally_frost(tally, attempt->spot);
        attempt_score(attempt, &game->match, classic->seat, 0, position, points, step);
        match_enter(&game->match, PHASE_BREAK);
    } else if (result == SHOT_RESULT_MISSED) {
        tally_miss(tally);
        match_call(&game->match, classic->seat, attempt_explain_miss(attempt), 0, hoop_nearest(position));
        match_cue(step, EVENT_SHOT_MISSED, classic->seat, position);
        take_credit(game, step_at_end(step));
    }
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
    if (match->phase == PHASE_PLAY)
        judge(game, step);
    else
        attempt_follow_net(&classic->attempt, &classic->ball);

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
        tally_draw(&classic->tallies[seat], seat, frame);
        shootout_frame(frame)->credits[seat] = classic->credits[seat];
        frame->seats[seat].player = hand_aim_player(&classic->aims[seat]);
        frame->seats[seat].player.visible = seat == classic->seat;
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
    view->eyes = hand_aim_eyes(aim);
    view->roof = classic->roof;
    view->camera_chosen = classic->camera_chosen;
    view->speed = aim->speed;
    view->elevation = aim->elevation;
    view->side = aim->side;
    if (frame->phase != PHASE_SERVE) return;

    World world;
    basketball_hall_world(&world);
    hand_aim_draw_arc(&world, hand_aim_shot(aim), PREVIEW_SECONDS, view);
}

void classic_hash(Hash *hash, const Game *game)
{
    const Classic *classic = classic_state(game);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const HandAim *aim = &classic->aims[seat];
        hand_aim_hash_view(hash, &aim->view);
        HASH_NUMBERS(hash, aim->side, aim->elevation, aim->speed, classic->credits[seat]);
        tally_hash(hash, &classic->tallies[seat]);
    }
    hand_aim_hash_view(hash, &classic->roof);
    ball_hash(hash, &classic->ball);
    attempt_hash(hash, &classic->attempt);
    HASH_NUMBERS(hash, classic->seat, classic->next_seat, classic->camera_chosen, classic->wants_ball,
                 classic->demonstrating, classic->helped);
}
