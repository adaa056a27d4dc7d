/* The ball from tick to tick: carried, flying, going in, being blocked and being caught. */
#include "sports/caveman/rules/handling.h"

static const double CATCH_REACH = 1.1, LOOSE_REACH = 0.85, LANE_REACH = 0.36, LUNGE_REACH = 0.8,
                    BLOCK_REACH = 0.62; /* m */
static const double SETTLING = 0.8;     /* of the lag that is left after each tick */
static const int RESTART_IMMUNITY = TICKS(1.3), PASS_GRACE = TICKS(0.1);
enum { LONGEST_FIRE = FIRE_BASKETS + 3 };

static void award(Game *game, int seat, int points)
{
    Brawl *brawl = &game->brawl;
    Caver *caver = &brawl->cavers[seat];
    caver->box.points += points;
    caver->box.made++;
    caver->box.threes += points == 3;
    caver->box.dunks += brawl->slammed;
    if (brawl->feeder == mate_of(seat)) brawl->cavers[brawl->feeder].box.assists++;
    game->match.score[team_of(seat)] += points;
    brawl->owed_to = 1 - team_of(seat);
    brawl->owed_ticks = OWED_TICKS;
    brawl->flight = FLIGHT_LOOSE;
    brawl->feeder = NO_SEAT;
}

/* Three baskets running, with none by anyone else, set a player on fire until the other team scores. */
static void kindle(Brawl *brawl, int seat, Moment moment)
{
    for (int other = 0; other < MAX_SEATS; other++) {
        Caver *caver = &brawl->cavers[other];
        if (other != seat && (other != mate_of(seat) || !caver_is_on_fire(caver))) caver->streak = 0;
    }
    Caver *scorer = &brawl->cavers[seat];
    if (++scorer->streak == FIRE_BASKETS) match_cue(moment, EVENT_IGNITE, seat, scorer->player.position);
    if (scorer->streak > LONGEST_FIRE) scorer->streak = 0;
}

/* A ball that goes in by chance is worth two to the team whose hoop it is to shoot at. */
static void score(Game *game, double seconds, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const Vec3 position = brawl->ball.body.position;
    const bool meant = brawl->flight == FLIGHT_SHOT, own_team = position.x * caver_target(brawl->thrower).x > 0;
    const int seat = own_team ? brawl->thrower : brawl->thrower ^ 2, points = meant ? brawl->worth : 2;
    const CallKind call = brawl->attempt.touched || brawl->slammed ? CALL_BASKET : CALL_SWISH;
    brawl->cavers[seat].box.tried += !meant;
    if (!brawl->slammed) match_call(&game->match, seat, call, points, position);
    award(game, seat, points);
    kindle(brawl, seat, moment_at_end(moment));
    match_report_score(&game->match,
                       (Event){EVENT_BASKET, seconds, seat, .call = call, .position = position, .points = points},
                       moment);
}

static void miss(Brawl *brawl, Moment moment)
{
    brawl->flight = FLIGHT_LOOSE;
    brawl->feeder = NO_SEAT;
    brawl->rebounding = true;
    if (brawl->attempt.touched) brawl->shot_clock_ticks = SHOT_CLOCK_TICKS;
    match_cue(moment, EVENT_MISS, brawl->thrower, brawl->ball.body.position);
}

static void fly(Game *game, Moment moment)
{
    Brawl *brawl = &game->brawl;
    World world;
    venue_fenced_court(&world);
    ball_step(&world, &brawl->ball, moment);
    if (brawl->flight == FLIGHT_SHOT) {
        const Fate fate = attempt_follow(&brawl->attempt, &brawl->ball, 0, moment.events);
        const bool clear_of_ring = v3_floor_distance(brawl->ball.body.position, caver_target(brawl->thrower)) > 0.5;
        if (fate == FATE_MADE)
            score(game, brawl->attempt.seconds, moment);
        else if (fate == FATE_MISSED || (!brawl->will_score && brawl->attempt.touched && clear_of_ring))
            miss(brawl, moment_at_end(moment));
        return;
    }
    double seconds;
    if (hoop_follow(&brawl->attempt.passage, &brawl->ball, &seconds) && brawl->clock_ticks > 0)
        score(game, seconds, moment);
    if (brawl->ball.waypoint_count > 0 && brawl->ball_ticks > PASS_GRACE) brawl->flight = FLIGHT_LOOSE;
}

