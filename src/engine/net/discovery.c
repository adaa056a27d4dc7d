#include "engine/net/discovery.h"

#include <sodium.h>
#include <string.h>

/* A query is padded to the size of its reply. */
enum { LARGEST_ANNOUNCEMENT = 128, NAME_BODY = crypto_box_SEALBYTES + sizeof(Name) };

static const uint64_t SIGNATURE = 0x646f6f7764726148; /* "Hardwood" */
static const double LISTING_LIFE = 3.5 * DISCOVERY_INTERVAL;

void wire_announcement(Wire *wire, Announcement *announcement)
{
    wire_require(wire, wire_fixed(wire, SIGNATURE, sizeof SIGNATURE) == SIGNATURE);
    wire_game(wire, &announcement->game);
    WIRE_INT(wire, announcement->vacancies, 0, MAX_SEATS);
    WIRE_BOOL(wire, announcement->locked);
}

void discovery_announce(Transport *transport, Announcement announcement)
{
    uint8_t bytes[LARGEST_ANNOUNCEMENT];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_announcement(&wire, &announcement);
    transport_broadcast(transport, DISCOVERY_PORT, bytes, wire.used);
}

bool discovery_answer(const Name *name, const uint8_t *bytes, size_t size, Datagram *reply)
{
    if (size != DATAGRAM_HEADER + NAME_BODY || bytes[0] != DATAGRAM_NAME_QUERY) return false;
    Name padded = {""};
    name_append(&padded, name->text);
    *reply = datagram_begin(DATAGRAM_NAME_REPLY, 0, NAME_BODY);
    return crypto_box_seal(reply->bytes + DATAGRAM_HEADER, (const uint8_t *)padded.text, sizeof padded,
                           bytes + DATAGRAM_HEADER) == 0;
}

static Listing *find_listing(LanBrowser *browser, const NetAddress *from)
{
    for (Listing *listing = browser->listings; listing < browser->listings + browser->count; listing++)
        if (net_address_equal(&listing->from, from)) return listing;
    return NULL;
}

static void take_announcement(void *context, const NetAddress *from, const uint8_t *bytes, size_t size)
{
    LanBrowser *browser = context;
    Announcement notice = {.vacancies = 0};
    Wire wire = wire_reading(bytes, size);
    wire_announcement(&wire, &notice);
    Listing *listing = find_listing(browser, from);
    if (!HAS_UDP || wire.failed || (!listing && browser->count == MAX_LISTED)) return;
    if (!listing) {
        listing = &browser->listings[browser->count++];
        *listing = (Listing){.from = *from, .address = sockets_address_of(from)};
    }
    if (!*listing->host.text && browser->now - listing->heard_at > DISCOVERY_INTERVAL / 2) {
        Datagram query = datagram_begin(DATAGRAM_NAME_QUERY, 0, NAME_BODY);
        memcpy(query.bytes + DATAGRAM_HEADER, browser->keys.public_key.bytes, NOISE_KEY_SIZE);
        udp_send(browser->asking, from, query.bytes, query.size);
    }
    listing->notice = notice;
    listing->heard_at = browser->now;
}

static void take_name(void *context, const NetAddress *from, const uint8_t *bytes, size_t size)
{
    LanBrowser *browser = context;
    Listing *listing = find_listing(browser, from);
    char text[sizeof(Name) + 1] = "";
    if (listing && !*listing->host.text && size == DATAGRAM_HEADER + NAME_BODY && bytes[0] == DATAGRAM_NAME_REPLY &&
        crypto_box_seal_open((uint8_t *)text, bytes + DATAGRAM_HEADER, NAME_BODY, browser->keys.public_key.bytes,
                             browser->keys.secret.bytes) == 0)
        name_append(&listing->host, text);
}

/* Two copies of the game on one machine share the announcements' port, so each asks from a port of its own. */
bool lan_browser_open(LanBrowser *browser, Error *error)
{
    if (!HAS_UDP) return error_set(error, "a browser can join only by a code or a link");
    *browser = (LanBrowser){.keys = noise_key_pair(noise_random_key())};
    browser->listening =
        udp_open(&(NetAddress){NET_IPV4, .port = DISCOVERY_PORT}, true, (Receiver){take_announcement, browser}, error);
    if (browser->listening)
        browser->asking = udp_open(&(NetAddress){.family = NET_IPV4}, false, (Receiver){take_name, browser}, error);
    return browser->asking;
}

void lan_browser_close(LanBrowser *browser)
{
    if (!HAS_UDP) return;
    udp_close(browser->listening);
    udp_close(browser->asking);
    *browser = (LanBrowser){.count = 0};
}

void lan_browser_listen(LanBrowser *browser, double now)
{
    browser->now = now;
    sockets_poll(0);
    int kept = 0;
    for (int i = 0; i < browser->count; i++)
        if (now - browser->listings[i].heard_at < LISTING_LIFE) browser->listings[kept++] = browser->listings[i];
    browser->count = kept;
}
