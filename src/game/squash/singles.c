#include "game/game.h"

static const int BREAK_TICKS[] = {[WON_RALLY] = TICKS(1.5), [WON_GAME] = TICKS(3.2)};
static const double SERVE_HEIGHT = 1.15, TOSS_HEIGHT = 0.4; /* m */
static const double SERVE_QUALITY = 0.95;
static const double MARKER_REACTION = 0.25; /* seconds that the receiver is allowed for setting off */

static double box_side(ServiceBox box)
{
    return box == BOX_RIGHT ? 1 : -1;
}

static Vec3 place_for_serve(const Scorecard *card, int seat)
{
    return seat == card->server ? v3(box_side(card->box) * 2.05, 0, 1.3) : v3(box_side(card->box) * -1.5, 0, 2.7);
}

Vec3 singles_serve_point(const Singles *singles)
{
    const Vec3 offset = {-box_side(singles->card.box) * 0.55, SERVE_HEIGHT, -0.4};
    return v3_add(singles->strikers[singles->card.server].player.position, offset);
}

int singles_turn(const Game *game)
{
    if (game->match.phase == PHASE_SERVE) return game->singles.card.server;
    return game->match.phase == PHASE_PLAY ? 1 - game->singles.referee.striker : NO_SEAT;
}

static void begin_serve(Game *game)
{
    Singles *singles = &game->singles;
    if (singles->last_won == WON_GAME) scorecard_next_game(&singles->card);
    for (int seat = 0; seat < 2; seat++)
        game->match.score[seat] = singles->card.points[seat];
    singles->strokes = singles->toss_ticks = 0;
    ball_place(&singles->ball, singles_serve_point(singles), V3_ZERO);
    match_enter(&game->match, PHASE_SERVE);
}

void singles_start(Game *game)
{
    Singles *singles = &game->singles;
    singles->card = scorecard_start(game->match.setup.squash_games, 0);
    for (int seat = 0; seat < 2; seat++)
        singles->strikers[seat] = striker_at(place_for_serve(&singles->card, seat));
    begin_serve(game);
}

static void strike(Game *game, const World *world, Stroke stroke, Referee referee, Moment moment)
{
    Singles *singles = &game->singles;
    Body *body = &singles->ball.body;
    const Vec3 velocity_in = body->velocity;
    stroke_play(world, body, stroke, referee, &game->match.random);
    moment_report(moment, (Event){.kind = EVENT_CONTACT,
                                  .surface = SURFACE_RACKET,
                                  .seat = referee.striker,
                                  .position = body->position,
                                  .velocity_in = velocity_in,
                                  .velocity = body->velocity,
                                  .normal = v3_unit_or(v3_sub(body->velocity, velocity_in), V3_UP),
                                  .spin = body->spin,
                                  .power = stroke.quality});
    striker_follow_through(&singles->strikers[referee.striker], body->position);
    if (++singles->strokes > singles->best_rally) singles->best_rally = singles->strokes;

    singles->referee = referee;
    singles->stroke_tick = game->match.tick;
    forecast_make(&singles->forecast, world, *body, referee);
    singles->marker =
        footwork_plan(&singles->forecast, TICKS(MARKER_REACTION), &singles->strikers[1 - referee.striker].player,
                      striker_legs(singles->strokes), INFINITY);
}

/* Returns true when both players are there. */
static bool walk_to_places(Singles *singles, Moment moment)
{
    bool arrived = true;
    for (int seat = 0; seat < 2; seat++) {
        Striker *striker = &singles->strikers[seat];
        const Vec3 place = place_for_serve(&singles->card, seat);
        striker_move(striker, seat, striker_legs(0), player_wish_to_reach(&striker->player, striker_legs(0), place),
                     moment);
        arrived &= v3_distance(striker->player.position, place) < 0.15;
    }
    return arrived;
}

static void step_serve(Game *game, const World *world, const Controls controls[], Moment moment)
{
    Singles *singles = &game->singles;
    Scorecard *card = &singles->card;
    Striker *server = &singles->strikers[card->server];
    const double lean = controls[card->server].move.x;
    if (card->may_choose_box && !server->button && fabs(lean) > 0.5) card->box = lean < 0 ? BOX_LEFT : BOX_RIGHT;
    for (int seat = 0; seat < 2; seat++)
        striker_prepare(&singles->strikers[seat], controls[seat]);
    if (!server->button && game->match.phase_ticks + TOSS_TICKS >= SERVE_TIMEOUT) server->button = BUTTON_A;

    const bool ready = walk_to_places(singles, moment) && server->button;
    if (ready || singles->toss_ticks > 0) singles->toss_ticks++;
    const double toss = ramp(singles->toss_ticks, 0, TOSS_TICKS);
    const Vec3 hand = v3_add_scaled(singles_serve_point(singles), V3_UP, 4 * TOSS_HEIGHT * toss * (1 - toss));
    ball_carry(&singles->ball, v3_lerp(singles->ball.body.position, hand, singles->toss_ticks > 0 ? 1 : 0.4));
    if (singles->toss_ticks < TOSS_TICKS) return;

    /* The ball is struck as this tick ends, and flies from the next. */
    const Stroke stroke = {server->button == BUTTON_C ? STROKE_LOB_SERVE : STROKE_SERVE, -box_side(card->box),
                           SERVE_QUALITY};
    moment_report(moment_at_end(moment), (Event){.kind = EVENT_SERVE, .seat = card->server, .box = card->box});
    strike(game, world, stroke, referee_after_serve(card->server, card->box), moment_at_end(moment));
    match_enter(&game->match, PHASE_PLAY);
}

