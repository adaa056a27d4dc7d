/* What the outside sees of squash `match`: its frame and its hash. */
#include "sports/squash/rules/singles.h"

static void draw_server(const Singles *singles, PlayerView *view)
{
    const int to_contact = TOSS_TICKS - singles->toss_ticks;
    view->focus = singles->toss_ticks > 0 ? singles_serve_point(singles) : singles->ball.body.position;
    view->action = singles->toss_ticks == 0 ? ACTION_CARRY : to_contact > SWING_TICKS ? ACTION_WIND_UP : ACTION_SWING;
    view->phase = view->action == ACTION_SWING ? ramp(to_contact, SWING_TICKS, 0) : 1;
}

static PlayerView draw_player(const Game *game, int seat, int ticks_in_flight)
{
    const Singles *singles = singles_state(game);
    const Striker *striker = &singles->strikers[seat];
    PlayerView view = striker_view(striker, singles->ball.body.position, striker->intercept.tick - ticks_in_flight);
    if (game->match.phase == PHASE_SERVE && seat == singles->seats[singles->card.server]) draw_server(singles, &view);
    view.cut = singles->changes;
    const bool on_court = seat == singles->seats[0] || seat == singles->seats[1];
    if (on_court && game->match.phase == PHASE_BREAK && game->match.phase_ticks < REACTION_TICKS &&
        singles->ruling.call != CALL_LET) {
        view.action = seat == singles->seats[singles->ruling.winner] ? ACTION_CELEBRATE : ACTION_SULK;
        view.phase = game->match.phase_ticks * TICK_SECONDS;
    }
    match_show_result(&game->match, seat, &view);
    return view;
}

static SquashFrame draw_calls(const Singles *singles, Phase phase)
{
    const Ruling ruling = phase == PHASE_BREAK || phase == PHASE_OVER ? singles->ruling : PLAY_ON;
    return (SquashFrame){
        .court = {SQUASH_HALF_X, SQUASH_HALF_Z, SQUASH_HEIGHT, .walls = ALL_WALLS},
        .call = ruling.call,
        .call_winner = ruling.winner == NO_SEAT ? NO_SEAT : singles->seats[ruling.winner],
        .called_at = singles->called_at,
        .may_choose_box = singles->card.may_choose_box,
        .setting = phase == PHASE_SERVE && scorecard_awaits_setting(&singles->card),
    };
}

void singles_draw(const Game *game, Frame *frame)
{
    const Singles *singles = singles_state(game);
    const int ticks_in_flight = game->match.tick - 1 - singles->stroke_tick;
    *squash_frame(frame) = draw_calls(singles, frame->phase);
    frame->turn = singles_turn(game);
    frame->rally = singles->strokes;
    frame->best_rally = singles->best_rally;
    frame->target = singles->card.games_to_win;
    const int game_point = scorecard_game_point(&singles->card);
    if (frame->turn != NO_SEAT && game_point != NO_SEAT && !squash_frame(frame)->setting)
        frame->game_point = singles->seats[game_point];
    if (frame->phase == PHASE_BREAK && singles->last_won == WON_GAME) frame->winner = squash_frame(frame)->call_winner;

    for (int seat = 0; seat < frame->seat_count; seat++) {
        SeatView *view = &frame->seats[seat];
        view->games = singles->games[seat];
        view->hits = singles->strikers[seat].hits;
        view->winners = singles->strikers[seat].winners;
        view->player = draw_player(game, seat, ticks_in_flight);
    }
    frame->balls[0] = ball_view(&singles->ball, SQUASH_BALL_RADIUS);
    frame->balls[0].carried = frame->phase == PHASE_SERVE;
    frame->balls[0].seat = frame->turn;

    const Intercept *marker = &singles->marker;
    if (frame->phase == PHASE_PLAY && marker->tick > 0 && game->match.setup.seats[frame->turn].assist != ASSIST_LOW)
        frame_add_marker(frame, (Marker){MARKER_STAND, frame->turn, marker->stand, 0.55,
                                         .remaining = ramp(ticks_in_flight, marker->tick, 0)});
}

void singles_hash(Hash *hash, const Game *game)
{
    const Singles *singles = singles_state(game);
    const Scorecard *card = &singles->card;
    const Referee *referee = &singles->referee;
    const Forecast *forecast = &singles->forecast;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        striker_hash(hash, &singles->strikers[seat]);
        HASH_NUMBERS(hash, singles->seats[seat], singles->games[seat]);
    }
    ball_hash(hash, &singles->ball);
    intercept_hash(hash, &singles->marker);
    lets_hash(hash, &singles->lets);
    HASH_NUMBERS(hash, singles->changes, singles->last_won, singles->toss_ticks, singles->strokes, singles->best_rally,
                 singles->stroke_tick, singles->ruling.call, singles->ruling.winner);
    HASH_NUMBERS(hash, card->points[0], card->points[1], card->games[0], card->games[1], card->points_to_win,
                 card->games_to_win, card->server, card->box, card->may_choose_box, card->traditional, card->set);
    HASH_NUMBERS(hash, referee->striker, referee->box, referee->reached_front, referee->bounces);
    HASH_NUMBERS(hash, forecast->playable_from, forecast->length, forecast->boasted, forecast->good,
                 forecast->headroom);
    HASH_VECTORS(hash, forecast->front_wall, forecast->landing, singles->called_at);
    hash_vec3s(hash, forecast->path, FORECAST_TICKS);
}
