#include "engine/net/input_exchange.h"

static const double CLOCK_SMOOTHING = 0.04; /* the weight of each packet in the moving average */

void exchange_write_packet(const InputExchange *exchange, const Rollback *rollback, int longest, InputPacket *packet)
{
    packet->tick = rollback->predicted.match.tick;
    packet->lead = exchange->lead;
    packet->confirmed = rollback->confirmed.match.tick;
    packet->hash = rollback_hash(rollback);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        InputRun *run = &packet->runs[seat];
        packet->known[seat] = rollback->known[seat];
        run->first = exchange->acknowledged[seat];
        run->count = exchange->remote_seats >> seat & 1 ? 0 : min_int(rollback->known[seat] - run->first, longest);
        for (int i = 0; i < run->count; i++)
            run->inputs[i] = rollback_input(rollback, seat, run->first + i);
    }
}

/* A peer may not send another's inputs, skip a tick, acknowledge what was never sent, or leave inputs unacknowledged
 * until they drop out of the history. */
static bool is_valid(const InputExchange *exchange, const Rollback *rollback, const InputPacket *packet)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputRun *run = &packet->runs[seat];
        const int known = rollback->known[seat];
        if (exchange->remote_seats >> seat & 1) {
            if (run->count > 0 && run->first > known) return false;
        } else if (run->count > 0 || packet->known[seat] > known ||
                   known - max(exchange->acknowledged[seat], packet->known[seat]) > MAX_INPUT_LEAD) {
            return false;
        }
    }
    return true;
}

/* Each machine's lead is its clock offset plus the one-way latency. As in NTP, half the difference of the two leads is
 * the offset alone. */
static void compare_clocks(InputExchange *exchange, const Rollback *rollback, const InputPacket *packet)
{
    if (packet->tick < exchange->tick) return;
    exchange->tick = packet->tick;
    exchange->lead = rollback->predicted.match.tick - packet->tick;
    exchange->ahead =
        lerp(exchange->ahead, clamp((exchange->lead - packet->lead) / 2.0, -ROLLBACK_HISTORY, ROLLBACK_HISTORY),
             CLOCK_SMOOTHING);
}

ExchangeResult exchange_read_packet(InputExchange *exchange, Rollback *rollback, const InputPacket *packet)
{
    if (!is_valid(exchange, rollback, packet)) return EXCHANGE_INVALID;
    if (!rollback_agrees(rollback, packet->confirmed, packet->hash)) return EXCHANGE_DESYNC;
    compare_clocks(exchange, rollback, packet);
    exchange->confirmed = max_int(exchange->confirmed, packet->confirmed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputRun *run = &packet->runs[seat];
        const int end = min_int(run->first + run->count, rollback->confirmed.match.tick + MAX_INPUT_LEAD);
        exchange->acknowledged[seat] = max_int(exchange->acknowledged[seat], packet->known[seat]);
        while (run->count > 0 && rollback->known[seat] < end)
            rollback_add(rollback, seat, run->inputs[rollback->known[seat] - run->first]);
    }
    return EXCHANGE_OK;
}
