#include "sports/squash/rules/sport.h"
#include "sports/squash/rules/match.h"
#include "sports/squash/rules/open.h"

enum { SEAT_RACKET_CHANNELS = 47 };

static void squash_walk_frame(Walk *walk, Frame *frame)
{
    SquashFrame *squash = squash_frame(frame);
    walk_real(walk, &squash->court.half_x, MILLIMETRE / 10, 1, 10);
    walk_real(walk, &squash->court.half_z, MILLIMETRE / 10, 1, 10);
    walk_real(walk, &squash->court.height, MILLIMETRE / 10, 1, 10);
    WALK_INT(walk, squash->court.walls, 1, ALL_WALLS);
    walk_position(walk, &squash->court.launcher);
    walk_call_kind(walk, &squash->call, frame);
    walk_seat_or_none(walk, &squash->call_winner, frame);
    walk_position(walk, &squash->called_at);
    WALK_BOOL(walk, squash->may_choose_box);
    WALK_BOOL(walk, squash->setting);
    walk_seconds(walk, &squash->seconds_to_launch);
    WALK_INT(walk, squash->queue_count, 0, MAX_BALLS);
    for (int i = 0; i < MAX_BALLS; i++)
        WALK_ENUM(walk, squash->queue[i], MAX_BALLS);
    WALK_ENUM(walk, squash->stroke, STROKE_COUNT);
    WALK_BOOL(walk, squash->nicked);
    WALK_BOOL(walk, squash->must_dive);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        walk_share(walk, &squash->tiredness[seat]);
    WALK_ENUM(walk, squash->venue, SQUASH_VENUE_COUNT);
    WALK_INT(walk, squash->goal, 0, MAX_GOAL);
    WALK_INT(walk, squash->panels.columns, 0, MAX_PANEL_COLUMNS);
    WALK_ENUM(walk, squash->panels.lit, 1 << MAX_PANEL_COLUMNS * PANEL_ROWS);

    for (int seat = 0; seat < frame->seat_count; seat++) {
        BatView *racket = &frame->seats[seat].bat;
        walk_to_seat(walk, seat, SEAT_RACKET_CHANNELS);
        walk_position(walk, &racket->position);
        walk_vec3(walk, &racket->facing, THOUSANDTH, 1);
        walk_real(walk, &racket->half_size.x, MILLIMETRE, 0, 1);
        WALK_BOOL(walk, racket->visible);
    }
}

static void squash_show_confirmed(Frame *frame, const Frame *confirmed)
{
    SquashFrame *squash = squash_frame(frame);
    squash->call = squash_frame(confirmed)->call;
    squash->call_winner = squash_frame(confirmed)->call_winner;
    squash->called_at = squash_frame(confirmed)->called_at;
}

#define OTHER_FIGURES SQUASH_HALF_Z, SQUASH_HEIGHT, TIN_TOP, SERVICE_LINE, FRONT_OUT_LINE, BACK_OUT_LINE, SHORT_LINE_Z
static const CourtPlan COURT = {{SQUASH_HALF_X, OTHER_FIGURES}}, DOUBLES_COURT = {{DOUBLES_HALF_X, OTHER_FIGURES}};

/* However many flawless players one team has, they win unless the other has one too. */
static Ending doubles_ending(const Setup *setup)
{
    const SeatSetup *seats = setup->seats;
    const bool first = seats[0].flawless || seats[1].flawless, second = seats[2].flawless || seats[3].flawless;
    return first == second ? ENDS_WITH_ONE_LEFT : ENDS_ANYWAY;
}

static Ending open_ending(const Setup *setup)
{
    return setup->options[OPEN_SECONDS] > 0 ? ENDS_ANYWAY : ENDS_NEVER;
}

/* A short match is one game of point-a-rally. */
static void adjust_match(Setup *setup)
{
    if (setup->goal > 0) setup->options[SQUASH_BEST_OF] = setup->options[SQUASH_TRADITIONAL] = 0;
}

/* In the order of their enums, from 1. */
static const char *const CHALLENGES[] = {"coach", "dives", "the_t", "long_rally", "panels", "coins", NULL};
static const char *const OPEN_CHALLENGES[] = {"bricks", NULL};

