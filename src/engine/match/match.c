#include "engine/match/match.h"

#include <string.h>

void match_enter(Match *match, Phase phase)
{
    match->phase = phase;
    match->phase_ticks = 0;
}

bool match_turn_has_lapsed(const Match *match, int seat)
{
    return match->setup.unattended && match->setup.seats[seat].human && match->phase_ticks >= SERVE_TIMEOUT;
}

void match_finish(Match *match, const int standings[], StepContext step)
{
    int best = standings[0];
    match->winner = 0;
    for (int seat = 1; seat < match->setup.seat_count; seat++) {
        if (standings[seat] >= best) match->winner = standings[seat] > best ? seat : NO_SEAT;
        if (standings[seat] > best) best = standings[seat];
    }

    match_enter(match, PHASE_OVER);
    match_cue(step, EVENT_FINISH, match->winner, V3_ZERO);
}

void match_call(Match *match, int seat, CallKind kind, int points, Vec3 position)
{
    match->verdicts[seat] = (Verdict){kind, points, match->tick, position};
}

void match_report_score(const Match *match, Event event, StepContext step)
{
    memcpy(event.score, match->score, sizeof event.score);
    step_add_event(step, event);
}

void match_cue(StepContext step, EventKind kind, int seat, Vec3 position)
{
    step_add_event(step, (Event){.kind = kind, .seat = seat, .ball = NO_BALL, .position = position});
}

void match_show_result(const Match *match, int seat, PlayerView *player)
{
    if (match->phase != PHASE_OVER) return;
    bool drew = match->winner == NO_SEAT;
    for (int other = 0; other < match->setup.seat_count; other++)
        drew &= match->score[seat] >= match->score[other];
    player->action = match->winner == seat || drew ? ACTION_CELEBRATE : ACTION_SULK;
    player->phase = match->phase_ticks * TICK_SECONDS;
}

void match_draw(const Match *match, Frame *frame)
{
    frame->time = match->tick * TICK_SECONDS;
    frame->game = match->setup.game;
    frame->phase = match->phase;
    frame->phase_seconds = match->phase_ticks * TICK_SECONDS;
    frame->turn = frame->game_point = NO_SEAT;
    frame->winner = match->winner;
    frame->seat_count = match->setup.seat_count;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const Verdict *verdict = &match->verdicts[seat];
        frame->seats[seat].human = match->setup.seats[seat].human;
        frame->seats[seat].look = match->setup.seats[seat].look;
        frame->seats[seat].score = match->score[seat];
        frame->seats[seat].call =
            (Call){verdict->kind, verdict->points, verdict->position, (match->tick - verdict->tick) * TICK_SECONDS};
    }
}

void match_hash(Hash *hash, const Match *match)
{
    hash_bits(hash, match->random.state);
    HASH_NUMBERS(hash, match->setup.game, match->tick, match->phase, match->phase_ticks, match->winner);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Verdict *verdict = &match->verdicts[seat];
        HASH_NUMBERS(hash, match->score[seat], match->held[seat], verdict->kind, verdict->points, verdict->tick);
        hash_vec3(hash, verdict->position);
    }
}
