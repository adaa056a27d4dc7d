/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */
#pragma once

#include <stdint.h>

enum { GOLDEN_RULES_VERSION = 2 };

/* With the default settings, and with others. */
static const uint64_t GOLDEN_HASHES[][2] = {
    {0xc0a04115f8b8c525, 0xa3e21797f3aad5a7}, /* shootout arcade */
    {0xc32b5d90727aa420, 0x454567567fc4c622}, /* shootout contest */
    {0x202a161f0865040d, 0x1ef6f4cc6dab9618}, /* shootout horse */
    {0xa3db75492b5cc598, 0x62f1876c2d6e74ea}, /* shootout classic */
    {0x0a798ba4f53664fd, 0x537b2beaa6ef4b5d}, /* shootout practice */
    {0xdc7ef15dcc8512ca, 0x1aea5a4df75d1f2c}, /* squash match */
    {0x8e9244c6c8c69112, 0x3888579bbedf6263}, /* squash doubles */
    {0x7a0b8653a9c3021c, 0x676856262ce775b0}, /* squash open */
    {0xef9c23d0fefbb211, 0x8bfd677f1a8e9832}, /* pong versus */
    {0x934ec83bb2b3a106, 0x94d92319ba5fa792}, /* pong wall */
    {0x64a224ae3d1e6fc3, 0x233c9c2c1ffb9247}, /* pong tunnel */
    {0xef3838e072f76952, 0xfc3173633b0912fe}, /* pong teams */
    {0xe5542786acbe7963, 0x7d01c9d4baaf20d7}, /* caveman match */
    {0x5975f1343850e3ba, 0x0946a9f97857aa42}, /* caveman ladder */
};
