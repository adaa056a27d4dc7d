/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */
#pragma once

#include <stdint.h>

enum { GOLDEN_RULES_VERSION = 1 };

static const uint64_t GOLDEN_HASHES[] = {
    0x1bbb35793bcf8d68, /* shootout */
    0x5109d635a068d072, /* squash */
    0x68f4e8ce4652b0ef, /* pong */
};
