/* Everything runs on libuv's default loop. A handle that is closed frees itself in a later turn of that. */
#include "engine/net/sockets.h"

#ifndef __EMSCRIPTEN__

#include "engine/net/datagram.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#ifdef __linux__
#include <linux/filter.h>
#endif

enum {
    MAX_ARRIVALS_PER_POLL = 4000, /* so that a flood cannot stall the game */
    RECEIVE_BUFFER = 4 << 20,     /* bytes, as far as the system allows */
    MAX_WAITING = 16384,          /* bytes that a stream has yet to send */
    LINGER_TIME = 300,            /* ms that a closed stream has, as the program exits, to send its last bytes */
};

struct UdpSocket {
    uv_udp_t handle;
    Receiver receiver;
    bool was_refused;
};

struct Lookup {
    uv_getaddrinfo_t request;
    Found found;
    bool is_closed;
    Stream *stream; /* that is waiting for it, if any */
};

struct Stream {
    uv_tcp_t handle;
    uv_connect_t connecting;
    uv_shutdown_t shutting_down;
    Receiver receiver; /* which is none once it has been closed */
    Lookup *lookup;
    int attempt;
    bool is_connected, has_failed;
};

static int arrivals, lingering;

static void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) abort();
    return memory;
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void wake(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

/* libuv takes only a few datagrams from a socket in each turn. */
void sockets_poll(int milliseconds)
{
    static uv_timer_t timer;
    if (!timer.loop) uv_timer_init(uv_default_loop(), &timer);
    arrivals = 0;
    uv_update_time(timer.loop);
    uv_timer_start(&timer, wake, (uint64_t)milliseconds, 0);
    uv_run(timer.loop, milliseconds > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
    uv_timer_stop(&timer);
    for (int before = 0; arrivals > before && arrivals < MAX_ARRIVALS_PER_POLL;) {
        before = arrivals;
        uv_run(timer.loop, UV_RUN_NOWAIT);
    }
}

typedef union {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} SocketAddress;

static SocketAddress to_system(const NetAddress *address)
{
    SocketAddress result = {.six = {.sin6_family = AF_INET6, .sin6_port = htons(address->port)}};
    if (address->family == NET_IPV4) {
        result.four = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(address->port)};
        memcpy(&result.four.sin_addr, address->bytes, sizeof result.four.sin_addr);
    } else {
        memcpy(&result.six.sin6_addr, address->bytes, sizeof result.six.sin6_addr);
        result.six.sin6_scope_id = address->scope;
    }
    return result;
}

static NetAddress from_system(const struct sockaddr *any)
{
    SocketAddress given;
    memcpy(&given, any, any->sa_family == AF_INET6 ? sizeof given.six : sizeof given.four);
    NetAddress address = {.family = NET_IPV4, .port = ntohs(given.four.sin_port)};
    if (any->sa_family == AF_INET6) {
        address = (NetAddress){NET_IPV6, .port = ntohs(given.six.sin6_port), .scope = given.six.sin6_scope_id};
        memcpy(address.bytes, &given.six.sin6_addr, sizeof given.six.sin6_addr);
    } else {
        memcpy(address.bytes, &given.four.sin_addr, sizeof given.four.sin_addr);
    }
    return address;
}

Address sockets_address_of(const NetAddress *address)
{
    Address text = {.port = address->port};
    uv_inet_ntop(address->family == NET_IPV4 ? AF_INET : AF_INET6, address->bytes, text.host, sizeof text.host);
    return text;
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)handle, (void)wanted;
    static char bytes[1 << 16];
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void take_datagram(uv_udp_t *handle, ssize_t size, const uv_buf_t *buffer, const struct sockaddr *from,
                          unsigned flags)
{
    (void)flags;
    UdpSocket *udp = (UdpSocket *)handle;
    udp->was_refused |= size == UV_ECONNREFUSED || size == UV_ECONNRESET;
    if (size < 0 || !from) return;
    arrivals++;
    const NetAddress sender = from_system(from);
    if (udp->receiver.receive && size <= LARGEST_DATAGRAM)
        udp->receiver.receive(udp->receiver.context, &sender, (const uint8_t *)buffer->base, (size_t)size);
}

static UdpSocket *new_socket(Receiver receiver)
{
    UdpSocket *udp = allocate(sizeof *udp);
    udp->receiver = receiver;
    uv_udp_init(uv_default_loop(), &udp->handle);
    return udp;
}

/* Linux allows only a small buffer, which a few huge datagrams would fill in a frame, so it drops those first. */
static void withstand_floods(uv_udp_t *handle)
{
    uv_recv_buffer_size((uv_handle_t *)handle, &(int){RECEIVE_BUFFER});
#ifdef __linux__
    enum { UDP_HEADER = 8 };
    struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
                                 BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER + LARGEST_DATAGRAM, 0, 1),
                                 BPF_STMT(BPF_RET | BPF_K, 0), BPF_STMT(BPF_RET | BPF_K, UINT32_MAX)};
    const struct sock_fprog filter = {COUNT_OF(code), code};
    uv_os_fd_t descriptor;
    if (uv_fileno((uv_handle_t *)handle, &descriptor) == 0)
        setsockopt(descriptor, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
#endif
}

