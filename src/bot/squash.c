#include "bot/squash.h"

static const Vec3 THE_T = {0, 0, 0.9};
static const int SERVES_AFTER = TICKS(0.8);
static const double FAST_BALL = 22; /* m/s off the racket */

static void choose_stroke(SquashBot *bot, Wits *wits, const Singles *singles)
{
    const Vec3 ball = singles->marker.ball, opponent = singles->strikers[1 - wits->seat].player.position;
    const bool crafty = random_chance(&wits->random, wits->skill.guile);
    const bool bold = random_chance(&wits->random, wits->skill.risk * (ball.z < opponent.z ? 1.7 : 0.5));
    const bool comfortable = singles->marker.cost < 0.8;
    const double dice = random_between(&wits->random, 0, 1);

    bot->button = BUTTON_A;
    bot->aim = crafty ? v3(-sign_of(opponent.x), 0, 0) : V3_ZERO;
    if (bold && (comfortable || !crafty)) {
        bot->aim = dice < 0.8 ? v3_add(bot->aim, v3(0, 0, -1)) : V3_Z; /* a kill or a boast */
    } else if (ball.z < lesser(opponent.z, 0.5) && dice < lerp(0.15, 0.7, wits->skill.guile)) {
        bot->button = BUTTON_B;
    } else if (dice > (!comfortable && ball.z < 0 ? 0.5 : 0.92)) {
        bot->button = BUTTON_C;
    }
}

static void read_stroke(SquashBot *bot, Wits *wits, const Singles *singles)
{
    const double deviation = wits->skill.misjudgement * v3_length(singles->ball.body.velocity) / FAST_BALL;
    bot->stroke_tick = singles->stroke_tick;
    bot->misjudged_by.x = random_spread(&wits->random, deviation * 0.7);
    bot->misjudged_by.z = random_spread(&wits->random, deviation * 0.7);
    bot->prepare_at = singles->marker.tick - TICKS(lerp(0.3, 0.7, wits->skill.guile)) + wits_mistime(wits);
    choose_stroke(bot, wits, singles);
}

static Input run_to(const Wits *wits, const Singles *singles, Vec3 spot, uint8_t buttons)
{
    const Player *player = &singles->strikers[wits->seat].player;
    return wits_steer(wits, player_wish_to_reach(player, striker_legs(singles->strokes), spot), buttons);
}

static Input serve(Wits *wits, const Match *match)
{
    if (match->phase_ticks != SERVES_AFTER) return (Input){0};
    return input_moving(V3_ZERO, random_chance(&wits->random, 0.4) ? BUTTON_C : BUTTON_A);
}

Input squash_think(SquashBot *bot, Wits *wits, const Game *game)
{
    const Singles *singles = &game->singles;
    const bool my_turn = singles_turn(game) == wits->seat;
    const int since_stroke = game->match.tick - singles->stroke_tick;
    if (game->match.phase != PHASE_PLAY) return my_turn ? serve(wits, &game->match) : (Input){0};
    if (my_turn && bot->stroke_tick != singles->stroke_tick) read_stroke(bot, wits, singles);

    /* A weaker player admires the shot before getting back, and then only part of the way. */
    const Vec3 position = singles->strikers[wits->seat].player.position;
    if (!my_turn || since_stroke <= wits->skill.reaction_ticks || singles->marker.tick < 0) {
        const bool watching = my_turn ? singles->strokes == 1 : since_stroke < wits->skill.reaction_ticks;
        const bool near_enough = v3_distance(position, THE_T) < 1 - wits->skill.guile;
        return watching || near_enough ? (Input){0} : run_to(wits, singles, THE_T, 0);
    }

    const uint8_t buttons = since_stroke >= bot->prepare_at ? bot->button : 0;
    if (singles->strikers[wits->seat].stepping_in) return wits_steer(wits, bot->aim, buttons);
    return run_to(wits, singles, footwork_inside_court(v3_add(singles->marker.stand, bot->misjudged_by)), buttons);
}
