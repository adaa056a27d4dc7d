/* The bot of `contest`. Between shots it weighs the racks: a careless one by distance alone, and a careful one by
 * points for its time, and by what it can take from a rival whose signature is under way. */
#include "sports/shootout/rules/contest.h"
#include "sports/shootout/rules/shooter_bot.h"

typedef struct {
    int planned_for; /* the number of the shot, from 1, that this plan is for */
    int station, late_by;
} ContestBot;

static const double SECONDS_PER_SHOT = 1.6;
static const double RAID_WORTH = 1.4; /* a factor on the rack of a rival with a signature */

static double value_of(const Bot *bot, const Game *game, int station, bool careful)
{
    const Contest *contest = contest_state(game);
    const Match *match = &game->match;
    const Vec3 spot = contest_spot(station);
    const int size = contest_rack_size(station), taken = contest->racks[station].taken;
    const double distance = bot_distance_to(bot, game, spot);
    const double run = distance < RACK_REACH ? 0 : run_seconds(shooter_limits(match, bot->seat), distance);
    if (taken == size) return 0;
    if (!careful) return 1 / (1 + run);

    double points = 0, share = 1, factor = 1;
    for (int ball = taken; ball < size; ball++)
        points += contest_worth(contest, station, ball);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (seat == bot->seat || v3_distance(contest->court.shooters[seat].player.position, spot) > RACK_REACH)
            continue;
        share *= max(1 - run / SECONDS_PER_SHOT / (size - taken), 0) / 2;
        if (match->signatures[seat].stage == SIGNATURE_ARMED) factor = RAID_WORTH;
    }
    const double window = jump_shot_window(match, bot->seat, SHOT_JUMP, spot, V3_ZERO);
    return factor * bot_chance_within(bot, window) * share * points /
           (run + share * (size - taken) * SECONDS_PER_SHOT + TICK_SECONDS);
}

static int choose_station(Bot *bot, const Game *game)
{
    const bool careful = bot_takes_care(bot);
    double values[CONTEST_STATIONS];
    int best = 0;
    for (int station = 0; station < CONTEST_STATIONS; station++) {
        const double whim = random_between(&bot->random, 1, 1.05);
        values[station] = whim * value_of(bot, game, station, careful);
        if (values[station] > values[best]) best = station;
    }
    return best;
}

Input contest_think(Bot *bot, const Game *game)
{
    ContestBot *memory = BOT_MEMORY(ContestBot, bot);
    const Contest *contest = contest_state(game);
    const Shooter *self = bot_self(bot, game);
    const int shot = contest->court.tallies[bot->seat].tried + 1;
    if (self->stance == STANCE_RISING) return bot_hold_shot(self, memory->late_by);
    if (memory->planned_for != shot) {
        *memory = (ContestBot){.planned_for = shot, .station = choose_station(bot, game)};
        memory->late_by = bot_mistime(bot);
    }
    if (half_court_has_ball(&contest->court, bot->seat)) {
        if (bot_has_signature(bot, game)) return bot_press(bot, game, BUTTON_D);
        return bot_is_set(bot, game) ? bot_press(bot, game, BUTTON_A) : (Input){0};
    }

    const bool checks_rack = game->match.tick % (bot->skill.reaction_ticks + 1) == 0;
    if (checks_rack && contest->racks[memory->station].taken == contest_rack_size(memory->station))
        memory->station = choose_station(bot, game);
    const Vec3 spot = contest_spot(memory->station);
    return bot_distance_to(bot, game, spot) < RACK_REACH ? (Input){0} : bot_run_to(bot, game, spot);
}
