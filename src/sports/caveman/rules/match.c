/* The flow of a match, what each button does, and the match's hash. */
#include "sports/caveman/rules/match.h"
#include "sports/caveman/rules/handling.h"

#include <string.h>

static const int BEFORE_TIP_OFF = TICKS(2), BETWEEN_QUARTERS = TICKS(2.4), OVERTIME_TICKS = TICKS(30),
                 WARNING_TICKS = TICKS(5);
static const int BUFFER_TICKS = TICKS(0.18), SWIPE_ARRIVES = TICKS(0.08), SWIPE_TICKS = TICKS(0.5);
static const double TIP_OFF_SPEED = 8.6, BUMPED_SPEED = 2.5; /* m/s */
static const int ACTIVE_TICKS = TICKS(6);

/* The ticks left in a match with a time limit, which is one period, or in its sudden death. The engine ends it. */
static int ticks_to_limit(const Match *match)
{
    return TICKS_PER_SECOND * (match->setup.time_limit + (is_sudden_death(match) ? SUDDEN_DEATH : 0)) - match->tick;
}

static void begin_quarter(Game *game)
{
    CavemanState *state = caveman_state(game);
    const int jumper = state->quarter++ % 2;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const double side = team_of(seat) == 0 ? -1 : 1;
        caveman_player_place(&state->cavemen[seat],
                             seat % 2 == jumper ? v3(0.75 * side, 0, 0) : v3(4 * side, 0, 3 * side));
    }
    memset(state->props, 0, sizeof state->props);
    memset(state->boards, 0, sizeof state->boards);
    ball_place(&state->ball, v3(0, 1.2, 0), V3_ZERO);
    state->holder = NO_SEAT;
    handling_drop_loose(state, V3_ZERO);
    state->attempt = (Attempt){.ticks = 0};
    state->attackers = ANY_TEAM;
    state->inbound_ticks = 0;
    state->shot_clock_ticks = SHOT_CLOCK_TICKS;
    state->clock_ticks =
        state->quarter > QUARTERS ? OVERTIME_TICKS : TICKS(game->match.setup.options[CAVEMAN_QUARTER_SECONDS]);
    if (game->match.setup.time_limit > 0) state->clock_ticks = ticks_to_limit(&game->match) - BEFORE_TIP_OFF;
    if (challenge_is_staged(&game->match.setup)) challenge_stage(game);
    match_enter(&game->match, PHASE_COUNTDOWN);
}

void caveman_start(Game *game)
{
    const Setup *setup = &game->match.setup;
    const Terrain terrain = (Terrain)setup->options[CAVEMAN_TERRAIN];
    caveman_state(game)->terrain =
        terrain == TERRAIN_COUNT ? (Terrain)random_below(&game->match.random, TERRAIN_COUNT) : terrain;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_state(game)->cavemen[seat] = (CavemanPlayer){
            .character = setup->pure ? CAVEMAN_AVERAGE : (CavemanCharacter)setup->seats[seat].look.character,
            .twist = setup->twist};
    for (int team = 0; team < TEAMS; team++)
        game->match.score[team] = setup->start_scores[team];
    begin_quarter(game);
}

static void tip_off(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    match_enter(&game->match, PHASE_PLAY);
    match_cue(step, EVENT_GO, NO_SEAT, V3_ZERO);
    if (challenge_is_staged(&game->match.setup)) return;
    const Vec3 drift = v3_heading(random_between(&game->match.random, 0, 2 * PI));
    const double speed = TIP_OFF_SPEED * sqrt(twist_gravity_scale(game->match.setup.twist));
    state->ball.body.velocity = v3_at_height(v3_scale(drift, 0.15), speed);
    for (CavemanPlayer *caveman = state->cavemen; caveman < state->cavemen + MAX_SEATS; caveman++)
        caveman->catch_cooldown = caveman_air_ticks(caveman, TICKS(0.9)); /* nobody may touch it on its way up */
    ADD_EVENT(step, .kind = EVENT_QUARTER, .seat = NO_SEAT, .points = state->quarter);
}

static void press_with_ball(Game *game, int seat, bool commanded, StepContext step)
{
    CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
    const bool may_pass = caveman->move == MOVE_RUN || caveman->move == MOVE_JUMP || caveman->move == MOVE_SHOOT;
    if (caveman->buffered == BUTTON_B && may_pass && !caveman_state(game)->cavemen[mate_of(seat)].benched) {
        caveman->buffered = 0;
        handling_pass(game, seat, step);
    } else if (caveman->buffered == BUTTON_A && caveman->move == MOVE_RUN) {
        handling_begin_shot(game, seat, step);
        caveman->commanded = commanded;
    }
}

