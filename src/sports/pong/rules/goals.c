/* Scoring on the table, outside a challenge. */
#include "sports/pong/rules/table.h"

static const double BUMPER_HALF_WIDTH = 0.4;

int table_target(const Match *match)
{
    if (match->setup.game == GAME_WALL) return match->setup.goal;
    if (match->setup.challenge) return 0;
    return match->setup.goal > 0 ? match->setup.goal : table_counts_lives(match) ? VERSUS_LIVES : VERSUS_POINTS;
}

int table_goal_against(const Game *game, int ball)
{
    assert(ball_is_valid(ball));
    const Table *table = table_state(game);
    for (int seat = 0; seat < game->match.setup.seat_count && table->rallies[ball].in_play; seat++) {
        const Vec3 outward = table_side(table->defenders[seat].paddle.side);
        if (v3_dot(table->balls[ball].body.position, outward) >= TABLE_HALF + table_radius(game)) return seat;
    }
    return NO_SEAT;
}

bool table_hit_shield(const Game *game, const Events *events, int seat)
{
    const Surface shield = table_side_surface(table_state(game)->defenders[seat].paddle.side);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->kind == EVENT_CONTACT && event->surface == shield) return true;
    return false;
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
    return table_counts_lives(match) ? alive == 1 : best >= table_target(match);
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
    /* Or a beginner could lose every life with nobody else touching the ball. */
    const int receiver = table_counts_lives(match) ? (seat + 1) % match->setup.seat_count : seat;
    table_return_ball(game, ball, receiver, step);
    if (!table_defends(match, seat)) knock_out(game, seat, step);
}

static void judge_wall(Game *game, StepContext step)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    match->score[0] = match->setup.start_scores[0] + table->best_rally;
    const Vec3 position = table->balls[0].body.position;
    if (table_hit_shield(game, step.events, 0)) {
        table->rallies[0] = (TableRally){.in_play = true, .last_seat = NO_SEAT, .seat_before = NO_SEAT};
        match_call(match, 0, CALL_GOAL, 0, position);
    } else if (table_goal_against(game, 0) != NO_SEAT) {
        pong_report_goal(match, 0, position, NO_SEAT, 0, step);
        match_finish(match, match->score, step);
    } else if (match->setup.goal > 0 && match->score[0] >= match->setup.goal) {
        match_finish(match, match->score, step);
    }
}

void table_judge_goals(Game *game, StepContext step)
{
    Match *match = &game->match;
    if (match->setup.game == GAME_WALL) {
        judge_wall(game, step);
        return;
    }
    if (setup_flag(&match->setup, PONG_POWER_UPS)) power_ups_step(game, step);
    for (int ball = 0; ball < MAX_BALLS && match->phase != PHASE_OVER; ball++) {
        const int seat = table_goal_against(game, ball);
        if (seat == NO_SEAT) continue;
        concede(game, ball, seat, step);
        const int teams[MAX_SEATS] = {match->score[0], 0, match->score[1], 0}; /* each by its first seat */
        if (is_decided(match)) match_finish(match, match->setup.game == GAME_TEAMS ? teams : match->score, step);
    }
}
