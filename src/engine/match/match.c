#include "engine/match/match.h"

#include "engine/match/signature.h"

#include <string.h>

void match_enter(Match *match, Phase phase)
{
    match->phase = phase;
    match->phase_ticks = 0;
}

bool match_turn_timed_out(const Match *match, int seat)
{
    assert(seat >= 0 && seat < match->setup.seat_count);
    return match->setup.unattended && match->setup.seats[seat].human && match->phase_ticks >= SERVE_TIMEOUT;
}

void match_finish(Match *match, const int standings[], StepContext step)
{
    assert(match->phase != PHASE_OVER);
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
    assert(seat_is_valid(seat));
    assert(kind > CALL_NONE && kind < MAX_CALL_KINDS);
    match->last_calls[seat] = (LastCall){.kind = kind, .points = points, .tick = match->tick, .position = position};
}

void match_report_score(const Match *match, Event event, StepContext step)
{
    memcpy(event.score, match->score, sizeof event.score);
    step_add_event(step, event);
}

void match_cue(StepContext step, EventKind kind, int seat, Vec3 position)
{
    assert(seat == NO_SEAT || seat_is_valid(seat));
    ADD_EVENT(step, .kind = kind, .seat = seat, .ball = NO_BALL, .position = position);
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
    frame->has_signatures = setup_has_athletes(&match->setup);
    frame->seat_count = match->setup.seat_count;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const LastCall *call = &match->last_calls[seat];
        frame->seats[seat].human = match->setup.seats[seat].human;
        frame->seats[seat].look = match->setup.seats[seat].look;
        frame->seats[seat].signature = match->signatures[seat];
        frame->seats[seat].score = match->score[seat];
        frame->seats[seat].call = (Call){.kind = call->kind,
                                         .points = call->points,
                                         .position = call->position,
                                         .age = (match->tick - call->tick) * TICK_SECONDS};
    }
}

void match_hash(Hash *hash, const Match *match)
{
    hash_bits(hash, match->random.state);
    HASH_NUMBERS(hash, match->setup.game, match->tick, match->phase, match->phase_ticks, match->winner);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const LastCall *call = &match->last_calls[seat];
        HASH_NUMBERS(hash, match->score[seat], match->held[seat], call->kind, call->points, call->tick);
        hash_vec3(hash, call->position);
        const Signature *signature = &match->signatures[seat];
        HASH_NUMBERS(hash, signature->stage, signature->meter, signature->ticks);
    }
}
