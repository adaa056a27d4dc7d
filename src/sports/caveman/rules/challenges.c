/* The Tour's challenges. Most stage one short play after another, so that a move comes up every few seconds. */
#include "sports/caveman/rules/handling.h"

/* The parts in a play. The players take turns at the first two, and the others are the seats of the same number. */
typedef enum { PART_LEAD, PART_MATE, PART_OPPONENT, PART_SECOND_OPPONENT } Part;

typedef struct {
    Vec3 places[MAX_SEATS]; /* by Part. Each play mirrors them across the court or not, by chance */
    Part holder;
    int opponents;     /* how many of them take part */
    bool needs_mate;   /* a lone player's computer partner takes part */
    bool keeps_places; /* only the ball is staged after the first play */
    double seconds;    /* after which a play is given up, or 0 */
} Staging;

/* clang-format off */
static const Staging STAGINGS[CHALLENGE_COUNT] = {
    [CHALLENGE_FAST_BREAK] = {.places = {{4, 0, 0.8}, {1, 0, -5}}},
    [CHALLENGE_JUMP_SHOTS] = {.places = {{8.6, 0, 2}, {5, 0, -5}}},
    [CHALLENGE_DRIBBLER] = {.places = {{-4, 0, 5}, {4, 0, 5}, {0, 0, -1}}, .holder = PART_OPPONENT, .opponents = 1},
    [CHALLENGE_ALLEY_OOPS] = {.places = {{4.5, 0, 2}, {6, 0, -5}}, .needs_mate = true, .seconds = 3.2},
    [CHALLENGE_ON_FIRE] = {.places = {{-1, 0, 3}, {-2, 0, -5}, {8, 0, -3}}, .opponents = 1},
    [CHALLENGE_SHOOTER] = {.places = {{-10, 0, -1.5}, {-4, 0, -4}, {-6.5, 0, 2.5}}, .holder = PART_OPPONENT,
        .opponents = 1},
    [CHALLENGE_DRIVER] = {.places = {{-1.2, 0, -4.5}, {-1.2, 0, -6}, {-1, 0, 3.5}}, .holder = PART_OPPONENT,
        .opponents = 1, .seconds = 6},
    [CHALLENGE_REBOUNDS] = {.places = {{-5, 0, -4}, {-4, 0, -2}, {-7, 0, 3}, {-10, 0, 1}}, .holder = PART_OPPONENT,
        .opponents = 2},
    [CHALLENGE_EGGS] = {.places = {{0, 0, 0}, {-1.5, 0, -1}}},
    [CHALLENGE_BOULDERS] = {.places = {{0, 0, 1}, {0, 0, -2}}},
    [CHALLENGE_HOT_SPOTS] = {.places = {{4, 0, 1}, {4, 0, -2}}, .keeps_places = true},
};
/* clang-format on */

static const Vec3 BENCH = {0, 0, -60};
static const int BETWEEN_PLAYS = TICKS(0.8);
static const int EGG_INTERVAL = TICKS(0.8), BOULDER_INTERVAL = TICKS(1.5), ROCK_INTERVAL = TICKS(0.9),
                 WEAPON_INTERVAL = TICKS(3);
static const double EGG_REACH = 0.85, NEAREST_PROP = 3;                         /* m */
static const double SHORTEST_ROLL = 5.5, LONGEST_ROLL = 10, ROLL_SECONDS = 1.2; /* m along the court, to a player */

bool challenge_is_staged(const Setup *setup)
{
    return setup->challenge != CHALLENGE_NONE && setup->challenge != CHALLENGE_ARMOURY;
}

int challenge_lead_seat(const Game *game)
{
    return game->match.setup.objective.players == 1 ? 0 : (caveman_state(game)->plays + 1) % 2;
}

static int seat_of(const Game *game, Part part)
{
    return part < PART_OPPONENT ? (int)part ^ challenge_lead_seat(game) : (int)part;
}

static bool is_near_a_player(const CavemanState *state, Vec3 place)
{
    return min(v3_distance(place, caveman_position(state, 0)), v3_distance(place, caveman_position(state, 1))) <
           NEAREST_PROP;
}

/* Somewhere between two corners, where no player has it without moving. */
static void add_goal(Game *game, PropKind kind, Vec3 low, Vec3 high, int ticks)
{
    Prop prop = {.kind = kind, .seat = NO_SEAT, .ticks_left = ticks};
    do {
        prop.position.x = random_between(&game->match.random, low.x, high.x);
        prop.position.z = random_between(&game->match.random, low.z, high.z);
    } while (is_near_a_player(caveman_state(game), prop.position));
    weapons_add_prop(caveman_state(game), prop);
}

