/* A match outside its rallies: taking turns and places, serving and scoring; and its hash. */
#include "sports/squash/rules/challenges.h"
#include "sports/squash/rules/signatures.h"

#include <limits.h>

static const int BREAK_TICKS[] = {[WON_RALLY] = TICKS(1.5), [WON_GAME] = TICKS(3.2)};
static const double SERVE_HEIGHT = 1.15, TOSS_HEIGHT = 0.4; /* m */
static const double SERVE_QUALITY = 0.95;

/* With players waiting, a match of one game becomes a race to win two short ones, so that they get their turns. */
enum { QUEUE_GAMES = 2, QUEUE_POINTS = 5 };

static double box_side(ServiceBox box)
{
    return box == BOX_RIGHT ? 1 : -1;
}

/* In doubles, the first seat of a team receives on the left and the second on the right. Those who are waiting stand
 * outside the back corners. */
static Vec3 spot_for_serve(const Game *game, int place)
{
    const Squash *squash = squash_state(game);
    const double half_x = squash_half_x(game), box = box_side(squash->card.box);
    if (place >= squash_on_court(game)) return v3((place == 2 ? -1 : 1) * (half_x + 0.8), 0, SQUASH_HALF_Z - 0.2);
    if (place == squash->card.server) return v3(box * (half_x - 1.15), 0, 1.3);
    if (place % 2 == squash->card.server) return v3(-box * 0.6, 0, 0.4);
    if (squash_challenge(game) == SQUASH_DIVES)
        return footwork_nearest_t(v3(squash->seats[place] ? 1 : -1, 0, 0), half_x);
    const double side = !squash_is_doubles(game) ? -box : squash->seats[place] % 2 ? 1 : -1;
    return v3(side * (half_x - 1.7), 0, side == box ? 3.2 : 2.7);
}

Vec3 squash_serve_point(const Squash *squash)
{
    const Vec3 offset = {-box_side(squash->card.box) * 0.55, SERVE_HEIGHT, -0.4};
    return v3_add(squash->strikers[squash->seats[squash->card.server]].player.position, offset);
}

int squash_turn(const Game *game)
{
    const Squash *squash = squash_state(game);
    const int server = squash->card.server;
    if (game->match.phase == PHASE_SERVE)
        return squash->seats[scorecard_awaits_setting(&squash->card) ? 1 - server : server];
    return game->match.phase == PHASE_PLAY ? squash->seats[1 - squash->referee.striker] : NO_SEAT;
}

static void take_places(Game *game)
{
    for (int place = 0; place < game->match.setup.seat_count; place++)
        squash_striker(squash_state(game), place)->player = player_at(spot_for_serve(game, place), v3(0, 0, -1));
}

static void update_scores(Game *game)
{
    const Squash *squash = squash_state(game);
    for (int place = 0; place < game->match.setup.seat_count; place++)
        game->match.score[squash_is_doubles(game) ? place : squash->seats[place]] =
            place < 2 ? squash->card.points[place] : 0;
}

/* A flawless partner takes every serve, so that the team cannot lose by one. */
static void give_serve(Game *game)
{
    Squash *squash = squash_state(game);
    const int seat = squash->servers[squash->card.server];
    if (squash_is_doubles(game))
        squash_give_ball(squash, squash->strikers[mate_of(seat)].flawless ? mate_of(seat) : seat);
}

/* With three or four in singles, the winner of a game stays on, and its loser goes to the back of the queue. */
static void change_players(Game *game)
{
    Squash *squash = squash_state(game);
    const int side = 1 - squash->card.server, loser = squash->seats[side], last = game->match.setup.seat_count - 1;
    squash->seats[side] = squash->seats[2];
    squash->seats[2] = squash->seats[last];
    squash->seats[last] = loser;
    squash->changes++;
    squash->card.games[side] = squash->games[squash->seats[side]];
    take_places(game);
}

static void begin_serve(Game *game)
{
    Squash *squash = squash_state(game);
    if (squash->last_won == WON_GAME) scorecard_next_game(&squash->card);
    if (squash->last_won == WON_GAME && game->match.setup.seat_count > 2) change_players(game);
    update_scores(game);
    squash->strokes = squash->toss_ticks = 0;
    squash->stroke = STROKE_SERVE;
    ball_place(&squash->ball, squash_serve_point(squash), V3_ZERO);
    match_enter(&game->match, PHASE_SERVE);
}

static Scorecard scorecard_for(const Game *game)
{
    const Setup *setup = &game->match.setup;
    const bool doubles = squash_is_doubles(game);
    const bool one_game = doubles || setup->time_limit > 0;
    Scorecard card = scorecard_start(one_game ? 1 : 2 * (int)setup->options[SQUASH_BEST_OF] + 1, 0);
    card.traditional = !one_game && setup_flag(setup, SQUASH_TRADITIONAL);
    const bool race =
        !one_game && setup->goal == 0 && card.games_to_win == 1 && setup->seat_count > squash_on_court(game);
    if (race) card.games_to_win = QUEUE_GAMES;
    if (race || setup->goal > 0) card.points_to_win = race ? QUEUE_POINTS : setup->goal;
    if (setup->goal == 0 && setup->time_limit > 0 && setup->objective.measure == MEASURE_COUNT)
        card.points_to_win = INT_MAX; /* a drill runs for its whole time */
    card.sudden_death = doubles || race || setup->goal > 0;
    for (int side = 0; side < 2; side++)
        card.points[side] = min_int(setup->start_scores[side], card.points_to_win - 1);
    return card;
}