/* clang-format off */
static const Rules GAMES[] = {
    {.id = GAME_SQUASH_MATCH, .name = "match", .min_seats = 2, .max_seats = 4, .max_balls = 1, .court = &COURT,
     .ending = ENDS_WITH_ONE_LEFT, RULES_FUNCTIONS(squash), .adjust_setup = adjust_match, .counts_games = true,
     .has_athletes = true, .uses_assist = true, .on_time_up = squash_on_time_up, .twists = SQUASH_TWISTS,
     .challenges = CHALLENGES},
    {.id = GAME_DOUBLES, .name = "doubles", .min_seats = 4, .max_seats = 4, .max_balls = 1, .court = &DOUBLES_COURT,
     .ending = ENDS_WITH_ONE_LEFT, RULES_FUNCTIONS(squash), .ending_for = doubles_ending, .has_teams = true,
     .has_athletes = true, .uses_assist = true, .on_time_up = squash_on_time_up, .twists = SQUASH_TWISTS,
     .challenges = CHALLENGES},
    {.id = GAME_OPEN, .name = "open", .min_seats = 1, .max_seats = 4, .max_balls = MAX_BALLS, .court = &COURT,
     .ending = ENDS_NEVER, RULES_FUNCTIONS(open), .ending_for = open_ending, .default_humans = 2,
     .is_short_form = true, .is_sandbox = true, .challenges = OPEN_CHALLENGES},
};

#define MATCH_RULE(key, text) .group = "squash", .name = (key), .label = (text), .games = GAME_BIT(GAME_SQUASH_MATCH)
#define RALLY_RULE(key, text) \
    .group = "squash", .name = (key), .label = (text), .games = GAME_BIT(GAME_SQUASH_MATCH) | GAME_BIT(GAME_DOUBLES)
#define OPEN_RULE(key, text) \
    .group = "squash", .name = (key), .label = (text), .games = GAME_BIT(GAME_OPEN), .is_visible = true
#define METRES(value, least, most, by) \
    REAL_SETTING(value, .low = (least), .high = (most), .step = (by), .unit = UNIT_METRES)
#define ENERGY(value) REAL_SETTING(value, .low = 0, .above_low = true, .high = 1, .step = 0.05)

