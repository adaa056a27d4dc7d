#include "sports/pong/rules/sport.h"
#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/tunnel.h"

enum { SEAT_PADDLE_CHANNELS = 36 };

static void pong_walk_frame(Walk *walk, Frame *frame)
{
    for (int seat = 0; seat < frame->seat_count; seat++) {
        BatView *bat = &frame->seats[seat].bat;
        PaddleView *paddle = &pong_frame(frame)->paddles[seat];
        walk_to_seat(walk, seat, SEAT_PADDLE_CHANNELS);
        walk_position(walk, &bat->position);
        walk_share(walk, &paddle->charge);
        walk_vec3(walk, &bat->half_size, MILLIMETRE, 10);
        WALK_BOOL(walk, bat->visible);
        WALK_BOOL(walk, paddle->bumper);
        WALK_BOOL(walk, paddle->shielded);
        WALK_BOOL(walk, paddle->curves);
        walk_share(walk, &paddle->fatigue);
        walk_share(walk, &paddle->catch_wait);
        walk_vec3(walk, &paddle->aim, THOUSANDTH, 1);
        const Call *call = &frame->seats[seat].call;
        walk_require(walk, call->kind != CALL_POWER_UP || call->points < POWER_COUNT);
    }
    walk->next = SPORT_CHANNELS;
    WALK_ENUM(walk, pong_frame(frame)->layout, TABLE_LAYOUT_COUNT);
    WALK_BOOL(walk, pong_frame(frame)->is_starting);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        WALK_ENUM(walk, pong_frame(frame)->shots[ball], PONG_SHOT_COUNT);
    WALK_ENUM(walk, pong_frame(frame)->venue, PONG_VENUE_COUNT);
    WALK_INT(walk, pong_frame(frame)->props.bricks, 0, ALL_BRICKS);
    walk_position(walk, &pong_frame(frame)->props.target);
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++)
        walk_require(walk, marker->kind == MARKER_PICKUP ? marker->variant < POWER_COUNT : marker->seat != NO_SEAT);
}

static const CourtPlan TABLE = {{TABLE_HALF, TABLE_HALF, 0, TABLE_POST_RADIUS, SHIELD_LINE}};
static const CourtPlan TUNNEL = {{TUNNEL_HALF_X, TUNNEL_HALF_Z, TUNNEL_HEIGHT}};

static Ending wall_ending(const Setup *setup)
{
    return setup_flag(setup, PONG_WALL_PRACTICE) ? ENDS_NEVER : ENDS_WITH_NONE_LEFT;
}

#define COMMON_TWISTS \
    (TWIST_BIT(TWIST_GIANT_BALL) | TWIST_BIT(TWIST_BOUNCY) | TWIST_BIT(TWIST_ICE) | TWIST_BIT(TWIST_TURBO))
#define WALL_TWISTS (COMMON_TWISTS | TWIST_BIT(TWIST_MOVING_TARGET))
#define TABLE_TWISTS (WALL_TWISTS | TWIST_BIT(TWIST_MANY_BALLS))

/* clang-format off */
static const Rules GAMES[] = {
    {.id = GAME_VERSUS, .name = "versus", .min_seats = 2, .max_seats = 4, .max_balls = MAX_BALLS, .court = &TABLE,
     .ending = ENDS_WITH_ONE_LEFT, RULES_FUNCTIONS(table), .has_athletes = true, .twists = TABLE_TWISTS,
     .challenges = PONG_CHALLENGE_NAMES},
    {.id = GAME_WALL, .name = "wall", .min_seats = 1, .max_seats = 1, .max_balls = 1, .court = &TABLE,
     .ending = ENDS_WITH_NONE_LEFT, RULES_FUNCTIONS(table), .ending_for = wall_ending, .twists = WALL_TWISTS,
     .challenges = PONG_CHALLENGE_NAMES},
    {.id = GAME_TUNNEL, .name = "tunnel", .min_seats = 2, .max_seats = 2, .max_balls = 1, .court = &TUNNEL,
     .ending = ENDS_WITH_ONE_LEFT, RULES_FUNCTIONS(tunnel), .moves_upright = true, .has_athletes = true,
     .twists = COMMON_TWISTS | TWIST_BIT(TWIST_MOON)},
    {.id = GAME_TEAMS, .name = "teams", .min_seats = 4, .max_seats = 4, .max_balls = MAX_BALLS, .court = &TABLE,
     .ending = ENDS_WITH_ONE_LEFT, RULES_FUNCTIONS(table), .has_teams = true, .has_athletes = true, .twists = TABLE_TWISTS},
};

