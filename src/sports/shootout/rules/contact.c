#include "sports/shootout/rules/contact.h"

#include "engine/match/signature.h"

static const int SAFE_AFTER_BLOCK = TICKS(3.2), SAFE_AFTER_SHOULDER = TICKS(2.2), SAFE_AFTER_FAKE = TICKS(1.3);
static const int SAFER_EACH_TIME = TICKS(0.85);
static const double BLOCK_EARNS = 0.15, SHOULDER_EARNS = 0.25, FAKE_EARNS = 0.1; /* shares of a signature meter */

static const double SHOULDER_AIMS_WITHIN = 2.6, SHOULDER_REACH = 1; /* m */
static const double KNOCK_SPEED = 8, SWAT_SPEED = 6;                /* m/s */
static const double POWER_KNOCK = 0.2; /* the share that the best rating adds to a knock, or takes from it */

/* In metres: the heights between which a rebound can be tipped, and how far it must be from the middle of the ring. */
static const double TIP_LOWEST = 2.2, TIP_HIGHEST = 3.7, TIP_CLEAR_OF_RING = 0.6;

/* The nearest other seat within a distance, or NO_SEAT. */
static int nearest_rival(const HalfCourt *court, int seats, int seat, double within)
{
    int nearest = NO_SEAT;
    for (int rival = 0; rival < seats; rival++) {
        const double distance = shooter_distance(&court->shooters[seat], &court->shooters[rival]);
        if (rival == seat || distance >= within) continue;
        nearest = rival;
        within = distance;
    }
    return nearest;
}

/* The victim loses any signature that is under way, but is safe for a while: longer each time, so that hounding one
 * player does not pay. */
static void report_contact(HalfCourt *court, Match *match, Event event, int safe_ticks, StepContext step)
{
    Shooter *victim = &court->shooters[event.against];
    victim->safe_ticks = safe_ticks + SAFER_EACH_TIME * victim->times_hit++;
    signature_end(match, event.against);
    match_call(match, event.seat, event.call, 0, event.position);
    step_add_event(step, event);
}

static void begin_move(HalfCourt *court, Match *match, int seat, StepContext step)
{
    Shooter *shooter = &court->shooters[seat];
    Player *player = &shooter->player;
    if (shooter_take_press(shooter, BUTTON_B)) {
        shooter_enter(shooter, STANCE_BLOCKING);
        shooter->jump = jump_to_block(match);
        shooter->touched_at = player_beside(player, 0.2, 0.15, SHOOTER_OVERHEAD);
        match_cue(step, EVENT_LEAP, seat, player->position);
    } else if (shooter_take_press(shooter, BUTTON_C)) {
        shooter_enter(shooter, STANCE_SHOULDERING);
        match_cue(step, EVENT_SWING, seat, player->position);
    } else {
        return;
    }
    const int rival = nearest_rival(court, match->setup.seat_count, seat, SHOULDER_AIMS_WITHIN);
    if (rival == NO_SEAT) return;
    Shooter *other = &court->shooters[rival];
    player->facing = v3_unit_or(v3_sub(other->player.position, player->position), player->facing);
    if (shooter->stance != STANCE_BLOCKING || other->stance != STANCE_FAKING || other->safe_ticks > 0) return;
    other->safe_ticks = SAFE_AFTER_FAKE;
    half_court_earn(match, rival, FAKE_EARNS, step);
    match_call(match, rival, CALL_FAKED_OUT, 0, other->player.position);
}

/* Whom a seat's charge hits on this tick, or NO_SEAT. It passes under a player who is in the air. */
static int shoulder_victim(const HalfCourt *court, int seats, int seat)
{
    if (!shooter_is_lunging(&court->shooters[seat])) return NO_SEAT;
    const int rival = nearest_rival(court, seats, seat, SHOULDER_REACH);
    if (rival == NO_SEAT || court->shooters[rival].safe_ticks > 0) return NO_SEAT;
    return shooter_feet(&court->shooters[rival]).y > 0 ? NO_SEAT : rival;
}

