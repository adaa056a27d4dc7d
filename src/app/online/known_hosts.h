/* online.json: the key by which hosts know this player again, and the hosts that were last joined. It never holds a
 * code or a password. */
#pragma once

#include "app/storage/save_data.h"
#include "engine/base/address.h"
#include "engine/net/noise.h"

enum { MAX_RECENT_HOSTS = 3 };

typedef struct {
    Name name; /* may be empty */
    Address address;
} RecentHost;

/* The latest is first. */
typedef struct {
    RecentHost hosts[MAX_RECENT_HOSTS];
    int count;
} RecentHosts;

/* If none is saved it makes one, which it saves if it `may_write`. */
NoiseKey known_hosts_identity(SaveData *saves, bool may_write);

RecentHosts known_hosts_read(SaveData *saves);
void known_hosts_add(SaveData *saves, const RecentHost *host);
