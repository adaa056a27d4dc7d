/* An invitation, and its code: "HW1-", then Crockford's base 32 in groups of five. The bytes are the secret, the host's
 * addresses, the relay if there is one, and four bytes of the SHA-256 of all that. */
#pragma once

#include "engine/base/address.h"
#include "engine/net/admission.h"

enum { DEFAULT_PORT = 27420, MAX_INVITED_WAYS = 4, LONGEST_RELAY_NAME = 120 };

typedef struct {
    InviteSecret secret;
    NetAddress ways[MAX_INVITED_WAYS];
    int way_count;
    Address relay; /* its host is empty if there is none */
} Invitation;

Phrase invitation_code(const Invitation *invitation);

/* Reads a code, which may stand among other words, or a link with one after "join=". Case, spaces, dashes and quotes
 * do not matter, and nor does O for 0, or I or L for 1. The error never repeats the text. */
bool invitation_parse(const char *text, Invitation *invitation, Error *error);

/* Where a guest is to call: an invitation, or else an address. */
typedef struct {
    bool has_code;
    Invitation invitation;
    Address address;
} Destination;

/* Whatever looks like a code is taken for one, even if it is mistyped, and so is never looked up as a name. */
bool destination_parse(const char *text, int usual_port, Destination *destination, Error *error);
