#include "sports/caveman/rules/sport.h"

#include "sports/caveman/rules/bot.h"
#include "sports/caveman/rules/match.h"

/* clang-format off */
#define BOTH_GAMES (GAME_BIT(GAME_CAVEMAN) | GAME_BIT(GAME_LADDER))

static const Setting SETTINGS[] = {
    [CAVEMAN_TERRAIN] = {.group = "caveman", .name = "court", .label = N_("Court"),
        .about = N_("Falling rocks, sliding, or sticky tar"), .games = GAME_BIT(GAME_CAVEMAN), .is_visible = true,
        CHOICE_SETTING(TERRAIN_VOLCANO,
            CHOICES({"volcano", N_("Volcano")}, {"ice", N_("Ice")}, {"tar", N_("Tar")}, {"any", N_("Any")}))},
    [CAVEMAN_QUARTER_SECONDS] = {.group = "caveman", .name = "quarter_seconds", .label = N_("Quarters of"),
        .games = BOTH_GAMES, WHOLE_SETTING(90, .low = 15, .high = 300, .step = 15, .unit = UNIT_SECONDS)},
    [CAVEMAN_CATCH_UP] = {.group = "caveman", .name = "catch_up", .label = N_("Catch-up help"),
        .about = N_("The team that is behind shoots better"), .games = BOTH_GAMES, FLAG_SETTING(true)},
    [CAVEMAN_RUNG] = {.group = "caveman", .name = "rung", .about = "The next tribe of the ladder",
        WHOLE_SETTING(1, .low = 1, .high = RUNGS, .step = 1)},
};

static const Setting PLAYER_SETTINGS[] = {
    [CAVEMAN_CHARACTER] = {.group = "player", .name = "caveman", .label = N_("Character"),
        .about = N_("In caveman basketball"),
        CHOICE_SETTING(0, CHOICES({"grug", N_("Grug")}, {"ula", N_("Ula")}, {"rex", N_("Rex")},
                                  {"trixie", N_("Trixie")}, {"zip", N_("Zip")}, {"mog", N_("Mog")}))},
    [CAVEMAN_AUTO_TURBO] = {.group = "player", .name = "auto_turbo", .label = N_("Automatic turbo"),
        .about = N_("Sprints whenever there is turbo to spare"), .games = BOTH_GAMES, FLAG_SETTING(false)},
};
/* clang-format on */

static const char *tribe_name(int rung)
{
    return tribe_on_rung(rung)->name;
}

/* Nobody meets themselves: a tribe that shares a character with the players sends the next one instead. */
static void seat_tribe(int rung, Level levels[MAX_SEATS], Look looks[MAX_SEATS])
{
    unsigned taken = 1U << looks[0].character | 1U << looks[1].character;
    for (int member = 0; member < 2; member++) {
        int character = (int)tribe_on_rung(rung)->folk[member];
        while (taken >> character & 1)
            character = (character + 1) % CHARACTER_COUNT;
        taken |= 1U << character;
        looks[2 + member].character = character;
        levels[2 + member] = (Level)(LEVEL_EASY + (rung - member) / 2);
    }
}

static void visit_tribe(Setup *setup)
{
    setup->options[CAVEMAN_TERRAIN] = tribe_on_rung(setup_rung(setup))->terrain;
}

static const Ladder LADDER = {
    .rung = &SETTINGS[CAVEMAN_RUNG], .opponent_name = tribe_name, .seat_opponents = seat_tribe};

#define CAVEMAN_RULES                                                                                                 \
    .min_seats = 4, .max_seats = 4, .max_balls = 1, .court = &BASKETBALL_COURT, .ending = ENDS_ANYWAY,                \
    .start = caveman_start, .step = caveman_step, .draw = caveman_draw, .hash = caveman_hash, .think = caveman_think, \
    .has_teams = true

static const Rules GAMES[] = {
    {.id = GAME_CAVEMAN, .name = "match", CAVEMAN_RULES},
    {.id = GAME_LADDER, .name = "ladder", CAVEMAN_RULES, .adjust_setup = visit_tribe, .ladder = &LADDER},
};

static const char *const ALLEY_OOP[] = {[CALL_ALLEY_OOP] = "alley_oop"};
static const char *const DUNKS[DUNK_COUNT] = {[DUNK_JAM] = "jam",
                                              [DUNK_TWO_HANDS] = "two_hands",
                                              [DUNK_WINDMILL] = "windmill",
                                              [DUNK_SPIN] = "spin",
                                              [DUNK_SOMERSAULT] = "somersault"};
static const char *const WEAPONS[WEAPON_COUNT] = {[WEAPON_FISTS] = "fists",
                                                  [WEAPON_CLAWS] = "claws",
                                                  [WEAPON_CLUB] = "club",
                                                  [WEAPON_BOULDER] = "boulder",
                                                  [WEAPON_SLING] = "slingshot"};

static const EventType EVENTS[] = {
    BASKETBALL_EVENTS,
    {.kind = EVENT_QUARTER, .name = "quarter", .fields = {{.key = "quarter", .source = FROM_POINTS}}},
    {.kind = EVENT_PASS, .name = "pass", .fields = {FIELD_SEAT}, .is_physical = true},
    {.kind = EVENT_STEAL, .name = "steal", .fields = {FIELD_SEAT, FIELD_AGAINST}},
    {.kind = EVENT_BLOCK, .name = "block", .fields = {FIELD_SEAT, FIELD_AGAINST}, .is_physical = true},
    {.kind = EVENT_REBOUND, .name = "rebound", .fields = {FIELD_SEAT}},
    {.kind = EVENT_DUNK,
     .name = "dunk",
     .fields = {FIELD_SEAT,
                {.key = "kind", .source = FROM_CALL, NAMED(ALLEY_OOP)},
                {.key = "kind", .source = FROM_POINTS, NAMED(DUNKS)}},
     .is_physical = true,
     .has_seat = true},
    {.kind = EVENT_GOALTEND, .name = "goaltend", .fields = {FIELD_SEAT, FIELD_POINTS, FIELD_SCORE, FIELD_AGAINST}},
    {.kind = EVENT_SHOT_CLOCK, .name = "shot_clock", .fields = {FIELD_SEAT}},
    {.kind = EVENT_PICK_UP,
     .name = "pick_up",
     .fields = {FIELD_SEAT, {.key = "weapon", .source = FROM_POINTS, NAMED(WEAPONS)}}},
    {.kind = EVENT_KNOCK_DOWN,
     .name = "knock_down",
     .fields = {FIELD_SEAT, FIELD_AGAINST, {.key = "weapon", .source = FROM_POINTS, NAMED(WEAPONS)}},
     .is_physical = true,
     .is_strike = true},
    {.kind = EVENT_CRASH, .is_physical = true},
    {0},
};

const Sport CAVEMAN_SPORT = {
    .name = "caveman",
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
    .settings = SETTINGS,
    .setting_count = COUNT_OF(SETTINGS),
    .player_settings = PLAYER_SETTINGS,
    .player_setting_count = COUNT_OF(PLAYER_SETTINGS),
    .events = EVENTS,
    .walk_frame = caveman_walk_frame,
    .calls = KINDS(CALL_SWISH, CALL_LATE) | KINDS(CALL_DUNK, CALL_KNOCKED_DOWN),
    .actions = KINDS(ACTION_REACH, ACTION_DOWN),
    .surface_names = BASKETBALL_SURFACE_NAMES,
    .character_setting = &PLAYER_SETTINGS[CAVEMAN_CHARACTER],
    .blend = caveman_blend,
    .show_confirmed = caveman_show_confirmed,
};