static void press_without_ball(CavemanState *state, int seat)
{
    CavemanPlayer *caveman = &state->cavemen[seat];
    if (caveman->move != MOVE_RUN) return;
    if (caveman->buffered == BUTTON_A) caveman_begin_move(caveman, MOVE_JUMP, 2 * caveman_top_of_jump(caveman));
    if (caveman->buffered == BUTTON_C && caveman->turbo >= ATTACK_COST) weapons_begin_attack(state, seat);
    if (caveman->buffered != BUTTON_B) return;
    caveman_begin_move(caveman, MOVE_SWIPE, SWIPE_TICKS);
    caveman->aim = v3_flat(v3_sub(state->ball.body.position, caveman->player.position));
}

static void buffer_press(CavemanPlayer *caveman, uint8_t pressed)
{
    for (int button = BUTTON_A; button <= BUTTON_C; button <<= 1)
        if (pressed & button) {
            caveman->buffered = (uint8_t)button;
            caveman->buffer_ticks = BUFFER_TICKS;
        }
    if (caveman->buffered && caveman->buffer_ticks-- == 0) caveman->buffered = 0;
}

/* A human's shoot and pass buttons also control a bot team-mate who has the ball. While a pass is on its way to a
 * player, their press stays buffered for the catch. */
static void handle_buttons(Game *game, int seat, const Controls controls[], StepContext step)
{
    CavemanState *state = caveman_state(game);
    CavemanPlayer *caveman = &state->cavemen[seat];
    const SeatSetup *seats = game->match.setup.seats;
    const int mate = mate_of(seat);
    if (caveman->benched) return;
    const uint8_t ball_buttons = BUTTON_A | BUTTON_B;
    const bool commands = state->holder == mate && seats[seat].human && !seats[mate].human;
    const uint8_t mates_presses =
        state->holder == seat && seats[mate].human && !seats[seat].human ? controls[mate].pressed & ball_buttons : 0;
    buffer_press(caveman, mates_presses ? mates_presses
                          : commands    ? controls[seat].pressed & BUTTON_C
                                        : controls[seat].pressed);

    const bool expects_ball = state->holder == NO_SEAT && state->flight == FLIGHT_PASS && state->thrower == mate;
    if (state->holder == seat)
        press_with_ball(game, seat, !seats[seat].human && !(controls[seat].held & BUTTON_A), step);
    else if (!expects_ball)
        press_without_ball(state, seat);
    if (caveman->move == MOVE_SWIPE && caveman->move_ticks == SWIPE_ARRIVES) handling_try_steal(game, seat, step);
    if (state->holder != seat) return;

    const bool letting_go = !(controls[seat].held & BUTTON_A);
    if (caveman->move == MOVE_SHOOT && letting_go && (controls[seat].held & BUTTON_CANCEL)) caveman->move = MOVE_JUMP;
    handling_follow_shot(game, letting_go, step);
}

/* A carrier who runs into a defender who is standing their ground is slowed to a walk. */
static void bump_carrier(CavemanState *state)
{
    if (state->holder == NO_SEAT || state->cavemen[state->holder].move != MOVE_RUN) return;
    Player *carrier = &state->cavemen[state->holder].player;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Vec3 way = v3_sub(caveman_position(state, seat), carrier->position);
        if (team_of(seat) != team_of(state->holder) && state->cavemen[seat].move == MOVE_RUN &&
            v3_length(way) < 2 * CAVEMAN_PLAYER_RADIUS && v3_dot(way, carrier->velocity) > 0)
            carrier->velocity = v3_limit(carrier->velocity, BUMPED_SPEED);
    }
}

/* Pushes overlapping players apart. The stronger of two moves less. */
static void separate_players(CavemanState *state)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        for (int other = 0; other < seat; other++) {
            CavemanPlayer *first = &state->cavemen[seat], *second = &state->cavemen[other];
            if (first->benched || first->move == MOVE_DUNK || second->move == MOVE_DUNK || first->move == MOVE_DOWN ||
                second->move == MOVE_DOWN)
                continue;
            const Vec3 was = first->player.position;
            const double yielding = 0.25 + 0.03 * (caveman_talents(second)->power - caveman_talents(first)->power);
            player_keep_clear(&first->player, second->player.position, 2 * CAVEMAN_PLAYER_RADIUS, yielding);
            player_keep_clear(&second->player, was, 2 * CAVEMAN_PLAYER_RADIUS, 0.5 - yielding);
        }
}

static bool shot_is_under_way(const CavemanState *state)
{
    return state->holder == NO_SEAT ? state->flight == FLIGHT_SHOT : state->cavemen[state->holder].move == MOVE_DUNK;
}

