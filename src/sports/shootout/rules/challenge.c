/* The Tour's drills and challenges in `arcade`: who gets a ball, what counts, and the props. */
#include "engine/match/signature.h"
#include "engine/physics/aim.h"
#include "sports/shootout/rules/arcade.h"

static const int LONGEST_SAFETY = TICKS(1.3); /* where there is a feeder, so that the next try comes soon */
static const double METER_SECONDS = 1.5;      /* to fill, in the drill of signatures */

enum { WORLD_SPOTS = 7, BALLOON_LANES = 6, GEYSER_COST = 2 };
static const double WORLD_DISTANCE = 5.6, WORLD_STEP = 0.42; /* m from the hoop, and radians */

/* In metres. A jump shot from 4 to 7 m passes through a balloon that is in line with the hoop. */
static const double BALLOON_DISTANCE = 2.3, BALLOON_HEIGHT = 4.3, BALLOON_RADIUS = 0.45;
static const int INFLATE_TICKS = TICKS(0.4);

static const int ERUPTION_TICKS = TICKS(0.6), GEYSER_TICKS = TICKS(2.7);
static const double GEYSER_THROW = 7; /* m/s */

/* A rebound comes down to this height after so long. */
static const double REBOUND_HEIGHT = 3, REBOUND_SECONDS = 1.6;
static const int REBOUND_TICKS = TICKS(3.4);

static int players_of(const Match *match)
{
    return max_int(match->setup.objective.players, 1);
}

const ArcadeRules *arcade_rules(const Match *match)
{
    static const ArcadeRules RULES[] = {
        [SHOOTOUT_PLAIN] = {.players_shoot = true, .has_bonus = true, .has_frost = true},
        [ARCADE_WARM_UP] = {.players_shoot = true},
        [ARCADE_DRIVES] = {.players_shoot = true},
        [ARCADE_BLOCKS] = {.has_feeder = true, .feeder_shoots = true},
        [ARCADE_FAKES] = {.players_shoot = true, .has_feeder = true},
        [ARCADE_SHOVES] = {.has_feeder = true, .has_bonus = true},
        [ARCADE_TIP_INS] = {.players_shoot = false},
        [ARCADE_SIGNATURES] = {.players_shoot = true},
        [ARCADE_ROUND_THE_WORLD] = {.players_shoot = true, .has_bonus = true},
        [ARCADE_BALLOONS] = {.players_shoot = true},
        [ARCADE_GEYSERS] = {.players_shoot = true, .has_bonus = true, .has_frost = true},
    };
    return &RULES[match->setup.challenge];
}

bool arcade_is_feeder(const Match *match, int seat)
{
    return arcade_rules(match)->has_feeder && seat >= players_of(match);
}

Vec3 arcade_challenge_next_spot(Arcade *arcade)
{
    const int last = WORLD_SPOTS - 1, place = arcade->rounds++ % (2 * last);
    return half_court_spot((min_int(place, 2 * last - place) - last / 2.0) * WORLD_STEP, WORLD_DISTANCE);
}

/* In a free lane. None is straight in front of the hoop, which it would hide. */
static void place_balloon(Arcade *arcade, ArcadeProp *balloon, Random *random)
{
    static const double LANES[BALLOON_LANES] = {-1.3, -0.9, -0.5, 0.5, 0.9, 1.3};
    Vec3 place = balloon->position;
    for (bool is_taken = true; is_taken;) {
        place =
            v3_at_height(half_court_spot(LANES[random_below(random, BALLOON_LANES)], BALLOON_DISTANCE), BALLOON_HEIGHT);
        is_taken = false;
        for (int i = 0; i < ARCADE_PROPS; i++)
            is_taken |= v3_distance(place, arcade->props[i].position) < BALLOON_RADIUS;
    }
    *balloon = (ArcadeProp){.position = place};
}

void arcade_challenge_start(Game *game)
{
    Arcade *arcade = arcade_state(game);
    for (int i = 0; i < ARCADE_PROPS; i++) {
        ArcadeProp *prop = &arcade->props[i];
        prop->ticks = -1 - i * GEYSER_TICKS / ARCADE_PROPS;
        if (game->match.setup.challenge != ARCADE_BALLOONS) continue;
        place_balloon(arcade, prop, &game->match.random);
        prop->ticks = INFLATE_TICKS;
    }
}

void arcade_challenge_judge_shot(Game *game, BallState *shot)
{
    bool *has_faked = &arcade_state(game)->has_faked[shot->seat];
    switch (game->match.setup.challenge) {
    case ARCADE_WARM_UP: shot->counts = 1; break;
    case ARCADE_DRIVES: shot->counts = shot->kind == SHOT_DUNK ? 2 : shot->kind == SHOT_LAYUP; break;
    case ARCADE_FAKES: shot->counts = *has_faked; break;
    case ARCADE_SIGNATURES: shot->counts = shot->signature; break;
    case ARCADE_ROUND_THE_WORLD: shot->counts = shot->from_bonus; break;
    default: break;
    }
    *has_faked = false;
}

static void step_drill(Game *game, int seat, StepContext step)
{
    Match *match = &game->match;
    Arcade *arcade = arcade_state(game);
    Shooter *shooter = &arcade->court.shooters[seat];
    if (match->setup.challenge == ARCADE_SIGNATURES) signature_earn(match, seat, TICK_SECONDS / METER_SECONDS, 0, step);
    if (!arcade_rules(match)->has_feeder) return;
    const LastCall *call = &match->last_calls[seat];
    shooter->safe_ticks = min_int(shooter->safe_ticks, LONGEST_SAFETY);
    arcade->has_faked[seat] |= call->kind == CALL_FAKED_OUT && call->tick == match->tick;
    if (shooter->stance == STANCE_STAGGERED && shooter->stance_ticks == 0) arcade->bonus_ticks_left = 1;
}

