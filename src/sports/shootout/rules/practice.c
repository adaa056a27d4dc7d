#include "sports/shootout/rules/practice.h"

#include "engine/physics/aim.h"

/* The upward speed is k times the power, and the forward speed half of it. k falls with the distance to the hoop. */
static const double CLOSE_K = 1.5, FAR_K = 0.6, CLOSE = 2.5, FAR = 13, FORWARD_SHARE = 0.5;

static const double FIRST_POWER = 10, FIRST_BACKSPIN = 2, MOST_BACKSPIN = 5;
static const double FINE_RATE = 0.5, COARSE_RATE = 7, BACKSPIN_RATE = 2; /* a second */
static const double ROLLING_SPEED = 6, GRIP = 22;                        /* m/s and m/s^2 */
static const double DEAD_CENTRE = 0.05;                                  /* m */

/* What is left of a bounce once a shot is over, so that the ball is soon ready. */
static const double BOUNCE_DAMPING = 0.4;

static void set_down(Game *game, Vec3 spot)
{
    Practice *practice = practice_state(game);
    ball_place(&practice->ball, v3_at_height(spot, BASKETBALL_RADIUS), V3_ZERO);
    practice->attempt.hoop_state = HOOP_CLEAR;
    practice->wants_to_shoot = false;
    practice->centre_end = random_chance(&game->match.random, 0.5) ? 1 : -1;
    match_enter(&game->match, PHASE_SERVE);
}

void practice_start(Game *game)
{
    practice_state(game)->power = FIRST_POWER;
    practice_state(game)->backspin = FIRST_BACKSPIN;
    practice_state(game)->camera_heading = V3_X;
    set_down(game, V3_ZERO);
}

Vec3 practice_hoop(const Practice *practice)
{
    const double x = practice->ball.body.position.x;
    if (practice->along_camera && fabs(practice->camera_heading.x) > 0.2) return hoop_nearest(practice->camera_heading);
    return hoop_nearest(v3(fabs(x) < DEAD_CENTRE ? practice->centre_end : x, 0, 0));
}

Body practice_shot(const Practice *practice, double power)
{
    Body body = practice->ball.body;
    const Vec3 to_hoop = v3_flat(v3_sub(practice_hoop(practice), body.position));
    const Vec3 heading = practice->along_camera ? practice->camera_heading : v3_unit_or(to_hoop, V3_X);
    const double k = lerp(CLOSE_K, FAR_K, ramp(v3_length(to_hoop), CLOSE, FAR));
    body.velocity = v3_at_height(v3_scale(heading, FORWARD_SHARE * power), k * power);
    body.spin = aim_backspin(V3_ZERO, heading, 2 * PI * practice->backspin);
    body.on_floor = false;
    return body;
}

static void chart(Practice *practice, bool made)
{
    const Vec3 spot = practice->attempt.spot;
    practice->chart[(practice->tally.tried - 1) % MAX_CHARTED] = (ChartedShot){(float)spot.x, (float)spot.z, made};
}

static void adjust(Game *game, Controls controls, StepContext step)
{
    Practice *practice = practice_state(game);
    practice->power_ticks = controls.turn[0] != 0 ? practice->power_ticks + 1 : 0;
    const double rate = lerp(FINE_RATE, COARSE_RATE, ease(practice->power_ticks, TICKS(0.15), TICKS(1)));
    practice->power = clamp(practice->power + controls.turn[0] * rate * TICK_SECONDS, LEAST_POWER, MOST_POWER);
    practice->backspin = clamp(practice->backspin + controls.turn[1] * BACKSPIN_RATE * TICK_SECONDS, 0, MOST_BACKSPIN);
    if (controls.has_target) practice->camera_heading = v3_unit_or(v3(controls.target[0], 0, controls.target[1]), V3_X);

    practice->along_camera ^= controls.command == CMD_SWITCH_AIM;
    practice->hides_arc ^= controls.command == CMD_SWITCH_ARC;
    if (controls.command != CMD_RESET_BALL && controls.command != CMD_SAME_SPOT) return;

    /* A shot that is called back is a miss, or a streak would never have to end. */
    if (game->match.phase == PHASE_PLAY) {
        tally_miss(&practice->tally);
        match_cue(step, EVENT_SHOT_MISSED, 0, practice->ball.body.position);
    }
    set_down(game, controls.command == CMD_SAME_SPOT ? practice->attempt.spot : V3_ZERO);
}

static bool is_low(const Body *body)
{
    return body->position.y < 3 * BASKETBALL_RADIUS;
}