static void knock_back(HalfCourt *court, Match *match, int seat, int rival, StepContext step)
{
    Shooter *shooter = &court->shooters[seat], *victim = &court->shooters[rival];
    const double edge =
        athlete_edge(&match->setup, seat, TRAIT_POWER) - athlete_edge(&match->setup, rival, TRAIT_POWER);
    const Vec3 position = victim->player.position;
    if (shooter->stance == STANCE_SHOULDERING) {
        shooter_enter(shooter, STANCE_FREE);
        shooter->player.velocity = V3_ZERO;
    }
    shooter_enter(victim, STANCE_STAGGERED);
    victim->player.velocity =
        v3_scale(v3_unit_or(v3_sub(position, shooter->player.position), V3_X), KNOCK_SPEED * (1 + POWER_KNOCK * edge));
    half_court_earn(match, seat, SHOULDER_EARNS, step);
    report_contact(court, match,
                   (Event){EVENT_SHOULDER, .seat = seat, .against = rival, .ball = NO_BALL, .call = CALL_SHOULDER,
                           .position = position},
                   SAFE_AFTER_SHOULDER, step);
}

bool contact_is_rebound(const HalfCourt *court, int ball)
{
    const BallState *state = &court->states[ball];
    const Vec3 position = court->balls[ball].body.position;
    return (state->stage == BALL_SHOT || (state->stage == BALL_DEAD && state->missed)) && state->attempt.touched &&
           position.y > TIP_LOWEST && position.x < BOARD_X;
}

static void try_tip(HalfCourt *court, const Match *match, int seat, StepContext step)
{
    Shooter *shooter = &court->shooters[seat];
    const Vec3 feet = shooter_feet(shooter);
    for (int ball = 0; ball < MAX_BALLS && shooter->stance == STANCE_BLOCKING && feet.y > 0; ball++) {
        const Vec3 position = court->balls[ball].body.position;
        if (!contact_is_rebound(court, ball) || position.y > TIP_HIGHEST ||
            v3_floor_distance(position, feet) > TIP_REACH ||
            v3_floor_distance(position, hoop_position(match, 0)) < TIP_CLEAR_OF_RING)
            continue;
        if (court->states[ball].stage == BALL_SHOT) half_court_miss(court, ball, step);
        court->states[ball] = (BallState){.seat = seat};
        shooter->touched_at = v3_add_scaled(v3_at_height(V3_ZERO, 1.3), v3_unit_or(v3_sub(position, feet), V3_UP), 0.7);
        half_court_launch(court, ball, SHOT_TIP, v3_flat(feet), jump_shot_lob(match, position), step);
    }
}

void contact_step(HalfCourt *court, Match *match, StepContext step)
{
    /* Two who charge each other both fall back, so no seat has the advantage. */
    const int seats = match->setup.seat_count;
    int victims[MAX_SEATS];
    for (int seat = 0; seat < seats; seat++)
        victims[seat] = shoulder_victim(court, seats, seat);
    for (int seat = 0; seat < seats; seat++)
        if (victims[seat] != NO_SEAT) knock_back(court, match, seat, victims[seat], step);
    for (int seat = 0; seat < seats; seat++) {
        begin_move(court, match, seat, step);
        try_tip(court, match, seat, step);
    }
}

void contact_try_block(HalfCourt *court, Match *match, BallState *shot, StepContext step)
{
    const int seat = shot->seat, ball = (int)(shot - court->states);
    const Shooter *shooter = &court->shooters[seat];
    const bool drives = shot_is_drive(shot->kind);
    if (shooter->safe_ticks > 0 || (signature_is_armed(match, seat, TRAIT_TOUCH) && !drives)) return;
    for (int rival = 0; rival < match->setup.seat_count; rival++) {
        const Shooter *blocker = &court->shooters[rival];
        if (blocker->stance != STANCE_BLOCKING ||
            shooter_feet(blocker).y < jump_height(&blocker->jump, BLOCK_FROM_TICKS) ||
            shooter_distance(shooter, blocker) > (drives ? DRIVE_BLOCK_REACH : BLOCK_REACH))
            continue;
        Body *body = &court->balls[ball].body;
        const Vec3 back = v3_unit_or(v3_flat(v3_sub(shooter->player.position, hoop_position(match, 0))), V3_X);
        body->velocity = v3_add(v3_scale(back, SWAT_SPEED), V3_UP);
        half_court_miss(court, ball, step);
        half_court_earn(match, rival, BLOCK_EARNS, step);
        report_contact(court, match,
                       (Event){EVENT_SHOT_BLOCKED, .seat = rival, .against = seat, .ball = ball, .call = CALL_BLOCKED,
                               .position = body->position},
                       SAFE_AFTER_BLOCK, step);
        return;
    }
}
