#include "sports/shootout/rules/sport.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/practice.h"

#include <string.h>

enum {
    SEAT_LETTERS_CHANNEL = 68,
    SEAT_CREDITS_CHANNEL = 71,
    SHOT_CHANNELS = 1200,
    SHOOTOUT_CHANNELS = 1312,
    RACK_CHANNELS = 1360,
    CHANNELS_A_RACK = 16,
    ARC_CHANNELS = 1472,
    CHART_CHANNELS = 1664,
};

static void walk_viewpoint(Walk *walk, Viewpoint *viewpoint, const Frame *frame)
{
    walk_position(walk, &viewpoint->eye);
    walk_real(walk, &viewpoint->yaw, THOUSANDTH / 10, -CHANNEL_MAX_SECONDS, CHANNEL_MAX_SECONDS);
    walk_real(walk, &viewpoint->pitch, THOUSANDTH / 10, -PI, PI);
    walk_real(walk, &viewpoint->lens, THOUSANDTH / 10, frame->game == GAME_CLASSIC ? THOUSANDTH : 0, 10);
}

static void walk_hand_aim(Walk *walk, ShootoutFrame *shootout, const Frame *frame)
{
    double *const figures[] = {&shootout->speed,       &shootout->elevation, &shootout->side,         &shootout->power,
                               &shootout->power_share, &shootout->backspin,  &shootout->release_speed};
    walk_viewpoint(walk, &shootout->eyes, frame);
    walk_viewpoint(walk, &shootout->roof, frame);
    for (int i = 0; i < COUNT_OF(figures); i++)
        walk_real(walk, figures[i], THOUSANDTH / 10, -CHANNEL_MAX_SPEED, CHANNEL_MAX_SPEED);
    WALK_BOOL(walk, shootout->camera_chosen);
    WALK_BOOL(walk, shootout->along_camera);
    walk_position(walk, &shootout->hoop);
    walk_vec3(walk, &shootout->entry, THOUSANDTH, CHANNEL_MAX_SPEED);
    WALK_INT(walk, shootout->arc_count, 0, MAX_ARC_POINTS);
    WALK_INT(walk, shootout->charted, 0, MAX_CHARTED);
}

static void walk_rack(Walk *walk, RackView *rack)
{
    walk_position(walk, &rack->position);
    walk_vec3(walk, &rack->along, THOUSANDTH, 1);
    WALK_INT(walk, rack->size, 0, RACK_BALLS);
    WALK_INT(walk, rack->taken, 0, RACK_BALLS);
    for (int i = 0; i < RACK_BALLS; i++)
        WALK_INT(walk, rack->worth[i], 0, 10);
}

static void walk_charted_shot(Walk *walk, ChartedShot *shot)
{
    double x = shot->x, z = shot->z;
    walk_real(walk, &x, HUNDREDTH, -CHANNEL_MAX_METRES, CHANNEL_MAX_METRES);
    walk_real(walk, &z, HUNDREDTH, -CHANNEL_MAX_METRES, CHANNEL_MAX_METRES);
    *shot = (ChartedShot){.x = (float)x, .z = (float)z, .made = walk_int(walk, shot->made, 0, 1)};
}

