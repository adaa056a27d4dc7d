#include "sports/squash/rules/tactics.h"

#include "sports/squash/rules/challenges.h"

const Personality PERSONALITIES[STYLE_COUNT] = {
    [STYLE_ANY] = {.reaction = 1, .speed = 1, .misjudgement = 1, .risk = 1, .lobbing = 0.04},
    [STYLE_RETRIEVER] = {.reaction = 0.9, .speed = 1, .misjudgement = 1, .risk = 0.7, .lobbing = 0.06},
    [STYLE_ATTACKER] = {.reaction = 1, .speed = 0.97, .misjudgement = 1.05, .risk = 1.4, .lobbing = 0},
    [STYLE_LOBBER] = {.reaction = 1, .speed = 1, .misjudgement = 0.9, .risk = 1, .lobbing = 0.35},
};

/* An intercept's cost, up to which it is a ball to attack, and from which it is trouble. */
static const double COMFORTABLE = 0.65, TROUBLE = 1.3;
static const double ATTACK_DEPTH = 1.6;                  /* the z up to which an attack is worth its risk */
static const double KILL_DEPTH = -0.4, KILL_RANGE = 1.3; /* a kill from further forward comes back to the T */
static const double OPENING_CHANCE = 2.5;                /* times its risk: how often it attacks an opening */
static const double HOLD_CHANCE = 0.3, SWITCH_CHANCE = 0.4, BOAST_CHANCE = 0.2;
static const double CROSS_COURT_ROOM = 1.5; /* m */
static const double CLUMSIEST = 0.75;       /* how often the weakest bot goes for what an objective counts */
static const Vec3 FORWARD = {0, 0, -1};

const Striker *tactics_nearest_opponent(const Game *game, int seat, Vec3 place)
{
    const Squash *squash = squash_state(game);
    const int side = 1 - squash_side_of(game, seat);
    const Striker *first = &squash->strikers[squash->seats[side]];
    if (!squash_is_doubles(game)) return first;
    const Striker *second = &squash->strikers[squash->seats[side + TEAMS]];
    return v3_distance(second->player.position, place) < v3_distance(first->player.position, place) ? second : first;
}

/* How far the opponents are from where a stroke would land. */
static double room_for(const Bot *bot, const Game *game, StrokeKind kind, double side)
{
    const Vec3 target = stroke_target(kind, side, squash_half_x(game));
    return v3_distance(tactics_nearest_opponent(game, bot->seat, target)->player.position, target);
}

/* A deep shot across the court passes the T, where it may be volleyed, so it needs more room than a straight one. */
static Vec3 open_side(const Bot *bot, const Game *game, StrokeKind kind, Vec3 ball)
{
    const double straight = kind == STROKE_DRIVE ? CROSS_COURT_ROOM * sign_of(ball.x) : 0;
    return v3(sign_of(room_for(bot, game, kind, 1) - room_for(bot, game, kind, -1) + straight), 0, 0);
}

/* A lob buys time, takes the sting out of a cannonball, and runs down a second wind. */
static bool needs_lob(const Game *game, const Striker *self, const Striker *opponent, const Intercept *intercept)
{
    return intercept->cost > TROUBLE || self->shaken || self->footing != FOOTING_STEADY ||
           squash_state(game)->stroke == STROKE_CANNONBALL || (opponent->second_wind && !self->second_wind);
}

static StrokeKind choose_kind(Bot *bot, const Game *game, const Intercept *intercept, bool tactical, double confidence)
{
    const Personality *personality = &PERSONALITIES[bot->style];
    const Striker *self = &squash_state(game)->strikers[bot->seat];
    const Striker *opponent = tactics_nearest_opponent(game, bot->seat, v3(0, 0, -SQUASH_HALF_Z));
    const double depth = intercept->ball.z, roll = random_between(&bot->random, 0, 1);
    const double risk = bot->skill.risk * personality->risk *
                        sqrt(bot->temperament.boldness * bot->temperament.aggression) * (1 + confidence);
    if (tactical && needs_lob(game, self, opponent, intercept)) return STROKE_LOB;

    const bool at_ease = intercept->cost < COMFORTABLE || self->second_wind;
    const bool opening = at_ease && self->attacks_in_a_row < 2 && depth < ATTACK_DEPTH + confidence / 2 &&
                         opponent->player.position.z > min(depth, 0);
    const double urge = !tactical                             ? risk
                        : !opening                            ? 0
                        : self->second_wind || self->flawless ? 1
                                                              : OPENING_CHANCE * risk;
    if (roll < urge) {
        if (!tactical && random_chance(&bot->random, BOAST_CHANCE)) return STROKE_BOAST;
        return (tactical && fabs(depth - KILL_DEPTH) > KILL_RANGE) || random_chance(&bot->random, 0.5) ? STROKE_DROP
                                                                                                       : STROKE_KILL;
    }
    return roll > 1 - personality->lobbing ? STROKE_LOB : STROKE_DRIVE;
}

/* The nearest thing to a stroke among those whose buttons it may use. */
static StrokeKind allowed_kind(const Bot *bot, StrokeKind kind)
{
    if (kind == STROKE_DROP) return bot_may_use(bot, BUTTON_B) ? kind : STROKE_KILL;
    if (kind == STROKE_LOB) return bot_may_use(bot, BUTTON_C) ? kind : STROKE_DRIVE;
    return bot_may_use(bot, BUTTON_A) ? kind : kind == STROKE_DRIVE ? STROKE_LOB : STROKE_DROP;
}