static void end_rally(Game *game, Ruling ruling, Vec3 position, Moment moment)
{
    Match *match = &game->match;
    Singles *singles = &game->singles;
    singles->last_won = scorecard_award(&singles->card, ruling.winner);
    singles->strikers[ruling.winner].winners += ruling.call == CALL_NOT_UP;
    match->score[ruling.winner]++;
    for (int seat = 0; seat < 2; seat++)
        striker_relax(&singles->strikers[seat]);

    match_call(match, 1 - ruling.winner, ruling.call, 0, position);
    match_report_score(
        match,
        (Event){
            .kind = EVENT_POINT, .seat = ruling.winner, .against = NO_SEAT, .call = ruling.call, .position = position},
        moment);
    match_enter(match, PHASE_BREAK);
    if (singles->last_won == WON_RALLY) return;

    const int *games = singles->card.games;
    moment_report(moment, (Event){.kind = EVENT_GAME, .seat = ruling.winner, .score = {games[0], games[1]}});
    if (singles->last_won == WON_MATCH) match_finish(match, games, moment);
}

static void fly_ball(Singles *singles, const World *world, Moment moment)
{
    ball_step(world, &singles->ball, moment);
}

static void referee_flight(Game *game, Moment moment)
{
    Singles *singles = &game->singles;
    for (int i = 0; i < moment.events->count; i++) {
        const Event contact = moment.events->items[i];
        if (contact.kind != EVENT_CONTACT) continue;
        const Ruling ruling = referee_contact(&singles->referee, contact.surface, contact.position);
        if (ruling.call == CALL_NONE) continue;
        end_rally(game, ruling, contact.position, moment_at_end(moment));
        return;
    }
    if (!singles->ball.body.on_floor) return;
    moment_report(moment_at_end(moment), (Event){.kind = EVENT_DEAD, .seat = NO_SEAT});
    end_rally(game, referee_dead_ball(&singles->referee), singles->ball.body.position, moment_at_end(moment));
}

static void step_rally(Game *game, const World *world, const Controls controls[], Moment moment)
{
    Singles *singles = &game->singles;
    const Legs legs = striker_legs(singles->strokes);
    for (int seat = 0; seat < 2; seat++) {
        striker_prepare(&singles->strikers[seat], controls[seat]);
        striker_move(&singles->strikers[seat], seat, legs, controls[seat].move, moment);
    }
    fly_ball(singles, world, moment);
    referee_flight(game, moment);
    if (game->match.phase != PHASE_PLAY) return;

    const int seat = singles_turn(game);
    Striker *receiver = &singles->strikers[seat];
    if (!receiver->stepping_in)
        player_keep_clear(&receiver->player, singles->strikers[1 - seat].player.position, 2 * PLAYER_RADIUS, 0.02);
    player_keep_clear(&singles->strikers[1 - seat].player, receiver->player.position, 2.5 * PLAYER_RADIUS, 0.1);

    const Incoming incoming = {&singles->forecast, game->match.tick - singles->stroke_tick, &singles->marker,
                               game->match.setup.seats[seat].assist};
    if (striker_watch(receiver, legs, controls[seat].move, incoming))
        strike(game, world, striker_choose(receiver, controls[seat].move, &singles->ball.body),
               referee_after_stroke(seat), moment_at_end(moment));
}

static void step_break(Game *game, const World *world, Moment moment)
{
    Singles *singles = &game->singles;
    const bool over = game->match.phase == PHASE_OVER;
    fly_ball(singles, world, moment);
    if (over || game->match.phase_ticks < REACTION_TICKS) {
        for (int seat = 0; seat < 2; seat++)
            striker_move(&singles->strikers[seat], seat, striker_legs(0), V3_ZERO, moment);
    } else {
        walk_to_places(singles, moment);
    }
    if (!over && game->match.phase_ticks >= BREAK_TICKS[singles->last_won]) begin_serve(game);
}

void singles_step(Game *game, const Controls controls[], Moment moment)
{
    World world;
    venue_squash(&world, game->match.setup.squash_ball);
    if (game->match.phase == PHASE_SERVE)
        step_serve(game, &world, controls, moment);
    else if (game->match.phase == PHASE_PLAY)
        step_rally(game, &world, controls, moment);
    else
        step_break(game, &world, moment);
}
