#include "sports/shootout/rules/contest.h"

static const int TURN_TICKS = TICKS(70), TIE_BREAK_TICKS = TICKS(30), BETWEEN_TURNS = TICKS(2.2);
static const double LAST_STEP = 1.3, ON_THE_SPOT = 0.2; /* m */
enum { MONEY = 2, DEEP = 3 };

static bool is_deep(int station)
{
    return station == 2 || station == 4;
}

Vec3 contest_spot(int station)
{
    assert(station >= 0 && station < CONTEST_STATIONS);
    static const double DEGREES_ROUND[CONTEST_STATIONS] = {86, 50, 24, 0, -24, -50, -86};
    const bool corner = station == 0 || station == CONTEST_STATIONS - 1;
    const double distance = corner ? THREE_POINT_CORNER + 0.4 : is_deep(station) ? 8.6 : THREE_POINT_RADIUS + 0.45;
    return v3_add_scaled(v3(RIM_X, 0, 0), v3_heading(PI + DEGREES_ROUND[station] * DEGREES), distance);
}

static RackView rack_at(const Contest *contest, int station)
{
    const Vec3 spot = contest_spot(station), toward = v3_unit_or(v3_sub(v3(RIM_X, 0, 0), spot), V3_X);
    const Vec3 beside = v3_scale(v3_cross(toward, V3_UP), station < CONTEST_STATIONS / 2 ? -1 : 1);
    RackView rack = {v3_at_height(v3_add_scaled(spot, beside, 0.95), 0.8), toward,
                     .size = is_deep(station) ? 1 : RACK_BALLS};
    rack.taken = station < contest->station ? rack.size : station == contest->station ? contest->taken : 0;
    for (int ball = 0; ball < rack.size; ball++)
        rack.worth[ball] = is_deep(station)                                           ? DEEP
                           : station == contest->money_rack || ball == RACK_BALLS - 1 ? MONEY
                                                                                      : 1;
    return rack;
}

static void begin_turn(Game *game, int seat)
{
    Contest *contest = contest_state(game);
    contest->seat = seat;
    contest->station = contest->taken = 0;
    contest->money_rack = contest->tie_breaks > 0 ? 1 : CONTEST_STATIONS - 1;
    contest->court.clock_ticks_left = contest->tie_breaks > 0 ? TIE_BREAK_TICKS : TURN_TICKS;
    match_enter(&game->match, PHASE_SERVE);
}

static Vec3 starting_place(int seat, int seats)
{
    return seat == 0 ? contest_spot(0) : half_court_waiting_place(seat, seats);
}

void contest_start(Game *game)
{
    half_court_start(&contest_state(game)->court, game->match.setup.seat_count, starting_place);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        contest_state(game)->in_round[seat] = true;
    begin_turn(game, 0);
}

static void choose_money_rack(Game *game, Controls controls)
{
    Contest *contest = contest_state(game);
    const bool leaning = fabs(controls.move.z) > 0.5;
    if (leaning && !contest->leaning) {
        const int step = controls.move.z > 0 ? 1 : -1;
        const int next = contest->money_rack + (is_deep(contest->money_rack + step) ? 2 * step : step);
        contest->money_rack = clamp_int(next, 0, CONTEST_STATIONS - 1);
    }
    contest->leaning = leaning;
    if (controls.pressed & BUTTON_A)
        match_enter(&game->match, PHASE_COUNTDOWN);
    else if (match_turn_timed_out(&game->match, contest->seat))
        match_enter(&game->match, PHASE_BREAK);
}

/* Near a station, the shooter takes the last step by themselves, and stays until its rack is empty. */
static void step_shooter(Game *game, Controls controls, StepContext step)
{
    Match *match = &game->match;
    Contest *contest = contest_state(game);
    HalfCourt *court = &contest->court;
    const int seat = contest->seat;
    const Vec3 spot = contest_spot(contest->station);
    const double distance = v3_distance(court->shooters[seat].player.position, spot);
    const bool playing = match->phase == PHASE_PLAY, at_rack = distance < ON_THE_SPOT;
    if (!playing || distance < LAST_STEP) controls = half_court_auto_walk(court, seat, spot, controls);

    const RackView rack = rack_at(contest, contest->station);
    const bool shot = half_court_step_shooter(
        court, match, seat, (ShooterInput){.controls = controls, .may_shoot = playing && at_rack}, step);
    if (shot && rack.taken == rack.size) {
        contest->taken = 0;
        if (++contest->station == CONTEST_STATIONS) match_enter(match, PHASE_BREAK);
    } else if (playing && at_rack && !half_court_has_ball(court, seat) &&
               court->shooters[seat].stance_ticks > TICKS(0.25)) {
        BallState *state = half_court_pass(court, seat, rack.position, step);
        if (!state) return;
        state->worth = rack.worth[contest->taken++];
        state->money = state->worth > 1;
    }
}

