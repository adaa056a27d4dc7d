/* The system's network. sockets/native.c gives it with libuv, and sockets/browser.c with a WebSocket. Nothing blocks,
 * and receivers are called only from sockets_poll. Each close takes NULL too. A browser has only the stream and an
 * empty list of interfaces, so any other call must be under HAS_UDP. */
#pragma once

#include "engine/base/address.h"
#include "engine/net/net_address.h"

#ifdef __EMSCRIPTEN__
#define HAS_UDP false
#else
#define HAS_UDP true
#endif

/* Hands over all that has arrived, after waiting up to this long for something to. */
void sockets_poll(int milliseconds);

Interfaces sockets_interfaces(void);
Address sockets_address_of(const NetAddress *address);

/* `from` is NULL for the bytes of a stream. */
typedef struct {
    void (*receive)(void *context, const NetAddress *from, const uint8_t *bytes, size_t size);
    void *context;
} Receiver;

typedef struct UdpSocket UdpSocket;

/* An address of zeros is all of its family, and port 0 is any. Others may bind a port that `is_shared`. Returns NULL
 * on failure. */
UdpSocket *udp_open(const NetAddress *local, bool is_shared, Receiver receiver, Error *error);
void udp_send(UdpSocket *udp, const NetAddress *to, const uint8_t *bytes, size_t size);
void udp_close(UdpSocket *udp);

/* Sends a byte there from a socket of its own, which is told if the machine says that nothing listens. */
UdpSocket *udp_probe(const NetAddress *to);
bool udp_was_refused(const UdpSocket *probe);

enum { MAX_FOUND = 8 };

typedef struct {
    bool is_done;
    NetAddress addresses[MAX_FOUND];
    int count;
} Found;

typedef struct Lookup Lookup;

/* One of a numeric address is done at once. */
Lookup *lookup_open(const Address *address);
const Found *lookup_found(const Lookup *lookup);
void lookup_close(Lookup *lookup);

/* TCP to a port, or in a browser a WebSocket to the port that is this much higher. */
enum { WEBSOCKET_PORT_OFFSET = 4000 };

typedef struct Stream Stream;

/* Each attempt takes the next of the name's addresses. */
Stream *stream_open(const Address *address, int attempt, Receiver receiver);
bool stream_has_failed(const Stream *stream);

/* It writes all of the bytes, or none if too many are waiting. */
void stream_write(Stream *stream, const uint8_t *bytes, size_t size);

/* What has been written still goes out. */
void stream_close(Stream *stream);
