#include "engine/net/guest_list.h"

#include <string.h>

static bool has_same_key(const Guest *a, const Guest *b)
{
    return memcmp(a->identity.bytes, b->identity.bytes, sizeof a->identity.bytes) == 0;
}

bool guest_is_back(const Guest *known, const Guest *caller)
{
    for (int i = 0; i < known->hello.count; i++) {
        const LobbyPlayer *was = &known->hello.players[i], *is = &caller->hello.players[i];
        if (was->level != is->level || strcmp(was->name.text, is->name.text) != 0) return false;
    }
    return known->hello.count == caller->hello.count &&
           (has_same_key(known, caller) || net_address_same_machine(&known->address, &caller->address));
}

void guest_list_remove(GuestList *list, const Guest *guest)
{
    list->removed[list->removed_count++ % MAX_REMOVED] = *guest;
}

bool guest_list_is_removed(const GuestList *list, const Guest *caller)
{
    for (const Guest *known = list->removed; known < list->removed + min_int(list->removed_count, MAX_REMOVED); known++)
        if (has_same_key(known, caller) || guest_is_back(known, caller)) return true;
    return false;
}

int guest_list_find_seat(const GuestList *list, const Guest *caller, double now)
{
    int found = NO_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Guest *known = &list->absent[seat];
        const bool may_be_its = !caller->hello.held_seats || caller->hello.held_seats >> seat & 1;
        if (now < list->absent_until[seat] && may_be_its && guest_is_back(known, caller) &&
            (found == NO_SEAT || has_same_key(known, caller)))
            found = seat;
    }
    return found;
}
