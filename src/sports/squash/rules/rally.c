/* One rally of a match: the strokes, the ball's flight and the calls. */
#include "sports/squash/rules/challenges.h"
#include "sports/squash/rules/signatures.h"

static const double MARKER_REACTION = 0.25;  /* seconds that the receiver is allowed for setting off */
static const double BODY_RESTITUTION = 0.15; /* the share of its speed that a ball keeps */
static const int WRONG_FOOTED_TICKS = TICKS(0.3);
static const double RIGHT_WAY_SPEED = 1;    /* m/s toward a switched ball, at which a player is not fooled */
static const int CLAIM_TICKS = TICKS(0.15); /* between looks at whether the other partner should take the ball */

/* In doubles a partner covers for a weak drive, so the time that a lob buys is worth little unless it also rests the
 * team. This is the fatigue that it takes off each. */
static const double LOB_REST = 2;

enum { FEED_TRIES = 24 };

/* A stroke as it would leave the racket. */
typedef struct {
    Body body;
    Referee referee;
    Stroke stroke;
    Forecast forecast;
} Swing;

static void plan_swing(Swing *swing, Game *game, MatchCourt court, Stroke stroke, Referee referee)
{
    const bool feeds = squash_is_coach(game, squash_state(game)->seats[referee.striker]);
    swing->referee = referee;
    for (int tries = 0; tries < FEED_TRIES; tries++) {
        swing->body = squash_state(game)->ball.body;
        swing->stroke = feeds ? coach_feed(game, stroke) : stroke;
        stroke_play(court, &swing->body, swing->stroke, referee, &game->match.random);
        forecast_make(&swing->forecast, court, swing->body, referee);
        if (!feeds || coach_accepts_feed(game, &swing->forecast)) return;
    }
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

/* How much a partner should be the one to play the ball. A flawless one always is. */
static double claim_of(const Striker *striker, const Intercept *intercept)
{
    const bool is_up = striker->footing != FOOTING_RISING;
    return 100 * striker->flawless + 20 * striker->stepping_in + 5 * is_up - intercept->cost;
}

/* Marks the receiver's intercept. In doubles, the ball goes to the partner who is better placed. */
static void place_marker(Game *game, int from_tick)
{
    Squash *squash = squash_state(game);
    const int seat = squash->seats[1 - squash->referee.striker], mate = mate_of(seat);
    squash->marker = squash_intercept(squash, seat, from_tick);
    if (!squash_is_doubles(game)) return;
    const Intercept other = squash_intercept(squash, mate, from_tick);
    if (claim_of(&squash->strikers[mate], &other) <= claim_of(&squash->strikers[seat], &squash->marker)) return;
    squash_give_ball(squash, mate);
    squash->marker = other;
}

/* A switch fools a receiver who is neither set on the T nor already going the right way. */
static void wrong_foot(Game *game, int seat, double side, StepContext step)
{
    Squash *squash = squash_state(game);
    Striker *striker = &squash->strikers[seat];
    if (striker->was_set || striker->flawless || striker->footing != FOOTING_STEADY ||
        striker->player.velocity.x * side > RIGHT_WAY_SPEED)
        return;
    const int opponent = squash->seats[squash->referee.striker];
    striker_stumble(striker, WRONG_FOOTED_TICKS);
    signatures_earn(game, opponent, EARNED_BY_TRICK, step);
    match_call(&game->match, seat, CALL_WRONG_FOOTED, 0, striker->player.position);
    ADD_EVENT(step, .kind = EVENT_WRONG_FOOTED, .seat = opponent, .against = seat,
              .position = striker->player.position);
}

static void rest_team(Squash *squash, int side)
{
    for (int place = side; place < MAX_SEATS; place += TEAMS)
        squash_striker(squash, place)->fatigue = max(squash_striker(squash, place)->fatigue - LOB_REST, 0);
}

static void strike(Game *game, const Swing *swing, StepContext step)
{
    Squash *squash = squash_state(game);
    const int side = swing->referee.striker, seat = squash->seats[side];
    Event contact = contact_with(SURFACE_RACKET, seat, &squash->ball.body, &swing->body);
    contact.power = swing->stroke.quality;
    step_add_event(step, contact);
    striker_follow_through(&squash->strikers[seat], swing->body.position);
    if (squash_is_doubles(game)) striker_cancel_stroke(&squash->strikers[mate_of(seat)]);
    if (squash_is_doubles(game) && swing->stroke.kind == STROKE_LOB) rest_team(squash, side);
    signatures_strike(game, seat, swing->stroke.kind);
    if (++squash->strokes > squash->best_rally) squash->best_rally = squash->strokes;

    squash->ball.body = swing->body;
    squash->referee = swing->referee;
    squash->forecast = swing->forecast;
    squash->stroke_tick = game->match.tick;
    squash->stroke = swing->stroke.kind;
    squash->disguise = swing->stroke.disguise;
    squash->nicked = false;
    for (int place = 1 - side; place < squash_on_court(game); place += 2) {
        Striker *opponent = squash_striker(squash, place);
        opponent->was_set = striker_is_set(opponent);
        if (opponent->was_set) signatures_earn(game, squash->seats[place], EARNED_ON_THE_T, step);
    }
    place_marker(game, TICKS(MARKER_REACTION));
    if (squash->disguise == DISGUISE_SWITCH) wrong_foot(game, squash->seats[1 - side], swing->stroke.side, step);
    squash->lets = (Lets){.of_striker = squash->lets.of_receiver};
}

void rally_serve(Game *game, MatchCourt court, Stroke stroke, StepContext step)
{
    assert(game->match.phase == PHASE_SERVE);
    Squash *squash = squash_state(game);
    squash->lets = (Lets){0};
    Swing swing;
    plan_swing(&swing, game, court, stroke, referee_after_serve(squash->card.server, squash->card.box, court.half_x));
    strike(game, &swing, step);
}

static Ruling judge_flight(Game *game, MatchCourt court, StepContext step)
{
    Squash *squash = squash_state(game);
    squash->called_at = squash->ball.body.position;
    for (const Event *event = step.events->items; event < step.events->items + step.events->count; event++) {
        if (event->kind != EVENT_CONTACT) continue;
        squash->nicked |= squash->referee.reached_front && squash->referee.bounces == 0 &&
                          match_court_is_nick(court, event->position, event->velocity_in);
        const Ruling ruling = referee_contact(&squash->referee, event->surface, event->position);
        if (ruling.call == CALL_NONE) continue;
        squash->called_at = event->position;
        return ruling;
    }
    if (!squash->ball.body.on_floor) return PLAY_ON;
    ADD_EVENT(step_at_end(step), .kind = EVENT_DEAD, .seat = NO_SEAT);
    return referee_dead_ball(&squash->referee);
}

/* A player who is making a stroke, or has only just made one, is clear of the ball. A flawless one always is. */
static Ruling judge_bodies(Game *game, StepContext step)
{
    Squash *squash = squash_state(game);
    Body *body = &squash->ball.body;
    const Referee *referee = &squash->referee;
    for (int side = 0; side < 2; side++) {
        const Striker *player = squash_striker(squash, side);
        const bool clear =
            side == referee->striker ? !referee->reached_front : player->stepping_in && referee->reached_front;
        Vec3 normal;
        if (clear || player->flawless ||
            !lets_ball_meets(&player->player, squash->ball.came_from, body->position, &normal))
            continue;

        const Body before = *body;
        body->velocity = v3_scale(normal, BODY_RESTITUTION * v3_length(body->velocity));
        step_add_event(step, contact_with(SURFACE_PLAYER, squash->seats[side], &before, body));
        const Intercept chance =
            squash_intercept(squash, squash->seats[1 - referee->striker], squash_ticks_in_flight(game));
        const Lets *lets = &squash->lets;
        return interference_ball_hits(referee, (BodyHit){.side = side,
                                                         .line = lets_line_of(&squash->forecast),
                                                         .of_striker = lets->of_striker,
                                                         .of_receiver = lets->of_receiver,
                                                         .could_return = chance.reachable});
    }
    return PLAY_ON;
}

/* Without lets, players slide apart, and give way to whoever must play the ball. */
static void make_room(Game *game)
{
    Squash *squash = squash_state(game);
    Striker *receiver = &squash->strikers[squash_turn(game)];
    for (int place = 0; place < squash_on_court(game); place++) {
        Striker *striker = squash_striker(squash, place);
        for (int other = 0; other < squash_on_court(game) && !striker->stepping_in; other++) {
            const bool gives_way = squash_striker(squash, other) == receiver;
            if (other != place)
                player_keep_clear(&striker->player, squash_striker(squash, other)->player.position,
                                  (gives_way ? 2.5 : 2) * PLAYER_RADIUS, gives_way ? 0.1 : 0.03);
        }
    }
}

/* The seat's racket has met the ball. */
static Ruling play_return(Game *game, MatchCourt court, int seat, StepContext step)
{
    Squash *squash = squash_state(game);
    const int side = 1 - squash->referee.striker;
    const Vec3 ball = squash->ball.body.position;
    if (squash_is_doubles(game)) squash_give_ball(squash, seat);
    Referee referee = squash->referee;
    const Ruling ruling = referee_racket(&referee, side);
    CallKind flaw;
    const Stroke stroke =
        signatures_change_stroke(game, seat, striker_choose(&squash->strikers[seat], &squash->ball.body, &flaw));
    Swing swing;
    plan_swing(&swing, game, court, stroke, referee);
    const Striker *opponent = squash_striker(squash, 1 - side);
    if (squash_has_lets(game) && !opponent->flawless && lets_shot_would_hit(&swing.forecast, &opponent->player))
        return interference_holds(side, lets_line_of(&swing.forecast), squash->lets.of_receiver);

    if (flaw != CALL_NONE && stroke.quality < 1) match_call(&game->match, seat, flaw, 0, v3_flat(ball));
    ADD_EVENT(step, .kind = EVENT_STROKE, .seat = seat, .position = ball, .variant = (int)swing.stroke.kind,
              .points = (int)swing.stroke.disguise);
    signatures_earn(game, seat, EARNED_BY_STROKE * stroke.quality, step);
    strike(game, &swing, step);
    return ruling;
}

/* Either partner may hit the ball, whoever's it is. */
static Ruling receive(Game *game, MatchCourt court, const Controls controls[], StepContext step)
{
    Squash *squash = squash_state(game);
    const int side = 1 - squash->referee.striker, now = squash_ticks_in_flight(game);
    if (squash_has_lets(game))
        lets_update(&squash->lets, squash_striker(squash, side), squash_striker(squash, 1 - side),
                    controls[squash->seats[side]].move, squash->ball.body.position);
    else
        make_room(game);

    for (int place = side; place < squash_on_court(game); place += 2) {
        const int seat = squash->seats[place];
        Striker *striker = &squash->strikers[seat];
        if (place != side && !striker->backswing.button) continue;
        const Incoming incoming = {&squash->forecast, now, &squash->marker, game->match.setup.seats[seat].assist};
        if (striker_track_ball(striker, seat, controls[seat].move, incoming, step))
            return play_return(game, court, seat, step);
    }
    if (squash_is_doubles(game) && now % CLAIM_TICKS == 0 && !squash_striker(squash, side)->stepping_in &&
        (squash_striker(squash, side)->must_dive || squash_striker(squash, side + TEAMS)->stepping_in))
        place_marker(game, now);
    return PLAY_ON;
}

bool rally_shown_target(const Game *game, Vec3 *target)
{
    const int seat = squash_turn(game);
    const Striker *striker = &squash_state(game)->strikers[seat];
    const Backswing *backswing = &striker->backswing;
    const StrokeKind kind = signatures_stroke_kind(game, seat, backswing->kind);
    const bool hidden = kind == backswing->kind && backswing_is_hidden(backswing);
    if (!striker->stepping_in || backswing->side == 0 || hidden || squash_is_coach(game, seat)) return false;
    *target = stroke_target(kind, backswing->side, striker->half_x);
    return true;
}

Ruling rally_step(Game *game, MatchCourt court, const Controls controls[], StepContext step)
{
    assert(game->match.phase == PHASE_PLAY);
    Squash *squash = squash_state(game);
    for (int place = 0; place < squash_on_court(game); place++) {
        const int seat = squash->seats[place];
        Striker *striker = &squash->strikers[seat];
        signatures_step(game, seat, controls[seat], step);
        backswing_press(&striker->backswing, controls[seat], striker->stepping_in);
        striker_move(striker, seat, controls[seat].move, step);
    }
    match_court_step_ball(court, &squash->ball, step);

    const int receiver = 1 - squash->referee.striker, striker = squash->seats[1 - receiver];
    const bool was_nicked = squash->nicked;
    Ruling ruling = judge_flight(game, court, step);
    if (squash->nicked && !was_nicked) {
        match_cue(step_at_end(step), EVENT_NICK, striker, squash->called_at);
        signatures_earn(game, striker, EARNED_BY_TRICK, step_at_end(step));
    }
    if (squash_has_lets(game) && ruling.call == CALL_NOT_UP && !squash->strikers[striker].flawless)
        return interference_blocks(
            lets_obstruction(&squash->lets, receiver, &squash->marker, &squash->strikers[striker].player));
    if (squash_has_lets(game) && ruling.call == CALL_NONE) ruling = judge_bodies(game, step_at_end(step));
    return ruling.call != CALL_NONE ? ruling : receive(game, court, controls, step_at_end(step));
}