UdpSocket *udp_open(const NetAddress *local, bool is_shared, Receiver receiver, Error *error)
{
    UdpSocket *udp = new_socket(receiver);
    const SocketAddress address = to_system(local);
    const unsigned flags = (is_shared ? UV_UDP_REUSEADDR : 0U) | (local->family == NET_IPV6 ? UV_UDP_IPV6ONLY : 0U);
    int status = uv_udp_bind(&udp->handle, &address.any, flags);
    if (status == 0) status = uv_udp_recv_start(&udp->handle, lend_buffer, take_datagram);
    if (status != 0) {
        error_set(error, "cannot listen on UDP port %d: %s", local->port, uv_strerror(status));
        udp_close(udp);
        return NULL;
    }
    uv_udp_set_broadcast(&udp->handle, true);
    withstand_floods(&udp->handle);
    return udp;
}

void udp_send(UdpSocket *udp, const NetAddress *to, const uint8_t *bytes, size_t size)
{
    const SocketAddress address = to_system(to);
    const uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
    uv_udp_try_send(&udp->handle, &buffer, 1, &address.any);
}

void udp_close(UdpSocket *udp)
{
    if (udp) uv_close((uv_handle_t *)&udp->handle, free_handle);
}

UdpSocket *udp_probe(const NetAddress *to)
{
    UdpSocket *udp = new_socket((Receiver){NULL, NULL});
    const SocketAddress address = to_system(to);
    const uv_buf_t buffer = uv_buf_init("", 1);
    if (uv_udp_connect(&udp->handle, &address.any) == 0 &&
        uv_udp_recv_start(&udp->handle, lend_buffer, take_datagram) == 0)
        uv_udp_try_send(&udp->handle, &buffer, 1, NULL);
    return udp;
}

bool udp_was_refused(const UdpSocket *probe)
{
    return probe->was_refused;
}

static void add_interface(Interfaces *list, const struct sockaddr *any)
{
    NetAddress address = from_system(any);
    address.port = 0;
    for (int i = 0; i < list->count; i++)
        if (net_address_same_machine(&list->addresses[i], &address)) return;
    if (list->count < MAX_INTERFACES && !net_address_is_loopback(&address)) list->addresses[list->count++] = address;
}

/* Connecting a datagram socket sends nothing. It only has the system choose the address that it would send from. */
static void add_default_route(Interfaces *list, const NetAddress *far_away)
{
    UdpSocket *udp = new_socket((Receiver){NULL, NULL});
    SocketAddress address = to_system(far_away);
    if (uv_udp_connect(&udp->handle, &address.any) == 0 &&
        uv_udp_getsockname(&udp->handle, &address.any, &(int){sizeof address}) == 0)
        add_interface(list, &address.any);
    udp_close(udp);
}

Interfaces sockets_interfaces(void)
{
    static const NetAddress FOR_EXAMPLES[] = {{NET_IPV4, {203, 0, 113, 1}, .port = 9},
                                              {NET_IPV6, {0x20, 0x01, 0x0d, 0xb8, [15] = 1}, .port = 9}};
    Interfaces list = {.count = 0};
    for (int i = 0; i < COUNT_OF(FOR_EXAMPLES); i++)
        add_default_route(&list, &FOR_EXAMPLES[i]);
    uv_interface_address_t *all;
    int count;
    if (uv_interface_addresses(&all, &count) != 0) return list;
    for (int i = 0; i < count; i++)
        add_interface(&list, (const struct sockaddr *)&all[i].address);
    uv_free_interface_addresses(all, count);
    return list;
}

static void free_lingering(uv_handle_t *handle)
{
    lingering--;
    free(handle);
}

static void fail_stream(Stream *stream)
{
    stream->has_failed = true;
    if (!stream->receiver.receive && !uv_is_closing((uv_handle_t *)stream))
        uv_close((uv_handle_t *)stream, free_lingering);
}

