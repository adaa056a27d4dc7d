/* The bot reads the opponent, runs to the ball, plays the stroke that tactics.c chooses, and returns to the T. */
#include "sports/squash/rules/challenges.h"
#include "sports/squash/rules/tactics.h"

typedef struct {
    int stroke_tick; /* of the last stroke that it has seen; the times below are in ticks after it */
    bool has_read;   /* the ball is its own, and the rest of this group is for it */
    int sets_off_at, prepares_at, dives_at;
    Vec3 misjudged_by;
    ShotPlan plan; /* with no button until it prepares */

    bool anticipates; /* it will move to where the opponent's backswing shows */
    int shown_ticks;  /* for which it has seen that */

    /* Moving averages of the opponents' play. */
    double habits[STROKE_COUNT]; /* the share of each kind of stroke */
    double switching;            /* the share that were switched */
    Vec3 usual_stand;            /* where it has had to run */
    double confidence;           /* from 0 to 1; against a predictable opponent it plays at its best */
} SquashBot;

static const double LEARNING_RATE = 0.2; /* the weight of the last stroke in what it expects of the next */
static const int SERVES_AFTER = TICKS(0.6);
static const double FAST_BALL = 22;           /* m/s off the racket */
static const double NOVICE_EFFORT = 0.72;     /* the share of its top speed at which a novice runs */
static const double FOOLED_BY_DISGUISE = 0.6; /* times DISGUISE_TICKS, added to its reaction */
static const double ANTICIPATION = 0.45;      /* the share of the way to a shown target that it goes */
static const double DEAD_NICK_DEPTH = -2.2, DEAD_NICK_SPREAD = 2; /* to wait for one: a z, and a factor on its x */
static const double CAMPING = 1.5; /* m that it will leave the T by, to wait for a short ball that it is sure of */
static const int SWITCHES_AT = TICKS(0.15); /* before the contact */

/* How well it knows a stroke by now, from 0 to 1. One that is played over and over is read at once. */
static double familiarity(const SquashBot *memory, const Bot *bot, StrokeKind kind)
{
    return ramp(memory->habits[kind], 0.6, 0.85) * ramp(bot->skill.tactics, 0.1, 0.5);
}

static void learn(SquashBot *memory, const Bot *bot, const Squash *squash)
{
    if (squash->stroke > STROKE_LOB) return;
    memory->confidence = 0;
    for (StrokeKind kind = 0; kind <= STROKE_LOB; kind++) {
        memory->habits[kind] = lerp(memory->habits[kind], kind == squash->stroke, LEARNING_RATE / 2);
        memory->confidence += familiarity(memory, bot, kind);
    }
    memory->switching = lerp(memory->switching, squash->disguise == DISGUISE_SWITCH, LEARNING_RATE);
    if (squash->marker.tick > 0)
        memory->usual_stand = v3_lerp(memory->usual_stand, squash->marker.stand, LEARNING_RATE);
}

static void read_stroke(SquashBot *memory, Bot *bot, const Squash *squash)
{
    const Personality *personality = &PERSONALITIES[bot->style];
    const bool fooled = squash->disguise != DISGUISE_NONE && bot->skill.reaction_ticks > 0;
    const double surprise = 1 - familiarity(memory, bot, squash->stroke);
    const double deviation = 0.7 * bot->skill.misjudgement * personality->misjudgement * surprise *
                             v3_length(squash->ball.body.velocity) / FAST_BALL;
    memory->has_read = true;
    memory->sets_off_at = (int)(surprise * (bot->skill.reaction_ticks * personality->reaction +
                                            (fooled ? FOOLED_BY_DISGUISE * DISGUISE_TICKS : 0)));
    memory->misjudged_by.x = random_spread(&bot->random, deviation);
    memory->misjudged_by.z = random_spread(&bot->random, deviation);
    memory->prepares_at = squash->marker.tick - TICKS(lerp(0.45, 0.8, bot->skill.tactics)) + bot_mistime(bot);
    const double least = squash->strikers[bot->seat].stuck ? 0.5 : 0.15;
    const bool dives = random_chance(&bot->random, lerp(least, 1, max(bot->skill.tactics, memory->confidence)));
    memory->dives_at = dives ? memory->sets_off_at : FORECAST_TICKS;
}

