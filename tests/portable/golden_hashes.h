/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */
#pragma once

#include <stdint.h>

enum { GOLDEN_RULES_VERSION = 1 };

static const uint64_t GOLDEN_HASHES[] = {
    0x14d5722af625ff5b, /* shootout */
    0x4f762fa63397cc12, /* squash */
    0x51376e7016e6a25c, /* pong */
};
