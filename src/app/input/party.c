#include "app/input/party.h"

#include <string.h>

Party party_of(const Level levels[MAX_SEATS], int count)
{
    Party party = {.count = count, .teams = {0, 0, 1, 1}};
    for (int player = 0; player < MAX_SEATS; player++)
        party.members[player] = (Member){.level = levels[player], .pad = NO_DEVICE};
    return party;
}

static void give(Party *party, int player, const Devices *devices, int device)
{
    Member *member = &party->members[player];
    *member = (Member){.level = member->level, .pad = NO_DEVICE};
    if (!devices_is_pad(devices, device)) return;
    member->uses_pad = true;
    member->pad = device;
    member->model = devices->all[device].model;
}

Party party_remembered(const Settings *settings)
{
    Level levels[MAX_SEATS];
    for (int player = 0; player < MAX_SEATS; player++)
        levels[player] = (Level)settings_whole(settings, setting_of_player(player, PLAYER_LEVEL));
    Party party = party_of(levels, settings_whole(settings, SETTING_MENU_PLAYERS));
    for (int player = 0; player < party.count; player++) {
        const int device = settings_whole(settings, setting_of_player(player, PLAYER_DEVICE));
        party.members[player].uses_pad = levels[player] == LEVEL_HUMAN && device == DEVICE_IS_PAD;
    }
    int sizes[TEAMS] = {0};
    for (int player = 0; player < MAX_SEATS; player++) {
        const int wanted = settings_whole(settings, setting_of_player(player, PLAYER_TEAM));
        party.teams[player] = sizes[wanted] < MAX_SEATS / TEAMS ? wanted : 1 - wanted;
        sizes[party.teams[player]]++;
    }
    return party;
}

void party_remember(const Party *party, Settings *settings)
{
    settings->values[SETTING_MENU_PLAYERS] = party->count;
    for (int player = 0; player < MAX_SEATS; player++) {
        const Member *member = &party->members[player];
        settings->values[setting_of_player(player, PLAYER_LEVEL)] =
            member->level <= LEVEL_INVINCIBLE ? member->level : LEVEL_EASY;
        settings->values[setting_of_player(player, PLAYER_TEAM)] = party->teams[player];
        if (party_is_human(party, player))
            settings->values[setting_of_player(player, PLAYER_DEVICE)] = member->uses_pad ? DEVICE_IS_PAD : player;
    }
}

bool party_is_human(const Party *party, int player)
{
    return player < party->count && party->members[player].level == LEVEL_HUMAN;
}

int party_humans(const Party *party)
{
    int humans = 0;
    for (int player = 0; player < party->count; player++)
        humans += party_is_human(party, player);
    return humans;
}

int party_first_human(const Party *party)
{
    for (int player = 0; player < party->count; player++)
        if (party_is_human(party, player)) return player;
    return NO_SEAT;
}

/* The lower it is, the more a human needs the touch screen. */
static int other_devices_rank(const Party *party, const Devices *devices, int player)
{
    const Member *member = &party->members[player];
    return member->uses_touch ? 0 : member->pad != NO_DEVICE ? 3 : devices->all[player].last_used > 0 ? 2 : 1;
}

int party_toucher(const Party *party, const Devices *devices)
{
    int toucher = party_first_human(party);
    for (int player = toucher + 1; player < party->count; player++)
        if (party_is_human(party, player) &&
            other_devices_rank(party, devices, player) < other_devices_rank(party, devices, toucher))
            toucher = player;
    return toucher;
}

bool party_can_spare_touch(const Party *party, const Devices *devices)
{
    const int toucher = party_toucher(party, devices);
    return devices->all[TOUCH_SCREEN].connected &&
           (toucher == NO_SEAT || other_devices_rank(party, devices, toucher) > 1);
}

DeviceSet party_devices(const Party *party, const Devices *devices, int player)
{
    const Member *member = &party->members[player];
    const DeviceSet own = 1U << player | (player == party_toucher(party, devices) ? 1U << TOUCH_SCREEN : 0);
    if (party_humans(party) == 1 && party_is_human(party, player))
        return own | 1U << 0 | 1U << 1 | devices_of_kind(devices, DEVICE_PAD);
    return member->pad == NO_DEVICE ? own : own | 1U << member->pad;
}

int party_device_in_hand(const Party *party, const Devices *devices, int player)
{
    const int latest = devices_latest(devices, party_devices(party, devices, player));
    return !devices->all[latest].connected || devices->all[latest].last_used == 0 ? player : latest;
}

