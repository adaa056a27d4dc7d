#include "sports/pong/rules/serve.h"

static const int QUICKEST_SERVE = TICKS(0.4); /* so that a late smash does not serve the next ball */
static const int BREAK_TICKS = TICKS(1.15);

void serve_count_down(Match *match, StepContext step)
{
    if (match->phase != PHASE_COUNTDOWN || match->tick % TICKS_PER_SECOND != 0) return;
    match_cue(step, match->tick < COUNTDOWN_TICKS ? EVENT_COUNTDOWN : EVENT_GO, NO_SEAT, V3_ZERO);
    if (match->tick == COUNTDOWN_TICKS) match_enter(match, PHASE_SERVE);
}

bool serve_is_requested(const Match *match, Controls controls)
{
    return match->phase == PHASE_SERVE && match->phase_ticks > QUICKEST_SERVE && (controls.pressed & BUTTON_A);
}

void serve_draw(const Match *match, Frame *frame)
{
    if (match->phase == PHASE_COUNTDOWN) frame->clock = max_int(COUNTDOWN_TICKS - match->tick, 1) * TICK_SECONDS;
    pong_frame(frame)->is_starting = match->tick < FIRST_SERVE_TICKS;
    pong_frame(frame)->venue = (PongVenue)match->setup.options[PONG_VENUE];
    const bool follows_goal = !pong_frame(frame)->is_starting && !match->setup.challenge;
    if (match->phase == PHASE_SERVE && follows_goal && match->phase_ticks < BREAK_TICKS) frame->phase = PHASE_BREAK;
}

void serve_draw_game_point(Frame *frame)
{
    for (int seat = 0; seat < frame->seat_count; seat++)
        if (frame->seats[seat].score == frame->target - 1) frame->game_point = seat;
}
