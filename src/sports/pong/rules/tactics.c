#include "sports/pong/rules/tactics.h"

/* A bot's misjudgement is for a ball this fast. With craft it has less, and least for one that comes straight. */
static const double FAST_BALL = 15, SLANTED = 0.6; /* m/s; sideways speed as a share of the whole */
static const double STRAIGHT_ERROR = 0.12, SLANTED_ERROR = 0.55, HOOK_ERROR = 0.45; /* shares of it */
static const int HOOK_READING_TICKS = TICKS(0.1);                                   /* it waits to see the bend */

static const double WIDEST_AIM = 0.78, AIM_CAUTION = 1.6;           /* the latter in standard deviations of its error */
static const double FRESH = 0.5, WORN_OUT = 0.6, WANTS_REST = 0.25; /* fatigue */
static const double STEERING_GAIN = 1.6, KEYS_GAIN = 2.2;           /* 1/m */
static const double HABIT_RATE = 0.3, SAME_SLANT = 0.09, LEAST_SURPRISE = 0.1;
static const int BRUSH_TICKS = TICKS(0.05), DASH_LEAD_TICKS = TICKS(0.3);
static const double DRILL_DASH_GAP = 2;                             /* m */
static const double SIGNATURE_RATE = 1.2, EAGER_SIGNATURE_RATE = 8; /* tries a second, for a novice and for hard */

/* How often it uses what a practised player knows: never up to `easy`, and always at `hard`. */
static double craft_of(const Bot *bot)
{
    return ramp(bot->skill.tactics, 0.1, 0.7);
}

/* A player who keeps smashing at one angle is read sooner and better. This multiplies the delay and the error. */
static double surprise_of(const Tactics *tactics, const Bot *bot, PongShot shot, int hitter)
{
    if (!pong_shot_is_fast(shot) || hitter == NO_SEAT) return 1;
    return lerp(1, LEAST_SURPRISE, sqrt(craft_of(bot)) * ramp(tactics->sameness[hitter], 0.25, 0.6));
}

int tactics_reading_ticks(const Tactics *tactics, const Bot *bot, PongShot shot, int hitter)
{
    const int ticks = (int)(bot->skill.reaction_ticks * surprise_of(tactics, bot, shot, hitter));
    return ticks + (shot == PONG_HOOK && ticks > 0 ? HOOK_READING_TICKS : 0);
}

static Vec3 multiply_parts(Vec3 a, Vec3 b)
{
    return v3(a.x * b.x, a.y * b.y, a.z * b.z);
}

/* Only the parts along which the paddle moves. */
static Vec3 sideways(const Stance *stance, Vec3 v)
{
    return multiply_parts(v, v3(stance->reach.x > 0, stance->reach.y > 0, stance->reach.z > 0));
}

static double slant_of(const Stance *stance, Sighting ball)
{
    return v3_length(sideways(stance, ball.velocity)) / v3_length(ball.velocity);
}

static double deviation_for(const Bot *bot, const Stance *stance, Sighting ball)
{
    const double speed = v3_length(ball.velocity);
    const double slant = ramp(slant_of(stance, ball), 0, SLANTED);
    const double share = lerp(1, lerp(STRAIGHT_ERROR, SLANTED_ERROR, slant), sqrt(craft_of(bot)));
    return bot->skill.misjudgement * speed / FAST_BALL * (share + HOOK_ERROR * ramp(ball.spin, 0, HOOK_SPIN / 2));
}

/* A catch answers a cannonball, runs down an overdrive's clock and gives a rest. A counter is cheaper than a block. */
static uint8_t choose_button(Bot *bot, const Match *match, const Stance *stance, PongShot incoming)
{
    const bool is_attacked = pong_shot_is_fast(incoming);
    const double care = is_attacked ? craft_of(bot) : min(craft_of(bot), bot->skill.tactics);
    if (stance->drill_button == BUTTON_C || (stance->drill_button == BUTTON_A && stance->moves->fatigue < WANTS_REST))
        return stance->drill_button;
    if (stance->rival == NO_SEAT) return 0;
    if (!random_chance(&bot->random, care))
        return random_chance(&bot->random, bot->skill.risk * bot->temperament.boldness) ? BUTTON_A : 0;

    const double fatigue = stance->moves->fatigue;
    const bool can_finish = stance->rival_moves->fatigue > max(WORN_OUT, fatigue);
    const bool needs_catch = incoming == PONG_CANNON || signature_is_armed(match, stance->rival, TRAIT_SPEED) ||
                             (fatigue > (is_attacked ? WANTS_REST : FRESH) && !can_finish);
    if (match->signatures[bot->seat].stage >= SIGNATURE_WINDING_UP) return 0;
    if (needs_catch && bot_may_use(bot, BUTTON_C) && moves_can_catch(stance->moves, match)) return BUTTON_C;
    return is_attacked || can_finish || fatigue < FRESH * lerp(1, bot->temperament.aggression, 0.3) ? BUTTON_A : 0;
}

static void learn_habits(Tactics *tactics, const Stance *stance, Sighting ball)
{
    const Vec3 arrival = sideways(stance, v3_sub(ball.position, stance->middle));
    const double weight = v3_dot(tactics->struck_at, tactics->struck_at);
    const double miss = v3_dot(arrival, tactics->struck_at) - tactics->habit * weight;
    tactics->habit = clamp(tactics->habit + HABIT_RATE * miss / (weight + 2), -1, 1);
    if (!pong_shot_is_fast(ball.shot) || ball.hitter == NO_SEAT) return;

    const double slant = slant_of(stance, ball);
    const bool is_same = fabs(slant - tactics->last_slant[ball.hitter]) < SAME_SLANT;
    tactics->sameness[ball.hitter] = lerp(tactics->sameness[ball.hitter], is_same, HABIT_RATE);
    tactics->last_slant[ball.hitter] = slant;
}

