#include "sports/pong/rules/moves.h"

/* Fatigue: what each thing adds, and what takes it away. */
static const double PRESS_COST = 0.05, SMASH_COST = 0.17, DASH_COST = 0.3;
static const double BLOCK_COSTS[PONG_SHOT_COUNT] = {[PONG_SMASH] = 0.38, [PONG_HOOK] = 0.38, [PONG_CANNON] = 1};
static const double RECOVERY = 0.07; /* a second, for two; with more, each meets fewer balls and recovers more slowly */
static const double CROWDED_BLOCK = 1.5; /* multiplies a block's cost where posts narrow the goals */
static const double CATCH_RECOVERY = 0.35;
static const double TOO_TIRED_TO_DASH = 0.85, LOOKS_TIRED = 0.55;
static const double TIRED_SPEED = 0.27, TIRED_BOOST = 0.4; /* what is left of each at full fatigue */

/* In m/s, added to the pace. */
static const double BOOSTS[PONG_SHOT_COUNT] = {[PONG_SMASH] = 6.5, [PONG_HOOK] = 6.5, [PONG_CANNON] = 11};
static const double PASS_BOOST = 2.5;

static const double THROW_SHARE = 0.75, SLOWEST_THROW = 6.4; /* of the pace; m/s */
static const double AIM_RATE = 4.5;                          /* a second */
static const int SHORTEST_HOLD = TICKS(0.15), CATCH_COOLDOWN_TICKS = TICKS(7);

static const Agility DASH = {.speed = 1.9, .acceleration = 5}, OVERDRIVE = {.speed = 1.25, .acceleration = 1.5};
static const int DASH_COOLDOWN_TICKS = TICKS(0.9);
static const double ICE_SKID = 0.55;

/* Each game rewards the traits differently, so each has its own figures to keep the athletes level. */
static const struct {
    /* What the best rating adds, and the worst takes away: a share of a paddle's speed, a smash's boost and a paddle's
     * size. */
    double edges[TRAIT_COUNT];
    int overdrive_ticks;
    double meter_rates[TRAIT_COUNT]; /* by signature; higher where a player meets fewer balls, or it is worth less */
} ATHLETE_TUNING[MAX_GAMES] = {
    /* Speed, power, touch. */
    [GAME_VERSUS] = {{0.068, 0.15, 0.083}, TICKS(5), {1, 1, 1}},
    [GAME_TUNNEL] = {{0.04, 0.17, 0.052}, TICKS(3.6), {1.35, 1.35, 1.35}},
    [GAME_TEAMS] = {{0.062, 0.19, 0.012}, TICKS(11), {2.05, 2.1, 1.5}},
};

/* Shares of a signature's meter. */
static const double RETURN_EARNS = 0.024, GOAL_EARNS = 0.15;
static const double FAR_BEHIND = 5; /* points or lives */

static const int FOLLOW_THROUGH_TICKS = TICKS(0.25), GESTURE_TICKS = TICKS(0.45), REACTION_TICKS = TICKS(1.4);
static const double CELEBRATION_HEIGHT = 0.75; /* m that a hoverboard climbs, clear of its paddle */

static double trait_factor(const Setup *setup, int seat, Trait trait)
{
    return 1 + ATHLETE_TUNING[setup->game].edges[trait] * athlete_edge(setup, seat, trait);
}

static bool is_waiting_for_ball(const Moves *moves, Button button)
{
    return moves->pressed == button && moves->press_ticks > PRESS_COOLDOWN_TICKS - PRESS_WINDOW_TICKS;
}

static bool is_dashing(const Moves *moves)
{
    return moves->dash_ticks > DASH_COOLDOWN_TICKS - DASH_TICKS;
}

bool moves_can_dash(const Moves *moves)
{
    return moves->dash_ticks == 0 && moves->fatigue < TOO_TIRED_TO_DASH;
}

/* Against the wall, catches would keep the ball slow for ever. */
bool moves_can_catch(const Moves *moves, const Match *match)
{
    return moves->catch_ticks == 0 && match->setup.game != GAME_WALL;
}

static void tire(Moves *moves, double cost)
{
    moves->fatigue = clamp(moves->fatigue + cost, 0, 1);
}

static void earn(Match *match, int seat, double share, StepContext step)
{
    int best = 0;
    for (int other = 0; other < match->setup.seat_count; other++)
        best = max_int(best, match->score[other]);
    share *= ATHLETE_TUNING[match->setup.game].meter_rates[signature_kind(&match->setup, seat)];
    signature_earn(match, seat, share, ramp(best - pong_score(match, seat), 0, FAR_BEHIND), step);
}

