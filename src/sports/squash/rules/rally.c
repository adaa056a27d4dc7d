/* One rally of a match: the strokes, the ball's flight and the calls. */
#include "sports/squash/rules/singles.h"

static const double MARKER_REACTION = 0.25;  /* seconds that the receiver is allowed for setting off */
static const double BODY_RESTITUTION = 0.15; /* the share of its speed that a ball keeps */

/* A stroke as it would leave the racket. */
typedef struct {
    Body body;
    Referee referee;
    double quality;
    Forecast forecast;
} Swing;

static void plan_swing(Swing *swing, Game *game, const World *world, Stroke stroke, Referee referee)
{
    swing->body = singles_state(game)->ball.body;
    swing->referee = referee;
    swing->quality = stroke.quality;
    stroke_play(world, &swing->body, stroke, referee, &game->match.random);
    forecast_make(&swing->forecast, world, swing->body, referee);
}

static Event contact_with(Surface surface, int seat, const Body *before, const Body *after)
{
    return (Event){.kind = EVENT_CONTACT,
                   .surface = surface,
                   .seat = seat,
                   .position = after->position,
                   .velocity_in = before->velocity,
                   .velocity = after->velocity,
                   .normal = v3_unit_or(v3_sub(after->velocity, before->velocity), V3_UP),
                   .spin = after->spin};
}

static Intercept best_intercept(Singles *singles, int from_tick)
{
    const Striker *receiver = singles_striker(singles, 1 - singles->referee.striker);
    return footwork_plan(&singles->forecast, from_tick, &receiver->player, striker_run_limits(receiver), INFINITY);
}

static void strike(Game *game, const Swing *swing, StepContext step)
{
    Singles *singles = singles_state(game);
    const int side = swing->referee.striker;
    Event contact = contact_with(SURFACE_RACKET, singles->seats[side], &singles->ball.body, &swing->body);
    contact.power = swing->quality;
    step_add_event(step, contact);
    striker_follow_through(singles_striker(singles, side), swing->body.position);
    if (++singles->strokes > singles->best_rally) singles->best_rally = singles->strokes;

    singles->ball.body = swing->body;
    singles->referee = swing->referee;
    singles->forecast = swing->forecast;
    singles->stroke_tick = game->match.tick;
    singles->marker = best_intercept(singles, TICKS(MARKER_REACTION));
    lets_begin_stroke(&singles->lets);
}

void rally_serve(Game *game, const World *world, Stroke stroke, StepContext step)
{
    assert(game->match.phase == PHASE_SERVE);
    Swing swing;
    singles_state(game)->lets = (Lets){.blocked_ticks = 0};
    plan_swing(&swing, game, world, stroke,
               referee_after_serve(singles_state(game)->card.server, singles_state(game)->card.box));
    strike(game, &swing, step);
}

static int ticks_in_flight(const Game *game)
{
    return game->match.tick - singles_state(game)->stroke_tick;
}

static Ruling judge_flight(Singles *singles, Vec3 *position, StepContext step)
{
    for (const Event *event = step.events->items; event < step.events->items + step.events->count; event++) {
        if (event->kind != EVENT_CONTACT) continue;
        const Ruling ruling = referee_contact(&singles->referee, event->surface, event->position);
        if (ruling.call == CALL_NONE) continue;
        *position = event->position;
        return ruling;
    }
    if (!singles->ball.body.on_floor) return PLAY_ON;
    ADD_EVENT(step_at_end(step), .kind = EVENT_DEAD, .seat = NO_SEAT);
    return referee_dead_ball(&singles->referee);
}

/* A player who is making a stroke, or has only just made one, is clear of the ball. */
static Ruling judge_bodies(Game *game, StepContext step)
{
    Singles *singles = singles_state(game);
    Body *body = &singles->ball.body;
    const Referee *referee = &singles->referee;
    for (int side = 0; side < 2; side++) {
        const Striker *player = singles_striker(singles, side);
        const bool clear =
            side == referee->striker ? !referee->reached_front : player->stepping_in && referee->reached_front;
        Vec3 normal;
        if (clear || !lets_ball_meets(&player->player, singles->ball.came_from, body->position, &normal)) continue;

        const Body before = *body;
        body->velocity = v3_scale(normal, BODY_RESTITUTION * v3_length(body->velocity));
        step_add_event(step, contact_with(SURFACE_PLAYER, singles->seats[side], &before, body));
        const Intercept chance = best_intercept(singles, ticks_in_flight(game));
        const Lets *lets = &singles->lets;
        return interference_ball_hits(referee, (BodyHit){.side = side,
                                                         .line = lets_line_of(&singles->forecast),
                                                         .of_striker = lets->of_striker,
                                                         .of_receiver = lets->of_receiver,
                                                         .could_return = chance.reachable});
    }
    return PLAY_ON;
}

static Ruling receive(Game *game, const World *world, Vec3 wish, StepContext step)
{
    Singles *singles = singles_state(game);
    const int side = 1 - singles->referee.striker;
    const bool lets = setup_flag(&game->match.setup, SQUASH_LETS);
    Striker *receiver = singles_striker(singles, side), *opponent = singles_striker(singles, 1 - side);
    if (lets) {
        lets_update(&singles->lets, receiver, opponent, wish, singles->ball.body.position);
    } else {
        if (!receiver->stepping_in)
            player_keep_clear(&receiver->player, opponent->player.position, 2 * PLAYER_RADIUS, 0.02);
        player_keep_clear(&opponent->player, receiver->player.position, 2.5 * PLAYER_RADIUS, 0.1);
    }

    const Incoming incoming = {.forecast = &singles->forecast,
                               .now = ticks_in_flight(game),
                               .marker = &singles->marker,
                               .assist = game->match.setup.seats[singles->seats[side]].assist};
    if (!striker_track_ball(receiver, striker_run_limits(receiver), wish, incoming)) return PLAY_ON;

    Referee referee = singles->referee;
    const Ruling ruling = referee_racket(&referee, side);
    Swing swing;
    plan_swing(&swing, game, world, striker_choose(receiver, wish, &singles->ball.body), referee);
    if (lets && lets_shot_would_hit(&swing.forecast, &opponent->player))
        return interference_holds(side, lets_line_of(&swing.forecast), singles->lets.of_receiver);
    strike(game, &swing, step);
    return ruling;
}

Ruling rally_step(Game *game, const World *world, const Controls controls[], Vec3 *position, StepContext step)
{
    assert(game->match.phase == PHASE_PLAY);
    Singles *singles = singles_state(game);
    for (int side = 0; side < 2; side++) {
        const int seat = singles->seats[side];
        striker_prepare(&singles->strikers[seat], controls[seat]);
        striker_move(&singles->strikers[seat], seat, striker_run_limits(&singles->strikers[seat]), controls[seat].move,
                     step);
    }
    ball_step(world, &singles->ball, step);

    const int receiver = 1 - singles->referee.striker;
    const bool lets = setup_flag(&game->match.setup, SQUASH_LETS);
    *position = singles->ball.body.position;
    Ruling ruling = judge_flight(singles, position, step);
    if (lets && ruling.call == CALL_NOT_UP)
        return interference_blocks(lets_obstruction(&singles->lets, receiver, &singles->marker,
                                                    &singles_striker(singles, 1 - receiver)->player));
    if (lets && ruling.call == CALL_NONE) ruling = judge_bodies(game, step_at_end(step));
    return ruling.call != CALL_NONE ? ruling
                                    : receive(game, world, controls[singles->seats[receiver]].move, step_at_end(step));
}
