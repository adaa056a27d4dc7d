/* The bot of `arcade`. After each shot it picks the next one, and what to do until the ball comes: run there, guard a
 * rival, or go for a rebound. It answers what a rival starts only after its reaction time. */
#include "engine/match/signature.h"
#include "sports/shootout/rules/arcade.h"
#include "sports/shootout/rules/contact.h"
#include "sports/shootout/rules/shooter_bot.h"

typedef struct {
    int planned_for; /* the number of the shot, from 1, that this plan is for */
    Vec3 spot;
    bool drives, wants_bonus;
    bool guards, shoulders; /* until the ball comes; if it gets the chance */
    int fakes;              /* left to try, if a rival is close enough to block */
    bool faking;
    int late_by;
    int ticks_with_ball;
} Plan;

typedef struct {
    Plan plan;
    bool will_block[MAX_SEATS]; /* decided as each rival starts to rise */
} ArcadeBot;

enum { SPOTS_CONSIDERED = 8 };
static const double SECONDS_PER_SHOT = 2.6; /* from the catch to the next catch, standing still */
static const int GIVES_UP_AFTER = TICKS(2);

/* Chances, which are multiplied by the bot's tactics and temperament. */
static const double GUARDS = 0.5, BLOCKS = 0.7, SHOULDERS = 0.8, FAKES = 0.6, GRUDGE = 0.5;
static const double DRIVES = 0.12; /* for a bot that takes the first shot that it thinks of */

static const double GUARDS_WITHIN = 6, GUARDS_FROM = 1, SHOULDERS_WITHIN = 1.6, REBOUNDS_WITHIN = 4.5; /* m */

/* In points per second. The last shot may still be in the air, so the floor near it counts as frosted. */
static double value_of(const Bot *bot, const Game *game, Vec3 spot)
{
    const Arcade *arcade = arcade_state(game);
    const Tally *tally = &arcade->court.tallies[bot->seat];
    const Shooter *shooter = bot_self(bot, game);
    const Vec3 last = shot_is_drive(shooter->jump.kind) ? UNDER_THE_HOOP : shooter->jump.from;
    if (tally_is_frosted(tally, spot, BOT_NEAR_ENOUGH) ||
        (half_court_has_ball_in(&arcade->court, BALL_SHOT, bot->seat) &&
         v3_distance(spot, last) < FROST_RADIUS + BOT_NEAR_ENOUGH))
        return 0;

    const double window = jump_shot_window(&game->match, bot->seat, SHOT_JUMP, spot, V3_ZERO);
    const double chance = v3_distance(spot, UNDER_THE_HOOP) == 0 ? 1 : bot_chance_within(bot, window);
    const double run = run_seconds(shooter_limits(&game->match, bot->seat), bot_distance_to(bot, game, spot));
    return chance * tally_worth(tally, spot, v3_distance(spot, arcade->bonus) < BONUS_RADIUS - BOT_NEAR_ENOUGH) /
           (SECONDS_PER_SHOT + max(run - 1, 0));
}

static Vec3 choose_spot(Bot *bot, const Game *game)
{
    const bool picky = bot_takes_care(bot);
    const bool drives = random_chance(&bot->random, DRIVES * bot->temperament.boldness);
    Vec3 best = drives ? UNDER_THE_HOOP : picky ? arcade_state(game)->bonus : bot_random_spot(&bot->random);
    double best_value = value_of(bot, game, best);
    for (int i = 0; i < SPOTS_CONSIDERED && ((picky && !drives) || best_value == 0); i++) {
        const Vec3 spot = picky && i == 0 ? UNDER_THE_HOOP : bot_random_spot(&bot->random);
        const double value = value_of(bot, game, spot);
        if (value <= best_value) continue;
        best = spot;
        best_value = value;
    }
    return best;
}

static bool decides_to(Bot *bot, Button button, double chance)
{
    return random_chance(&bot->random, chance * bot->skill.tactics) && bot_may_use(bot, button);
}

/* It fights back harder each time that it is hit. */
static double aggression_of(const Bot *bot, const Game *game)
{
    return bot->temperament.aggression + GRUDGE * half_court(game)->shooters[bot->seat].times_hit;
}

