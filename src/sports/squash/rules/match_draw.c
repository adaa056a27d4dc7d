/* A match as a Frame. */
#include "sports/squash/rules/challenges.h"
#include "sports/squash/rules/signatures.h"

static void draw_server(const Squash *squash, PlayerView *view)
{
    const int to_contact = TOSS_TICKS - squash->toss_ticks;
    view->focus = squash->toss_ticks > 0 ? squash_serve_point(squash) : squash->ball.body.position;
    view->action = squash->toss_ticks == 0 ? ACTION_CARRY : to_contact > SWING_TICKS ? ACTION_WIND_UP : ACTION_SWING;
    view->style = STROKE_SERVE;
    view->phase = view->action == ACTION_SWING ? ramp(to_contact, SWING_TICKS, 0) : 1;
}

static PlayerView draw_player(const Game *game, int seat, int ticks_in_flight)
{
    const Squash *squash = squash_state(game);
    const Striker *striker = &squash->strikers[seat];
    PlayerView view = striker_view(striker, squash->ball.body.position, striker->intercept.tick - ticks_in_flight);
    if (game->match.phase == PHASE_SERVE && seat == squash->seats[squash->card.server]) draw_server(squash, &view);
    if (game->match.phase == PHASE_PLAY) view.style = (int)signatures_stroke_kind(game, seat, striker->backswing.kind);
    if (view.action == ACTION_FOLLOW_THROUGH) view.style = (int)squash->stroke;
    view.cut = squash->changes;
    const int side = squash_side_of(game, seat);
    if (side != NO_SEAT && game->match.phase == PHASE_BREAK && game->match.phase_ticks < REACTION_TICKS &&
        squash->ruling.call != CALL_LET && striker->footing != FOOTING_RISING) {
        view.action = side == squash->ruling.winner ? ACTION_CELEBRATE : ACTION_SULK;
        view.phase = game->match.phase_ticks * TICK_SECONDS;
    }
    match_show_result(&game->match, squash_is_doubles(game) ? 2 * side : seat, &view);
    return view;
}

static SquashFrame draw_calls(const Game *game)
{
    const Squash *squash = squash_state(game);
    const Phase phase = game->match.phase;
    const Ruling ruling = phase == PHASE_BREAK || phase == PHASE_OVER ? squash->ruling : PLAY_ON;
    return (SquashFrame){
        .court = {squash_half_x(game), SQUASH_HALF_Z, SQUASH_HEIGHT, .walls = ALL_WALLS},
        .venue = (SquashVenue)game->match.setup.options[SQUASH_VENUE],
        .panels = squash->panels,
        .goal = game->match.setup.goal,
        .call = ruling.call,
        .call_winner = ruling.winner == NO_SEAT ? NO_SEAT : squash->seats[ruling.winner],
        .called_at = squash->called_at,
        .may_choose_box = squash->card.may_choose_box,
        .setting = phase == PHASE_SERVE && scorecard_awaits_setting(&squash->card),
        .stroke = squash->stroke,
        .nicked = squash->nicked,
        .must_dive = phase == PHASE_PLAY && squash->strikers[squash_turn(game)].must_dive,
    };
}

static void draw_markers(const Game *game, Frame *frame, int ticks_in_flight)
{
    const Squash *squash = squash_state(game);
    for (int place = squash->referee.striker; place < squash_on_court(game); place += 2) {
        const Striker *striker = &squash->strikers[squash->seats[place]];
        ADD_MARKER(frame, .kind = MARKER_THE_T, .seat = squash->seats[place], .radius = T_RADIUS,
                   .position = footwork_nearest_t(striker->player.position, striker->half_x),
                   .variant = striker_is_set(striker));
    }
    if (squash_challenge(game) == SQUASH_COINS)
        ADD_MARKER(frame, .kind = MARKER_COIN, .seat = 0, .position = squash->coin, .radius = 0.45);
    Vec3 target;
    if (rally_shown_target(game, &target))
        ADD_MARKER(frame, .kind = MARKER_TARGET, .seat = frame->turn, .radius = 0.4,
                   .position = footwork_inside_court(target, squash_half_x(game) - 0.1));
    if (squash_is_doubles(game))
        ADD_MARKER(frame, .kind = MARKER_CLAIM, .seat = frame->turn, .radius = 0.65,
                   .position = squash->strikers[frame->turn].player.position);

    const Intercept *marker = &squash->marker;
    const bool disguised = squash->disguise != DISGUISE_NONE && ticks_in_flight < DISGUISE_TICKS;
    if (marker->tick > 0 && !disguised && game->match.setup.seats[frame->turn].assist != ASSIST_LOW)
        ADD_MARKER(frame, .kind = MARKER_STAND, .seat = frame->turn, .position = marker->stand, .radius = 0.55,
                   .remaining = ramp(ticks_in_flight, marker->tick, 0));
}

void squash_draw(const Game *game, Frame *frame)
{
    const Squash *squash = squash_state(game);
    const int ticks_in_flight = squash_ticks_in_flight(game) - 1;
    *squash_frame(frame) = draw_calls(game);
    frame->turn = squash_turn(game);
    frame->rally = squash->strokes;
    frame->best_rally = squash->best_rally;
    frame->target = squash->card.games_to_win;
    const int game_point = scorecard_game_point(&squash->card);
    if (frame->turn != NO_SEAT && game_point != NO_SEAT && !squash_frame(frame)->setting)
        frame->game_point = squash->seats[game_point];
    if (frame->phase == PHASE_BREAK && squash->last_won == WON_GAME) frame->winner = squash_frame(frame)->call_winner;

    for (int seat = 0; seat < frame->seat_count; seat++) {
        SeatView *view = &frame->seats[seat];
        if (squash_is_doubles(game)) {
            view->look.kit = team_of(seat);
            view->score = game->match.score[team_of(seat)];
        }
        squash_frame(frame)->tiredness[seat] = striker_tiredness(&squash->strikers[seat]);
        view->games = squash->games[seat];
        view->hits = squash->strikers[seat].hits;
        view->winners = squash->strikers[seat].winners;
        view->player = draw_player(game, seat, ticks_in_flight);
    }
    frame->balls[0] = ball_view(&squash->ball, squash_ball_radius(frame->twist));
    frame->balls[0].carried = frame->phase == PHASE_SERVE;
    frame->balls[0].seat = frame->turn;
    if (frame->phase == PHASE_PLAY) draw_markers(game, frame, ticks_in_flight);
}