/* The first two on court are the likeliest to win, so with three or four the order is random. A flawless player goes
 * first, and so cannot lose while waiting. */
static void choose_order(Game *game)
{
    Match *match = &game->match;
    const int count = match->setup.seat_count, first = random_below(&match->random, count);
    for (int turn = 0, place = 0; turn < 2 * count; turn++) {
        const int seat = (first + turn) % count;
        if (match->setup.seats[seat].flawless == (turn < count)) squash_state(game)->seats[place++] = seat;
    }
}

void squash_start(Game *game)
{
    Squash *squash = squash_state(game);
    squash->card = scorecard_for(game);
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        squash->seats[seat] = seat;
        squash->strikers[seat] = striker_make(&game->match.setup, seat, squash_half_x(game));
    }
    if (game->match.setup.seat_count > squash_on_court(game)) choose_order(game);
    squash_challenge_start(game);
    if (squash_is_doubles(game)) {
        squash->servers[1] = 3; /* so that seat 2 is the first to serve for its team */
        squash_give_ball(squash, 0);
        squash_give_ball(squash, 2);
        give_serve(game);
    }
    take_places(game);
    begin_serve(game);
}

/* Returns true when all are there. */
static bool walk_to_places(Game *game, StepContext step)
{
    Squash *squash = squash_state(game);
    bool arrived = true;
    for (int place = 0; place < squash_on_court(game); place++) {
        Striker *striker = squash_striker(squash, place);
        const Vec3 spot = spot_for_serve(game, place);
        striker->fatigue = 0;
        striker->shaken = striker->was_set = false;
        const Vec3 wish = player_wish_to_reach(&striker->player, striker_runner(striker).limits, spot);
        striker_move(striker, squash->seats[place], wish, step);
        arrived &= v3_distance(striker->player.position, spot) < 0.15;
    }
    return arrived;
}

/* At 8-all the receiver presses drive to play to 9, or lob to play to 10. */
static void step_setting(Game *game, Controls receiver, StepContext step)
{
    walk_to_places(game, step);
    ball_carry(&squash_state(game)->ball, squash_serve_point(squash_state(game)));
    if (!(receiver.pressed & (BUTTON_A | BUTTON_C)) && game->match.phase_ticks < SERVE_TIMEOUT) return;
    scorecard_set(&squash_state(game)->card, receiver.pressed & BUTTON_A ? 1 : 2);
    match_enter(&game->match, PHASE_SERVE);
}

static void step_serve(Game *game, MatchCourt court, const Controls controls[], StepContext step)
{
    Squash *squash = squash_state(game);
    Scorecard *card = &squash->card;
    const int seat = squash->seats[card->server];
    Striker *server = &squash->strikers[seat];
    uint8_t *button = &server->backswing.button;
    const double lean = controls[seat].move.x;
    if (card->may_choose_box && !*button && fabs(lean) > 0.5) card->box = lean < 0 ? BOX_LEFT : BOX_RIGHT;
    for (int place = 0; place < squash_on_court(game); place++)
        backswing_press(&squash_striker(squash, place)->backswing, controls[squash->seats[place]], false);
    if (!*button && game->match.phase_ticks + TOSS_TICKS >= SERVE_TIMEOUT) *button = BUTTON_A;

    const bool ready = walk_to_places(game, step) && *button;
    if (ready || squash->toss_ticks > 0) squash->toss_ticks++;
    const double toss = ramp(squash->toss_ticks, 0, TOSS_TICKS);
    const Vec3 hand = v3_add_scaled(squash_serve_point(squash), V3_UP, 4 * TOSS_HEIGHT * toss * (1 - toss));
    ball_carry(&squash->ball, v3_lerp(squash->ball.body.position, hand, squash->toss_ticks > 0 ? 1 : 0.4));
    if (squash->toss_ticks < TOSS_TICKS) return;

    /* The ball is struck as this tick ends, and flies from the next. */
    const Stroke stroke = {.kind = *button == BUTTON_C ? STROKE_LOB_SERVE : STROKE_SERVE,
                           .side = -box_side(card->box),
                           .quality = SERVE_QUALITY,
                           .scatter = server->flawless ? 0 : 1};
    ADD_EVENT(step_at_end(step), .kind = EVENT_SERVE, .seat = seat, .variant = (int)card->box);
    rally_serve(game, court, stroke, step_at_end(step));
    match_enter(&game->match, PHASE_PLAY);
}

