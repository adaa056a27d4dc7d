#include "engine/entity/player.h"
#include "sports/sample/race.h"

enum { SPOTS_TO_WIN = 3 };

static const RunLimits RUN = {.top_speed = 6, .acceleration = 25};
static const double SPOT_RADIUS = 0.5;

typedef struct {
    Player runners[MAX_SEATS];
    Vec3 spot;
} Race;

static void move_spot(Game *game)
{
    const double x = random_between(&game->match.random, -RACE_HALF_FLOOR, RACE_HALF_FLOOR);
    const double z = random_between(&game->match.random, -RACE_HALF_FLOOR, RACE_HALF_FLOOR);
    GAME_STATE(Race, game)->spot = v3(x, 0, z);
}

static void race_start(Game *game)
{
    for (int seat = 0; seat < game->match.setup.seat_count; seat++)
        GAME_STATE(Race, game)->runners[seat] = player_at(v3(seat - 1.5, 0, 0), V3_Z);
    move_spot(game);
    match_enter(&game->match, PHASE_PLAY);
}

static void race_step(Game *game, const Controls controls[], StepContext step)
{
    Match *match = &game->match;
    Race *race = GAME_STATE(Race, game);
    for (int seat = 0; seat < match->setup.seat_count && match->phase == PHASE_PLAY; seat++) {
        Player *runner = &race->runners[seat];
        player_run(runner, RUN, controls[seat].move);
        player_turn(runner, runner->velocity);
        player_confine(runner, v3(-RACE_HALF_FLOOR, 0, -RACE_HALF_FLOOR), v3(RACE_HALF_FLOOR, 0, RACE_HALF_FLOOR));
        if (v3_length(v3_sub(runner->position, race->spot)) > SPOT_RADIUS) continue;

        match->score[seat]++;
        match_report_score(match, (Event){.kind = EVENT_SPOT_REACHED, .seat = seat, .position = race->spot}, step);
        move_spot(game);
        if (match->score[seat] == SPOTS_TO_WIN) match_finish(match, match->score, step);
    }
}

static void race_draw(const Game *game, Frame *frame)
{
    const Race *race = GAME_STATE(Race, game);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        frame->seats[seat].player = player_view(&race->runners[seat]);
        match_show_result(&game->match, seat, &frame->seats[seat].player);
    }
    ADD_MARKER(frame, .kind = MARKER_STAND, .position = race->spot, .radius = SPOT_RADIUS, .remaining = 1);
}

static void race_hash(Hash *hash, const Game *game)
{
    const Race *race = GAME_STATE(Race, game);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        player_hash(hash, &race->runners[seat]);
    hash_vec3(hash, race->spot);
}

static Input race_think(Bot *bot, const Game *game)
{
    const Race *race = GAME_STATE(Race, game);
    return bot_steer(bot, player_wish_to_reach(&race->runners[bot->seat], RUN, race->spot), 0);
}

static const CourtPlan FLOOR = {{RACE_HALF_FLOOR}};

static const Rules GAMES[] = {{.id = GAME_RACE,
                               .name = "race",
                               .min_seats = 2,
                               .max_seats = MAX_SEATS,
                               .max_balls = 1,
                               .court = &FLOOR,
                               RULES_FUNCTIONS(race)}};

static const EventType EVENTS[] = {{.kind = EVENT_SPOT_REACHED, .name = "spot", .fields = {FIELD_SEAT, FIELD_SCORE}},
                                   {0}};

const Sport RACE_SPORT = {.name = "race", .games = GAMES, .game_count = COUNT_OF(GAMES), .events = EVENTS};