/* The launcher lobs a loose ball over the board, to one side of the hoop and then the other. */
static void feed_rebound(Game *game, ArcadeProp *mark, StepContext step)
{
    Arcade *arcade = arcade_state(game);
    HalfCourt *court = &arcade->court;
    if (++mark->ticks % REBOUND_TICKS != 0 || launcher_next(&court->launcher) == NO_BALL) return;
    const double side = arcade->rounds++ % 2 ? 1 : -1;
    const double angle = side * random_between(&game->match.random, 0.8, 1.2);
    *mark = (ArcadeProp){.position = half_court_spot(angle, random_between(&game->match.random, 2.8, 3.6))};

    const Aim aim = {LAUNCHER_MUZZLE, v3_at_height(mark->position, REBOUND_HEIGHT),
                     .gravity = GRAVITY * twist_gravity_scale(game->match.setup.twist)};
    Vec3 velocity = V3_UP;
    aim_by_time(&BASKETBALL, aim, REBOUND_SECONDS, &velocity);
    court->states[launcher_fire(&court->launcher, court->balls, LAUNCHER_MUZZLE, velocity, step)] =
        (BallState){BALL_DEAD, .ticks = -TICKS(REBOUND_SECONDS), .attempt.touched = true, .missed = true};
}

/* A pop counts, and so does the basket that follows. */
static void step_balloon(Game *game, ArcadeProp *balloon, StepContext step)
{
    Arcade *arcade = arcade_state(game);
    balloon->ticks++;
    for (int ball = 0; ball < MAX_BALLS && balloon->ticks >= INFLATE_TICKS; ball++) {
        BallState *state = &arcade->court.states[ball];
        if (state->stage != BALL_SHOT || v3_distance(arcade->court.balls[ball].body.position, balloon->position) >
                                             BALLOON_RADIUS + BASKETBALL_RADIUS)
            continue;
        state->counts = 1;
        match_cue(step, EVENT_BALLOON_POPPED, state->seat, balloon->position);
        match_count(&game->match, state->seat, step);
        place_balloon(arcade, balloon, &game->match.random);
    }
}

static void erupt(Game *game, Vec3 position, StepContext step)
{
    Match *match = &game->match;
    HalfCourt *court = half_court(game);
    match_cue(step, EVENT_GEYSER, NO_SEAT, position);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        Player *player = &court->shooters[seat].player;
        if (v3_distance(player->position, position) > GEYSER_RADIUS) continue;
        const int lost = min_int(match->score[seat], GEYSER_COST);
        shooter_enter(&court->shooters[seat], STANCE_STAGGERED);
        player->velocity = v3_scale(v3_unit_or(v3_sub(player->position, position), V3_Z), GEYSER_THROW);
        tally_miss(&court->tallies[seat]);
        match->score[seat] -= lost;
        match_call(match, seat, CALL_SOAKED, lost, player->position);
    }
}

/* The first comes up under each player in turn, and the others anywhere. */
static void step_geyser(Game *game, ArcadeProp *geyser, StepContext step)
{
    Arcade *arcade = arcade_state(game);
    if (++geyser->ticks == GEYSER_WARNING_TICKS) erupt(game, geyser->position, step);
    if (geyser->ticks < 0 || geyser->ticks % GEYSER_TICKS != 0) return;
    const double angle = random_between(&game->match.random, -1.1, 1.1);
    *geyser = (ArcadeProp){.position = half_court_spot(angle, random_between(&game->match.random, 3.5, 7))};
    if (geyser == arcade->props)
        geyser->position = arcade->court.shooters[arcade->rounds++ % players_of(&game->match)].player.position;
}

void arcade_challenge_step(Game *game, StepContext step)
{
    const int kind = game->match.setup.challenge;
    ArcadeProp *props = arcade_state(game)->props;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        step_drill(game, seat, step);
    if (kind == ARCADE_TIP_INS) feed_rebound(game, props, step);
    for (ArcadeProp *prop = props; prop < props + ARCADE_PROPS; prop++) {
        if (kind == ARCADE_BALLOONS) step_balloon(game, prop, step);
        if (kind == ARCADE_GEYSERS) step_geyser(game, prop, step);
    }
}

void arcade_challenge_draw(const Game *game, Frame *frame)
{
    const ArcadeProp *props = arcade_state(game)->props;
    for (const ArcadeProp *prop = props; prop < props + ARCADE_PROPS; prop++) {
        if (prop->ticks < 0) continue;
        const int erupted = prop->ticks - GEYSER_WARNING_TICKS;
        if (frame->challenge == ARCADE_TIP_INS && prop->ticks < TICKS(REBOUND_SECONDS))
            ADD_MARKER(frame, .kind = MARKER_STAND, .seat = 0, .position = prop->position, .radius = 0.8,
                       .remaining = ramp(prop->ticks, TICKS(REBOUND_SECONDS), 0));
        if (frame->challenge == ARCADE_BALLOONS)
            ADD_MARKER(frame, .kind = MARKER_BALLOON, .seat = NO_SEAT, .position = prop->position,
                       .radius = BALLOON_RADIUS, .remaining = ramp(prop->ticks, 0, INFLATE_TICKS),
                       .variant = (int)(prop - props));
        if (frame->challenge == ARCADE_GEYSERS && erupted < ERUPTION_TICKS)
            ADD_MARKER(
                frame, .kind = MARKER_GEYSER, .seat = NO_SEAT, .position = prop->position, .radius = GEYSER_RADIUS,
                .remaining = erupted < 0 ? ramp(erupted, 0, -GEYSER_WARNING_TICKS) : ramp(erupted, ERUPTION_TICKS, 0),
                .variant = erupted >= 0);
    }
}