static void add_hot_spot(Game *game)
{
    add_goal(game, PROP_HOT_SPOT, v3(4.5, 0, -6), v3(8.5, 0, 6), TICKS(MAX_TIME_LIMIT));
}

void challenge_stage(Game *game)
{
    CavemanState *state = caveman_state(game);
    const Setup *setup = &game->match.setup;
    const Staging *staging = &STAGINGS[setup->challenge];
    const double side = random_below(&game->match.random, 2) ? 1 : -1;
    const bool is_first = game->match.phase != PHASE_PLAY; /* of a quarter, which begins with no props */
    state->plays++;
    for (Part part = PART_LEAD; part <= PART_SECOND_OPPONENT; part++) {
        CavemanPlayer *caveman = &state->cavemen[seat_of(game, part)];
        const Vec3 place = staging->places[part];
        caveman->benched = part == PART_MATE ? setup->objective.players == 1 && !staging->needs_mate
                                             : (int)part >= PART_OPPONENT + staging->opponents;
        caveman->streak = setup->challenge == CHALLENGE_ON_FIRE && part == PART_LEAD ? FIRE_BASKETS : 0;
        if (!is_first && staging->keeps_places) continue;
        caveman_player_place(caveman, caveman->benched ? BENCH : v3(place.x, 0, side * place.z));
        caveman->player.facing = v3(part < PART_OPPONENT && staging->holder == PART_LEAD ? 1 : -1, 0, 0);
    }
    state->play_ticks = state->over_ticks = state->inbound_ticks = 0;
    if (is_first && setup->challenge == CHALLENGE_HOT_SPOTS) add_hot_spot(game);
    if (!challenge_has_ball(setup->challenge)) return;

    handling_drop_loose(state, V3_ZERO);
    state->holder = state->thrower = seat_of(game, staging->holder);
    state->attempt = (Attempt){.ticks = 0};
    state->lag = V3_ZERO;
    if (state->cavemen[state->holder].move != MOVE_DOWN) state->cavemen[state->holder].move = MOVE_RUN;
    ball_place(&state->ball, caveman_hold_position(&state->cavemen[state->holder], state->holder, 0), V3_ZERO);
}

static bool play_is_decided(const Game *game)
{
    const CavemanState *state = caveman_state(game);
    const Staging *staging = &STAGINGS[game->match.setup.challenge];
    if (state->holder == NO_SEAT)
        return state->flight == FLIGHT_LOOSE &&
               !(state->rebounding && game->match.setup.challenge == CHALLENGE_REBOUNDS);
    if (state->cavemen[state->holder].move == MOVE_DUNK) return false;
    return state->holder != seat_of(game, staging->holder) || state->ball_ticks < state->play_ticks ||
           (staging->seconds > 0 && state->play_ticks > TICKS(staging->seconds));
}

/* It goes to somewhere else once a basket has been scored from it. */
static bool use_hot_spot(Game *game)
{
    CavemanState *state = caveman_state(game);
    for (Prop *prop = state->props; prop < state->props + MAX_PROPS; prop++)
        if (prop->kind == PROP_HOT_SPOT && v3_distance(prop->position, state->attempt.spot) < HOT_SPOT_RADIUS) {
            prop->kind = PROP_NONE;
            add_hot_spot(game);
            return true;
        }
    return false;
}

/* Counts the deeds that no event in the log stands for alone. */
static void count_event(Game *game, Event event, StepContext step)
{
    const int challenge = game->match.setup.challenge;
    const bool is_jump_shot = event.kind == EVENT_SHOT_MADE && !caveman_state(game)->slammed;
    if ((challenge == CHALLENGE_JUMP_SHOTS && is_jump_shot) ||
        (challenge == CHALLENGE_HOT_SPOTS && is_jump_shot && use_hot_spot(game)) ||
        (challenge == CHALLENGE_ARMOURY && event.kind == EVENT_KNOCK_DOWN && event.points >= WEAPON_CLUB))
        match_count(&game->match, event.seat, step);
    if (challenge == CHALLENGE_ALLEY_OOPS && event.kind == EVENT_DUNK && event.call == CALL_ALLEY_OOP)
        match_count(&game->match, mate_of(event.seat), step);
    if (challenge == CHALLENGE_BOULDERS && event.kind == EVENT_KNOCK_DOWN) game->match.count = 0;
}

