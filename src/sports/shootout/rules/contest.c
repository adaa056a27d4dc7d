#include "sports/shootout/rules/contest.h"

#include "engine/match/signature.h"

static const int REFILL_TICKS[MAX_SEATS] = {TICKS(14), TICKS(6), TICKS(2), TICKS(0.8)}; /* for one to four seats */
static const int RELOAD_TICKS = TICKS(0.45), RAPID_RELOAD_TICKS = TICKS(0.1);
static const double ON_THE_SPOT = 0.5; /* m; there is room for two */
enum { MONEY = 2, DEEP = 3, TOP_STATION = CONTEST_STATIONS / 2 };

/* For one to four seats. In a crowd, more of a signature's time goes on running between racks. */
static const int SIGNATURE_TICKS[MAX_SEATS][TRAIT_COUNT] = {
    {[TRAIT_SPEED] = TICKS(12.5), [TRAIT_POWER] = TICKS(2), [TRAIT_TOUCH] = TICKS(8)},
    {[TRAIT_SPEED] = TICKS(12.5), [TRAIT_POWER] = TICKS(2), [TRAIT_TOUCH] = TICKS(8)},
    {[TRAIT_SPEED] = TICKS(12.5), [TRAIT_POWER] = TICKS(2), [TRAIT_TOUCH] = TICKS(12)},
    {[TRAIT_SPEED] = TICKS(16), [TRAIT_POWER] = TICKS(2), [TRAIT_TOUCH] = TICKS(11.5)}};
static const double SHOT_EARNS = 0.05, BASKET_EARNS = 0.05; /* shares of a signature meter */

static bool is_deep(int station)
{
    return station == TOP_STATION - 1 || station == TOP_STATION + 1;
}

Vec3 contest_spot(int station)
{
    assert(station >= 0 && station < CONTEST_STATIONS);
    static const Vec3 SPOTS[] = {{11.8, 0, -7}, {7.8, 0, -5.55}, {4.55, 0, -3.5}, {5.2, 0, 0}};
    const Vec3 spot = SPOTS[min_int(station, CONTEST_STATIONS - 1 - station)];
    return v3(spot.x, 0, station > TOP_STATION ? -spot.z : spot.z);
}

int contest_rack_size(int station)
{
    return is_deep(station) ? 1 : RACK_BALLS;
}

int contest_worth(const Contest *contest, int station, int ball)
{
    return is_deep(station) ? DEEP : station == contest->money_rack || ball == RACK_BALLS - 1 ? MONEY : 1;
}

static RackView rack_view(const Contest *contest, int station)
{
    const Vec3 spot = contest_spot(station), toward = v3_unit_or(v3_sub(UNDER_THE_HOOP, spot), V3_X);
    const Vec3 beside = v3_scale(v3_cross(toward, V3_UP), station < TOP_STATION ? -1 : 1);
    RackView rack = {v3_at_height(v3_add_scaled(spot, beside, 0.95), 0.8), toward, .size = contest_rack_size(station),
                     .taken = contest->racks[station].taken};
    for (int ball = 0; ball < rack.size; ball++)
        rack.worth[ball] = contest_worth(contest, station, ball);
    return rack;
}

void contest_start(Game *game)
{
    Contest *contest = contest_state(game);
    Match *match = &game->match;
    const Vec3 places[MAX_SEATS] = {contest_spot(1), contest_spot(5), contest_spot(0), contest_spot(6)};
    half_court_start(&contest->court, match, random_below(&match->random, match->setup.seat_count), places);
    contest->court.shots_pass_through = true;
    contest->money_rack = TOP_STATION;
    clock_start(&contest->court, match);
}

/* The station that a seat is at, or -1. */
static int station_of(const Contest *contest, int seat)
{
    for (int station = 0; station < CONTEST_STATIONS; station++)
        if (v3_distance(contest->court.shooters[seat].player.position, contest_spot(station)) < RACK_REACH)
            return station;
    return -1;
}

/* A shooter who is running away from a rack leaves its balls. */
static void take_ball(Game *game, int seat, Vec3 wish, StepContext step)
{
    Contest *contest = contest_state(game);
    const int station = station_of(contest, seat);
    if (station < 0 || contest->racks[station].taken == contest_rack_size(station) ||
        v3_dot(wish, v3_sub(contest_spot(station), contest->court.shooters[seat].player.position)) < 0)
        return;
    BallState *state = half_court_pass(&contest->court, seat, rack_view(contest, station).position, step);
    if (!state) return;
    contest->stations[seat] = station;
    state->worth = contest_worth(contest, station, contest->racks[station].taken++);
    state->money = state->worth > 1;
    if (contest->racks[station].taken < RACK_BALLS) return;
    while (contest->money_rack == station || is_deep(contest->money_rack))
        contest->money_rack = random_below(&game->match.random, CONTEST_STATIONS);
}

