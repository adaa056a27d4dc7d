#include "sports/caveman/rules/sport.h"
#include "sports/caveman/rules/match.h"

/* clang-format off */
static const CavemanStats STATS[] = {
    [CAVEMAN_GRUG] = {.name = N_("Grug"), .speed = 3, .shooting = 3, .power = 4, .jumping = 2,
        .temperament = {.boldness = 0.9, .aggression = 1.1, .guile = 0.9}},
    [CAVEMAN_ULA] = {.name = N_("Ula"), .speed = 4, .shooting = 4, .power = 1, .jumping = 3,
        .temperament = {.boldness = 1.2, .aggression = 0.95, .guile = 1.3}},
    [CAVEMAN_REX] = {.name = N_("Rex"), .speed = 2, .shooting = 2, .power = 5, .jumping = 3, .has_claws = true,
        .temperament = {.boldness = 0.8, .aggression = 1.3, .guile = 0.7}},
    [CAVEMAN_TRIXIE] = {.name = N_("Trixie"), .speed = 2, .shooting = 3, .power = 2, .jumping = 5, .has_claws = true,
        .temperament = {.boldness = 0.8, .aggression = 1.1, .guile = 1.1}},
    [CAVEMAN_ZIP] = {.name = N_("Zip"), .speed = 5, .shooting = 1, .power = 2, .jumping = 4, .has_claws = true,
        .temperament = {.boldness = 0.6, .aggression = 1.1, .guile = 1.2}},
    [CAVEMAN_MOG] = {.name = N_("Mog"), .speed = 2, .shooting = 5, .power = 3, .jumping = 2,
        .temperament = {.boldness = 1.4, .aggression = 0.85, .guile = 1.2}},
    [CAVEMAN_AVERAGE] = {.speed = 3, .shooting = 3, .power = 3, .jumping = 3,
        .temperament = {.boldness = 1, .aggression = 1, .guile = 1}},
};
/* clang-format on */

const CavemanStats *caveman_stats(CavemanCharacter character)
{
    assert(character <= CAVEMAN_AVERAGE);
    return &STATS[character];
}

Vec3 tar_pit(int number)
{
    assert(number >= 0 && number < TAR_PITS);
    static const Vec3 PITS[TAR_PITS] = {{-8, 0, -3.6}, {-2.6, 0, 2.4}, {2.6, 0, -2.4}, {8, 0, 3.6}};
    return PITS[number];
}

const Tribe *tribe_on_rung(int rung)
{
    assert(rung >= 1 && rung <= RUNGS);
    static const Tribe TRIBES[RUNGS] = {
        {.name = N_("Mud Puddlers"), .members = {CAVEMAN_GRUG, CAVEMAN_MOG}, .terrain = TERRAIN_TAR},
        {.name = N_("Cold Feet"), .members = {CAVEMAN_ULA, CAVEMAN_ZIP}, .terrain = TERRAIN_ICE},
        {.name = N_("Fern Stompers"), .members = {CAVEMAN_TRIXIE, CAVEMAN_GRUG}, .terrain = TERRAIN_TAR},
        {.name = N_("Icicle Fangs"), .members = {CAVEMAN_ZIP, CAVEMAN_MOG}, .terrain = TERRAIN_ICE},
        {.name = N_("Lava Lords"), .members = {CAVEMAN_REX, CAVEMAN_ULA}, .terrain = TERRAIN_VOLCANO},
    };
    return &TRIBES[rung - 1];
}

enum { CAVEMAN_CHANNELS = 1168, PROP_CHANNELS = 1184, CHANNELS_A_PROP = 12 };

static void walk_seat(Walk *walk, CavemanSeat *caveman, const SeatView *seat)
{
    BoxScore *box = &caveman->box;
    int *const counts[] = {&box->points,   &box->made,    &box->tried,  &box->threes, &box->dunks,
                           &box->rebounds, &box->assists, &box->steals, &box->blocks, &box->knock_downs};
    walk_share(walk, &caveman->turbo);
    WALK_BOOL(walk, caveman->sprinting);
    WALK_BOOL(walk, caveman->immune);
    WALK_ENUM(walk, caveman->weapon, WEAPON_COUNT);
    for (int i = 0; i < COUNT_OF(counts); i++)
        walk_count(walk, counts[i]);

    const Call *call = &seat->call;
    walk_require(walk, seat->player.style < (seat->player.action == ACTION_ATTACK ? (int)WEAPON_COUNT : DUNK_COUNT));
    walk_require(walk, call->kind != CALL_DUNK || call->points < DUNK_COUNT);
    walk_require(walk, (call->kind != CALL_ARMED && call->kind != CALL_KNOCKED_DOWN) || call->points < WEAPON_COUNT);
}

