/* The ball in a player's hands, and the ways in which it leaves them. */
#include "sports/caveman/rules/handling.h"

#include "engine/physics/aim.h"
#include "sports/caveman/rules/odds.h"

static const double PASS_SPEED = 17, CHEST = 1.35;      /* m/s and m */
static const double OOP_RANGE = 4.6, OOP_HEIGHT = 3.75; /* m */
static const double STEAL_REACH = 1.45, SLAM_SPEED = 7;
static const int OOP_TICKS = TICKS(0.8), LAST_RELEASE = TICKS(0.72), FIRST_RELEASE = TICKS(0.2);

static void let_go(Brawl *brawl, Flight flight, Vec3 velocity)
{
    if (brawl->holder != NO_SEAT) {
        brawl->thrower = brawl->holder;
        brawl->cavers[brawl->holder].empty_handed_ticks = TICKS(0.4);
    }
    brawl->holder = NO_SEAT;
    brawl->flight = flight;
    brawl->ball_ticks = 0;
    brawl->ball.body.velocity = velocity;
    brawl->ball.body.on_floor = false;
    brawl->slammed = brawl->rebounding = false;
}

void handling_spill(Brawl *brawl, Vec3 velocity)
{
    let_go(brawl, FLIGHT_LOOSE, velocity);
    brawl->feeder = NO_SEAT;
}

double brawl_guard_distance(const Brawl *brawl, int seat)
{
    double nearest = 2 * BASKETBALL_HALF_X;
    for (int other = 0; other < MAX_SEATS; other++)
        if (team_of(other) != team_of(seat) && brawl->cavers[other].move != MOVE_DOWN)
            nearest =
                lesser(nearest, v3_distance(brawl->cavers[other].player.position, brawl->cavers[seat].player.position));
    return nearest;
}

double brawl_chance(const Game *game, int seat, double timing)
{
    const Match *match = &game->match;
    const Caver *caver = &game->brawl.cavers[seat];
    const int team = team_of(seat), deficit = match->score[1 - team] - match->score[team];
    return odds_of((Prospect){v3_floor_distance(caver->player.position, caver_target(seat)),
                              folk_talents(caver->folk)->shooting, brawl_guard_distance(&game->brawl, seat), timing,
                              caver_is_on_fire(caver) || match->setup.seats[seat].flawless,
                              match->setup.caveman.catch_up ? deficit : 0});
}

static Dunk choose_dunk(const Caver *caver, Random *random)
{
    const int flair = folk_talents(caver->folk)->jumping + caver->sprinting + 2 * caver_is_on_fire(caver);
    return (Dunk)lesser(random_below(random, flair + 1), DUNK_COUNT - 1);
}

void handling_begin_shot(Game *game, int seat)
{
    Caver *caver = &game->brawl.cavers[seat];
    Player *player = &caver->player;
    if (caver_can_dunk(caver, seat)) {
        const Dunk dunk = choose_dunk(caver, &game->match.random);
        caver_begin_dunk(caver, seat, dunk, TICKS(0.62 + 0.06 * (int)dunk));
        return;
    }
    caver_begin(caver, MOVE_SHOOT, JUMP_TICKS);
    caver->from = player->position;
    caver->aim = v3_flat(v3_sub(caver_target(seat), player->position));

    /* From behind the board, the jump is back out onto the court. */
    const double behind = player->position.x * sign_of(caver_target(seat).x) - (RIM_X - 0.6);
    player->velocity =
        behind > 0 ? v3(-sign_of(player->position.x) * (1.5 + 2.4 * behind), 0, 0) : v3_scale(player->velocity, 0.4);
}

static void begin_attempt(Game *game, int seat, double timing, Moment moment)
{
    Brawl *brawl = &game->brawl;
    Caver *caver = &brawl->cavers[seat];
    const bool three =
        caver->move == MOVE_SHOOT && (caver->from.x * caver_target(seat).x < 0 || hoop_is_three_from(caver->from));
    brawl->attempt = (Attempt){.spot = caver->from};
    brawl->worth = three ? 3 : 2;
    caver->box.tried++;
    moment_report(moment, (Event){EVENT_SHOT, .seat = seat, .position = brawl->ball.body.position, .power = timing,
                                  .chance = brawl->chance});
}

static void release_shot(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const Caver *caver = &brawl->cavers[seat];
    const double late_by = (caver->move_ticks - TOP_OF_JUMP) * TICK_SECONDS;
    const double timing = ramp(fabs(late_by), 0.24, caver_sweet_seconds(game->match.setup.seats[seat].assist));
    World world;
    venue_fenced_court(&world);
    let_go(brawl, FLIGHT_SHOT, V3_ZERO);
    brawl->chance = brawl_chance(game, seat, timing);
    const bool wanted = random_chance(&game->match.random, brawl->chance);
    brawl->will_score = odds_launch(&world, &brawl->ball.body, caver_target(seat), wanted, &game->match.random);
    begin_attempt(game, seat, timing, moment);
    match_call(&game->match, seat, timing == 1 ? CALL_PERFECT : late_by < 0 ? CALL_EARLY : CALL_LATE, 0, caver->from);
}