static void shootout_walk_frame(Walk *walk, Frame *frame)
{
    ShootoutFrame *shootout = shootout_frame(frame);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        walk_to_seat(walk, seat, SEAT_LETTERS_CHANNEL);
        WALK_INT(walk, shootout->letters[seat], 0, HORSE_LETTERS);
        walk_to_seat(walk, seat, SEAT_CREDITS_CHANNEL);
        walk_count(walk, &shootout->credits[seat]);
        walk_to_seat(walk, seat, SEAT_SPORT_CHANNELS);
        WALK_BOOL(walk, shootout->safe[seat]);
        const Call *call = &frame->seats[seat].call;
        walk_require(walk, call->kind != CALL_LETTER || call->points <= HORSE_LETTERS);
    }
    for (const Marker *marker = frame->markers; marker < frame->markers + frame->marker_count; marker++)
        walk_require(walk, marker->kind != MARKER_FROST || marker->seat != NO_SEAT);
    walk_require(walk, frame->game != GAME_CLASSIC || frame->turn != NO_SEAT);

    walk->next = SHOT_CHANNELS;
    WALK_BOOL(walk, shootout->sudden_death);
    WALK_ENUM(walk, shootout->bar, BAR_COUNT);
    WALK_INT(walk, shootout->stake, 0, HORSE_LETTERS);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        WALK_BOOL(walk, shootout->signature_shot[ball]);
    WALK_ENUM(walk, shootout->venue, SHOOTOUT_VENUE_COUNT);
    walk_real(walk, &shootout->hoop_shift, MILLIMETRE, -BASKETBALL_HALF_Z, BASKETBALL_HALF_Z);

    walk->next = SHOOTOUT_CHANNELS;
    WALK_INT(walk, shootout->rack_count, 0, CONTEST_STATIONS);
    WALK_INT(walk, shootout->money_rack, 0, CONTEST_STATIONS - 1);
    walk_count(walk, &shootout->tie_breaks);
    WALK_ENUM(walk, shootout->called_shot, CALLED_SHOT_COUNT);
    WALK_BOOL(walk, shootout->matching);
    walk_hand_aim(walk, shootout, frame);
    for (int i = 0; i < CONTEST_STATIONS; i++) {
        walk->next = RACK_CHANNELS + i * CHANNELS_A_RACK;
        walk_rack(walk, &shootout->racks[i]);
    }
    walk->next = ARC_CHANNELS;
    for (int i = 0; i < MAX_ARC_POINTS; i++)
        walk_vec3(walk, &shootout->arc[i], 5 * MILLIMETRE, CHANNEL_MAX_METRES);
    walk->next = CHART_CHANNELS;
    for (int i = 0; i < MAX_CHARTED; i++)
        walk_charted_shot(walk, &shootout->chart[i]);
}

static void shootout_show_confirmed(Frame *frame, const Frame *confirmed)
{
    ShootoutFrame *shootout = shootout_frame(frame);
    memcpy(shootout->letters, shootout_frame(confirmed)->letters, sizeof shootout->letters);
    memcpy(shootout->credits, shootout_frame(confirmed)->credits, sizeof shootout->credits);
}

#define RULES_OF(game) .name = #game, .max_balls = 1, .court = &BASKETBALL_COURT, RULES_FUNCTIONS(game)
#define JUMP_SHOT_RULES .uses_assist = true, .has_athletes = true, .max_seats = 4
#define TIMED_RULES JUMP_SHOT_RULES, .min_seats = 1, .ending = ENDS_ANYWAY
#define SANDBOX_RULES .is_sandbox = true, .min_seats = 1
#define TIMED_TWISTS \
    (TWIST_BIT(TWIST_MOON) | TWIST_BIT(TWIST_ICE) | TWIST_BIT(TWIST_TURBO) | TWIST_BIT(TWIST_MOVING_TARGET))

static const char *const ARCADE_CHALLENGES[] = {"warm_up",  "drives",  "blocks",     "fakes",
                                                "shoves",   "tip_ins", "signatures", "round_the_world",
                                                "balloons", "geysers", NULL};
static const char *const HORSE_CHALLENGES[] = {"trick_shots", "bank_run", NULL};

static const Rules GAMES[] = {
    {.id = GAME_ARCADE,
     RULES_OF(arcade),
     TIMED_RULES,
     .twists = TIMED_TWISTS | TWIST_BIT(TWIST_MANY_BALLS),
     .challenges = ARCADE_CHALLENGES},
    {.id = GAME_CONTEST, RULES_OF(contest), TIMED_RULES, .twists = TIMED_TWISTS},
    {.id = GAME_HORSE,
     RULES_OF(horse),
     JUMP_SHOT_RULES,
     .min_seats = 2,
     .ending = ENDS_WITH_ONE_LEFT,
     .challenges = HORSE_CHALLENGES},
    {.id = GAME_CLASSIC, RULES_OF(classic), SANDBOX_RULES, .max_seats = 4, .ending = ENDS_WITH_NONE_LEFT},
    {.id = GAME_PRACTICE, RULES_OF(practice), SANDBOX_RULES, .max_seats = 1, .ending = ENDS_NEVER},
};

/* clang-format off */
static const Setting SETTINGS[] = {
    [SHOOTOUT_VENUE] = {.group = "shootout", .name = "venue", .label = N_("Venue"),
        .about = N_("It changes nothing in play"), .is_visible = true,
        .games = GAME_BIT(GAME_ARCADE) | GAME_BIT(GAME_CONTEST) | GAME_BIT(GAME_HORSE) | GAME_BIT(GAME_CLASSIC) | GAME_BIT(GAME_PRACTICE),
        .unlocks = (const int[SHOOTOUT_VENUE_COUNT]){[SHOOTOUT_ISLAND] = 18},
        CHOICE_SETTING(SHOOTOUT_ARENA, CHOICES({"arena", N_("Arena")}, {"rooftop", N_("Rooftop")}, {"island", N_("Island")}))},
};
/* clang-format on */

