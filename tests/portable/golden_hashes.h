/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */
#pragma once

#include <stdint.h>

enum { GOLDEN_RULES_VERSION = 1 };

static const uint64_t GOLDEN_HASHES[] = {
    0x14d5722af625ff5b, /* shootout */
    0xb30ed1b2fbbc971a, /* squash */
    0xc2aa3aa727a818fc, /* pong */
    0xf55963109bea2476, /* caveman */
};
