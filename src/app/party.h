/* Who is in the room: up to four players, and the keys or pad that each holds. It lasts from match to match.
 *
 * Every player has a set of keys of their own, so one whose pad is missing can still play. A lone human also has the
 * first two sets and every pad. */
#pragma once

#include "app/settings.h"
#include "bot/skill.h"
#include "platform/devices.h"

typedef struct {
    Level level;
    int keys;               /* the set; no two members have the same */
    bool uses_pad;          /* so their keys are free for someone else to join with */
    int pad;                /* the device, or NO_DEVICE while they wait for one */
    SDL_JoystickGUID model; /* of the pad that they last held */
} Member;

typedef struct {
    int count;
    Member members[MAX_SEATS];
    int teams[MAX_SEATS]; /* two in each, counting those beyond `count`, whom the computer plays */
    bool begun;           /* somebody has pressed a button */
} Party;

/* Humans are on the keys of their own number. */
Party party_of(const Level levels[MAX_SEATS], int count);

Party party_remembered(const Settings *settings);
void party_remember(const Party *party, Settings *settings);

/* Of any of the four, whether they are counted or not. */
Level party_level(const Party *party, int player);

bool party_is_human(const Party *party, int player);
int party_humans(const Party *party);

/* NO_SEAT if there is none. */
int party_first_human(const Party *party);

/* All that a player may play with. */
DeviceSet party_devices(const Party *party, int player);

/* The one whose prompts a player should see. */
int party_device_in_hand(const Party *party, const Devices *devices, int player);

/* The human who has joined with this device, or NO_SEAT. */
int party_holder(const Party *party, int device);

/* For a press on a device that nobody holds. If it is plainly a human's who is already here, gives it to them and
 * returns who; otherwise NO_SEAT. In a match, any human with no pad will take one. */
int party_recognise(Party *party, const Devices *devices, int device, bool in_match);

/* Seats a new human in place of the first computer player, or at the end. Returns who, or NO_SEAT if four are in. */
int party_join(Party *party, const Devices *devices, int device);

/* The last seat is given up, and any other goes to the computer. */
void party_leave(Party *party, int player);

/* Changes places with one of the other team, a computer player if there is one. */
void party_switch_team(Party *party, int player);

/* One who is made human this way, with no press on a device, has the keys of their own number. */
void party_set_level(Party *party, int player, Level level);

/* Each returns the player concerned, or NO_SEAT. A pad goes back by itself only to one who lost the same model. */
int party_lose_pad(Party *party, int device);
int party_find_pad(Party *party, Devices *devices, int device);

/* Gives the devices their bindings, and each pad its holder's. */
void party_equip(const Party *party, const Settings *settings, Devices *devices);