void handling_follow_shot(Game *game, bool letting_go, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const int seat = brawl->holder;
    const Caver *caver = &brawl->cavers[seat];
    if (caver->move == MOVE_SHOOT) {
        const int due = caver->commanded ? TOP_OF_JUMP : letting_go ? FIRST_RELEASE : LAST_RELEASE;
        if (caver->move_ticks >= due) release_shot(game, seat, moment);
    } else if (caver->move == MOVE_DUNK && caver->move_ticks == caver_slam_tick(caver)) {
        const Vec3 way = v3_sub(v3_at_height(caver_target(seat), RIM_TOP - 0.1), brawl->ball.body.position);
        const bool oop = brawl->ball_ticks < caver->move_ticks;
        let_go(brawl, FLIGHT_SHOT, v3_scale(v3_unit_or(way, V3_UP), SLAM_SPEED));
        brawl->ball.body.spin = V3_ZERO;
        brawl->chance = 1;
        brawl->will_score = brawl->slammed = true;
        begin_attempt(game, seat, 1, moment);
        moment_report(moment, (Event){EVENT_DUNK, .seat = seat, .call = oop ? CALL_ALLEY_OOP : CALL_DUNK,
                                      .position = caver_target(seat), .points = (int)caver->dunk});
        match_call(&game->match, seat, oop ? CALL_ALLEY_OOP : CALL_DUNK, (int)caver->dunk, caver_target(seat));
    }
}

bool brawl_oop_is_on(const Brawl *brawl, int passer)
{
    const Caver *mate = &brawl->cavers[mate_of(passer)];
    const Vec3 hoop = caver_target(passer), way = v3_flat(v3_sub(hoop, mate->player.position));
    const double distance = v3_length(way),
                 throw_length = v3_floor_distance(brawl->cavers[passer].player.position, hoop);
    return mate->move == MOVE_RUN && distance < OOP_RANGE && v3_dot(mate->player.velocity, way) > 2 * distance &&
           fabs(mate->player.position.x) < RIM_X && throw_length > 3 && throw_length < 14;
}

void handling_pass(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    Caver *caver = &brawl->cavers[seat], *mate = &brawl->cavers[mate_of(seat)];
    const Vec3 from = brawl->ball.body.position;
    double seconds = clamp(v3_distance(from, mate->player.position) / PASS_SPEED, 0.2, 1.1);
    Vec3 target = v3_add_scaled(mate->player.position, mate->player.velocity, seconds);
    target = v3(clamp(target.x, -BASKETBALL_HALF_X + 0.5, BASKETBALL_HALF_X - 0.5), CHEST,
                clamp(target.z, -BASKETBALL_HALF_Z + 0.5, BASKETBALL_HALF_Z - 0.5));
    if (brawl_oop_is_on(brawl, seat)) {
        caver_begin_dunk(mate, mate_of(seat), DUNK_TWO_HANDS, OOP_TICKS + TICKS(0.2));
        seconds = OOP_TICKS * TICK_SECONDS;
        target = v3_at_height(v3_lerp(mate->from, mate->aim, 0.9), OOP_HEIGHT);
    }

    World world;
    venue_fenced_court(&world);
    Vec3 velocity = V3_ZERO;
    aim_by_time(&world.ball, (Aim){from, target, V3_ZERO, world.gravity}, seconds, &velocity);
    let_go(brawl, FLIGHT_PASS, velocity);
    brawl->ball.body.spin = V3_ZERO;
    if (caver->move == MOVE_RUN) caver_begin(caver, MOVE_PASS, TICKS(0.18));
    caver->aim = v3_flat(velocity);
    report_play(game, moment, EVENT_PASS, seat, NO_SEAT);
}

void handling_try_steal(Game *game, int seat, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const int victim = brawl->holder;
    if (victim == NO_SEAT || team_of(victim) == team_of(seat)) return;
    Caver *thief = &brawl->cavers[seat];
    const Caver *holder = &brawl->cavers[victim];
    const Vec3 way = v3_sub(thief->player.position, holder->player.position);
    if (v3_length(way) > STEAL_REACH || holder->height > 0 || holder->immune_ticks > 0) return;

    /* A ball that is shielded by the body is harder to reach. */
    const bool exposed = v3_dot(way, holder->player.facing) > 0;
    const double chance =
        (exposed ? 0.3 : 0.14) + 0.02 * (folk_talents(thief->folk)->speed - folk_talents(holder->folk)->power);
    if (!random_chance(&game->match.random, chance)) return;
    handling_spill(brawl, v3_at_height(v3_scale(v3_unit_or(way, V3_X), 3.5), 2.5));
    thief->box.steals++;
    report_play(game, moment, EVENT_STEAL, seat, victim);
    match_call(&game->match, seat, CALL_STEAL, 0, holder->player.position);
}
