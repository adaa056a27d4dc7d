/* The confirmed inputs of a match, by which a guest that rejoins plays again all that it missed. So its log and its
 * replay are whole, and no game state is ever sent. The host keeps the last hour. The guest keeps those that have
 * arrived ahead of the tick that it has reached. */
#pragma once

#include "engine/net/message.h"

/* Ticks. */
enum { HOST_HISTORY = 3600 * TICKS_PER_SECOND, CATCH_UP_WINDOW = 2048 };

typedef struct {
    int tick_after; /* the tick plus 1, so that zeros are none */
    Input inputs[MAX_SEATS];
} HistoryTick;

/* A ring. Starts as all zeros. */
typedef struct {
    HistoryTick *ticks;
    int capacity;
} InputHistory;

/* Forgets every tick. A capacity of 0 frees it. */
void history_reset(InputHistory *history, int capacity);

void history_put(InputHistory *history, int tick, const Input inputs[MAX_SEATS]);

/* Every seat's input, or NULL. */
const Input *history_get(const InputHistory *history, int tick);

/* Fills a packet's runs with up to `longest` ticks from `first`. Returns how many there were. */
int history_write_packet(const InputHistory *history, int first, int longest, InputPacket *packet);

/* Keeps those of a packet's ticks that are from `reached` on, as far as there is room. */
void history_read_packet(InputHistory *history, int reached, const InputPacket *packet);