/* With a ball, the shooter takes the last step to its spot by themselves, and stays until it is shot. */
static void step_seat(Game *game, int seat, Controls controls, StepContext step)
{
    Match *match = &game->match;
    Contest *contest = contest_state(game);
    HalfCourt *court = &contest->court;
    if (clock_step_benched(court, match, seat, step)) return;
    const Shooter *shooter = &court->shooters[seat];
    const Vec3 feet = shooter->player.position, spot = contest_spot(contest->stations[seat]);
    const bool playing = match->phase == PHASE_PLAY, has_ball = half_court_has_ball(court, seat);
    const bool in_place = hoop_is_three_from(feet) && v3_distance(feet, spot) < RACK_REACH;
    if (has_ball || !playing) controls.move = V3_ZERO;
    if (has_ball && (!in_place || v3_distance(feet, spot) > ON_THE_SPOT))
        controls = half_court_auto_walk(court, match, seat, spot, controls);

    const ShooterInput input = {controls, .may_shoot = playing && (in_place || shooter->stance == STANCE_RISING)};
    if (half_court_step_shooter(court, match, seat, input, step)) half_court_earn(match, seat, SHOT_EARNS, step);

    const int reload = half_court_reload_ticks(match, seat, RELOAD_TICKS, RAPID_RELOAD_TICKS);
    if (!has_ball && court->clock_ticks_left > 0 && match->phase != PHASE_OVER && shooter->ball_ticks >= reload)
        take_ball(game, seat, controls.move, step);
}

static void refill_racks(Contest *contest, int seats, StepContext step)
{
    for (int station = 0; station < CONTEST_STATIONS; station++) {
        Rack *rack = &contest->racks[station];
        bool waits = rack->taken == contest_rack_size(station);
        for (int seat = 0; seat < seats && waits; seat++)
            waits = station_of(contest, seat) != station;
        if (!waits || ++rack->empty_ticks < REFILL_TICKS[seats - 1]) continue;
        *rack = (Rack){0};
        match_cue(step, EVENT_RACK_FILLED, NO_SEAT, contest_spot(station));
    }
}

static void judge(Game *game, int ball, bool made, StepContext step)
{
    if (!made) return;
    const BallState *state = &half_court(game)->states[ball];
    tally_basket(&half_court(game)->tallies[state->seat], true);
    half_court_earn(&game->match, state->seat, BASKET_EARNS, step);
    half_court_score(game, ball, state->worth * (state->thunder ? 2 : 1), step);
}

void contest_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Contest *contest = contest_state(game);
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        step_seat(game, seat, controls[seat], step);
    if (match->phase == PHASE_PLAY) refill_racks(contest, match->setup.seat_count, step);
    half_court_finish_tick(game, judge, step);
    clock_step(&contest->court, match, SIGNATURE_TICKS[match->setup.seat_count - 1], step_at_end(step));
}

void contest_draw(const Game *game, Frame *frame)
{
    const Contest *contest = contest_state(game);
    ShootoutFrame *view = shootout_frame(frame);
    half_court_draw(&contest->court, &game->match, frame);
    clock_draw(&game->match, frame);
    view->money_rack = contest->money_rack;
    view->rack_count = CONTEST_STATIONS;
    for (int station = 0; station < CONTEST_STATIONS; station++) {
        const RackView *rack = &view->racks[station];
        view->racks[station] = rack_view(contest, station);
        if (rack->taken < rack->size && frame->phase != PHASE_OVER)
            ADD_MARKER(frame, .kind = MARKER_RACK, .seat = NO_SEAT, .position = contest_spot(station), .radius = 0.7,
                       .remaining = 1 - (double)rack->taken / rack->size, .variant = rack->worth[rack->taken]);
    }
}

void contest_hash(Hash *hash, const Game *game)
{
    const Contest *contest = contest_state(game);
    half_court_hash(hash, &contest->court);
    for (const Rack *rack = contest->racks; rack < contest->racks + CONTEST_STATIONS; rack++)
        HASH_NUMBERS(hash, rack->taken, rack->empty_ticks);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hash_int(hash, contest->stations[seat]);
    hash_int(hash, contest->money_rack);
}