static int next_in_round(const Contest *contest, int after)
{
    for (int seat = after + 1; seat < MAX_SEATS; seat++)
        if (contest->in_round[seat]) return seat;
    return NO_SEAT;
}

static void end_turn(Game *game, StepContext step)
{
    Match *match = &game->match;
    Contest *contest = contest_state(game);
    int next = next_in_round(contest, contest->seat), best = 0, leaders = 0;
    if (next == NO_SEAT) {
        for (int seat = 0; seat < match->setup.seat_count; seat++)
            best = max_int(best, match->score[seat]);
        for (int seat = 0; seat < match->setup.seat_count; seat++) {
            contest->in_round[seat] = match->score[seat] == best;
            leaders += contest->in_round[seat];
        }
        if (leaders == 1 || contest->tie_breaks == MAX_TIE_BREAKS) {
            match_finish(match, match->score, step);
            return;
        }
        contest->tie_breaks++;
        next = next_in_round(contest, NO_SEAT);
    }
    begin_turn(game, next);
}

void contest_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Contest *contest = contest_state(game);
    HalfCourt *court = &contest->court;
    const int seats = match->setup.seat_count;
    if (match->phase == PHASE_SERVE) choose_money_rack(game, controls[contest->seat]);
    for (int seat = 0; seat < seats; seat++) {
        const bool resting = match->phase == PHASE_BREAK || match->phase == PHASE_OVER;
        if (seat == contest->seat && !resting) {
            step_shooter(game, controls[seat], step);
            continue;
        }
        const Vec3 place =
            seat == contest->seat ? court->shooters[seat].player.position : half_court_waiting_place(seat, seats);
        half_court_drop_ball(court, seat);
        half_court_step_shooter(court, match, seat,
                                (ShooterInput){.controls = half_court_auto_walk(court, seat, place, (Controls){0})},
                                step);
    }

    ShotResult results[MAX_BALLS];
    half_court_step_balls(court, seats, results, step);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const BallState *state = &court->states[ball];
        if (results[ball] != SHOT_RESULT_MADE) continue;
        tally_basket(&court->tallies[state->seat], state->worth);
        attempt_score(&state->attempt, match, state->seat, ball, court->balls[ball].body.position, state->worth, step);
    }

    if (match->phase == PHASE_BREAK && match->phase_ticks >= BETWEEN_TURNS &&
        !half_court_has_ball_in(court, BALL_SHOT, NO_SEAT))
        end_turn(game, step_at_end(step));
    half_court_run_clock(court, match, step_at_end(step));
}

void contest_draw(const Game *game, Frame *frame)
{
    const Contest *contest = contest_state(game);
    ShootoutFrame *view = shootout_frame(frame);
    half_court_draw(&contest->court, &game->match, frame);
    frame->ranked = contest->tie_breaks == 0;
    view->money_rack = contest->money_rack;
    view->tie_breaks = contest->tie_breaks;
    for (; view->rack_count < CONTEST_STATIONS; view->rack_count++)
        view->racks[view->rack_count] = rack_at(contest, view->rack_count);
    if (frame->phase == PHASE_OVER) return;

    frame->turn = contest->seat;
    if (frame->phase == PHASE_PLAY && contest->taken == 0)
        ADD_MARKER(frame, .kind = MARKER_STAND, .seat = contest->seat, .position = contest_spot(contest->station),
                   .radius = 0.6, .remaining = 0.3);
}

void contest_hash(Hash *hash, const Game *game)
{
    const Contest *contest = contest_state(game);
    half_court_hash(hash, &contest->court);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hash_int(hash, contest->in_round[seat]);
    HASH_NUMBERS(hash, contest->seat, contest->tie_breaks, contest->money_rack, contest->station, contest->taken,
                 contest->leaning);
}
