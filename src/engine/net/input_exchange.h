/* The trade in inputs with one other machine: what it has been sent, what it has acknowledged, and how its clock
 * stands. */
#pragma once

#include "engine/net/message.h"
#include "engine/net/rollback.h"

/* One bit for each seat. */
typedef unsigned SeatSet;

/* Starts as all zeros, but for the seats. */
typedef struct {
    SeatSet theirs; /* the only ones whose inputs it may give; it is sent all the others' */
    int acknowledged[MAX_SEATS];
    int tick, confirmed; /* the latest of its that have been heard of */
    int lead;
    double ahead; /* how many ticks this machine's clock is in front of its, averaged */
} InputExchange;

/* No run is longer than `longest`. */
void exchange_report(const InputExchange *exchange, const Rollback *rollback, int longest, InputPacket *input_packet);

typedef enum { TRADE_FAIR, TRADE_IMPROPER, TRADE_MISMATCH } Trade;

/* Takes the inputs that are new. Bulletins may come late, twice or not at all. */
Trade exchange_take(InputExchange *exchange, Rollback *rollback, const InputPacket *input_packet);
