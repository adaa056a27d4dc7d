/* Whom a host remembers: guests that it has removed, and guests that have dropped out of the match. A guest is known by
 * its key. One that keeps no key, such as a headless run, is known by its address and its players together. */
#pragma once

#include "engine/net/message.h"
#include "engine/net/noise.h"

#define REJOIN_TIME 60.0 /* seconds */

enum { MAX_REMOVED = 64 };

typedef struct {
    NoiseKey identity;
    NetAddress address;
    Hello hello;
} Guest;

/* Starts as all zeros. */
typedef struct {
    Guest removed[MAX_REMOVED]; /* a ring */
    int removed_count;
    Guest absent[MAX_SEATS]; /* by their seats in the match */
    double absent_until[MAX_SEATS];
} GuestList;

/* Whether a caller could be that guest, with the same players. */
bool guest_is_back(const Guest *known, const Guest *caller);

void guest_list_remove(GuestList *list, const Guest *guest);
bool guest_list_is_removed(const GuestList *list, const Guest *caller);

/* One of the seats that the caller has dropped out of, or NO_SEAT. */
int guest_list_find_seat(const GuestList *list, const Guest *caller, double now);
