#include "engine/net/input_history.h"

#include <stdlib.h>
#include <string.h>

void history_reset(InputHistory *history, int capacity)
{
    free(history->ticks);
    *history = (InputHistory){capacity > 0 ? calloc((size_t)capacity, sizeof(HistoryTick)) : NULL, capacity};
    if (capacity > 0 && !history->ticks) abort();
}

void history_put(InputHistory *history, int tick, const Input inputs[MAX_SEATS])
{
    HistoryTick *place = &history->ticks[tick % history->capacity];
    place->tick_after = tick + 1;
    memcpy(place->inputs, inputs, sizeof place->inputs);
}

const Input *history_get(const InputHistory *history, int tick)
{
    const HistoryTick *place = &history->ticks[tick % history->capacity];
    return place->tick_after == tick + 1 ? place->inputs : NULL;
}

int history_write_packet(const InputHistory *history, int first, int longest, InputPacket *packet)
{
    int count = 0;
    for (const Input *inputs; count < longest && (inputs = history_get(history, first + count)); count++)
        for (int seat = 0; seat < MAX_SEATS; seat++)
            packet->runs[seat].inputs[count] = inputs[seat];
    for (InputRun *run = packet->runs; run < packet->runs + MAX_SEATS; run++) {
        run->first = first;
        run->count = count;
    }
    return count;
}

void history_read_packet(InputHistory *history, int reached, const InputPacket *packet)
{
    for (int i = 0; i < packet->runs[0].count; i++) {
        const int tick = packet->runs[0].first + i;
        Input inputs[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++)
            inputs[seat] = packet->runs[seat].inputs[i];
        if (tick >= reached && tick < reached + history->capacity) history_put(history, tick, inputs);
    }
}
