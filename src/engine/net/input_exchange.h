/* The exchange of inputs with one peer: which of ours it has acknowledged, and how far apart the two clocks are. The
 * Session owns one for each link. */
#pragma once

#include "engine/net/message.h"
#include "engine/net/rollback.h"

/* Starts as all zeros, but for the seats. */
typedef struct {
    SeatSet remote_seats; /* the only ones whose inputs the peer may send; it is sent all the others' */
    int acknowledged[MAX_SEATS];
    int tick, confirmed; /* the highest predicted and confirmed ticks that the peer has reported */
    int lead;            /* our predicted tick minus that one, when it arrived */
    double ahead;        /* how many ticks our clock is ahead of the peer's, as a moving average */
} InputExchange;

/* Fills a packet with the unacknowledged inputs, up to `longest` for each seat. */
void exchange_write_packet(const InputExchange *exchange, const Rollback *rollback, int longest, InputPacket *packet);

typedef enum { EXCHANGE_OK, EXCHANGE_INVALID, EXCHANGE_DESYNC } ExchangeResult;

/* Adds a packet's new inputs to the rollback. Packets may come late, twice or not at all. */
ExchangeResult exchange_read_packet(InputExchange *exchange, Rollback *rollback, const InputPacket *packet);
