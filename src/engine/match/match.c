#include "engine/match/match.h"

#include "engine/match/signature.h"
#include "engine/match/sport.h"

#include <limits.h>
#include <stdlib.h>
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
    int leaders[MAX_SEATS];
    const int count = list_leaders(standings, match->setup.seat_count, leaders);
    if (count > 1 && match->setup.time_limit > 0)
        match->winner = leaders[random_below(&match->random, count)];
    else
        match->winner = count == 1 ? leaders[0] : NO_SEAT;
    match_enter(match, PHASE_OVER);
    match_cue(step, EVENT_FINISH, match->winner, V3_ZERO);
}

void match_count(Match *match, int seat, StepContext step)
{
    const Objective *objective = &match->setup.objective;
    if (objective->measure != MEASURE_COUNT || seat < 0 || seat >= objective->players || match->phase == PHASE_OVER)
        return;
    match->best_count = max_int(match->best_count, ++match->count);
    ADD_EVENT(step, .kind = EVENT_PROGRESS, .seat = seat, .ball = NO_BALL,
              .points = objective_stars(objective, match->count));
}

int match_progress(const Match *match)
{
    const Objective *objective = &match->setup.objective;
    const bool has_teams = game_rules(match->setup.game)->has_teams;
    const int own_sides = has_teams ? 1 : objective->players;
    const bool won = match->phase == PHASE_OVER && match->winner != NO_SEAT && match->winner < objective->players;
    int total = 0, best = INT_MIN, rival = 0;
    for (int side = 0; side < (has_teams ? TEAMS : match->setup.seat_count); side++) {
        if (side >= own_sides) {
            rival = max_int(rival, match->score[side]);
            continue;
        }
        total += match->score[side];
        best = max_int(best, match->score[side]);
    }
    switch (objective->measure) {
    case MEASURE_COUNT: return match->best_count;
    case MEASURE_SCORE: return max_int(total, 0);
    case MEASURE_MARGIN:
        return won ? max_int(abs(best - rival), 1) : match->phase == PHASE_OVER ? 0 : max_int(best - rival, 0);
    case MEASURE_WINS: return objective->earlier_wins + won;
    default: return 0;
    }
}

static void count_events(Match *match, StepContext step)
{
    const Objective *objective = &match->setup.objective;
    int seats[MAX_EVENTS], count = 0; /* gathered first, since counting adds events */
    for (const Event *event = step.events->items; event < step.events->items + step.events->count; event++)
        if (event->kind == objective->counted &&
            (objective->value == ANY_VALUE || event_number(event, objective->source) == objective->value))
            seats[count++] = event->seat;
    for (int i = 0; i < count; i++)
        match_count(match, seats[i], step);
}

/* The players win if they have a star. */
static bool check_objective(Match *match, bool time_is_up, StepContext step)
{
    const Objective *objective = &match->setup.objective;
    const int stars = objective_stars(objective, match_progress(match));
    if (!time_is_up && !(objective->ends_at_best && stars == MAX_STARS)) return false;
    int standings[MAX_SEATS] = {stars > 0};
    standings[game_rules(match->setup.game)->has_teams ? 2 : objective->players] = stars == 0;
    match_finish(match, standings, step);
    return true;
}

bool match_check_limits(Match *match, StepContext step)
{
    const Measure measure = match->setup.objective.measure;
    const bool is_timed = match->setup.time_limit > 0;
    if (measure == MEASURE_COUNT) count_events(match, step);
    const int over = match->tick + 1 - match->setup.time_limit * TICKS_PER_SECOND;
    if (match->phase == PHASE_OVER) return false;
    if (is_timed && over >= -TICKS(5) && over <= 0 && over % TICKS_PER_SECOND == 0)
        match_cue(step, over == 0 ? EVENT_BUZZER : EVENT_COUNTDOWN, NO_SEAT, V3_ZERO);
    if (measure == MEASURE_COUNT || measure == MEASURE_SCORE)
        return check_objective(match, is_timed && over >= 0, step);
    if (!is_timed || over < 0) return false;

    const int by_team[MAX_SEATS] = {match->score[0], INT_MIN, match->score[1], INT_MIN};
    const int *standings = game_rules(match->setup.game)->has_teams ? by_team : match->score;
    if (list_leaders(standings, match->setup.seat_count, (int[MAX_SEATS]){0}) > 1 && over < TICKS(SUDDEN_DEATH))
        return false;
    match_finish(match, standings, step);
    return true;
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
    frame->twist = match->setup.twist;
    frame->time_limit = match->setup.time_limit;
    frame->challenge = match->setup.challenge;
    frame->ball_skin = match->setup.ball_skin;
    frame->objective = match->setup.objective;
    frame->progress = match_progress(match);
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
    HASH_NUMBERS(hash, match->setup.game, match->tick, match->phase, match->phase_ticks, match->winner, match->count,
                 match->best_count);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const LastCall *call = &match->last_calls[seat];
        HASH_NUMBERS(hash, match->score[seat], match->held[seat], call->kind, call->points, call->tick);
        hash_vec3(hash, call->position);
        const Signature *signature = &match->signatures[seat];
        HASH_NUMBERS(hash, signature->stage, signature->meter, signature->ticks);
    }
}
