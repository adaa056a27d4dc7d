#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/table.h"

void wall_start(Game *game)
{
    game->match.score[0] = game->match.setup.start_scores[0];
    table_start(game);
    if (setup_flag(&game->match.setup, PONG_WALL_PRACTICE)) table_state(game)->defenders[0].powers.shield = SHIELD_UP;
}

void wall_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Table *table = table_state(game);
    if (match->phase == PHASE_OVER) return;
    table_step(game, controls, step);
    if (match->setup.challenge) {
        challenge_judge(game, step_at_end(step));
        return;
    }
    match->score[0] = match->setup.start_scores[0] + table->best_rally;

    const Vec3 position = table->balls[0].body.position;
    if (table_hit_shield(game, step.events, 0)) {
        table->rallies[0] = (TableRally){.in_play = true, .last_seat = NO_SEAT, .seat_before = NO_SEAT};
        match_call(match, 0, CALL_GOAL, 0, position);
    } else if (table_goal_against(game, 0) != NO_SEAT) {
        pong_report_goal(match, 0, position, NO_SEAT, 0, step_at_end(step));
        match_finish(match, match->score, step_at_end(step));
    } else if (match->setup.goal > 0 && match->score[0] >= match->setup.goal) {
        match_finish(match, match->score, step_at_end(step));
    }
}

void wall_draw(const Game *game, Frame *frame)
{
    table_draw(game, frame);
    const Setup *setup = &game->match.setup;
    frame->target = setup->goal;
    frame->ranked = !setup_flag(setup, PONG_WALL_PRACTICE) && setup->start_scores[0] == 0;
}
