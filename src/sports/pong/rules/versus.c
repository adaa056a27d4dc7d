#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/table.h"

static const double BUMPER_HALF_WIDTH = 0.4;

/* The points that win, or the lives that each starts with. */
static int goal_of(const Match *match)
{
    return match->setup.goal > 0 ? match->setup.goal : table_counts_lives(match) ? VERSUS_LIVES : VERSUS_POINTS;
}

void versus_start(Game *game)
{
    Match *match = &game->match;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        const int index = pong_score_index(match->setup.game, seat), start = match->setup.start_scores[index];
        match->score[index] = start == 0 && table_counts_lives(match) ? goal_of(match) : start;
    }
    table_start(game);
}

/* Walls off a seat's side, and turns its paddle into a bumper. */
static void knock_out(Game *game, int seat, StepContext step)
{
    Table *table = table_state(game);
    Defender *defender = &table->defenders[seat];
    defender->paddle.line = TABLE_HALF - PADDLE_HALF_DEPTH;
    defender->paddle.half_width = BUMPER_HALF_WIDTH;
    defender->powers = (Powers){0};
    defender->moves.hold_ticks = defender->moves.press_ticks = 0;
    game->match.signatures[seat] = (Signature){0};
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const double depth = v3_dot(table->balls[ball].body.position, table_side(seat)) + table_radius(game);
        const bool is_held = table->rallies[ball].shot == PONG_CATCH && table->rallies[ball].last_seat == seat;
        if (is_held || (table->rallies[ball].in_play && depth > TABLE_HALF - 2 * PADDLE_HALF_DEPTH))
            table_return_ball(game, ball, seat, step);
    }
}

static bool is_decided(const Match *match)
{
    int alive = 0, best = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        alive += match->score[seat] > 0;
        best = max_int(best, match->score[seat]);
    }
    return table_counts_lives(match) ? alive == 1 : best >= goal_of(match);
}

static void concede(Game *game, int ball, int seat, StepContext step)
{
    Match *match = &game->match;
    const TableRally *rally = &table_state(game)->rallies[ball];
    const int hitter = rally->last_seat != seat ? rally->last_seat : rally->seat_before;
    const int scorer = table_are_allies(match, seat, hitter) ? NO_SEAT : hitter;
    Defender *defenders = table_state(game)->defenders;
    if (scorer != NO_SEAT) defenders[scorer].moves.goals++;
    if (table_counts_lives(match))
        match->score[seat] = max_int(match->score[seat] - 1, 0);
    else
        match->score[1 - pong_score_index(match->setup.game, seat)]++;
    for (int other = 0; other < match->setup.seat_count; other++) {
        const bool conceded = table_are_allies(match, seat, other);
        if (conceded || !table_counts_lives(match) || (other == scorer && table_defends(match, other)))
            moves_react(&defenders[other].moves, match, other, !conceded, step);
    }

    pong_report_goal(match, ball, table_state(game)->balls[ball].body.position, scorer, seat, step);
    table_return_ball(game, ball, seat, step);
    if (!table_defends(match, seat)) knock_out(game, seat, step);
}

/* A team is represented by its first seat. */
static void finish(Match *match, StepContext step)
{
    const int teams[MAX_SEATS] = {match->score[0], 0, match->score[1], 0};
    match_finish(match, match->setup.game == GAME_TEAMS ? teams : match->score, step);
}

void versus_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    if (match->phase == PHASE_OVER) return;
    table_step(game, controls, step);
    if (match->setup.challenge) {
        challenge_judge(game, step_at_end(step));
        return;
    }
    if (setup_flag(&match->setup, PONG_POWER_UPS)) power_ups_step(game, step_at_end(step));

    for (int ball = 0; ball < MAX_BALLS && match->phase != PHASE_OVER; ball++) {
        const int seat = table_goal_against(game, ball);
        if (seat == NO_SEAT) continue;
        concede(game, ball, seat, step_at_end(step));
        if (is_decided(match)) finish(match, step_at_end(step));
    }
}

void versus_draw(const Game *game, Frame *frame)
{
    table_draw(game, frame);
    if (frame->challenge) return;
    frame->target = goal_of(&game->match);
    for (int seat = 0; seat < frame->seat_count && frame->phase != PHASE_OVER; seat++)
        if (!frame->counts_lives && frame->seats[seat].score == frame->target - 1) frame->game_point = seat;
    if (frame->phase != PHASE_OVER) power_ups_draw(&table_state(game)->pickup, frame);
}