static void count_down(int *ticks)
{
    if (*ticks > 0) --*ticks;
}

static void begin_gesture(Moves *moves, Action gesture)
{
    moves->gesture = gesture;
    moves->gesture_ticks = GESTURE_TICKS;
}

static bool aim_held_ball(Moves *moves, Controls controls)
{
    const Vec3 aim = v3_add_scaled(moves->aim, controls.move, AIM_RATE * TICK_SECONDS);
    moves->aim = v3(clamp(aim.x, -1, 1), clamp(aim.y, -1, 1), clamp(aim.z, -1, 1));
    if (controls.pressed & (BUTTON_A | BUTTON_C))
        moves->hold_ticks = clamp_int(moves->hold_ticks - (LONGEST_HOLD - SHORTEST_HOLD), 1, moves->hold_ticks);
    begin_gesture(moves, ACTION_RIDER_THROW);
    return --moves->hold_ticks == 0;
}

static void read_stroke(Moves *moves, Match *match, int seat, Controls controls, Vec3 position, StepContext step)
{
    const bool catches = (controls.pressed & BUTTON_C) && moves_can_catch(moves, match);
    if (moves->press_ticks > 0 || !(catches || (controls.pressed & BUTTON_A))) return;
    if (moves->follow_through_ticks > 0) {
        if (moves->last_shot == PONG_PLAIN) match_call(match, seat, CALL_PADDLE_LATE, 0, position);
        return;
    }
    moves->pressed = catches ? BUTTON_C : BUTTON_A;
    moves->press_ticks = PRESS_COOLDOWN_TICKS;
    tire(moves, PRESS_COST);
    match_cue(step, EVENT_SWING, seat, position);
}

static void read_dash(Moves *moves, Match *match, int seat, Controls controls, Vec3 position, StepContext step)
{
    if (!(controls.pressed & BUTTON_B) || v3_length(controls.move) == 0) return;
    if (moves_can_dash(moves)) {
        moves->dash_ticks = DASH_COOLDOWN_TICKS;
        tire(moves, DASH_COST);
        match_cue(step, EVENT_PADDLE_DASH, seat, position);
    } else if (moves->dash_ticks == 0) {
        match_call(match, seat, CALL_PADDLE_TIRED, 0, position);
    }
}

bool moves_step(Moves *moves, Match *match, int seat, Controls controls, Vec3 position, StepContext step)
{
    count_down(&moves->press_ticks);
    count_down(&moves->dash_ticks);
    count_down(&moves->catch_ticks);
    count_down(&moves->follow_through_ticks);
    count_down(&moves->gesture_ticks);
    count_down(&moves->reaction_ticks);
    tire(moves, -RECOVERY * TICK_SECONDS * 2 / max_int(match->setup.seat_count, 2));

    const bool overdrive = signature_is_armed(match, seat, TRAIT_SPEED);
    if (overdrive || match->setup.seats[seat].flawless) moves->fatigue = 0;
    const int overdrive_ends = SIGNATURE_WIND_UP + ATHLETE_TUNING[match->setup.game].overdrive_ticks;
    if (overdrive && match->signatures[seat].ticks >= overdrive_ends) signature_end(match, seat);
    if (match->phase != PHASE_PLAY) return false;

    if (signature_try(match, seat, controls, position, step)) moves->fatigue = 0;
    if (moves->hold_ticks > 0) return aim_held_ball(moves, controls);
    read_stroke(moves, match, seat, controls, position, step);
    read_dash(moves, match, seat, controls, position, step);
    return false;
}

static PongShot choose_shot(const Moves *moves, const Match *match, int seat)
{
    if (moves->hold_ticks > 0) return PONG_PLAIN;
    if (is_waiting_for_ball(moves, BUTTON_C)) return PONG_CATCH;
    if (signature_is_armed(match, seat, TRAIT_POWER)) return PONG_CANNON;
    if (signature_is_armed(match, seat, TRAIT_TOUCH)) return PONG_HOOK;
    return is_waiting_for_ball(moves, BUTTON_A) || signature_is_armed(match, seat, TRAIT_SPEED) ? PONG_SMASH
                                                                                                : PONG_PLAIN;
}

static void catch_ball(Moves *moves, Strike strike, StepContext step)
{
    moves->hold_ticks = LONGEST_HOLD;
    moves->catch_ticks = CATCH_COOLDOWN_TICKS;
    moves->aim = V3_ZERO;
    tire(moves, -CATCH_RECOVERY);
    ADD_EVENT(step, .kind = EVENT_PADDLE_CATCH, .seat = strike.seat, .ball = strike.ball, .position = strike.position);
}

