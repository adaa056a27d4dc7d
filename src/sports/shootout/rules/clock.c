#include "sports/shootout/rules/clock.h"

#include "engine/match/signature.h"

static const int WARNING_TICKS = TICKS(5); /* the last seconds are counted aloud */

void clock_start(HalfCourt *court, Match *match)
{
    court->clock_ticks_left = court->sudden_death ? SUDDEN_DEATH_TICKS : GAME_TICKS;
    match_enter(match, PHASE_COUNTDOWN);
}

bool clock_has_benched(const HalfCourt *court, const Match *match, int seat)
{
    return court->sudden_death && half_court_points_behind(match, seat) > 0;
}

static bool is_tied(const Match *match)
{
    int leaders = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        leaders += half_court_points_behind(match, seat) == 0;
    return leaders > 1;
}

static void end_period(HalfCourt *court, Match *match, StepContext step)
{
    if (court->sudden_death || !is_tied(match)) {
        match_finish(match, match->score, step);
        return;
    }
    court->sudden_death = true;
    match_report_score(match, (Event){.kind = EVENT_SUDDEN_DEATH, .seat = NO_SEAT, .ball = NO_BALL}, step);
    clock_start(court, match);
}

void clock_step(HalfCourt *court, Match *match, const int signature_ticks[TRAIT_COUNT], StepContext step)
{
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        if (match->signatures[seat].ticks >= SIGNATURE_WIND_UP + signature_ticks[signature_kind(&match->setup, seat)])
            signature_end(match, seat);

    if (match->phase == PHASE_OVER) return;
    if (court->sudden_death && !is_tied(match)) {
        match_finish(match, match->score, step);
    } else if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks % TICKS_PER_SECOND == 1) match_cue(step, EVENT_COUNTDOWN, NO_SEAT, V3_ZERO);
        if (match->phase_ticks < COUNTDOWN_TICKS) return;
        match_enter(match, PHASE_PLAY);
        match_cue(step, EVENT_GO, NO_SEAT, V3_ZERO);
    } else if (match->phase == PHASE_PLAY) {
        const int left = --court->clock_ticks_left;
        if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
            match_cue(step, left > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
        if (left == 0) match_enter(match, PHASE_BREAK);
    } else if (!half_court_has_ball_in(court, BALL_SHOT, NO_SEAT)) {
        end_period(court, match, step);
    }
}
