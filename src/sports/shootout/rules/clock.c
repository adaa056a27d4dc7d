#include "sports/shootout/rules/clock.h"

#include "engine/match/signature.h"

static const int WARNING_TICKS = TICKS(5); /* the last seconds are counted aloud */

void clock_start(HalfCourt *court, Match *match)
{
    const Setup *setup = &match->setup;
    for (int seat = 0; seat < setup->seat_count; seat++)
        match->score[seat] = setup->start_scores[seat];
    court->clock_ticks_left =
        setup->time_limit > 0 ? max_int(TICKS(setup->time_limit) - COUNTDOWN_TICKS, 1) : GAME_TICKS;
    match_enter(match, PHASE_COUNTDOWN);
}

void clock_draw(const Match *match, Frame *frame)
{
    frame->target = match->setup.goal;
    frame->ranked = match->setup.time_limit == 0 && match->setup.goal == 0;
}

bool clock_has_benched(const HalfCourt *court, const Match *match, int seat)
{
    return court->sudden_death && half_court_points_behind(match, seat) > 0;
}

bool clock_step_benched(HalfCourt *court, Match *match, int seat, StepContext step)
{
    const bool is_benched = clock_has_benched(court, match, seat) && match->phase != PHASE_OVER;
    if (is_benched) half_court_stand_aside(court, match, seat, half_court_waiting_place(seat), step);
    return is_benched;
}

static bool is_tied(const Match *match)
{
    int leaders = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        leaders += half_court_points_behind(match, seat) == 0;
    return leaders > 1;
}

static bool has_reached_goal(const Match *match)
{
    return match->setup.goal > 0 && match->score[0] + half_court_points_behind(match, 0) >= match->setup.goal;
}

static void begin_sudden_death(HalfCourt *court, Match *match, StepContext step)
{
    court->sudden_death = true;
    court->clock_ticks_left = SUDDEN_DEATH_TICKS;
    match_report_score(match, (Event){.kind = EVENT_SUDDEN_DEATH, .seat = NO_SEAT, .ball = NO_BALL}, step);
}

static void end_period(HalfCourt *court, Match *match, StepContext step)
{
    if (court->sudden_death || !is_tied(match)) {
        match_finish(match, match->score, step);
        return;
    }
    begin_sudden_death(court, match, step);
    match_enter(match, PHASE_COUNTDOWN);
}

/* An objective that counts or scores ends at the limit, whoever is level. */
static void run_to_limit(HalfCourt *court, Match *match, StepContext step)
{
    const Measure measure = match->setup.objective.measure;
    if (--court->clock_ticks_left > 0 || court->sudden_death || measure == MEASURE_COUNT || measure == MEASURE_SCORE)
        return;
    if (is_tied(match)) begin_sudden_death(court, match, step);
}

void clock_step(HalfCourt *court, Match *match, const int signature_ticks[TRAIT_COUNT], StepContext step)
{
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        if (match->signatures[seat].ticks >= SIGNATURE_WIND_UP + signature_ticks[signature_kind(&match->setup, seat)])
            signature_end(match, seat);

    if (match->phase == PHASE_OVER) return;
    if ((court->sudden_death || has_reached_goal(match)) && !is_tied(match)) {
        match_finish(match, match->score, step);
    } else if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks % TICKS_PER_SECOND == 1) match_cue(step, EVENT_COUNTDOWN, NO_SEAT, V3_ZERO);
        if (match->phase_ticks < COUNTDOWN_TICKS) return;
        match_enter(match, PHASE_PLAY);
        match_cue(step, EVENT_GO, NO_SEAT, V3_ZERO);
    } else if (match->setup.time_limit > 0) {
        if (court->clock_ticks_left > 0) run_to_limit(court, match, step);
    } else if (match->phase == PHASE_PLAY) {
        const int left = --court->clock_ticks_left;
        if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
            match_cue(step, left > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
        if (left == 0) match_enter(match, PHASE_BREAK);
    } else if (!half_court_has_ball_in(court, BALL_SHOT, NO_SEAT)) {
        end_period(court, match, step);
    }
}