static const Setting SETTINGS[] = {
    [PONG_POWER_UPS] = {.group = "pong", .name = "power_ups", .label = N_("Power-ups"), FLAG_SETTING(false),
        .games = GAME_BIT(GAME_VERSUS) | GAME_BIT(GAME_TEAMS)},
    [PONG_WALL_PRACTICE] = {.group = "pong", .name = "practice", .label = N_("Practice"),
        .about = N_("A missed ball comes back, and no record is set"), FLAG_SETTING(false),
        .games = GAME_BIT(GAME_WALL)},
    [PONG_TABLE] = {.group = "pong", .name = "table", .label = N_("Table"),
        .about = N_("Pinball has four posts that kick, and Windmill two arms that turn"),
        CHOICE_SETTING(TABLE_PLAIN, CHOICES({"plain", N_("Plain")}, {"pinball", N_("Pinball")},
                                             {"windmill", N_("Windmill")})),
        .games = GAME_BIT(GAME_VERSUS) | GAME_BIT(GAME_TEAMS), .is_visible = true},
    [PONG_VENUE] = {.group = "pong", .name = "venue", .label = N_("Venue"),
        CHOICE_SETTING(PONG_NEON, CHOICES({"neon", N_("Neon grid")}, {"rooftop", N_("Rooftop")},
                                           {"stadium", N_("Stadium")})),
        .unlocks = (const int[PONG_VENUE_COUNT]){[PONG_STADIUM] = 80},
        .games = GAME_BIT(GAME_VERSUS) | GAME_BIT(GAME_WALL) | GAME_BIT(GAME_TUNNEL) | GAME_BIT(GAME_TEAMS),
        .is_visible = true},
};

static const char *const REASONS[] = {[CALL_GOAL] = "goal"};
static const char *const POWER_UPS[POWER_COUNT] = {
    [POWER_WIDE] = "wide", [POWER_MULTI_BALL] = "multi_ball", [POWER_SHIELD] = "shield", [POWER_CURVE] = "curve"};
static const char *const SHOTS[PONG_SHOT_COUNT] = {
    [PONG_SMASH] = "smash", [PONG_CANNON] = "cannonball", [PONG_HOOK] = "hook"};

static const EventType EVENTS[] = {
    {.kind = EVENT_POINT, .name = "point", .has_against = true,
     .fields = {FIELD_SEAT, FIELD_SCORE, {.key = "reason", .source = FROM_CALL, NAMED(REASONS)}, FIELD_AGAINST}},
    {.kind = EVENT_POWER_UP, .name = "power_up",
     .fields = {FIELD_SEAT, FIELD_BALL, {.key = "kind", .source = FROM_POINTS, NAMED(POWER_UPS)}}},
    {.kind = EVENT_PADDLE_SMASH, .name = "smash", .is_physical = true, .has_seat = true,
     .fields = {FIELD_SEAT, FIELD_BALL, {.key = "kind", .source = FROM_POINTS, NAMED(SHOTS)}}},
    {.kind = EVENT_PADDLE_DASH, .name = "dash", .is_physical = true, .has_seat = true, .fields = {FIELD_SEAT}},
    {.kind = EVENT_PADDLE_CATCH, .name = "catch", .is_physical = true, .has_seat = true,
     .fields = {FIELD_SEAT, FIELD_BALL}},
    {.kind = EVENT_PADDLE_THROW, .name = "throw", .is_physical = true, .has_seat = true,
     .fields = {FIELD_SEAT, FIELD_BALL, FIELD_POSITION, {.key = "vel", .source = FROM_VELOCITY}}},
    {.kind = EVENT_PROP_BROKEN, .name = "break", .fields = {FIELD_SEAT, FIELD_BALL, FIELD_POSITION}, .has_seat = true},
    {0},
};
/* clang-format on */

const Sport PONG_SPORT = {
    .name = "pong",
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
    .settings = SETTINGS,
    .setting_count = COUNT_OF(SETTINGS),
    .events = EVENTS,
    .walk_frame = pong_walk_frame,
    .calls = KINDS(CALL_GOAL, CALL_PADDLE_TIRED),
    .actions = KINDS(ACTION_RIDER_REACH, ACTION_RIDER_MISS),
    .surface_names = {[SURFACE_OBSTACLE] = "obstacle", [SURFACE_BRICK] = "brick"},
    .signatures = {[TRAIT_SPEED] = {"overdrive", N_("Overdrive"), N_("A few seconds of speed and free smashes")},
                   [TRAIT_POWER] = {"cannonball", N_("Cannonball"), N_("A huge smash that exhausts a blocker")},
                   [TRAIT_TOUCH] = {"hook", N_("Hook"), N_("A fast return that bends back hard")}},
    .markers = KINDS(MARKER_LAUNCH, MARKER_ARRIVAL),
};

void pong_report_goal(Match *match, int ball, Vec3 position, int scorer, int against, StepContext step)
{
    const Event goal = {
        .kind = EVENT_POINT, .seat = scorer, .against = against, .ball = ball, .call = CALL_GOAL, .position = position};
    match_call(match, against, CALL_GOAL, 0, position);
    match_report_score(match, goal, step);
}
