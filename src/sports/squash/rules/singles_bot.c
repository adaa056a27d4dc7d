/* The squash bot runs to the ball, plays away from its opponent, and returns to the T. */
#include "sports/squash/rules/singles.h"

typedef struct {
    int stroke_tick; /* of the opponent's stroke that the plan below is for */
    Vec3 misjudged_by;
    int prepare_at; /* ticks after that stroke */
    uint8_t button;
    Vec3 aim;
    Vec3 home_offset; /* a moving average of where it has had to run, from the T */
} SquashBot;

static const Vec3 THE_T = {0, 0, 0.9};
static const double LEARNING_RATE = 0.3; /* the weight of the last stroke in what it expects of the next */
static const int SERVES_AFTER = TICKS(0.8);
static const double FAST_BALL = 22; /* m/s off the racket */

/* Factors on its level's reaction time, speed, misjudgement and risk, and how often it lobs. */
typedef struct {
    double reaction, speed, misjudgement, risk, lobbing;
} Personality;

static const Personality PERSONALITIES[STYLE_COUNT] = {
    [STYLE_ANY] = {.reaction = 1, .speed = 1, .misjudgement = 1, .risk = 1, .lobbing = 0.08},
    [STYLE_RETRIEVER] = {.reaction = 0.9, .speed = 1, .misjudgement = 1, .risk = 0.55, .lobbing = 0.08},
    [STYLE_ATTACKER] = {.reaction = 1, .speed = 0.94, .misjudgement = 1.05, .risk = 1.6, .lobbing = 0.03},
    [STYLE_LOBBER] = {.reaction = 1.05, .speed = 0.96, .misjudgement = 0.9, .risk = 0.9, .lobbing = 0.4},
};

static const Player *opponent_of(const Singles *singles, int seat)
{
    return &singles->strikers[singles->seats[singles->seats[0] == seat]].player;
}

static void choose_stroke(SquashBot *memory, Bot *bot, const Singles *singles)
{
    const Vec3 ball = singles->marker.ball, opponent = opponent_of(singles, bot->seat)->position;
    const Personality *personality = &PERSONALITIES[bot->style];
    const bool tactical = random_chance(&bot->random, bot->skill.tactics);
    const bool bold =
        random_chance(&bot->random, bot->skill.risk * personality->risk * (ball.z < opponent.z ? 1.7 : 0.5));
    const bool comfortable = singles->marker.cost < 0.8;
    const bool opening = comfortable && ball.z < 1.5 && v3_floor_distance(opponent, v3(0, 0, -2)) > 2.8;
    const double roll = random_between(&bot->random, 0, 1);

    memory->button = BUTTON_A;
    memory->aim = tactical ? v3(-sign_of(opponent.x), 0, 0) : V3_ZERO;
    const bool fresh = singles->strikers[bot->seat].fatigue < EXHAUSTED_AT;
    if (bold && fresh && (opening || !tactical)) {
        memory->aim = roll < 0.8 ? v3_add(memory->aim, v3(0, 0, -1)) : V3_Z; /* a kill or a boast */
    } else if (opponent.z > 0.3 && ball.z < min(opponent.z, 1.5) && roll < lerp(0.15, 0.7, bot->skill.tactics)) {
        memory->button = BUTTON_B;
    } else if (roll > (!comfortable && ball.z < 0 ? 0.5 : 1 - personality->lobbing)) {
        memory->button = BUTTON_C;
    }
}

static void read_stroke(SquashBot *memory, Bot *bot, const Singles *singles)
{
    const double deviation = bot->skill.misjudgement * PERSONALITIES[bot->style].misjudgement *
                             v3_length(singles->ball.body.velocity) / FAST_BALL;
    memory->stroke_tick = singles->stroke_tick;
    memory->misjudged_by.x = random_spread(&bot->random, deviation * 0.7);
    memory->misjudged_by.z = random_spread(&bot->random, deviation * 0.7);
    memory->prepare_at = singles->marker.tick - TICKS(lerp(0.3, 0.7, bot->skill.tactics)) + bot_mistime(bot);
    if (singles->strokes > 1 && singles->marker.tick > 0)
        memory->home_offset = v3_lerp(memory->home_offset, v3_sub(singles->marker.stand, THE_T), LEARNING_RATE);
    choose_stroke(memory, bot, singles);
}