static void award(Game *game, StepContext step)
{
    Match *match = &game->match;
    Squash *squash = squash_state(game);
    const Ruling ruling = squash->ruling;
    const int winner = squash->seats[ruling.winner];
    for (int place = ruling.winner; place < squash_on_court(game); place += 2)
        signatures_earn(game, squash->seats[place], EARNED_BY_RALLY, step);
    if (ruling.winner != squash->card.server) squash->servers[ruling.winner] = mate_of(squash->servers[ruling.winner]);
    squash->last_won = scorecard_award(&squash->card, ruling.winner);
    squash->strikers[winner].winners += ruling.call == CALL_NOT_UP;
    update_scores(game);
    const Event point = {
        .kind = EVENT_POINT, .seat = winner, .against = NO_SEAT, .call = ruling.call, .position = squash->called_at};
    match_report_score(match, point, step);
    if (squash->last_won == WON_RALLY) return;
    if (squash_is_doubles(game)) {
        match_finish(match, (const int[]){match->score[0], -1, match->score[1], -1}, step);
        return;
    }

    const int *games = squash->games;
    squash->games[winner]++;
    ADD_EVENT(step, .kind = EVENT_GAME, .seat = winner, .score = {games[0], games[1], games[2], games[3]});
    if (squash->last_won == WON_MATCH) match_finish(match, games, step);
}

static void stop_play(Game *game)
{
    Squash *squash = squash_state(game);
    for (int place = 0; place < squash_on_court(game); place++) {
        striker_cancel_stroke(squash_striker(squash, place));
        signatures_end_rally(game, squash->seats[place]);
    }
}

static void step_rally(Game *game, MatchCourt court, const Controls controls[], StepContext step)
{
    Squash *squash = squash_state(game);
    squash->ruling = rally_step(game, court, controls, step);
    if (squash->ruling.call == CALL_NONE) return;

    stop_play(game);
    match_enter(&game->match, PHASE_BREAK);
    if (squash->ruling.call != CALL_LET) {
        award(game, step_at_end(step));
        return;
    }
    squash->last_won = WON_RALLY;
    scorecard_let(&squash->card);
    match_cue(step_at_end(step), EVENT_LET, NO_SEAT, squash->called_at);
}

static void step_break(Game *game, MatchCourt court, StepContext step)
{
    Squash *squash = squash_state(game);
    const bool over = game->match.phase == PHASE_OVER;
    match_court_step_ball(court, &squash->ball, step);
    if (over || game->match.phase_ticks < REACTION_TICKS) {
        for (int place = 0; place < squash_on_court(game); place++)
            striker_move(squash_striker(squash, place), squash->seats[place], V3_ZERO, step);
    } else {
        give_serve(game);
        walk_to_places(game, step);
    }
    if (!over && game->match.phase_ticks >= BREAK_TICKS[squash->last_won]) begin_serve(game);
}

void squash_on_time_up(Game *game)
{
    Squash *squash = squash_state(game);
    if (!squash_is_doubles(game)) squash->games[game->match.winner]++;
    squash->ruling = PLAY_ON;
    stop_play(game);
}

/* No ball could be saved from the nick, so there is none for a flawless player to face. */
static bool has_nicks(const Game *game)
{
    for (int place = 0; place < squash_on_court(game); place++)
        if (game->match.setup.seats[squash_state(game)->seats[place]].flawless) return false;
    return true;
}

void squash_step(Game *game, const Controls controls[], StepContext step)
{
    const MatchCourt court = {(SquashBall)game->match.setup.options[SQUASH_BALL], squash_half_x(game), has_nicks(game),
                              game->match.setup.twist};
    if (game->match.phase == PHASE_SERVE && scorecard_awaits_setting(&squash_state(game)->card))
        step_setting(game, controls[squash_turn(game)], step);
    else if (game->match.phase == PHASE_SERVE)
        step_serve(game, court, controls, step);
    else if (game->match.phase == PHASE_PLAY)
        step_rally(game, court, controls, step);
    else
        step_break(game, court, step);
    squash_challenge_step(game, step_at_end(step));
}

void squash_hash(Hash *hash, const Game *game)
{
    const Squash *squash = squash_state(game);
    const Scorecard *card = &squash->card;
    const Referee *referee = &squash->referee;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        striker_hash(hash, &squash->strikers[seat]);
        HASH_NUMBERS(hash, squash->seats[seat], squash->games[seat]);
    }
    ball_hash(hash, &squash->ball);
    intercept_hash(hash, &squash->marker);
    lets_hash(hash, &squash->lets);
    HASH_NUMBERS(hash, squash->changes, squash->last_won, squash->toss_ticks, squash->strokes, squash->best_rally,
                 squash->stroke_tick, squash->ruling.call, squash->ruling.winner);
    HASH_NUMBERS(hash, card->points[0], card->points[1], card->games[0], card->games[1], card->points_to_win,
                 card->games_to_win, card->server, card->box, card->may_choose_box, card->traditional, card->set);
    HASH_NUMBERS(hash, referee->striker, referee->box, referee->reached_front, referee->bounces, referee->half_x);
    HASH_NUMBERS(hash, card->sudden_death, squash->servers[0], squash->servers[1], squash->stroke, squash->disguise,
                 squash->nicked, squash->panels.columns, squash->panels.lit);
    HASH_VECTORS(hash, squash->called_at, squash->coin);
    forecast_hash(hash, &squash->forecast);
}