static void swat(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const Body *body = &brawl->ball.body;
    const Vec3 before = body->velocity,
               away = v3_unit_or(v3_flat(v3_sub(body->position, hoop_nearest(body->position))), V3_X);
    const double sideways = random_between(&game->match.random, -4, 4);
    handling_spill(brawl, v3_at_height(v3_add_scaled(v3_scale(away, 6), v3_cross(away, V3_UP), sideways), -1));
    brawl->cavers[seat].empty_handed_ticks = TICKS(0.25);
    moment_report(moment,
                  (Event){EVENT_CONTACT, .seat = seat, .surface = SURFACE_PLAYER, .position = body->position,
                          .normal = away, .velocity_in = before, .velocity = body->velocity, .spin = body->spin});
}

static void block(Game *game, int seat, int shooter, Moment moment)
{
    swat(game, seat, moment);
    game->brawl.cavers[seat].box.blocks++;
    report_play(game, moment, EVENT_BLOCK, seat, shooter);
    match_cue(moment, EVENT_MISS, shooter, V3_ZERO);
    match_call(&game->match, seat, CALL_BLOCK, 0, game->brawl.ball.body.position);
}

static void goaltend(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const int shooter = brawl->thrower;
    const Vec3 position = brawl->ball.body.position;
    award(game, shooter, brawl->worth);
    swat(game, seat, moment);
    match_report_score(
        &game->match,
        (Event){EVENT_GOALTEND, .seat = shooter, .against = seat, .position = position, .points = brawl->worth},
        moment);
    match_call(&game->match, seat, CALL_GOALTEND, brawl->worth, position);
}

static void try_block(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const Caver *caver = &brawl->cavers[seat];
    const Body *body = &brawl->ball.body;
    if (caver->move != MOVE_JUMP || caver->height < 0.3 || caver_distance_to(caver, body->position) > BLOCK_REACH)
        return;

    if (brawl->holder == NO_SEAT) {
        if (brawl->flight != FLIGHT_SHOT || brawl->slammed || brawl->attempt.touched ||
            team_of(seat) == team_of(brawl->thrower))
            return;
        if (body->velocity.y >= 0 || caver_is_on_fire(caver))
            block(game, seat, brawl->thrower, moment);
        else if (body->position.y > RIM_TOP)
            goaltend(game, seat, moment);
        return;
    }
    Caver *dunker = &brawl->cavers[brawl->holder];
    if (dunker->move != MOVE_DUNK || dunker->contested || team_of(seat) == team_of(brawl->holder)) return;
    dunker->contested = true;
    const double chance = 0.4 + 0.06 * (folk_talents(caver->folk)->jumping - folk_talents(dunker->folk)->power);
    if (!random_chance(&game->match.random, chance)) return;
    dunker->box.tried++;
    block(game, seat, brawl->holder, moment);
}

bool brawl_may_take(const Brawl *brawl, int seat)
{
    return brawl->owed_ticks == 0 || brawl->owed_to == team_of(seat);
}

/* From how far a seat can take the ball now, or 0. */
static double reach_of(const Brawl *brawl, int seat)
{
    const Caver *caver = &brawl->cavers[seat];
    const bool meant = brawl->flight == FLIGHT_PASS && seat == mate_of(brawl->thrower);
    if (caver->move == MOVE_DUNK)
        return meant && caver->move_ticks < caver_slam_tick(caver) - TICKS(0.1) ? CATCH_REACH : 0;
    if (caver->move == MOVE_DOWN || caver->move == MOVE_ATTACK || caver->empty_handed_ticks > 0 ||
        !brawl_may_take(brawl, seat) || brawl->flight == FLIGHT_SHOT || brawl->attempt.passage != PASSAGE_NONE)
        return 0;
    if (brawl->flight == FLIGHT_LOOSE) return LOOSE_REACH;
    if (meant) return CATCH_REACH;
    return brawl->ball_ticks < TICKS(0.09) ? 0 : caver->move == MOVE_RUN ? LANE_REACH : LUNGE_REACH;
}

