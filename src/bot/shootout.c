#include "bot/shootout.h"

enum { SPOTS_CONSIDERED = 8 };
static const double NEAR_ENOUGH = 0.3;    /* m */
static const double SECONDS_A_SHOT = 2.6; /* from the catch to the next catch, standing still */
static const int GIVES_UP_AFTER = TICKS(3.5);

static Vec3 any_spot(Random *random)
{
    const Vec3 heading = v3_heading(PI + random_between(random, -1.2, 1.2));
    const double distance = random_chance(random, 0.45) ? THREE_POINT_RADIUS + 0.5 : random_between(random, 2.8, 6);
    return v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
}

/* Points a second. The last shot may still be in the air, so the floor near it counts as frosted. */
static double value_of(const Arcade *arcade, int seat, Vec3 spot)
{
    const Tally *tally = &arcade->tallies[seat];
    const double distance = v3_distance(spot, arcade->shooters[seat].player.position);
    if (tally->tried > 0 && distance < FROST_RADIUS + 2 * NEAR_ENOUGH) return 0;
    for (int i = 0; i < tally->frost_count; i++)
        if (v3_distance(spot, tally->frost[i]) < FROST_RADIUS + NEAR_ENOUGH) return 0;

    const int worth = tally_worth(tally, spot, v3_distance(spot, arcade->bonus) < BONUS_RADIUS - NEAR_ENOUGH);
    return worth / (SECONDS_A_SHOT + greater(legs_seconds_to_cover(SHOOTER_LEGS, distance) - 1, 0));
}

static Vec3 choose_spot(Wits *wits, const Arcade *arcade)
{
    const bool picky = random_chance(&wits->random, wits->skill.guile);
    Vec3 best = picky ? arcade->bonus : any_spot(&wits->random);
    for (int i = 0; i < SPOTS_CONSIDERED && (picky || value_of(arcade, wits->seat, best) == 0); i++) {
        const Vec3 spot = any_spot(&wits->random);
        if (value_of(arcade, wits->seat, spot) > value_of(arcade, wits->seat, best)) best = spot;
    }
    return best;
}

Input shootout_think(ShootoutBot *bot, Wits *wits, const Game *game)
{
    const Shooter *shooter = &game->arcade.shooters[wits->seat];
    if (shooter->stance == STANCE_RISING) {
        bot->has_spot = false;
        return input_moving(V3_ZERO, shooter->stance_ticks + 1 < bot->release_after ? BUTTON_A : 0);
    }
    if (!bot->has_spot) {
        *bot = (ShootoutBot){.has_spot = true, .spot = choose_spot(wits, &game->arcade)};
        bot->release_after = METER_TICKS + wits_mistime(wits);
    }

    const bool arrived =
        v3_distance(shooter->player.position, bot->spot) < NEAR_ENOUGH || ++bot->ticks_on_the_way > GIVES_UP_AFTER;
    const bool set = shooter->stance == STANCE_CARRYING && shooter->stance_ticks >= wits->skill.reaction_ticks;
    const bool shoots = arrived && set && game->match.phase == PHASE_PLAY;
    return wits_steer(wits, arrived ? V3_ZERO : player_wish_to_reach(&shooter->player, SHOOTER_LEGS, bot->spot),
                      shoots ? BUTTON_A : 0);
}
