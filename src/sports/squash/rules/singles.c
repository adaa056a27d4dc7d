/* A match outside its rallies: serving, scoring and changing players; and its frame and hash. */
#include "sports/squash/rules/singles.h"

static const int BREAK_TICKS[] = {[WON_RALLY] = TICKS(1.5), [WON_GAME] = TICKS(3.2)};
static const double SERVE_HEIGHT = 1.15, TOSS_HEIGHT = 0.4; /* m */
static const double SERVE_QUALITY = 0.95;

static double box_side(ServiceBox box)
{
    return box == BOX_RIGHT ? 1 : -1;
}

static Vec3 place_for_serve(const Scorecard *card, int side)
{
    return side == card->server ? v3(box_side(card->box) * 2.05, 0, 1.3) : v3(box_side(card->box) * -1.5, 0, 2.7);
}

Vec3 singles_serve_point(const Singles *singles)
{
    const Vec3 offset = {-box_side(singles->card.box) * 0.55, SERVE_HEIGHT, -0.4};
    return v3_add(singles->strikers[singles->seats[singles->card.server]].player.position, offset);
}

int singles_turn(const Game *game)
{
    const Singles *singles = singles_state(game);
    const int server = singles->card.server;
    if (game->match.phase == PHASE_SERVE)
        return singles->seats[scorecard_awaits_setting(&singles->card) ? 1 - server : server];
    return game->match.phase == PHASE_PLAY ? singles->seats[1 - singles->referee.striker] : NO_SEAT;
}

/* Those who are waiting stand outside the back corners. */
static void take_places(Game *game)
{
    Singles *singles = singles_state(game);
    for (int place = 0; place < game->match.setup.seat_count; place++) {
        const Vec3 outside = {(place == 2 ? -1 : 1) * (SQUASH_HALF_X + 0.8), 0, SQUASH_HALF_Z - 0.2};
        singles_striker(singles, place)->player =
            player_at(place < 2 ? place_for_serve(&singles->card, place) : outside, v3(0, 0, -1));
    }
}

static void update_scores(Game *game)
{
    for (int place = 0; place < game->match.setup.seat_count; place++)
        game->match.score[singles_state(game)->seats[place]] = place < 2 ? singles_state(game)->card.points[place] : 0;
}

/* The winner stays on, and the loser goes to the back of the queue. */
static void change_players(Game *game)
{
    Singles *singles = singles_state(game);
    const int side = 1 - singles->card.server, loser = singles->seats[side], last = game->match.setup.seat_count - 1;
    singles->seats[side] = singles->seats[2];
    singles->seats[2] = singles->seats[last];
    singles->seats[last] = loser;
    singles->changes++;
    singles->card.games[side] = singles->games[singles->seats[side]];
    take_places(game);
}

static void begin_serve(Game *game)
{
    Singles *singles = singles_state(game);
    if (singles->last_won == WON_GAME) scorecard_next_game(&singles->card);
    if (singles->last_won == WON_GAME && game->match.setup.seat_count > 2) change_players(game);
    update_scores(game);
    singles->strokes = singles->toss_ticks = 0;
    ball_place(&singles->ball, singles_serve_point(singles), V3_ZERO);
    match_enter(&game->match, PHASE_SERVE);
}

/* The first two on court are the likeliest to win, so with three or four the order is random. A flawless player goes
 * first, and so cannot lose while waiting. */
static void choose_order(Match *match, int seats[])
{
    const int count = match->setup.seat_count, first = random_below(&match->random, count);
    int place = 0;
    for (int turn = 0; turn < 2 * count; turn++) {
        const int seat = (first + turn) % count;
        if (match->setup.seats[seat].flawless == (turn < count)) seats[place++] = seat;
    }
}

void singles_start(Game *game)
{
    Singles *singles = singles_state(game);
    singles->card = scorecard_start(2 * (int)game->match.setup.options[SQUASH_BEST_OF] + 1, 0);
    if (game->match.setup.goal > 0) singles->card.points_to_win = game->match.setup.goal;
    singles->card.traditional = setup_flag(&game->match.setup, SQUASH_TRADITIONAL);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        singles->seats[seat] = seat;
        singles->strikers[seat] = striker_at(V3_ZERO);
        singles->strikers[seat].flawless = game->match.setup.seats[seat].flawless;
    }
    if (game->match.setup.seat_count > 2) choose_order(&game->match, singles->seats);
    take_places(game);
    begin_serve(game);
}

/* Returns true when both players are there. */
static bool walk_to_places(Singles *singles, StepContext step)
{
    bool arrived = true;
    for (int side = 0; side < 2; side++) {
        Striker *striker = singles_striker(singles, side);
        const Vec3 place = place_for_serve(&singles->card, side);
        striker->fatigue = 0;
        striker_move(striker, singles->seats[side], striker_run_limits(striker),
                     player_wish_to_reach(&striker->player, striker_run_limits(striker), place), step);
        arrived &= v3_distance(striker->player.position, place) < 0.15;
    }
    return arrived;
}