static void take(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    Caver *caver = &brawl->cavers[seat];
    const bool passed = brawl->flight == FLIGHT_PASS;
    brawl->feeder = passed && seat == mate_of(brawl->thrower) ? brawl->thrower : NO_SEAT;
    if (passed && team_of(seat) != team_of(brawl->thrower)) {
        caver->box.steals++;
        report_play(game, moment, EVENT_STEAL, seat, brawl->thrower);
        match_call(&game->match, seat, CALL_STEAL, 0, caver->player.position);
    }
    if (brawl->rebounding) {
        caver->box.rebounds++;
        report_play(game, moment, EVENT_REBOUND, seat, NO_SEAT);
    }
    if (brawl->owed_ticks > 0) caver->immune_ticks = RESTART_IMMUNITY;
    if (brawl->attackers != team_of(seat) || brawl->owed_ticks > 0) brawl->shot_clock_ticks = SHOT_CLOCK_TICKS;
    if (caver->move == MOVE_SHOOT) caver->move = MOVE_JUMP;
    brawl->attackers = team_of(seat);
    brawl->holder = seat;
    brawl->owed_ticks = brawl->ball_ticks = 0;
    brawl->rebounding = false;
    brawl->lag = v3_sub(brawl->ball.body.position, caver_grip(caver, seat, 0));
    match_cue(moment, EVENT_CATCH, seat, brawl->ball.body.position);
}

/* The nearest hand wins it. The seats take turns at being asked first, so that a tie favours nobody. */
static void offer(Game *game, Moment moment)
{
    int taker = NO_SEAT;
    double best = 0;
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = (turn + game->match.tick) % MAX_SEATS;
        const double spare =
            reach_of(&game->brawl, seat) - caver_distance_to(&game->brawl.cavers[seat], game->brawl.ball.body.position);
        if (spare > best) taker = seat;
        best = greater(best, spare);
    }
    if (taker != NO_SEAT) take(game, taker, moment);
}

static void carry(Brawl *brawl, Moment moment)
{
    static const double LONGEST_STEP = 22 * TICK_SECONDS, MARGIN = BASKETBALL_RADIUS + 0.01;
    const Caver *caver = &brawl->cavers[brawl->holder];
    const Vec3 from = brawl->ball.body.position;
    brawl->lag = v3_scale(brawl->lag, SETTLING);
    Vec3 place = v3_add(caver_grip(caver, brawl->holder, brawl->ball_ticks), brawl->lag);
    place =
        v3(clamp(place.x, MARGIN - BASKETBALL_HALF_X, BASKETBALL_HALF_X - MARGIN), greater(place.y, BASKETBALL_RADIUS),
           clamp(place.z, MARGIN - BASKETBALL_HALF_Z, BASKETBALL_HALF_Z - MARGIN));
    ball_carry(&brawl->ball, v3_add(from, v3_limit(v3_sub(place, from), LONGEST_STEP)));
    if (caver->height == 0 && brawl->ball_ticks % DRIBBLE_BEAT == DRIBBLE_BEAT / 2)
        match_cue(moment, EVENT_DRIBBLE, brawl->holder, place);
}

void handling_step_ball(Game *game, Moment moment)
{
    Brawl *brawl = &game->brawl;
    brawl->ball_ticks++;
    if (brawl->holder == NO_SEAT)
        fly(game, moment);
    else
        carry(brawl, moment);
    if (game->match.phase != PHASE_PLAY) return;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        try_block(game, seat, moment_at_end(moment));
    if (brawl->holder == NO_SEAT) offer(game, moment_at_end(moment));
}
