/* A page has no UDP, no look-ups and no router: only a WebSocket, one at a time, to the relay. */
#include "engine/net/sockets.h"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>

struct Stream {
    Receiver receiver;
};

static Stream only_stream;

/* clang-format off */
EM_JS(void, websocket_open, (const char *address), {
    Module.arrivals = [];
    try {
        Module.relay = new WebSocket((location.protocol === "https:" ? "wss:/" : "ws:/") + "/" + UTF8ToString(address));
        Module.relay.binaryType = "arraybuffer";
        Module.relay.onmessage = (event) => Module.arrivals.push(new Uint8Array(event.data));
    } catch (error) {
        Module.relay = null;
    }
})

EM_JS(bool, websocket_has_failed, (void), { return !Module.relay || Module.relay.readyState > WebSocket.OPEN; })

EM_JS(size_t, websocket_read, (uint8_t *bytes, size_t capacity), {
    const next = Module.arrivals.shift() || [], size = Math.min(next.length, capacity);
    if (size < next.length) Module.arrivals.unshift(next.subarray(size));
    HEAPU8.set(next.slice(0, size), bytes);
    return size;
})

EM_JS(void, websocket_write, (const uint8_t *bytes, size_t size), {
    const relay = Module.relay;
    if (relay && relay.readyState === WebSocket.OPEN && relay.bufferedAmount < 16384)
        relay.send(HEAPU8.slice(bytes, bytes + size));
})

EM_JS(void, websocket_close, (void), {
    if (Module.relay) Module.relay.close(1000);
    Module.relay = null;
})
/* clang-format on */

void sockets_poll(int milliseconds)
{
    (void)milliseconds;
    uint8_t bytes[4096];
    for (size_t size; only_stream.receiver.receive && (size = websocket_read(bytes, sizeof bytes)) > 0;)
        only_stream.receiver.receive(only_stream.receiver.context, NULL, bytes, size);
}

Stream *stream_open(const Address *address, int attempt, Receiver receiver)
{
    (void)attempt;
    Address websocket = *address;
    websocket.port += WEBSOCKET_PORT_OFFSET;
    websocket_open(address_text(&websocket, 0).text);
    only_stream.receiver = receiver;
    return &only_stream;
}

bool stream_has_failed(const Stream *stream)
{
    (void)stream;
    return websocket_has_failed();
}

void stream_write(Stream *stream, const uint8_t *bytes, size_t size)
{
    (void)stream;
    websocket_write(bytes, size);
}

void stream_close(Stream *stream)
{
    if (!stream) return;
    websocket_close();
    stream->receiver = (Receiver){NULL, NULL};
}

Interfaces sockets_interfaces(void)
{
    return (Interfaces){.count = 0};
}

#endif
