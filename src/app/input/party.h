/* Who is playing at this machine: up to four players, and the keys or pad that each holds. It lasts from match to
 * match.
 *
 * Each player has the set of keys of their own number, always, so one whose pad is missing can still play. A lone human
 * also has the first two sets and every pad. One of the humans has the touch screen. */
#pragma once

#include "app/storage/settings.h"
#include "engine/match/bot.h"
#include "engine/platform/devices.h"

typedef struct {
    Level level;
    bool uses_pad;   /* or waits for one */
    int pad;         /* the device, or NO_DEVICE while they wait for one */
    PadModel model;  /* of the pad that they last held */
    bool uses_touch; /* they joined by touch */
} Member;

typedef struct {
    int count;
    Member members[MAX_SEATS];
    int teams[MAX_SEATS]; /* two in each, counting those beyond `count`, whom the computer plays */
} Party;

Party party_of(const Level levels[MAX_SEATS], int count);

Party party_remembered(const Settings *settings);
void party_remember(const Party *party, Settings *settings);

/* Of any of the four, whether they are counted or not. */
Level party_level(const Party *party, int player);

bool party_is_human(const Party *party, int player);
int party_humans(const Party *party);

/* NO_SEAT if there is none. */
int party_first_human(const Party *party);

/* Who has the touch screen: whoever joined with it; or else the first human who has used nothing else, has no pad, or
 * is there at all. NO_SEAT with no human. */
int party_toucher(const Party *party, const Devices *devices);

/* Whether a new player may join by touch, which would leave nobody without a device. */
bool party_can_spare_touch(const Party *party, const Devices *devices);

/* All that a player may play with. */
DeviceSet party_devices(const Party *party, const Devices *devices, int player);

/* The one whose prompts a player should see. */
int party_device_in_hand(const Party *party, const Devices *devices, int player);

/* The human who has joined with this device, or NO_SEAT. */
int party_holder(const Party *party, int device);

/* Gives a pad that nobody holds to the first human who is waiting for one, or with `anyone` to the first who has none.
 * Returns who, or NO_SEAT. */
int party_take_pad(Party *party, const Devices *devices, int pad, bool anyone);

/* Notes whether a lone human is on the keys or on this pad. */
void party_follow_lone_human(Party *party, const Devices *devices, int device);

/* Seats a new human: keys at their own seat, and anything else at the first that has no human. The set that a lone
 * human sits at counts as a pad does, because they hold two. Returns who, or NO_SEAT if there is no such seat. */
int party_join(Party *party, const Devices *devices, int device);

/* The last seat is given up, and any other goes to the computer. */
void party_leave(Party *party, int player);

/* Changes places with one of the other team, a computer player if there is one. */
void party_switch_team(Party *party, int player);

/* They let go of any pad. */
void party_set_level(Party *party, int player, Level level);

/* Each returns the player concerned, or NO_SEAT. A pad goes back by itself only to one who lost the same model. */
int party_lose_pad(Party *party, int device);
int party_find_pad(Party *party, Devices *devices, int device);

/* Gives the devices their bindings, and each pad its holder's. */
void party_apply_bindings(const Party *party, const Settings *settings, Devices *devices);

/* The players, their bindings and their devices, for those who only read them. */
typedef struct {
    const Settings *settings;
    const Party *party;
    const Devices *devices;
} LocalPlayers;