/* A plain shot has no name, so its line is as in the logs of older replays. */
static const char *const SHOT_NAMES[SHOT_KIND_COUNT] = {
    [SHOT_BANK] = "bank",         [SHOT_SWISH] = "swish", [SHOT_BOUNCE] = "bounce", [SHOT_FADEAWAY] = "fadeaway",
    [SHOT_NO_METER] = "no_meter", [SHOT_LAYUP] = "layup", [SHOT_DUNK] = "dunk",     [SHOT_TIP] = "tip"};

/* clang-format off */
#define FIELD_SHOT_KIND {.key = "kind", .source = FROM_VARIANT, NAMED(SHOT_NAMES)}
/* clang-format on */
#define CONTACT_EVENT .fields = {FIELD_SEAT, FIELD_AGAINST}, .is_strike = true, .has_seat = true, .has_against = true

static const EventType EVENTS[] = {
    BASKETBALL_EVENTS,
    {.kind = EVENT_LETTER, .name = "letter", .fields = {FIELD_SEAT, {.key = "letters", .source = FROM_POINTS}}},
    {.kind = EVENT_SHOT,
     .name = "shot",
     .fields = {FIELD_SEAT, FIELD_BALL, FIELD_POSITION, FIELD_SHOT_KIND},
     .is_physical = true,
     .is_strike = true,
     .has_seat = true,
     .has_ball = true},
    {.kind = EVENT_SHOT_BLOCKED, .name = "block", CONTACT_EVENT},
    {.kind = EVENT_SHOULDER, .name = "shoulder", CONTACT_EVENT},
    {.kind = EVENT_FAKE, .name = "fake", .fields = {FIELD_SEAT}, .is_physical = true, .has_seat = true},
    {.kind = EVENT_LEAP, .name = "jump", .fields = {FIELD_SEAT}, .is_physical = true, .has_seat = true},
    {.kind = EVENT_BONUS_MOVED, .name = "bonus", .fields = {FIELD_POSITION}},
    {.kind = EVENT_RACK_FILLED, .name = "rack", .fields = {FIELD_POSITION}},
    {.kind = EVENT_SUDDEN_DEATH, .name = "sudden_death", .fields = {FIELD_SCORE}},
    {.kind = EVENT_SHOT_CALLED, .name = "call", .fields = {FIELD_SEAT, FIELD_SHOT_KIND}, .has_seat = true},
    {.kind = EVENT_BALLOON_POPPED, .name = "pop", .fields = {FIELD_SEAT, FIELD_POSITION}, .has_seat = true},
    {.kind = EVENT_GEYSER, .name = "geyser", .fields = {FIELD_POSITION}},
    {0},
};

static bool follow_launch(int *state, Ball *ball, double *seconds)
{
    HoopState hoop_state = (HoopState)*state;
    const bool scored = hoop_follow(&hoop_state, ball, seconds);
    *state = (int)hoop_state;
    return scored;
}

static const ShotLab SHOT_LAB = {
    .ball = "basketball",
    .build_world = basketball_hall_world,
    .follow = follow_launch,
    .score_event = {.kind = EVENT_SHOT_MADE, .name = "basket", .fields = {FIELD_BALL}},
};

const Sport SHOOTOUT_SPORT = {
    .name = "shootout",
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
    .settings = SETTINGS,
    .setting_count = COUNT_OF(SETTINGS),
    .events = EVENTS,
    .walk_frame = shootout_walk_frame,
    .calls = KINDS(CALL_SWISH, CALL_SOAKED),
    .actions = KINDS(ACTION_BLOCK, ACTION_STAGGER),
    .markers = KINDS(MARKER_BONUS, MARKER_BANK_AIM) | KINDS(MARKER_BALLOON, MARKER_GEYSER),
    .signatures[TRAIT_SPEED] = {"rapid_fire", N_("Rapid fire"),
                                N_("Quicker, with no wait for a ball. At horse, three tries")},
    .signatures[TRAIT_POWER] = {"thunder", N_("Thunder"), N_("Double points from any range. At horse, two letters")},
    .signatures[TRAIT_TOUCH] = {"rainbow", N_("Rainbow"), N_("A high shot over any block, which is easy to time")},
    .surface_names = BASKETBALL_SURFACE_NAMES,
    .shot_lab = &SHOT_LAB,
    .show_confirmed = shootout_show_confirmed,
};
