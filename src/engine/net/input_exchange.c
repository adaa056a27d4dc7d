#include "engine/net/input_exchange.h"

static const double AVERAGING = 0.04; /* the weight of each bulletin */

void exchange_report(const InputExchange *exchange, const Rollback *rollback, int longest, InputPacket *input_packet)
{
    input_packet->tick = rollback->predicted.match.tick;
    input_packet->lead = exchange->lead;
    input_packet->confirmed = rollback->confirmed.match.tick;
    input_packet->hash = rollback_hash(rollback);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        InputRun *run = &input_packet->runs[seat];
        input_packet->known[seat] = rollback->known[seat];
        run->first = exchange->acknowledged[seat];
        run->count = exchange->theirs >> seat & 1 ? 0 : min_int(rollback->known[seat] - run->first, longest);
        for (int i = 0; i < run->count; i++)
            run->inputs[i] = rollback_input(rollback, seat, run->first + i);
    }
}

/* It may not speak for another's seat, skip a tick, acknowledge what was never sent, or hold on to inputs for so long
 * that they are forgotten here. */
static bool is_proper(const InputExchange *exchange, const Rollback *rollback, const InputPacket *input_packet)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputRun *run = &input_packet->runs[seat];
        const int known = rollback->known[seat];
        if (exchange->theirs >> seat & 1) {
            if (run->count > 0 && run->first > known) return false;
        } else if (run->count > 0 || input_packet->known[seat] > known ||
                   known - max(exchange->acknowledged[seat], input_packet->known[seat]) > FURTHEST_INPUT) {
            return false;
        }
    }
    return true;
}

/* Each machine's lead is how far it is in front, plus the time that a bulletin takes. The difference has no such time
 * in it. */
static void compare_clocks(InputExchange *exchange, const Rollback *rollback, const InputPacket *input_packet)
{
    if (input_packet->tick < exchange->tick) return;
    exchange->tick = input_packet->tick;
    exchange->lead = rollback->predicted.match.tick - input_packet->tick;
    exchange->ahead =
        lerp(exchange->ahead, clamp((exchange->lead - input_packet->lead) / 2.0, -HISTORY, HISTORY), AVERAGING);
}

Trade exchange_take(InputExchange *exchange, Rollback *rollback, const InputPacket *input_packet)
{
    if (!is_proper(exchange, rollback, input_packet)) return TRADE_IMPROPER;
    if (!rollback_agrees(rollback, input_packet->confirmed, input_packet->hash)) return TRADE_MISMATCH;
    compare_clocks(exchange, rollback, input_packet);
    exchange->confirmed = max_int(exchange->confirmed, input_packet->confirmed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputRun *run = &input_packet->runs[seat];
        const int end = min_int(run->first + run->count, rollback->confirmed.match.tick + FURTHEST_INPUT);
        exchange->acknowledged[seat] = max_int(exchange->acknowledged[seat], input_packet->known[seat]);
        while (run->count > 0 && rollback->known[seat] < end)
            rollback_add(rollback, seat, run->inputs[rollback->known[seat] - run->first]);
    }
    return TRADE_FAIR;
}