static void run_shot_clock(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    if (state->inbound_ticks > 0) {
        if (--state->inbound_ticks == 0) state->attackers = ANY_TEAM;
        return;
    }
    if (state->attackers == ANY_TEAM || challenge_is_staged(&game->match.setup)) return;
    if (state->shot_clock_ticks > 0) state->shot_clock_ticks--;
    if (state->shot_clock_ticks > 0 || shot_is_under_way(state)) return;

    if (state->holder != NO_SEAT) handling_drop_loose(state, v3(0, 5, 0));
    state->inbound_team = 1 - state->attackers;
    state->inbound_ticks = INBOUND_TICKS;
    state->shot_clock_ticks = SHOT_CLOCK_TICKS;
    report_play(game, step, EVENT_SHOT_CLOCK, state->thrower, NO_SEAT);
    match_call(&game->match, state->thrower, CALL_SHOT_CLOCK, 0, state->ball.body.position);
}

void caveman_stop_play(Game *game)
{
    CavemanState *state = caveman_state(game);
    if (state->holder != NO_SEAT) handling_drop_loose(state, v3(0, 2, 0));
    memset(state->props, 0, sizeof state->props);
    state->flight = FLIGHT_LOOSE;
    state->clock_ticks = 0;
}

static void finish(Game *game, StepContext step)
{
    caveman_stop_play(game);
    match_finish(&game->match, (const int[]){game->match.score[0], -1, game->match.score[1], -1}, step);
}

/* A shot in the air at the end of a quarter counts. */
static void run_clock(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    Match *match = &game->match;
    if (match->setup.time_limit > 0) {
        state->clock_ticks = ticks_to_limit(match);
        return;
    }
    if (state->clock_ticks > 0 && --state->clock_ticks <= WARNING_TICKS && state->clock_ticks % TICKS_PER_SECOND == 0)
        match_cue(step, state->clock_ticks > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
    if (state->clock_ticks > 0 || shot_is_under_way(state)) return;

    const bool goes_on =
        state->quarter < QUARTERS || (match->score[0] == match->score[1] && state->quarter < QUARTERS + MAX_OVERTIMES);
    if (goes_on) {
        caveman_stop_play(game);
        match_enter(match, PHASE_BREAK);
    } else {
        finish(game, step);
    }
}

void caveman_step(Game *game, const Controls controls[], StepContext step)
{
    CavemanState *state = caveman_state(game);
    Match *match = &game->match;
    if (match->phase == PHASE_BREAK && match->phase_ticks >= BETWEEN_QUARTERS) begin_quarter(game);
    if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks >= BEFORE_TIP_OFF) tip_off(game, step);
        return;
    }

    const bool live = match->phase == PHASE_PLAY;
    for (int turn = 0; turn < MAX_SEATS && live; turn++)
        handle_buttons(game, (turn + match->tick) % MAX_SEATS, controls, step);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_player_move(&state->cavemen[seat], live ? controls[seat] : (Controls){.held = 0}, state->terrain,
                            state->holder == seat);
    bump_carrier(state);
    separate_players(state);
    handling_step_ball(game, step);
    dunks_mend_boards(state, step_at_end(step));
    if (!live) return;
    weapons_step(game, step_at_end(step));
    run_shot_clock(game, step_at_end(step));
    challenge_step(game, step_at_end(step));
    const bool is_active = controls[0].held || v3_length(controls[0].move) > 0;
    state->active_ticks = is_active ? ACTIVE_TICKS : max_int(state->active_ticks - 1, 0);
    if (match->setup.goal > 0 && max_int(match->score[0], match->score[1]) >= match->setup.goal)
        finish(game, step_at_end(step));
    else
        run_clock(game, step_at_end(step));
}

void caveman_hash(Hash *hash, const Game *game)
{
    const CavemanState *state = caveman_state(game);
    HASH_NUMBERS(hash, state->terrain, state->holder, state->flight, state->ball_ticks, state->thrower, state->assister,
                 state->worth, state->chance, state->will_score, state->slammed, state->rebounding, state->inbound_team,
                 state->inbound_ticks, state->attackers, state->shot_clock_ticks, state->clock_ticks, state->quarter);
    HASH_NUMBERS(hash, state->plays, state->play_ticks, state->over_ticks, state->active_ticks);
    for (const Board *board = state->boards; board < state->boards + TEAMS; board++)
        HASH_NUMBERS(hash, board->broken_ticks, board->mending_ticks);
    hash_vec3(hash, state->lag);
    ball_hash(hash, &state->ball);
    attempt_hash(hash, &state->attempt);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_player_hash(hash, &state->cavemen[seat]);
    for (const Prop *prop = state->props; prop < state->props + MAX_PROPS; prop++) {
        HASH_NUMBERS(hash, prop->kind, prop->weapon, prop->seat, prop->ticks_left, prop->was_jumped);
        HASH_VECTORS(hash, prop->position, prop->velocity);
    }
}
