/* What the three files of a Session share. Nothing else includes it. */
#pragma once

#include "engine/net/session.h"

#define RETRY_INTERVAL 0.05 /* seconds between repeats of a message that is waited for */

static inline int confirmed_tick(const Session *session)
{
    return session->net_match.rollback.confirmed.match.tick;
}

/* session.c opens and closes the links, and passes each message to its handler. */
size_t link_send_message(Session *session, int machine, Message *message);
void link_schedule_heartbeats(Session *session);
void link_disconnect(Session *session, int machine, DisconnectReason reason);

/* session_lobby.c admits guests, and takes them as far as the start of a match. */
void link_handle_hello(Session *session, int machine, const Hello *hello);
void link_handle_ready(Session *session, int machine, const Message *message);
bool link_handle_lobby(Session *session, const Message *message);
void link_send_heartbeat(Session *session, int machine);

/* session_match.c exchanges the inputs, and has a guest that rejoins catch up. */
void link_handle_inputs(Session *session, int machine, const InputPacket *packet);
void link_handle_history(Session *session, int machine, const Message *message);
void link_send_inputs(Session *session, int machine);
void link_send_history(Session *session, int machine);