/* In line with a balloon: any, or for a careful bot the nearest. */
static Vec3 choose_balloon(Bot *bot, const Game *game)
{
    static const double DISTANCE = 5; /* m */
    const ArcadeProp *props = arcade_state(game)->props, *best = &props[random_below(&bot->random, ARCADE_PROPS)];
    const bool careful = bot_takes_care(bot);
    for (const ArcadeProp *prop = props; prop < props + ARCADE_PROPS && careful; prop++)
        if (bot_distance_to(bot, game, prop->position) < bot_distance_to(bot, game, best->position)) best = prop;
    const Vec3 outward = v3_unit_or(v3_flat(v3_sub(best->position, UNDER_THE_HOOP)), V3_X);
    return v3_add_scaled(v3_add_scaled(UNDER_THE_HOOP, outward, DISTANCE), v3_cross(outward, V3_UP),
                         random_spread(&bot->random, bot->skill.misjudgement));
}

static void aim_plan(Plan *plan, Bot *bot, const Game *game)
{
    switch (game->match.setup.challenge) {
    case ARCADE_DRIVES: plan->spot = UNDER_THE_HOOP; break;
    case ARCADE_ROUND_THE_WORLD: plan->spot = arcade_state(game)->bonus; break;
    case ARCADE_BALLOONS: plan->spot = choose_balloon(bot, game); break;
    case ARCADE_WARM_UP: plan->spot = bot_random_spot(&bot->random); break;
    default: plan->spot = choose_spot(bot, game); break;
    }
    plan->drives = v3_distance(plan->spot, UNDER_THE_HOOP) == 0;
    plan->wants_bonus = v3_distance(plan->spot, arcade_state(game)->bonus) == 0;
}

static void make_plan(Plan *plan, Bot *bot, const Game *game)
{
    *plan = (Plan){.planned_for = half_court(game)->tallies[bot->seat].tried + 1};
    aim_plan(plan, bot, game);
    plan->guards = decides_to(bot, BUTTON_B, GUARDS * aggression_of(bot, game));
    plan->shoulders = decides_to(bot, BUTTON_C, SHOULDERS * bot->temperament.aggression);
    while (plan->fakes < 2 && decides_to(bot, BUTTON_A, FAKES * bot->temperament.guile))
        plan->fakes++;
    plan->late_by = bot_mistime(bot);
}

/* The nearest rival who is in the game, or NO_SEAT. One with a signature under way counts as nearer. */
static int choose_rival(const Bot *bot, const Game *game)
{
    const HalfCourt *court = half_court(game);
    int best = NO_SEAT;
    double nearest = GUARDS_WITHIN;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        const double urgency = game->match.signatures[seat].stage == SIGNATURE_ARMED ? 0.6 : 1;
        const double distance = shooter_distance(&court->shooters[seat], bot_self(bot, game)) * urgency;
        const bool is_partner = max_int(seat, bot->seat) < game->match.setup.objective.players;
        if (seat == bot->seat || is_partner || distance >= nearest || clock_has_benched(court, &game->match, seat))
            continue;
        best = seat;
        nearest = distance;
    }
    return best;
}

/* It cannot tell a fake from a shot. */
static bool can_block(const Bot *bot, const Shooter *self, const Shooter *rival)
{
    static const double SLIDE_SECONDS = 0.2;
    const bool drives = shot_is_drive(rival->jump.kind);
    const Vec3 mine = v3_add_scaled(self->player.position, self->player.velocity, SLIDE_SECONDS);
    const Vec3 theirs = drives ? v3_lerp(rival->player.position, UNDER_THE_HOOP, 0.6) : rival->player.position;
    return shooter_is_winding_up(rival) && rival->stance_ticks >= max_int(bot->skill.reaction_ticks, FAKE_HOLD_TICKS) &&
           rival->stance_ticks < rival->jump.top_ticks - BLOCK_FROM_TICKS &&
           v3_distance(mine, theirs) < (drives ? DRIVE_BLOCK_REACH : BLOCK_REACH);
}