static void caveman_walk_frame(Walk *walk, Frame *frame)
{
    CavemanFrame *caveman = caveman_frame(frame);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        walk_to_seat(walk, seat, SEAT_SPORT_CHANNELS);
        walk_seat(walk, &caveman->cavemen[seat], &frame->seats[seat]);
    }
    walk->next = CAVEMAN_CHANNELS;
    WALK_ENUM(walk, caveman->terrain, TERRAIN_COUNT);
    WALK_INT(walk, caveman->rung, 0, RUNGS);
    WALK_INT(walk, caveman->quarter, 1, 100);
    walk_seconds(walk, &caveman->shot_clock);
    walk_seat_or_none(walk, &caveman->holder, frame);
    walk_share(walk, &caveman->chance);
    WALK_ENUM(walk, caveman->lane, LANE_COUNT);
    walk_seat_or_none(walk, &caveman->lane_guard, frame);
    walk_require(walk, caveman->lane == LANE_FAR || caveman->holder != NO_SEAT);
    walk_require(walk, caveman->lane != LANE_SHUT || caveman->lane_guard != NO_SEAT);
    for (Board *board = caveman->boards; board < caveman->boards + TEAMS; board++) {
        walk_count(walk, &board->broken_ticks);
        WALK_INT(walk, board->mending_ticks, 0, MENDING_TICKS);
    }
    for (int i = 0; i < MAX_PROPS; i++) {
        Prop *prop = &caveman->props[i];
        walk->next = PROP_CHANNELS + i * CHANNELS_A_PROP;
        WALK_ENUM(walk, prop->kind, PROP_KINDS);
        WALK_ENUM(walk, prop->weapon, WEAPON_COUNT);
        walk_seat_or_none(walk, &prop->seat, frame);
        walk_position(walk, &prop->position);
        walk_vec3(walk, &prop->velocity, HUNDREDTH, CHANNEL_MAX_SPEED);
        WALK_INT(walk, prop->ticks_left, -CHANNEL_MAX_COUNT, CHANNEL_MAX_COUNT);
    }
}

static void caveman_blend(Frame *frame, const Frame *from, double share)
{
    for (int i = 0; i < MAX_PROPS; i++) {
        const Prop *before = &caveman_frame(from)->props[i];
        Prop *prop = &caveman_frame(frame)->props[i];
        if (prop->kind == before->kind && prop->ticks_left < before->ticks_left)
            prop->position = v3_lerp(before->position, prop->position, share);
    }
}

static void caveman_show_confirmed(Frame *frame, const Frame *confirmed)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_frame(frame)->cavemen[seat].box = caveman_frame(confirmed)->cavemen[seat].box;
}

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

/* A tribe that shares a character with the players sends the next free one instead. */
static void seat_tribe(int rung, Level levels[MAX_SEATS], Look looks[MAX_SEATS])
{
    unsigned taken = 1U << looks[0].character | 1U << looks[1].character;
    for (int member = 0; member < 2; member++) {
        int character = (int)tribe_on_rung(rung)->members[member];
        while (taken >> character & 1)
            character = (character + 1) % CHARACTER_COUNT;
        taken |= 1U << character;
        looks[2 + member].character = character;
        levels[2 + member] = (Level)(LEVEL_EASY + (rung - member) / 2);
    }
}

static void use_tribes_court(Setup *setup)
{
    setup->options[CAVEMAN_TERRAIN] = tribe_on_rung(setup_rung(setup))->terrain;
}

static const Ladder LADDER = {
    .rung = &SETTINGS[CAVEMAN_RUNG], .opponent_name = tribe_name, .seat_opponents = seat_tribe};