/* With lets on, bodies are solid, so it goes round an opponent who is just ahead. */
static Input run_to(const Bot *bot, const Game *game, Vec3 spot, uint8_t buttons)
{
    const Striker *striker = &singles_state(game)->strikers[bot->seat];
    Vec3 wish = player_wish_to_reach(&striker->player, striker_run_limits(striker), spot);
    const Vec3 between = v3_sub(opponent_of(singles_state(game), bot->seat)->position, striker->player.position);
    const Vec3 toward = v3_unit_or(between, V3_X);
    if (setup_flag(&game->match.setup, SQUASH_LETS) && v3_length(between) < 4 * PLAYER_RADIUS &&
        v3_dot(v3_unit_or(wish, V3_ZERO), toward) > 0.6)
        wish = v3_scale(v3_unit_or(v3_add_scaled(v3_unit_or(v3_across(wish, toward), V3_X), toward, 0.5), toward),
                        v3_length(wish));
    return bot_steer(bot, v3_limit(wish, PERSONALITIES[bot->style].speed), buttons);
}

/* With lets on: the place nearest the T that is off the ball's path, and off the opponent's line to the front wall. */
static Vec3 out_of_the_way(const Singles *singles, int now)
{
    const Vec3 stroke = singles->marker.ball;
    Vec3 spot = THE_T;
    for (int step = 1; step <= 5; step++) {
        spot.x = -sign_of(stroke.x) * 0.45 * step;
        bool clear = stroke.z < spot.z || fabs(stroke.x - spot.x) > 2;
        for (int tick = now; clear && tick < singles->marker.tick; tick++)
            clear = singles->forecast.path[tick].y > PLAYER_HEIGHT ||
                    v3_floor_distance(singles->forecast.path[tick], spot) > 0.7;
        if (clear) break;
    }
    return spot;
}

static Input serve(Bot *bot, const Match *match)
{
    if (match->phase_ticks != SERVES_AFTER) return (Input){0};
    return input_moving(V3_ZERO, random_chance(&bot->random, 0.4) ? BUTTON_C : BUTTON_A);
}

Input singles_think(Bot *bot, const Game *game)
{
    SquashBot *memory = BOT_MEMORY(SquashBot, bot);
    const Singles *singles = singles_state(game);
    const bool my_turn = singles_turn(game) == bot->seat;
    const int reaction_ticks = (int)(bot->skill.reaction_ticks * PERSONALITIES[bot->style].reaction);
    const int since_stroke = game->match.tick - singles->stroke_tick;
    if (game->match.phase != PHASE_PLAY) return my_turn ? serve(bot, &game->match) : (Input){0};
    if (my_turn && memory->stroke_tick != singles->stroke_tick) read_stroke(memory, bot, singles);

    /* A weaker bot waits longer after its shot, and recovers only part of the way to the T. */
    const Vec3 position = singles->strikers[bot->seat].player.position;
    if (!my_turn || since_stroke <= reaction_ticks || singles->marker.tick < 0) {
        const bool watching = my_turn ? singles->strokes == 1 : since_stroke < reaction_ticks;
        if (setup_flag(&game->match.setup, SQUASH_LETS) && !my_turn)
            return run_to(bot, game, out_of_the_way(singles, since_stroke), 0);
        const Vec3 home = v3_add_scaled(THE_T, memory->home_offset, 0.7 * bot->skill.tactics);
        const bool near_enough = v3_distance(position, home) < 1 - bot->skill.tactics;
        return watching || near_enough ? (Input){0} : run_to(bot, game, home, 0);
    }

    const uint8_t buttons = since_stroke >= memory->prepare_at ? memory->button : 0;
    if (singles->strikers[bot->seat].stepping_in) return bot_steer(bot, memory->aim, buttons);
    return run_to(bot, game, footwork_inside_court(v3_add(singles->marker.stand, memory->misjudged_by)), buttons);
}