static void see_stroke(SquashBot *memory, Bot *bot, const Game *game)
{
    const Squash *squash = squash_state(game);
    if (squash->referee.striker == squash_side_of(game, bot->seat))
        memory->shown_ticks = 0;
    else
        learn(memory, bot, squash);
    memory->stroke_tick = squash->stroke_tick;
    memory->has_read = false;
    memory->plan = (ShotPlan){0};
    memory->anticipates = random_chance(&bot->random, bot->skill.tactics * (1 - 2 * memory->switching));
}

/* With lets on, bodies are solid, so it goes round an opponent who is just ahead. */
static Input run_to(const Bot *bot, const Game *game, Vec3 spot, uint8_t buttons)
{
    const Runner runner = striker_runner(&squash_state(game)->strikers[bot->seat]);
    Vec3 wish = player_wish_to_reach(runner.player, runner.limits, footwork_inside_court(spot, runner.half_x));
    if (squash_has_lets(game)) {
        const Vec3 between =
            v3_sub(tactics_nearest_opponent(game, bot->seat, spot)->player.position, runner.player->position);
        const Vec3 toward = v3_unit_or(between, V3_X);
        if (v3_length(between) < 4 * PLAYER_RADIUS && v3_dot(v3_unit_or(wish, V3_ZERO), toward) > 0.6)
            wish = v3_scale(v3_unit_or(v3_add_scaled(v3_unit_or(v3_across(wish, toward), V3_X), toward, 0.5), toward),
                            v3_length(wish));
    }
    const double effort = PERSONALITIES[bot->style].speed *
                          lerp(NOVICE_EFFORT, 1, max(square(bot->skill.value), BOT_MEMORY(SquashBot, bot)->confidence));
    return bot_steer(bot, v3_limit(wish, effort), buttons);
}

/* With lets on: the place nearest the T that is off the ball's path, and off the opponent's line to the front wall. */
static Vec3 out_of_the_way(const Squash *squash, int now)
{
    const Vec3 stroke = squash->marker.ball;
    Vec3 spot = footwork_nearest_t(V3_ZERO, SQUASH_HALF_X);
    for (int step = 1; step <= 5; step++) {
        spot.x = -sign_of(stroke.x) * 0.45 * step;
        bool clear = stroke.z < spot.z || fabs(stroke.x - spot.x) > 2;
        for (int tick = now; clear && tick < squash->marker.tick; tick++)
            clear = squash->forecast.path[tick].y > PLAYER_HEIGHT ||
                    v3_floor_distance(squash->forecast.path[tick], spot) > 0.7;
        if (clear) break;
    }
    return spot;
}

/* The T, shaded toward where the ball has been going. In doubles it takes the one that its partner leaves free, and a
 * flawless player covers both. */
static Vec3 waiting_place(const SquashBot *memory, const Bot *bot, const Game *game)
{
    const Striker *strikers = squash_state(game)->strikers, *self = &strikers[bot->seat];
    const Vec3 middle = footwork_nearest_t(V3_ZERO, SQUASH_HALF_X);
    const Vec3 from_mate = v3_sub(self->player.position, strikers[mate_of(bot->seat)].player.position);
    const Vec3 t = squash_is_doubles(game) && !self->flawless ? footwork_nearest_t(from_mate, self->half_x) : middle;
    Vec3 shade = v3_scale(v3_sub(memory->usual_stand, middle), max(0.7 * bot->skill.tactics, memory->confidence));
    if (squash_is_doubles(game)) shade.x = 0;
    if (squash_challenge(game) == SQUASH_THE_T || squash_challenge(game) == SQUASH_DIVES) return t;
    return v3_add(t, v3_limit(shade, 0.8 * T_RADIUS + (shade.z < 0 ? CAMPING * memory->confidence : 0)));
}

static bool sees_dead_nick(const Bot *bot, const Game *game, int seat)
{
    const Signature *signature = &game->match.signatures[seat];
    return signature->stage >= SIGNATURE_WINDING_UP && signature->ticks > bot->skill.reaction_ticks &&
           signature_kind(&game->match.setup, seat) == TRAIT_TOUCH;
}

/* A weaker bot waits longer after its shot, and recovers only part of the way. A better one reads a shown backswing,
 * and moves up for a dead nick. */