static void roll(Body *body, Vec3 wish)
{
    const Vec3 change = v3_sub(v3_scale(v3_flat(wish), ROLLING_SPEED), v3_flat(body->velocity));
    body->velocity = v3_add(body->velocity, v3_limit(change, GRIP * TICK_SECONDS));
    body->spin = v3_scale(v3_cross(V3_UP, body->velocity), 1 / BASKETBALL_RADIUS);
}

static void shoot(Game *game, StepContext step)
{
    Practice *practice = practice_state(game);
    Body *body = &practice->ball.body;
    practice->shot_at = practice_hoop(practice);
    *body = practice_shot(practice, practice->power);
    practice->attempt = (Attempt){.spot = v3_flat(body->position)};
    practice->release_speed = v3_length(body->velocity);
    practice->wants_to_shoot = false;
    practice->tally.tried++;
    chart(practice, false);
    ADD_EVENT(step, .kind = EVENT_SHOT, .position = body->position, .power = 0.5);
    match_enter(&game->match, PHASE_PLAY);
}

static void judge(Game *game, StepContext step)
{
    Practice *practice = practice_state(game);
    Ball *ball = &practice->ball;
    const ShotResult result = hand_aim_judge(&practice->attempt, ball, &practice->tally, &game->match, 0, step);
    if (result != SHOT_RESULT_FLYING) match_enter(&game->match, PHASE_SERVE);
    if (result != SHOT_RESULT_MADE) return;
    chart(practice, true);
    tally_basket(&practice->tally, true);
    attempt_score(&practice->attempt, &game->match, 0, 0, ball->body.position, 2, step);
}

static void damp_bounces(void *context, Impact *impact)
{
    const Match *match = context;
    if (match->phase == PHASE_SERVE && impact->shape->finish.tag == SURFACE_FLOOR) impact->velocity.y *= BOUNCE_DAMPING;
}

void practice_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Practice *practice = practice_state(game);
    Body *body = &practice->ball.body;
    adjust(game, controls[0], step);
    if (match->phase == PHASE_SERVE) {
        practice->wants_to_shoot |= controls[0].pressed & BUTTON_A;
        if (is_low(body)) roll(body, controls[0].move);
        if (is_low(body) && practice->wants_to_shoot) shoot(game, step);
    }

    World world;
    basketball_fenced_world(&world);
    world.rebound_rule = (ReboundRule){damp_bounces, match};
    ball_step(&world, &practice->ball, step);
    judge(game, step);
}

void practice_draw(const Game *game, Frame *frame)
{
    const Practice *practice = practice_state(game);
    ShootoutFrame *view = shootout_frame(frame);
    view->venue = shootout_venue(&game->match.setup);
    tally_draw(&practice->tally, 0, frame);
    frame->balls[0] = ball_view(&practice->ball, BASKETBALL_RADIUS);
    frame->balls[0].seat = 0;
    frame->seats[0].player.position =
        frame->phase == PHASE_PLAY ? practice->attempt.spot : v3_flat(practice->ball.body.position);
    view->hoop = frame->phase == PHASE_PLAY ? practice->shot_at : practice_hoop(practice);
    view->power = practice->power;
    view->power_share = ramp(practice->power, LEAST_POWER, MOST_POWER);
    view->backspin = practice->backspin;
    view->along_camera = practice->along_camera;
    view->release_speed = practice->release_speed;
    if (practice->attempt.came_down) view->entry = practice->attempt.came_down_velocity;
    view->charted = min_int(
        practice->tally.tried - (frame->phase == PHASE_PLAY && practice->tally.tried <= MAX_CHARTED), MAX_CHARTED);
    for (int i = 0; i < view->charted; i++)
        view->chart[i] = practice->chart[i];
    if (frame->phase != PHASE_SERVE || practice->hides_arc || !is_low(&practice->ball.body)) return;

    World world;
    basketball_fenced_world(&world);
    hand_aim_draw_arc(&world, practice_shot(practice, practice->power), 4, view);
}

void practice_hash(Hash *hash, const Game *game)
{
    const Practice *practice = practice_state(game);
    ball_hash(hash, &practice->ball);
    attempt_hash(hash, &practice->attempt);
    tally_hash(hash, &practice->tally);
    HASH_NUMBERS(hash, practice->power, practice->backspin, practice->power_ticks, practice->centre_end,
                 practice->along_camera, practice->hides_arc, practice->wants_to_shoot, practice->release_speed);
    HASH_VECTORS(hash, practice->camera_heading, practice->shot_at);
    for (const ChartedShot *shot = practice->chart; shot < practice->chart + MAX_CHARTED; shot++)
        HASH_NUMBERS(hash, shot->x, shot->z, shot->made);
}