#define CAVEMAN_RULES                                                                                  \
    .min_seats = 4, .max_seats = 4, .max_balls = 1, .court = &BASKETBALL_COURT, .ending = ENDS_ANYWAY, \
    RULES_FUNCTIONS(caveman), .on_time_up = caveman_stop_play, .has_teams = true

/* In the order of Challenge. */
static const char *const CHALLENGE_NAMES[CHALLENGE_COUNT] = {"fast_break", "jump_shots", "dribbler",  "alley_oops",
                                                             "on_fire",    "shooter",    "driver",    "rebounds",
                                                             "eggs",       "boulders",   "hot_spots", "armoury"};

static const Rules GAMES[] = {
    {.id = GAME_CAVEMAN,
     .name = "match",
     CAVEMAN_RULES,
     .twists = TWIST_BIT(TWIST_MOON) | TWIST_BIT(TWIST_BOUNCY) | TWIST_BIT(TWIST_ICE) | TWIST_BIT(TWIST_TURBO),
     .challenges = CHALLENGE_NAMES},
    {.id = GAME_LADDER, .name = "ladder", CAVEMAN_RULES, .adjust_setup = use_tribes_court, .ladder = &LADDER},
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

/* clang-format off */
static const EventType EVENTS[] = {
    BASKETBALL_EVENTS,
    {.kind = EVENT_QUARTER, .name = "quarter", .fields = {{.key = "quarter", .source = FROM_POINTS}}},
    {.kind = EVENT_PASS, .name = "pass", .fields = {FIELD_SEAT}, .is_physical = true},
    {.kind = EVENT_STEAL, .name = "steal", .fields = {FIELD_SEAT, FIELD_AGAINST}},
    {.kind = EVENT_BLOCK, .name = "block", .fields = {FIELD_SEAT, FIELD_AGAINST}, .is_physical = true,
     .has_against = true},
    {.kind = EVENT_REBOUND, .name = "rebound", .fields = {FIELD_SEAT}},
    {.kind = EVENT_DUNK, .name = "dunk", .fields = {FIELD_SEAT, {.key = "kind", .source = FROM_CALL, NAMED(ALLEY_OOP)},
     {.key = "kind", .source = FROM_POINTS, NAMED(DUNKS)}}, .is_physical = true, .has_seat = true},
    {.kind = EVENT_GOALTEND, .name = "goaltend", .fields = {FIELD_SEAT, FIELD_POINTS, FIELD_SCORE, FIELD_AGAINST}},
    {.kind = EVENT_SHOT_CLOCK, .name = "shot_clock", .fields = {FIELD_SEAT}},
    {.kind = EVENT_PICK_UP, .name = "pick_up",
     .fields = {FIELD_SEAT, {.key = "weapon", .source = FROM_POINTS, NAMED(WEAPONS)}}},
    {.kind = EVENT_KNOCK_DOWN, .name = "knock_down",
     .fields = {FIELD_SEAT, FIELD_AGAINST, {.key = "weapon", .source = FROM_POINTS, NAMED(WEAPONS)}},
     .is_physical = true, .is_strike = true},
    {.kind = EVENT_CRASH, .is_physical = true},
    {.kind = EVENT_BOARD_BROKEN, .name = "board_broken", .fields = {FIELD_SEAT}, .is_physical = true,
     .is_strike = true, .has_seat = true},
    {.kind = EVENT_BOARD_MENDED, .is_physical = true},
    {.kind = EVENT_DUNK_STOPPED, .name = "dunk_stopped", .fields = {FIELD_SEAT, FIELD_AGAINST}, .is_physical = true},
    {.kind = EVENT_TAKE_OFF, .is_physical = true},
    {.kind = EVENT_EGG_TAKEN, .name = "egg", .fields = {FIELD_SEAT}},
    {.kind = EVENT_EGG_HATCHED},
    {0},
};
/* clang-format on */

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
    .calls = KINDS(CALL_SWISH, CALL_LATE) | KINDS(CALL_DUNK, CALL_BOARD_BROKEN),
    .actions = KINDS(ACTION_REACH, ACTION_DOWN),
    .surface_names = BASKETBALL_SURFACE_NAMES,
    .character_setting = &PLAYER_SETTINGS[CAVEMAN_CHARACTER],
    .blend = caveman_blend,
    .show_confirmed = caveman_show_confirmed,
};