static Input recover(SquashBot *memory, const Bot *bot, const Game *game, int now)
{
    const Squash *squash = squash_state(game);
    const Striker *self = &squash->strikers[bot->seat];
    const int turn = squash_turn(game);
    if (squash_has_lets(game)) return run_to(bot, game, out_of_the_way(squash, now), 0);
    if (self->ticks_since_stroke < bot->skill.reaction_ticks * (1 - memory->confidence)) return (Input){0};

    if (squash_challenge(game) == SQUASH_COINS && bot->seat < game->match.setup.objective.players)
        return run_to(bot, game, squash->coin, 0);

    Vec3 spot = waiting_place(memory, bot, game), target;
    if (!self->flawless && squash_side_of(game, turn) != squash_side_of(game, bot->seat)) {
        const bool shown = memory->anticipates && rally_shown_target(game, &target);
        memory->shown_ticks = shown ? memory->shown_ticks + 1 : 0;
        if (sees_dead_nick(bot, game, turn))
            spot = v3_lerp(spot, v3(DEAD_NICK_SPREAD * footwork_nearest_t(spot, self->half_x).x, 0, DEAD_NICK_DEPTH),
                           sqrt(bot->skill.tactics));
        else if (shown && memory->shown_ticks > bot->skill.reaction_ticks && target.z < 0)
            spot = v3_lerp(spot, target, ANTICIPATION);
    }
    const bool near_enough = v3_distance(self->player.position, spot) < 1 - max(bot->skill.tactics, memory->confidence);
    return near_enough ? (Input){0} : run_to(bot, game, spot, 0);
}

/* It taps its button, holds it to hide the stroke, and presses again to dive. */
static uint8_t stroke_buttons(SquashBot *memory, Bot *bot, const Game *game, int now)
{
    const Squash *squash = squash_state(game);
    const Striker *self = &squash->strikers[bot->seat];
    ShotPlan *plan = &memory->plan;
    const bool dives = self->must_dive && now >= memory->dives_at;
    if (!plan->button && (now >= memory->prepares_at || dives)) {
        const Intercept intercept = squash_intercept(squash, bot->seat, now);
        *plan = tactics_choose(bot, game, &intercept, memory->confidence);
        return plan->button | (plan->uses_signature ? BUTTON_D : 0);
    }
    if (dives) return plan->button & (uint8_t)~game->match.held[bot->seat];
    return plan->disguise == DISGUISE_HOLD ? plan->button : 0;
}

static Input play_ball(SquashBot *memory, Bot *bot, const Game *game, int now)
{
    const Squash *squash = squash_state(game);
    const Striker *self = &squash->strikers[bot->seat];
    const uint8_t buttons = stroke_buttons(memory, bot, game, now);
    if (!self->stepping_in) return run_to(bot, game, v3_add(squash->marker.stand, memory->misjudged_by), buttons);

    Vec3 aim = memory->plan.aim;
    if (memory->plan.disguise == DISGUISE_SWITCH && self->intercept.tick - now > SWITCHES_AT) aim.x = -aim.x;
    return bot_steer(bot, aim, buttons);
}

static Input serve(Bot *bot, const Match *match)
{
    if (match->phase_ticks != SERVES_AFTER) return (Input){0};
    const bool lobs = random_chance(&bot->random, 0.4) && bot_may_use(bot, BUTTON_C);
    return input_moving(V3_ZERO, lobs || !bot_may_use(bot, BUTTON_A) ? BUTTON_C : BUTTON_A);
}

Input squash_think(Bot *bot, const Game *game)
{
    SquashBot *memory = BOT_MEMORY(SquashBot, bot);
    const Squash *squash = squash_state(game);
    const bool my_turn = squash_turn(game) == bot->seat;
    if (game->match.phase != PHASE_PLAY) return my_turn ? serve(bot, &game->match) : (Input){0};
    if (squash_side_of(game, bot->seat) == NO_SEAT) return (Input){0};

    const int now = squash_ticks_in_flight(game);
    if (memory->stroke_tick != squash->stroke_tick) see_stroke(memory, bot, game);
    if (!my_turn) return recover(memory, bot, game, now);
    if (!memory->has_read) read_stroke(memory, bot, squash);
    if (now > memory->sets_off_at && squash->marker.tick >= 0) return play_ball(memory, bot, game, now);
    if (squash->stroke == STROKE_DEAD_NICK && memory->shown_ticks > 0)
        return run_to(bot, game, squash->marker.stand, 0);
    return squash->strokes == 1 || squash_has_lets(game) ? (Input){0}
                                                         : run_to(bot, game, waiting_place(memory, bot, game), 0);
}