int party_holder(const Party *party, int device)
{
    for (int player = 0; player < party->count && device != NO_DEVICE; player++) {
        const Member *member = &party->members[player];
        if (party_is_human(party, player) && device == (member->uses_pad ? member->pad : player)) return player;
    }
    return NO_SEAT;
}

static int first_without_pad(const Party *party, bool uses_pad)
{
    for (int player = 0; player < party->count; player++) {
        const Member *member = &party->members[player];
        if (party_is_human(party, player) && member->pad == NO_DEVICE && member->uses_pad == uses_pad &&
            !member->uses_touch)
            return player;
    }
    return NO_SEAT;
}

int party_take_pad(Party *party, const Devices *devices, int pad, bool anyone)
{
    int player = first_without_pad(party, true);
    if (player == NO_SEAT && anyone) player = first_without_pad(party, false);
    if (player != NO_SEAT) give(party, player, devices, pad);
    return player;
}

void party_follow_lone_human(Party *party, const Devices *devices, int device)
{
    give(party, party_first_human(party), devices, device);
}

int party_join(Party *party, const Devices *devices, int device)
{
    int player = 0;
    while (party_is_human(party, player))
        player++;
    if (device < KEY_SETS && !(party_humans(party) == 1 && party_is_human(party, device))) player = device;
    if (player == MAX_SEATS || party_is_human(party, player)) return NO_SEAT;
    party_set_level(party, player, LEVEL_HUMAN);
    give(party, player, devices, device);
    party->members[player].uses_touch = device == TOUCH_SCREEN;
    return player;
}

void party_switch_team(Party *party, int player)
{
    int partner = NO_SEAT;
    for (int other = 0; other < MAX_SEATS; other++)
        if (party->teams[other] != party->teams[player] && (partner == NO_SEAT || !party_is_human(party, other)))
            partner = other;
    party->teams[partner] = party->teams[player];
    party->teams[player] = 1 - party->teams[player];
}

void party_set_level(Party *party, int player, Level level)
{
    party->members[player] = (Member){.level = level, .pad = NO_DEVICE};
    for (; level == LEVEL_HUMAN && party->count <= player; party->count++)
        if (party->count < player) party->members[party->count].level = party_level(party, party->count);
}

Level party_level(const Party *party, int player)
{
    const Level level = party->members[player].level;
    return player >= party->count && level == LEVEL_HUMAN ? LEVEL_EASY : level;
}

void party_leave(Party *party, int player)
{
    party_set_level(party, player, LEVEL_EASY);
    if (player == party->count - 1 && party->count > 2) party->count--;
}

int party_lose_pad(Party *party, int device)
{
    const int holder = party_holder(party, device);
    for (Member *member = party->members; member < party->members + MAX_SEATS; member++)
        if (member->pad == device) member->pad = NO_DEVICE;
    return holder;
}

int party_find_pad(Party *party, Devices *devices, int device)
{
    const PadModel model = devices->all[device].model;
    for (int player = 0; player < party->count; player++) {
        Member *member = &party->members[player];
        if (!member->uses_pad || member->pad != NO_DEVICE ||
            memcmp(member->model.bytes, model.bytes, sizeof model.bytes) != 0)
            continue;
        member->pad = device;
        devices->all[device].awake = true;
        devices_mark_used(devices, device);
        return player;
    }
    return NO_SEAT;
}

void party_apply_bindings(const Party *party, const Settings *settings, Devices *devices)
{
    devices->dead_zone = settings_share(settings, SETTING_DEAD_ZONE);
    devices->rumble = settings_share(settings, SETTING_RUMBLE);
    for (int index = 0; index < TOUCH_SCREEN; index++) {
        Device *device = &devices->all[index];
        if (device->kind == DEVICE_KEYS) {
            for (int action = 0; action < INPUT_COUNT; action++)
                device->keys[action] =
                    settings_key(settings, setting_of_action(&DEFAULT_ACTIONS, action, device->number));
            continue;
        }
        const int holder = party_holder(party, index);
        const int player = holder != NO_SEAT ? holder : max_int(party_first_human(party), 0);
        for (PlayerSetting button = 0; button < (int)PAD_BUTTONS; button++)
            device->parts[button] = (PadPart)settings_whole(settings, setting_of_player(player, PLAYER_PAD + button));
        device->swaps_sticks = settings_whole(settings, setting_of_player(player, PLAYER_SWAP_STICKS));
    }
}