static const Setting SETTINGS[] = {
    [SQUASH_BEST_OF] = {MATCH_RULE("games", N_("Best of")),
        .kind = SETTING_IS_NUMBER_CHOICE, .initial = 0, .choices = CHOICES({"1", "1"}, {"3", "3"}, {"5", "5"})},
    [SQUASH_BALL] = {RALLY_RULE("ball", N_("Ball")), .about = N_("Blue is the liveliest"),
        CHOICE_SETTING(SQUASH_BALL_BLUE,
            CHOICES({"blue", N_IN("a squash ball", "Blue")}, {"red", N_("Red")}, {"double_yellow", N_("Double yellow")}))},
    [SQUASH_TRADITIONAL] = {MATCH_RULE("scoring", N_("Scoring")),
        .about = N_("Traditional is to 9, and only the server scores"),
        CHOICE_SETTING(0, CHOICES({"point_a_rally", N_("Point a rally")}, {"traditional", N_("Traditional")}))},
    [SQUASH_LETS] = {MATCH_RULE("lets", N_("Lets and strokes")), .about = N_("When off, balls pass through bodies"),
        FLAG_SETTING(false)},
    [SQUASH_STYLE] = {RALLY_RULE("personality", N_("Computer style")),
        CHOICE_SETTING(STYLE_ANY, CHOICES({"any", N_("Any")}, {"retriever", N_("Retriever")},
                                          {"attacker", N_("Attacker")}, {"lobber", N_("Lobber")}))},

    [OPEN_WALLS] = {OPEN_RULE("walls", N_("Walls")), .about = N_("In order: front, right, left, ceiling, back"),
        WHOLE_SETTING(3, .low = 1, .high = ALL_WALLS, .step = 1)},
    [OPEN_WIDTH] = {OPEN_RULE("width", N_("Floor width")), METRES(2 * SQUASH_HALF_X, 3, 16, 0.4)},
    [OPEN_LENGTH] = {OPEN_RULE("length", N_("Floor length")), METRES(2 * SQUASH_HALF_Z, 5, 20, 0.75)},
    [OPEN_HEIGHT] = {OPEN_RULE("height", N_("Wall height")), METRES(SQUASH_HEIGHT, 2, 10, 0.5)},
    [OPEN_LAUNCHER_X] = {OPEN_RULE("launcher_x", N_("Launcher across")), .about = N_("It is kept within the court"),
        METRES(0, -8, 8, 0.5)},
    [OPEN_LAUNCHER_Y] = {OPEN_RULE("launcher_y", N_("Launcher height")), METRES(1, 0.25, 10, 0.25)},
    [OPEN_LAUNCHER_FROM_FRONT] = {OPEN_RULE("launcher_from_front", N_("Launcher from front")), METRES(0, 0, 20, 0.5)},
    [OPEN_GRAVITY] = {OPEN_RULE("gravity", N_("Gravity")),
        REAL_SETTING(GRAVITY, .low = 0.5, .high = 30, .step = 1, .unit = UNIT_ACCELERATION)},
    [OPEN_BALL_ENERGY] = {OPEN_RULE("ball_energy", N_("Ball energy")), .about = N_("The share that every bounce keeps"),
        ENERGY(0.9)},
    [OPEN_WALL_ENERGY] = {OPEN_RULE("wall_energy", N_("Wall energy")), ENERGY(0.9)},
    [OPEN_GROUND_ENERGY] = {OPEN_RULE("ground_energy", N_("Ground energy")), ENERGY(0.8)},
    [OPEN_RACKET_GAIN] = {OPEN_RULE("racket_gain", N_("Racket gain")), .about = N_("Of a racket 60 cm wide"),
        REAL_SETTING(3, .low = 1, .high = 10, .step = 0.5)},
    [OPEN_RESPONSE] = {OPEN_RULE("response", N_("Response")),
        .about = N_("Physical takes pace and spin from the racket's motion"),
        CHOICE_SETTING(RESPONSE_MIXED, CHOICES({"mixed", N_("Mixed")}, {"physical", N_("Physical")}))},
    [OPEN_SPIN] = {OPEN_RULE("spin", N_("Spin")), FLAG_SETTING(false)},
    [OPEN_SECONDS] = {OPEN_RULE("seconds", N_("Time limit")), .about = N_("0 is none"),
        WHOLE_SETTING(0, .low = 0, .high = 3600, .step = 30, .unit = UNIT_SECONDS)},
    [OPEN_MOUSE] = {OPEN_RULE("mouse", N_("Mouse moves")), .about = N_("Which racket follows the mouse"),
        CHOICE_SETTING(0, CHOICES({"none", N_("None")}, {"first", N_("First")}, {"second", N_("Second")},
                                  {"third", N_("Third")}, {"fourth", N_("Fourth")}))},
    [SQUASH_VENUE] = {RALLY_RULE("venue", N_("Venue")), .is_visible = true, .unlocks = (const int[]){0, 0, 35},
        CHOICE_SETTING(SQUASH_VENUE_CLUB,
            CHOICES({"club", N_("The club")}, {"yard", N_("Back yard")}, {"glass", N_("Glass court")}))},
};

static const Setting PLAYER_SETTINGS[] = {
    [OPEN_RACKET_WIDTH] = {.group = "racket", .name = "width", .label = N_("Width"),
        .about = N_("A narrow racket is faster"), .is_visible = true,
        WHOLE_SETTING(80, .low = 30, .high = 120, .step = 10, .unit = UNIT_CENTIMETRES)},
};

static const char *const BOXES[] = {[BOX_LEFT] = "left", [BOX_RIGHT] = "right"};
static const char *const REASONS[] = {
    [CALL_FAULT] = "fault",   [CALL_TIN] = "down",      [CALL_DOWN] = "down",        [CALL_OUT] = "out",
    [CALL_NOT_UP] = "not_up", [CALL_STROKE] = "stroke", [CALL_FRONT_WALL] = "front", [CALL_HIT_PLAYER] = "hit_player",
};