/* The boost is in whole cm/s. A smash that is smashed back keeps at least the speed that it came with. */
static double smash_ball(Moves *moves, Match *match, Strike strike, PongShot shot, StepContext step)
{
    const double power = trait_factor(&match->setup, strike.seat, TRAIT_POWER);
    const double boost = BOOSTS[shot] * power * lerp(1, TIRED_BOOST, moves->fatigue) + strike.is_pass * PASS_BOOST;
    const bool counters = pong_shot_is_fast(strike.incoming.shot);
    if (shot == PONG_SMASH) {
        tire(moves, SMASH_COST);
        match_call(match, strike.seat, counters ? CALL_PADDLE_COUNTER : CALL_SMASH, 0, strike.position);
    } else {
        signature_end(match, strike.seat);
    }
    ADD_EVENT(step, .kind = EVENT_PADDLE_SMASH, .seat = strike.seat, .ball = strike.ball, .position = strike.position,
              .points = (int)shot);
    return min(max(strike.pace + floor(100 * boost) / 100, counters ? strike.incoming.speed : 0), PONG_TOP_SPEED);
}

Flight moves_return(Moves *moves, Match *match, Strike strike, StepContext step)
{
    Flight flight = {choose_shot(moves, match, strike.seat), strike.pace};
    if (flight.shot == PONG_CATCH) catch_ball(moves, strike, step);
    if (pong_shot_is_fast(flight.shot)) flight.speed = smash_ball(moves, match, strike, flight.shot, step);
    if (flight.shot == PONG_PLAIN) {
        tire(moves, BLOCK_COSTS[strike.incoming.shot] * (match->setup.seat_count > 2 ? CROWDED_BLOCK : 1));
        if (moves->press_ticks > 0) match_call(match, strike.seat, CALL_PADDLE_EARLY, 0, strike.position);
    } else {
        moves->press_ticks = 0;
    }
    const bool blocks = flight.shot == PONG_PLAIN && pong_shot_is_fast(strike.incoming.shot);
    begin_gesture(moves, blocks ? ACTION_RIDER_BLOCK : ACTION_FOLLOW_THROUGH);
    moves->hits++;
    moves->last_shot = flight.shot;
    moves->follow_through_ticks = FOLLOW_THROUGH_TICKS;
    earn(match, strike.seat, RETURN_EARNS, step);
    return flight;
}

double moves_throw_speed(double pace)
{
    return max(THROW_SHARE * pace, SLOWEST_THROW);
}

double moves_steer(Drive drive, Agility agility, double speed, double wish)
{
    const double goal = wish * drive.top_speed * agility.speed;
    const double rate = (goal - speed) * speed < 0 ? drive.braking * (1 - agility.skid) : drive.acceleration;
    return approach(speed, goal, rate * agility.acceleration * TICK_SECONDS);
}

Agility moves_agility(const Moves *moves, const Match *match, int seat)
{
    Agility agility = {.speed = lerp(1, TIRED_SPEED, moves->fatigue), .acceleration = 1};
    if (signature_is_armed(match, seat, TRAIT_SPEED)) agility = OVERDRIVE;
    if (is_dashing(moves)) agility = DASH;
    const Twist twist = match->setup.twist;
    agility.speed *= trait_factor(&match->setup, seat, TRAIT_SPEED) * twist_speed_scale(twist);
    agility.acceleration *= twist_grip_scale(twist);
    agility.skid = twist == TWIST_ICE ? ICE_SKID : 0;
    return agility;
}

double moves_paddle_scale(const Setup *setup, int seat)
{
    return trait_factor(setup, seat, TRAIT_TOUCH);
}

void moves_react(Moves *moves, Match *match, int seat, bool is_glad, StepContext step)
{
    moves->is_glad = is_glad;
    moves->reaction_ticks = REACTION_TICKS;
    if (is_glad) earn(match, seat, GOAL_EARNS, step);
}

void moves_rest(Moves *moves)
{
    moves->fatigue = 0;
    moves->press_ticks = moves->catch_ticks = 0;
}

/* A lone player with nothing to show for it has not won, and partners in the Tour win together. */
static bool has_won(const Frame *frame, int seat)
{
    if (frame->objective.measure != MEASURE_NONE)
        return (frame_stars(frame) > 0) ==
               (frame->game == GAME_TEAMS ? team_of(seat) == 0 : seat < frame->objective.players);
    if (frame->seat_count == 1) return frame->seats[seat].score > 0;
    return frame->winner != NO_SEAT &&
           pong_score_index(frame->game, seat) == pong_score_index(frame->game, frame->winner);
}