/* A switch needs an opponent who is off the T, or will leave it. */
static Disguise choose_disguise(Bot *bot, const Game *game, const Intercept *intercept)
{
    if (intercept->cost > COMFORTABLE) return DISGUISE_NONE;
    const double roll = random_between(&bot->random, 0, 1) / sqrt(bot->temperament.guile);
    const bool off_t = !striker_is_set(tactics_nearest_opponent(game, bot->seat, V3_ZERO));
    if (roll < SWITCH_CHANCE * (off_t ? 1 : 0.4)) return DISGUISE_SWITCH;
    return roll < SWITCH_CHANCE + HOLD_CHANCE ? DISGUISE_HOLD : DISGUISE_NONE;
}

/* A dead nick is best from near the front with the opponent behind, and a second wind once it is tiring. */
static bool suits_signature(const Bot *bot, const Game *game, const Intercept *intercept)
{
    const Striker *self = &squash_state(game)->strikers[bot->seat];
    const Striker *opponent = tactics_nearest_opponent(game, bot->seat, v3(0, 0, -SQUASH_HALF_Z));
    const Trait kind = signature_kind(&game->match.setup, bot->seat);
    if (kind == TRAIT_SPEED) return striker_tiredness(self) > 0.1 || intercept->cost > TROUBLE;
    return intercept->reachable && intercept->ball.z < ATTACK_DEPTH &&
           (kind == TRAIT_POWER || opponent->player.position.z > 0);
}

/* What the Tour's objective asks of its next stroke. */
typedef struct {
    StrokeKind kind; /* STROKE_COUNT for any */
    double side;     /* 0 for either */
    Disguise disguise;
    bool signature;
} Task;

static Task task_for(Bot *bot, const Game *game, const Intercept *intercept)
{
    static const StrokeKind FOR_ROW[PANEL_ROWS] = {
        [ROW_LOW] = STROKE_KILL, [ROW_MIDDLE] = STROKE_DRIVE, [ROW_HIGH] = STROKE_LOB};
    const Objective *objective = &game->match.setup.objective;
    const Panels panels = squash_state(game)->panels;
    Task task = {.kind = STROKE_COUNT};
    if (objective->measure != MEASURE_COUNT || bot->seat >= objective->players ||
        !random_chance(&bot->random, lerp(CLUMSIEST, 1, bot->skill.tactics)))
        return task;
    task.signature = objective->counted == EVENT_SIGNATURE;
    if (objective->counted == EVENT_NICK && intercept->ball.z < ATTACK_DEPTH) task.kind = STROKE_DROP;
    if (objective->counted == EVENT_STROKE && objective->value != ANY_VALUE) {
        task.kind = objective->source == FROM_VARIANT ? (StrokeKind)objective->value : STROKE_DRIVE;
        if (objective->source == FROM_POINTS) task.disguise = (Disguise)objective->value;
    }
    if (squash_challenge(game) == SQUASH_LONG_RALLY) task.kind = STROKE_DRIVE;
    if (squash_challenge(game) == SQUASH_THE_T || squash_challenge(game) == SQUASH_DIVES)
        task.kind = STROKE_LOB; /* for time */
    for (int panel = 0; panel < panels_count(panels); panel++) {
        if (!panel_is_lit(panels, panel) || task.side * intercept->ball.x > 0) continue; /* straight is surer */
        task.kind = FOR_ROW[panel / panels.columns];
        task.side = sign_of(panel_centre(panels, panel, 1).x);
    }
    return task;
}

ShotPlan tactics_choose(Bot *bot, const Game *game, const Intercept *intercept, double confidence)
{
    if (squash_is_coach(game, bot->seat)) return (ShotPlan){.button = BUTTON_A};
    const Task task = task_for(bot, game, intercept);
    const bool tactical = random_chance(&bot->random, max(bot->skill.tactics, confidence));
    const StrokeKind kind = allowed_kind(
        bot, task.kind != STROKE_COUNT ? task.kind : choose_kind(bot, game, intercept, tactical, confidence));
    ShotPlan plan = {.button = kind == STROKE_LOB ? BUTTON_C : kind == STROKE_DROP ? BUTTON_B : BUTTON_A};
    plan.uses_signature = signature_is_ready(&game->match, bot->seat) && bot_may_use(bot, BUTTON_D) &&
                          (!tactical || task.signature || suits_signature(bot, game, intercept));
    if (tactical || task.disguise == DISGUISE_SWITCH) plan.aim = open_side(bot, game, kind, intercept->ball);
    if (task.side != 0) plan.aim.x = task.side;
    if (task.kind != STROKE_COUNT)
        plan.disguise = task.disguise;
    else if (tactical && kind != STROKE_LOB && intercept->ball.z < ATTACK_DEPTH)
        plan.disguise = choose_disguise(bot, game, intercept);
    if (kind == STROKE_KILL) plan.aim = v3_add(plan.aim, FORWARD);
    if (kind == STROKE_BOAST) plan.aim = V3_Z;
    return plan;
}