/* At 8-all the receiver presses drive to play to 9, or lob to play to 10. */
static void step_setting(Game *game, Controls receiver, StepContext step)
{
    walk_to_places(singles_state(game), step);
    ball_carry(&singles_state(game)->ball, singles_serve_point(singles_state(game)));
    if (!(receiver.pressed & (BUTTON_A | BUTTON_C)) && game->match.phase_ticks < SERVE_TIMEOUT) return;
    scorecard_set(&singles_state(game)->card, receiver.pressed & BUTTON_A ? 1 : 2);
    match_enter(&game->match, PHASE_SERVE);
}

static void step_serve(Game *game, const World *world, const Controls controls[], StepContext step)
{
    Singles *singles = singles_state(game);
    Scorecard *card = &singles->card;
    const int seat = singles->seats[card->server];
    Striker *server = &singles->strikers[seat];
    const double lean = controls[seat].move.x;
    if (card->may_choose_box && !server->button && fabs(lean) > 0.5) card->box = lean < 0 ? BOX_LEFT : BOX_RIGHT;
    for (int side = 0; side < 2; side++)
        striker_prepare(singles_striker(singles, side), controls[singles->seats[side]]);
    if (!server->button && game->match.phase_ticks + TOSS_TICKS >= SERVE_TIMEOUT) server->button = BUTTON_A;

    const bool ready = walk_to_places(singles, step) && server->button;
    if (ready || singles->toss_ticks > 0) singles->toss_ticks++;
    const double toss = ramp(singles->toss_ticks, 0, TOSS_TICKS);
    const Vec3 hand = v3_add_scaled(singles_serve_point(singles), V3_UP, 4 * TOSS_HEIGHT * toss * (1 - toss));
    ball_carry(&singles->ball, v3_lerp(singles->ball.body.position, hand, singles->toss_ticks > 0 ? 1 : 0.4));
    if (singles->toss_ticks < TOSS_TICKS) return;

    /* The ball is struck as this tick ends, and flies from the next. */
    const Stroke stroke = {.kind = server->button == BUTTON_C ? STROKE_LOB_SERVE : STROKE_SERVE,
                           .side = -box_side(card->box),
                           .quality = SERVE_QUALITY,
                           .exact = server->flawless};
    ADD_EVENT(step_at_end(step), .kind = EVENT_SERVE, .seat = seat, .variant = (int)card->box);
    rally_serve(game, world, stroke, step_at_end(step));
    match_enter(&game->match, PHASE_PLAY);
}

static void award(Game *game, StepContext step)
{
    Match *match = &game->match;
    Singles *singles = singles_state(game);
    const Ruling ruling = singles->ruling;
    const int winner = singles->seats[ruling.winner];
    singles->last_won = scorecard_award(&singles->card, ruling.winner);
    singles->strikers[winner].winners += ruling.call == CALL_NOT_UP;
    update_scores(game);
    match_report_score(match,
                       (Event){.kind = EVENT_POINT,
                               .seat = winner,
                               .against = NO_SEAT,
                               .call = ruling.call,
                               .position = singles->called_at},
                       step);
    if (singles->last_won == WON_RALLY) return;

    const int *games = singles->games;
    singles->games[winner]++;
    ADD_EVENT(step, .kind = EVENT_GAME, .seat = winner, .score = {games[0], games[1], games[2], games[3]});
    if (singles->last_won == WON_MATCH) match_finish(match, games, step);
}

static void step_rally(Game *game, const World *world, const Controls controls[], StepContext step)
{
    Singles *singles = singles_state(game);
    singles->ruling = rally_step(game, world, controls, &singles->called_at, step);
    if (singles->ruling.call == CALL_NONE) return;

    for (int side = 0; side < 2; side++)
        striker_cancel_stroke(singles_striker(singles, side));
    match_enter(&game->match, PHASE_BREAK);
    if (singles->ruling.call != CALL_LET) {
        award(game, step_at_end(step));
        return;
    }
    singles->last_won = WON_RALLY;
    scorecard_let(&singles->card);
    match_cue(step_at_end(step), EVENT_LET, NO_SEAT, singles->called_at);
}

static void step_break(Game *game, const World *world, StepContext step)
{
    Singles *singles = singles_state(game);
    const bool over = game->match.phase == PHASE_OVER;
    ball_step(world, &singles->ball, step);
    if (over || game->match.phase_ticks < REACTION_TICKS) {
        for (int side = 0; side < 2; side++)
            striker_move(singles_striker(singles, side), singles->seats[side],
                         striker_run_limits(singles_striker(singles, side)), V3_ZERO, step);
    } else {
        walk_to_places(singles, step);
    }
    if (!over && game->match.phase_ticks >= BREAK_TICKS[singles->last_won]) begin_serve(game);
}

void singles_step(Game *game, const Controls controls[], StepContext step)
{
    World world;
    squash_world(&world, (SquashBall)game->match.setup.options[SQUASH_BALL]);
    if (game->match.phase == PHASE_SERVE && scorecard_awaits_setting(&singles_state(game)->card))
        step_setting(game, controls[singles_turn(game)], step);
    else if (game->match.phase == PHASE_SERVE)
        step_serve(game, &world, controls, step);
    else if (game->match.phase == PHASE_PLAY)
        step_rally(game, &world, controls, step);
    else
        step_break(game, &world, step);
}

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
        ADD_MARKER(frame, .kind = MARKER_STAND, .seat = frame->turn, .position = marker->stand, .radius = 0.55,
                   .remaining = ramp(ticks_in_flight, marker->tick, 0));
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