static bool sees_charge(const Bot *bot, const Shooter *self, const Shooter *rival)
{
    return rival->stance == STANCE_SHOULDERING && rival->stance_ticks >= bot->skill.reaction_ticks &&
           rival->stance_ticks < LUNGE_UNTIL_TICKS && self->safe_ticks == 0 &&
           shooter_distance(self, rival) < 2 * SHOULDERS_WITHIN;
}

/* The button that answers a rival, if any does. */
static Button answer(const ArcadeBot *memory, const Bot *bot, const Game *game, int seat)
{
    const Arcade *arcade = arcade_state(game);
    const Shooter *self = bot_self(bot, game), *rival = &arcade->court.shooters[seat];
    const bool is_near = shooter_distance(self, rival) < SHOULDERS_WITHIN;
    const bool has_signature = game->match.signatures[seat].stage == SIGNATURE_ARMED;
    if (rival->safe_ticks > 0) return 0;
    if (memory->will_block[seat] && !signature_is_armed(&game->match, seat, TRAIT_TOUCH) && can_block(bot, self, rival))
        return BUTTON_B;

    const bool is_target = rival->stance == STANCE_FREE
                               ? v3_length(rival->player.velocity) < 3 &&
                                     (has_signature || half_court_has_ball(&arcade->court, seat) ||
                                      v3_distance(rival->player.position, arcade->bonus) < BONUS_RADIUS)
                               : rival->stance == STANCE_SHOULDERING && rival->stance_ticks >= LUNGE_UNTIL_TICKS;
    const bool has_seen = rival->stance_ticks >= bot->skill.reaction_ticks;
    return memory->plan.shoulders && is_near && is_target && has_seen ? BUTTON_C : 0;
}

/* A ball that has come off the ring nearby, or NO_BALL. */
static int find_rebound(const HalfCourt *court, const Shooter *self)
{
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (contact_is_rebound(court, ball) && court->balls[ball].body.position.y > RIM_TOP &&
            v3_floor_distance(court->balls[ball].body.position, self->player.position) < REBOUNDS_WITHIN)
            return ball;
    return NO_BALL;
}

static Input go_for_rebound(const Bot *bot, const Game *game, const Body *ball)
{
    static const double AHEAD_SECONDS = 0.3;
    const Vec3 soon = v3_flat(v3_add_scaled(ball->position, ball->velocity, AHEAD_SECONDS));
    const bool is_reachable = bot_distance_to(bot, game, soon) < TIP_REACH && ball->velocity.y < 1;
    return is_reachable ? bot_press(bot, game, BUTTON_B) : bot_run_to(bot, game, soon);
}

/* It waits outside the range for the ball, so as to have a run-up. */
static Input drive(const Plan *plan, const Bot *bot, const Game *game)
{
    const Shooter *self = bot_self(bot, game);
    const Vec3 hoop = v3_flat(hoop_position(&game->match, 0));
    const Vec3 out = v3_sub(self->player.position, hoop), away = v3_unit_or(out, V3_X);
    const double speed = -v3_dot(self->player.velocity, away), distance = v3_length(out);
    if (self->ball == NO_BALL || (distance < DRIVE_RANGE - 1 && speed < 1))
        return bot_run_to(bot, game, v3_add_scaled(hoop, away, DRIVE_RANGE + 0.8));
    const bool takes_off = (distance < DRIVE_RANGE - 0.3 && speed > 3) || plan->ticks_with_ball > 2 * GIVES_UP_AFTER;
    return bot_steer(bot, v3_scale(away, -1), takes_off ? bot_press(bot, game, BUTTON_A).buttons : 0);
}

