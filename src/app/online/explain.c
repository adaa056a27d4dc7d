#include "app/online/explain.h"

static Phrase relay_name(const Address *relay)
{
    return address_text(relay, DEFAULT_RELAY_PORT);
}

static void explain_silence(const Transport *transport, Error *error)
{
    const Destination *called = &transport->destination;
    const Phrase relay = relay_name(&called->invitation.relay);
    if (transport->lookup)
        error_set(error, "cannot find an address for '%.200s'", called->address.host);
    else if (!called->has_code)
        error_set(error,
                  "no answer from %s on UDP port %d; check the address, that both have the same version, and that the "
                  "host's firewall and router let that port in, or ask the host for a code",
                  called->address.host, called->address.port);
    else if (!*called->invitation.relay.host)
        error_set(error,
                  "no answer from the host, and the code names no relay; if the game is still open, ask the host to "
                  "open the router's UDP port or to set a relay, and to send a new code");
    else if (transport->relay.status == RELAY_READY)
        error_set(
            error,
            "no answer from the host, directly or at the relay %s; the game may have closed, so ask for a new code",
            relay.text);
    else
        error_set(error,
                  "no answer from the host, and the relay %s cannot be reached; check this machine's network, or ask "
                  "the host to open the router's UDP port or to set another relay",
                  relay.text);
}

Error explain_ending(const Online *online)
{
    const Session *session = &online->session;
    Error error = online->transport.failure;
    if (*error.text) return error;
    switch (disconnect_reason_of(session->disconnect_reason)) {
    case DISCONNECT_REASON_LEFT: error_set(&error, "the host has left"); break;
    case DISCONNECT_REASON_OTHER_VERSION:
        error_set(&error, "the host has another version of Hardwood: its rules version is %u, and this one's is %d",
                  session->disconnect_reason >> 8, RULES_VERSION);
        break;
    case DISCONNECT_REASON_WRONG_PASSWORD:
        error_set(&error, "wrong password for the game at %s", online->transport.destination.address.host);
        break;
    case DISCONNECT_REASON_PRIVATE:
        error_set(&error, "that game has no password, so it admits only the host's own network; ask the host for a "
                          "code, or to set a password");
        break;
    case DISCONNECT_REASON_OLD_CODE:
        error_set(&error, "that code is for a game that has closed; ask the host for a new one");
        break;
    case DISCONNECT_REASON_FULL:
        if (session->hello.count > 1)
            error_set(&error, "the game is full, or has too few seats free");
        else
            error_set(&error, "the game is full");
        break;
    case DISCONNECT_REASON_UNDER_WAY: error_set(&error, "a match is under way; join when it is over"); break;
    case DISCONNECT_REASON_REMOVED: error_set(&error, "the host has removed you from this game"); break;
    case DISCONNECT_REASON_TOO_LATE:
        error_set(&error, "the connection to the host was lost, and it is too late to rejoin that match");
        break;
    case DISCONNECT_REASON_PROTOCOL_ERROR:
        if (session->ended_here)
            error_set(&error, "the host sent something that makes no sense");
        else
            error_set(&error, "the host could not make sense of this machine");
        break;
    case DISCONNECT_REASON_DESYNC:
        error_set(&error, "the match was stopped: the machines' games no longer agree");
        break;
    case DISCONNECT_REASON_TIMEOUT:
    case DISCONNECT_REASON_LOST:
        if (session->seated)
            error_set(&error, "the connection to the host was lost");
        else
            explain_silence(&online->transport, &error);
        break;
    }
    return error;
}

Phrase explain_router(const Online *online)
{
    const int port = online->transport.destination.address.port;
    switch (transport_router_status(&online->transport)) {
    case ROUTER_UNASKED: break;
    case ROUTER_ASKING: return phrase_format("%s", tr("Asking the router to open the port…"));
    case ROUTER_OPEN: return phrase_format("%s", tr("The router has opened the port, until you leave."));
    case ROUTER_SHARED:
        return phrase_format("%s", tr("The router has no public address, so guests on the internet need a relay."));
    case ROUTER_NOT_FOUND:
    case ROUTER_REFUSED:
        return phrase_format(tr("No router would open the port. Turn on its UPnP, use a relay, or forward UDP port %d "
                                "and set a password."),
                             port);
    }
    return phrase_format("%s", tr("The router has not been asked to open the port."));
}

Phrase explain_relay(const Online *online)
{
    const Relay *relay = &online->transport.relay;
    const Phrase name = relay_name(&relay->server);
    switch (relay->status) {
    case RELAY_UNUSED: break;
    case RELAY_CONNECTING: return phrase_format(tr("Calling the relay %s…"), name.text);
    case RELAY_READY:
        return phrase_format(tr("Browsers, and guests with no direct path, use the relay %s."), name.text);
    case RELAY_UNREACHABLE:
        return phrase_format(tr("The relay %s cannot be reached. Check its address under Online."), name.text);
    }
    return phrase_format("%s", tr("No relay is set under Online, so browsers cannot join."));
}