static void show(PlayerView *player, Action action, double phase)
{
    player->action = action;
    player->phase = phase;
}

static void show_action(const Moves *moves, const Frame *frame, int seat, PlayerView *player)
{
    const Signature *signature = &frame->seats[seat].signature;
    const int window_ends = PRESS_COOLDOWN_TICKS - PRESS_WINDOW_TICKS;
    if (frame->phase == PHASE_OVER)
        show(player, has_won(frame, seat) ? ACTION_CELEBRATE : ACTION_SULK, frame->phase_seconds);
    else if (moves->hold_ticks > 0)
        show(player, ACTION_CARRY, ramp(moves->hold_ticks, LONGEST_HOLD, 0));
    else if (is_dashing(moves))
        show(player, ACTION_RIDER_DASH, ramp(moves->dash_ticks, DASH_COOLDOWN_TICKS, DASH_COOLDOWN_TICKS - DASH_TICKS));
    else if (signature->stage == SIGNATURE_WINDING_UP)
        show(player, ACTION_RIDER_SIGNATURE, ramp(signature->ticks, 0, SIGNATURE_WIND_UP));
    else if (is_waiting_for_ball(moves, moves->pressed))
        show(player, moves->pressed == BUTTON_A ? ACTION_WIND_UP : ACTION_RIDER_REACH,
             ramp(moves->press_ticks, PRESS_COOLDOWN_TICKS, window_ends));
    else if (moves->reaction_ticks > 0)
        show(player, moves->is_glad ? ACTION_CELEBRATE : ACTION_SULK,
             (REACTION_TICKS - moves->reaction_ticks) * TICK_SECONDS);
    else if (moves->gesture_ticks > 0)
        show(player, moves->gesture, ramp(moves->gesture_ticks, GESTURE_TICKS, 0));
    else if (moves->press_ticks > 0)
        show(player, ACTION_RIDER_MISS, ramp(moves->press_ticks, window_ends, 0));
    else
        show(player, moves->fatigue > LOOKS_TIRED ? ACTION_RIDER_TIRED : ACTION_READY, frame->time);
    if (player->action == ACTION_FOLLOW_THROUGH) player->style = (int)moves->last_shot;
}

static double hover_height(const Frame *frame, const PlayerView *player)
{
    if (player->action != ACTION_CELEBRATE) return 0;
    const double landing = frame->phase == PHASE_OVER ? 1 : ease(player->phase, REACTION_TICKS * TICK_SECONDS, 1.05);
    return CELEBRATION_HEIGHT * ease(player->phase, 0, 0.3) * landing;
}

void moves_draw(const Moves *moves, const Match *match, Frame *frame, int seat, Vec3 feet, Vec3 velocity)
{
    SeatView *view = &frame->seats[seat];
    view->score = pong_score(match, seat);
    view->hits = moves->hits;
    view->winners = moves->goals;
    view->player = (PlayerView){.visible = true,
                                .position = feet,
                                .velocity = frame->phase == PHASE_OVER ? V3_ZERO : velocity,
                                .facing = v3_scale(table_side(table_side_of(frame->game, seat)), -1)};
    show_action(moves, frame, seat, &view->player);
    view->player.ground = view->player.position.y += hover_height(frame, &view->player);

    PaddleView *paddle = &pong_frame(frame)->paddles[seat];
    paddle->fatigue = moves->fatigue;
    paddle->catch_wait = ramp(moves->catch_ticks, 0, CATCH_COOLDOWN_TICKS);
    if (view->player.action == ACTION_WIND_UP) paddle->charge = 1 - view->player.phase;
}

void moves_draw_shot(Frame *frame, int ball, PongShot shot, int seat)
{
    frame->balls[ball].seat = seat;
    frame->balls[ball].on_fire = shot == PONG_SMASH || shot == PONG_CANNON;
    frame->balls[ball].carried = shot == PONG_CATCH;
    pong_frame(frame)->shots[ball] = shot;
}

void moves_hash(Hash *hash, const Moves *moves)
{
    HASH_NUMBERS(hash, moves->fatigue, moves->pressed, moves->press_ticks, moves->dash_ticks, moves->catch_ticks,
                 moves->hold_ticks, moves->last_shot, moves->follow_through_ticks, moves->gesture, moves->gesture_ticks,
                 moves->is_glad, moves->reaction_ticks, moves->hits, moves->goals);
    hash_vec3(hash, moves->aim);
}
