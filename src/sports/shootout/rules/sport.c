#include "sports/shootout/rules/sport.h"

#include "sports/basketball/rules/hoop.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/classic.h"
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/hand_aim_bot.h"
#include "sports/shootout/rules/horse.h"
#include "sports/shootout/rules/jump_shot_bot.h"
#include "sports/shootout/rules/practice.h"

#define RULES_OF(game)                                                                                     \
    .name = #game, .max_balls = 1, .court = &BASKETBALL_COURT, .start = game##_start, .step = game##_step, \
    .draw = game##_draw, .hash = game##_hash, .think = game##_think

static const Rules GAMES[] = {
    {.id = GAME_ARCADE, RULES_OF(arcade), .uses_assist = true, .min_seats = 1, .max_seats = 4, .ending = ENDS_ANYWAY},
    {.id = GAME_CONTEST, RULES_OF(contest), .uses_assist = true, .min_seats = 1, .max_seats = 4, .ending = ENDS_ANYWAY},
    {.id = GAME_HORSE,
     RULES_OF(horse),
     .uses_assist = true,
     .min_seats = 2,
     .max_seats = 4,
     .ending = ENDS_WITH_ONE_LEFT},
    {.id = GAME_CLASSIC, RULES_OF(classic), .min_seats = 1, .max_seats = 4, .ending = ENDS_WITH_NONE_LEFT},
    {.id = GAME_PRACTICE, RULES_OF(practice), .min_seats = 1, .max_seats = 1, .ending = ENDS_NEVER},
};

static const EventType EVENTS[] = {
    BASKETBALL_EVENTS,
    {.kind = EVENT_LETTER, .name = "letter", .fields = {FIELD_SEAT, {.key = "letters", .source = FROM_POINTS}}},
    {0},
};

static bool follow_launch(int *state, Ball *ball, double *seconds)
{
    Passage passage = (Passage)*state;
    const bool scored = hoop_follow(&passage, ball, seconds);
    *state = (int)passage;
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
    .events = EVENTS,
    .walk_frame = shootout_walk_frame,
    .calls = KINDS(CALL_SWISH, CALL_LETTER),
    .markers = KINDS(MARKER_BONUS, MARKER_FROST),
    .surface_names = BASKETBALL_SURFACE_NAMES,
    .shot_lab = &SHOT_LAB,
    .show_confirmed = shootout_show_confirmed,
};
