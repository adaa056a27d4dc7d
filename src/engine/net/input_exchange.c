#include "engine/net/input_exchange.h"

static const double AVERAGING = 0.04; /* the weight of each bulletin */

void exchange_report(const Exchange *exchange, const Rollback *rollback, int longest, Bulletin *bulletin)
{
    bulletin->tick = rollback->predicted.match.tick;
    bulletin->lead = exchange->lead;
    bulletin->confirmed = rollback->confirmed.match.tick;
    bulletin->hash = rollback_hash(rollback);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        InputRun *run = &bulletin->runs[seat];
        bulletin->known[seat] = rollback->known[seat];
        run->first = exchange->acknowledged[seat];
        run->count = exchange->theirs >> seat & 1 ? 0 : (int)lesser(rollback->known[seat] - run->first, longest);
        for (int i = 0; i < run->count; i++)
            run->inputs[i] = rollback_input(rollback, seat, run->first + i);
    }
}

/* It may not speak for another's seat, skip a tick, acknowledge what was never sent, or hold on to inputs for so long
 * that they are forgotten here. */
static bool is_proper(const Exchange *exchange, const Rollback *rollback, const Bulletin *bulletin)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputRun *run = &bulletin->runs[seat];
        const int known = rollback->known[seat];
        if (exchange->theirs >> seat & 1) {
            if (run->count > 0 && run->first > known) return false;
        } else if (run->count > 0 || bulletin->known[seat] > known ||
                   known - greater(exchange->acknowledged[seat], bulletin->known[seat]) > FURTHEST_INPUT) {
            return false;
        }
    }
    return true;
}

/* Each machine's lead is how far it is in front, plus the time that a bulletin takes. The difference has no such time
 * in it. */
static void compare_clocks(Exchange *exchange, const Rollback *rollback, const Bulletin *bulletin)
{
    if (bulletin->tick < exchange->tick) return;
    exchange->tick = bulletin->tick;
    exchange->lead = rollback->predicted.match.tick - bulletin->tick;
    exchange->ahead =
        lerp(exchange->ahead, clamp((exchange->lead - bulletin->lead) / 2.0, -HISTORY, HISTORY), AVERAGING);
}

Trade exchange_take(Exchange *exchange, Rollback *rollback, const Bulletin *bulletin)
{
    if (!is_proper(exchange, rollback, bulletin)) return TRADE_IMPROPER;
    if (!rollback_agrees(rollback, bulletin->confirmed, bulletin->hash)) return TRADE_MISMATCH;
    compare_clocks(exchange, rollback, bulletin);
    exchange->confirmed = (int)greater(exchange->confirmed, bulletin->confirmed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputRun *run = &bulletin->runs[seat];
        const int end = (int)lesser(run->first + run->count, rollback->confirmed.match.tick + FURTHEST_INPUT);
        exchange->acknowledged[seat] = (int)greater(exchange->acknowledged[seat], bulletin->known[seat]);
        while (run->count > 0 && rollback->known[seat] < end)
            rollback_add(rollback, seat, run->inputs[rollback->known[seat] - run->first]);
    }
    return TRADE_FAIR;
}