static void take_bytes(uv_stream_t *handle, ssize_t size, const uv_buf_t *buffer)
{
    Stream *stream = (Stream *)handle;
    if (size < 0) fail_stream(stream);
    if (size <= 0 || !stream->receiver.receive) return;
    arrivals += 1 + (int)(size / LARGEST_DATAGRAM);
    stream->receiver.receive(stream->receiver.context, NULL, (const uint8_t *)buffer->base, (size_t)size);
}

static void take_connection(uv_connect_t *request, int status)
{
    Stream *stream = (Stream *)request->handle;
    stream->is_connected = status == 0 && uv_read_start(request->handle, lend_buffer, take_bytes) == 0;
    stream->has_failed = !stream->is_connected;
}

static void connect_stream(Stream *stream)
{
    const Found *found = &stream->lookup->found;
    stream->has_failed = found->count == 0;
    if (stream->has_failed) return;
    const SocketAddress address = to_system(&found->addresses[stream->attempt % found->count]);
    stream->has_failed = uv_tcp_connect(&stream->connecting, &stream->handle, &address.any, take_connection) != 0;
}

static void take_addresses(uv_getaddrinfo_t *request, int status, struct addrinfo *first)
{
    Lookup *lookup = (Lookup *)request;
    Found *found = &lookup->found;
    for (const struct addrinfo *info = first; status == 0 && info && found->count < MAX_FOUND; info = info->ai_next)
        found->addresses[found->count++] = from_system(info->ai_addr);
    uv_freeaddrinfo(first);
    found->is_done = true;
    if (lookup->is_closed)
        free(lookup);
    else if (lookup->stream)
        connect_stream(lookup->stream);
}

Lookup *lookup_open(const Address *address)
{
    Lookup *lookup = allocate(sizeof *lookup);
    SocketAddress numeric;
    if (uv_ip4_addr(address->host, address->port, &numeric.four) == 0 ||
        uv_ip6_addr(address->host, address->port, &numeric.six) == 0)
        lookup->found = (Found){true, {from_system(&numeric.any)}, 1};
    else
        lookup->found.is_done =
            uv_getaddrinfo(uv_default_loop(), &lookup->request, take_addresses, address->host,
                           phrase_format("%d", address->port).text, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}) != 0;
    return lookup;
}

const Found *lookup_found(const Lookup *lookup)
{
    return &lookup->found;
}

void lookup_close(Lookup *lookup)
{
    if (lookup && !lookup->found.is_done)
        lookup->is_closed = true;
    else
        free(lookup);
}

static void linger(void)
{
    for (const uint64_t start = uv_hrtime(); lingering > 0 && uv_hrtime() - start < (uint64_t)LINGER_TIME * 1000000;)
        sockets_poll(10);
}

Stream *stream_open(const Address *address, int attempt, Receiver receiver)
{
    static bool is_prepared;
    if (!is_prepared) atexit(linger);
    is_prepared = true;
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* which writing to a relay that has gone would raise */
#endif
    Stream *stream = allocate(sizeof *stream);
    *stream = (Stream){.receiver = receiver, .lookup = lookup_open(address), .attempt = attempt};
    stream->lookup->stream = stream;
    uv_tcp_init(uv_default_loop(), &stream->handle);
    uv_tcp_nodelay(&stream->handle, true);
    if (stream->lookup->found.is_done) connect_stream(stream);
    return stream;
}

bool stream_has_failed(const Stream *stream)
{
    return stream->has_failed;
}

static void free_request(uv_write_t *request, int status)
{
    (void)status;
    free(request);
}

void stream_write(Stream *stream, const uint8_t *bytes, size_t size)
{
    uv_stream_t *handle = (uv_stream_t *)stream;
    if (!stream->is_connected || stream->has_failed || uv_stream_get_write_queue_size(handle) > MAX_WAITING) return;
    uv_write_t *request = allocate(sizeof *request + size);
    const uv_buf_t buffer = uv_buf_init(memcpy(request + 1, bytes, size), (unsigned)size);
    if (uv_write(request, handle, &buffer, 1, free_request) != 0) free(request);
}

/* One that is connected stays until the other end has read everything and closed too. */
void stream_close(Stream *stream)
{
    if (!stream) return;
    lookup_close(stream->lookup);
    stream->receiver = (Receiver){NULL, NULL};
    lingering++;
    if (!stream->is_connected || stream->has_failed ||
        uv_shutdown(&stream->shutting_down, (uv_stream_t *)stream, NULL) != 0)
        fail_stream(stream);
}

#endif