void tactics_plan(Tactics *tactics, Bot *bot, const Match *match, const Stance *stance, Sighting ball)
{
    Plan *plan = &tactics->plan;
    if (!plan->coming) {
        const double deviation = deviation_for(bot, stance, ball) * surprise_of(tactics, bot, ball.shot, ball.hitter);
        plan->error.x = random_spread(&bot->random, deviation);
        plan->error.y = random_spread(&bot->random, 0.7 * deviation);
        plan->error.z = plan->error.x;
        const bool aims = stance->rival != NO_SEAT && random_chance(&bot->random, craft_of(bot));
        plan->aim_share = aims ? clamp(1 - AIM_CAUTION * deviation, 0, WIDEST_AIM) : 0;
        if (stance->must_aim) plan->aim_share = clamp(1 - AIM_CAUTION * deviation, WIDEST_AIM / 2, WIDEST_AIM);
        plan->brushes = aims && random_chance(&bot->random, bot->skill.risk * bot->temperament.guile);
        plan->dashes = random_chance(&bot->random, craft_of(bot)) && bot_may_use(bot, BUTTON_B);
        plan->button = choose_button(bot, match, stance, ball.shot);
        plan->lead = PRESS_WINDOW_TICKS / 2 - bot_mistime(bot);
        learn_habits(tactics, stance, ball);
    }
    plan->coming = true;
    plan->arrival_tick = match->tick + ball.ticks;
    plan->arrival = v3_add(ball.position, sideways(stance, plan->error));
}

/* Whether the paddle would fall short of the ball along some axis. */
static bool is_out_of_reach(const Stance *stance, Vec3 ball, double range)
{
    const Vec3 gap = sideways(stance, v3_sub(ball, stance->position)), sure = v3_scale(stance->reach, 0.75);
    return max(max(fabs(gap.x) - sure.x, fabs(gap.y) - sure.y), fabs(gap.z) - sure.z) > range;
}

/* The wind-up must be over before the ball arrives, so it starts as the ball leaves or while it is far off. */
static bool wants_signature(const Plan *plan, Bot *bot, const Match *match, const Stance *stance)
{
    if (!signature_is_ready(match, bot->seat) || stance->rival == NO_SEAT) return false;
    const bool is_drill = stance->drill_button == BUTTON_D;
    if (!is_drill && plan->coming && plan->arrival_tick - match->tick < SIGNATURE_WIND_UP) return false;
    const bool is_worth_it = is_drill || stance->moves->fatigue + stance->rival_moves->fatigue > FRESH;
    const double rate = is_worth_it ? lerp(SIGNATURE_RATE, EAGER_SIGNATURE_RATE, craft_of(bot))
                                    : SIGNATURE_RATE * square(1 - craft_of(bot));
    return random_chance(&bot->random, rate * TICK_SECONDS);
}

Input tactics_play(Tactics *tactics, Bot *bot, const Match *match, const Stance *stance)
{
    const Plan *plan = &tactics->plan;
    const Moves *moves = stance->moves;
    uint8_t buttons = wants_signature(plan, bot, match, stance) ? BUTTON_D : 0;
    if (moves->hold_ticks > 0)
        return bot_steer(bot, v3_limit(v3_scale(v3_sub(stance->open_aim, moves->aim), 4), 1), buttons);

    const double speed = moves_agility(moves, match, bot->seat).speed;
    if (!plan->coming) {
        tactics->struck_at = match->phase == PHASE_PLAY ? stance->facing_paddle : V3_ZERO;
        const Vec3 home = v3_add_scaled(stance->middle, tactics->struck_at, 0.8 * tactics->habit);
        const Vec3 wish = v3_scale(sideways(stance, v3_sub(home, stance->position)), craft_of(bot) / speed);
        return bot_steer(bot, v3_limit(wish, 1), buttons);
    }

    /* A brush moves the paddle away from the side that the ball is sent to, which bends it further that way. */
    const int ticks = plan->arrival_tick - match->tick;
    const double limit = plan->aim_share * (plan->brushes ? 0.8 : 1);
    const Vec3 aim = v3(clamp(stance->open_aim.x, -limit, limit), clamp(stance->open_aim.y, -limit, limit),
                        clamp(stance->open_aim.z, -limit, limit));
    const Vec3 gap =
        sideways(stance, v3_sub(v3_sub(plan->arrival, multiply_parts(aim, stance->reach)), stance->position));
    Vec3 wish = v3_scale(gap, (bot->skill.uses_keys ? KEYS_GAIN : STEERING_GAIN) / min(speed, 1));
    if (plan->brushes && ticks < BRUSH_TICKS) wish = v3_sub(wish, v3_unit_or(aim, V3_ZERO));

    if (ticks == plan->lead) buttons |= plan->button;
    if (stance->drill_button == BUTTON_B && moves_can_dash(moves) && v3_length(gap) > DRILL_DASH_GAP)
        buttons |= BUTTON_B;
    if (plan->dashes && ticks < DASH_LEAD_TICKS && moves_can_dash(moves) &&
        is_out_of_reach(stance, plan->arrival, stance->top_speed * speed * max_int(ticks, 0) * TICK_SECONDS))
        buttons |= BUTTON_B;
    return bot_steer(bot, v3_limit(wish, 1), buttons);
}