/* An egg is taken at a touch, and a boulder counts as it passes under a jump. */
static void count_prop(Game *game, Prop *prop, StepContext step)
{
    for (int seat = 0; seat < MAX_SEATS / TEAMS; seat++) {
        const CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
        const Vec3 offset = v3_flat(v3_sub(prop->position, caveman->player.position));
        if (prop->kind == PROP_EGG && v3_length(offset) < EGG_REACH) {
            prop->kind = PROP_NONE;
            match_cue(step, EVENT_EGG_TAKEN, seat, prop->position);
            match_count(&game->match, seat, step);
        } else if (prop->kind == PROP_MISSILE && team_of(prop->seat) != team_of(seat) && !prop->was_jumped &&
                   caveman->move == MOVE_JUMP && v3_length(offset) < 2 * BOULDER_RADIUS &&
                   v3_dot(offset, prop->velocity) > 0) {
            prop->was_jumped = true;
            match_count(&game->match, seat, step);
        }
    }
    if (prop->kind == PROP_EGG && prop->ticks_left == 1) match_cue(step, EVENT_EGG_HATCHED, NO_SEAT, prop->position);
}

/* At each player in turn, from either end. A slow one takes longer to pass, and so is harder to clear. */
static void roll_boulder(Game *game)
{
    CavemanState *state = caveman_state(game);
    Random *random = &game->match.random;
    state->plays++;
    const Vec3 target = caveman_position(state, challenge_lead_seat(game));
    const double roll = random_between(random, SHORTEST_ROLL, LONGEST_ROLL);
    const bool has_room = fabs(target.x) + roll <= BASKETBALL_HALF_X;
    const double end = !has_room ? -sign_of(target.x) : random_below(random, 2) ? 1 : -1;
    const Vec3 from = {target.x + end * roll, 0, random_between(random, -5, 5)};
    const Vec3 way = v3_sub(target, from), velocity = v3_scale(v3_unit_or(way, V3_X), v3_length(way) / ROLL_SECONDS);
    weapons_add_prop(state, (Prop){PROP_MISSILE, WEAPON_BOULDER, PART_OPPONENT, v3_at_height(from, BOULDER_RADIUS),
                                   velocity, .ticks_left = TICKS(1.5 * ROLL_SECONDS)});
}

static void add_props(Game *game)
{
    const Challenge challenge = (Challenge)game->match.setup.challenge;
    const int ticks = game->match.phase_ticks - 1;
    if (challenge == CHALLENGE_EGGS && ticks % EGG_INTERVAL == 0)
        add_goal(game, PROP_EGG, v3(-7.5, 0, -6), v3(7.5, 0, 6), TICKS(EGG_SECONDS));
    if (challenge == CHALLENGE_BOULDERS && ticks % BOULDER_INTERVAL == 0) roll_boulder(game);
    if (challenge == CHALLENGE_HOT_SPOTS && ticks % ROCK_INTERVAL == 0)
        weapons_add_rock(game, caveman_position(caveman_state(game), challenge_lead_seat(game)));
    if (challenge == CHALLENGE_ARMOURY && ticks % WEAPON_INTERVAL == 0) weapons_add_pick_up(game, WEAPON_CLUB);
}

/* The cameras follow the ball, so with none in play it is kept between the players, unseen. */
static void follow_players(CavemanState *state)
{
    const Vec3 middle =
        v3_lerp(caveman_position(state, 0), caveman_position(state, 1), state->cavemen[1].benched ? 0 : 0.5);
    ball_carry(&state->ball, v3(0.5 * middle.x, 1, middle.z));
}

void challenge_step(Game *game, StepContext step)
{
    CavemanState *state = caveman_state(game);
    const Setup *setup = &game->match.setup;
    if (setup->challenge == CHALLENGE_NONE) return;
    for (int i = 0; i < step.events->count; i++) /* what counting adds comes last, at the end of the tick */
        count_event(game, step.events->items[i], step);
    add_props(game);
    if (!challenge_has_ball(setup->challenge)) {
        for (Prop *prop = state->props; prop < state->props + MAX_PROPS; prop++)
            count_prop(game, prop, step);
        follow_players(state);
    } else if (challenge_is_staged(setup)) {
        state->play_ticks++;
        if ((state->over_ticks > 0 || play_is_decided(game)) && ++state->over_ticks > BETWEEN_PLAYS)
            challenge_stage(game);
    }
}