static const char *const STROKES[STROKE_COUNT] = {
    [STROKE_DRIVE] = "drive",         [STROKE_KILL] = "kill", [STROKE_BOAST] = "boast",
    [STROKE_DROP] = "drop",           [STROKE_LOB] = "lob",   [STROKE_CANNONBALL] = "cannonball",
    [STROKE_DEAD_NICK] = "dead_nick",
};
static const char *const DISGUISES[DISGUISE_COUNT] = {
    [DISGUISE_NONE] = "none", [DISGUISE_HOLD] = "hold", [DISGUISE_SWITCH] = "switch"};

static const EventType EVENTS[] = {
    {.kind = EVENT_SERVE, .name = "serve", .fields = {FIELD_SEAT, {.key = "box", .source = FROM_VARIANT, NAMED(BOXES)}}},
    {.kind = EVENT_POINT, .name = "point",
     .fields = {FIELD_SEAT, FIELD_SCORE, {.key = "reason", .source = FROM_CALL, NAMED(REASONS)}}},
    {.kind = EVENT_GAME, .name = "game", .fields = {FIELD_SEAT, {.key = "games", .source = FROM_SCORE}}},
    {.kind = EVENT_LET, .name = "let"},
    {.kind = EVENT_STROKE, .name = "stroke", .is_physical = true, .has_seat = true,
     .fields = {FIELD_SEAT, {.key = "kind", .source = FROM_VARIANT, NAMED(STROKES)},
                {.key = "disguise", .source = FROM_POINTS, NAMED(DISGUISES)}}},
    {.kind = EVENT_NICK, .name = "nick", .fields = {FIELD_SEAT, FIELD_POSITION}, .is_physical = true, .has_seat = true},
    {.kind = EVENT_WRONG_FOOTED, .name = "wrong_foot", .fields = {FIELD_SEAT, FIELD_AGAINST}, .has_seat = true,
     .has_against = true},
    {.kind = EVENT_SQUASH_DIVE, .name = "dive", .fields = {FIELD_SEAT}, .is_physical = true, .has_seat = true},
    {.kind = EVENT_PANEL, .name = "panel", .fields = {FIELD_SEAT, FIELD_POSITION}, .has_seat = true},
    {.kind = EVENT_COIN, .name = "coin", .fields = {FIELD_SEAT, FIELD_POSITION}, .has_seat = true},
    {0},
};
/* clang-format on */

static void build_lab(World *world)
{
    squash_world(world, SQUASH_BALL_DOUBLE_YELLOW);
}

/* Small, fast balls in a closed court are the hardest case for the physics, so this is the one that is timed. */
static const ShotLab SHOT_LAB = {
    .ball = "squash",
    .build_world = build_lab,
    .bench_low = {-3, 0.22, -4.6},
    .bench_high = {3, 5.42, 4.6},
};

const Sport SQUASH_SPORT = {
    .name = "squash",
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
    .settings = SETTINGS,
    .setting_count = COUNT_OF(SETTINGS),
    .player_settings = PLAYER_SETTINGS,
    .player_setting_count = COUNT_OF(PLAYER_SETTINGS),
    .events = EVENTS,
    .walk_frame = squash_walk_frame,
    .calls = KINDS(CALL_FAULT, CALL_FORCED),
    .actions = KINDS(ACTION_SQUASH_HOLD, ACTION_SQUASH_STUMBLE),
    .markers = KINDS(MARKER_TARGET, MARKER_COIN),
    .signatures = {[TRAIT_SPEED] = {"second_wind", N_("Second wind"), N_("Run faster and never stretch, for a while")},
                   [TRAIT_POWER] = {"cannonball", N_("Cannonball"),
                                    N_("A shot that knocks back whoever does not lob it")},
                   [TRAIT_TOUCH] = {"dead_nick", N_("Dead nick"), N_("A drop that dies unless it is volleyed")}},
    .style_setting = &SETTINGS[SQUASH_STYLE],
    .shot_lab = &SHOT_LAB,
    .show_confirmed = squash_show_confirmed,
};