static Input attack(Plan *plan, Bot *bot, const Game *game, const Shooter *rival)
{
    const Arcade *arcade = arcade_state(game);
    const Shooter *self = bot_self(bot, game);
    const bool is_live = game->match.phase == PHASE_PLAY;
    plan->ticks_with_ball += self->ball != NO_BALL && is_live;
    if (plan->wants_bonus && v3_distance(plan->spot, arcade->bonus) > 0 &&
        BONUS_TICKS - arcade->bonus_ticks_left >= bot->skill.reaction_ticks)
        aim_plan(plan, bot, game);
    if (self->ball != NO_BALL && is_live && bot_has_signature(bot, game)) return bot_press(bot, game, BUTTON_D);
    if (plan->drives) return is_live ? drive(plan, bot, game) : (Input){0};

    const double near_enough = plan->wants_bonus ? BONUS_RADIUS - 0.08 : BOT_NEAR_ENOUGH;
    if (bot_distance_to(bot, game, plan->spot) > near_enough && plan->ticks_with_ball < GIVES_UP_AFTER)
        return bot_run_to(bot, game, plan->spot);
    if (!bot_is_set(bot, game)) return (Input){0};
    plan->faking = plan->fakes > 0 && self->safe_ticks == 0 && rival && rival->stance == STANCE_FREE &&
                   shooter_distance(self, rival) < BLOCK_REACH + 0.5;
    return bot_press(bot, game, BUTTON_A);
}

/* Whether it has seen a geyser coming up under a place. */
static bool sees_geyser(const Bot *bot, const Game *game, Vec3 place)
{
    if (game->match.setup.challenge != ARCADE_GEYSERS) return false;
    const ArcadeProp *props = arcade_state(game)->props;
    for (const ArcadeProp *prop = props; prop < props + ARCADE_PROPS; prop++)
        if (prop->ticks >= bot->skill.reaction_ticks && prop->ticks < GEYSER_WARNING_TICKS &&
            v3_distance(prop->position, place) < GEYSER_RADIUS + BOT_NEAR_ENOUGH)
            return true;
    return false;
}

Input arcade_think(Bot *bot, const Game *game)
{
    const Match *match = &game->match;
    if (match->setup.challenge == ARCADE_TIP_INS || arcade_is_feeder(match, match->setup.seat_count - 1))
        return arcade_drill_think(bot, game);
    ArcadeBot *memory = BOT_MEMORY(ArcadeBot, bot);
    Plan *plan = &memory->plan;
    const HalfCourt *court = half_court(game);
    const Shooter *self = bot_self(bot, game);
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        if (court->shooters[seat].stance == STANCE_RISING && court->shooters[seat].stance_ticks == 0)
            memory->will_block[seat] = decides_to(bot, BUTTON_B, BLOCKS * aggression_of(bot, game));
    if (plan->planned_for != court->tallies[bot->seat].tried + 1) make_plan(plan, bot, game);

    if (self->stance == STANCE_RISING && !plan->faking) return bot_hold_shot(self, plan->late_by);
    plan->fakes -= self->stance == STANCE_RISING;
    if (self->stance != STANCE_FREE) return (Input){0};

    if (sees_geyser(bot, game, plan->spot)) aim_plan(plan, bot, game);
    if (sees_geyser(bot, game, self->player.position)) return bot_run_to(bot, game, plan->spot);
    if (match->setup.challenge == ARCADE_BALLOONS && self->ball != NO_BALL && self->ball_ticks == 0)
        aim_plan(plan, bot, game);

    const int seat = match->phase == PHASE_PLAY ? choose_rival(bot, game) : NO_SEAT;
    const Shooter *rival = seat == NO_SEAT ? NULL : &court->shooters[seat];
    if (rival && sees_charge(bot, self, rival)) return bot_steer(bot, v3_cross(rival->player.facing, V3_UP), 0);
    const Button button = rival ? answer(memory, bot, game, seat) : 0;
    if (button) return bot_press(bot, game, button);

    const int rebound = plan->guards ? find_rebound(court, self) : NO_BALL;
    if (rebound != NO_BALL) return go_for_rebound(bot, game, &court->balls[rebound].body);

    /* A rival's signature is always worth trying to stop. */
    const bool guards = rival && rival->safe_ticks == 0 && half_court_has_ball(court, seat) &&
                        (plan->guards || (plan->shoulders && match->signatures[seat].stage == SIGNATURE_ARMED));
    if (!guards || self->ball != NO_BALL) return attack(plan, bot, game, rival);
    const Vec3 side = v3_unit_or(v3_sub(self->player.position, rival->player.position), V3_X);
    return bot_run_to(bot, game, v3_add_scaled(rival->player.position, side, GUARDS_FROM));
}
