/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */
#pragma once

#include <stdint.h>

enum { GOLDEN_RULES_VERSION = 1 };

/* By the usual rules, and by others. */
static const uint64_t GOLDEN_HASHES[][2] = {
    {0xa82bea42e4f74496, 0x54fc0893b9554506}, /* shootout arcade */
    {0xb89104a10af399e0, 0xab5bf406d36c8a57}, /* shootout contest */
    {0xbcc4fdd85d6ab75e, 0x2d26df4cd71fce80}, /* shootout horse */
    {0xefb411947c8415e1, 0x5908f46c016f5d11}, /* shootout classic */
    {0xcc737ac137e9cbc5, 0x8be6eba0aa21351f}, /* shootout practice */
    {0x9db65a1949e91ff7, 0xdd0c61359ba84404}, /* squash match */
    {0xf6413d7124d1a228, 0x7825241154ded7a5}, /* squash open */
    {0x990e9475d013fc27, 0x9c655e2ee458a7be}, /* pong versus */
    {0x4485d192e8ae57c1, 0xe5a29a57eb09fdfd}, /* pong wall */
    {0x1526fdef4f9c0fab, 0x46d8805f9b84d327}, /* pong tunnel */
    {0xeeb3ebe15882fad5, 0x2ba2a0e37095f50f}, /* caveman match */
    {0xc300ba000646b491, 0xdded583ee9aa12db}, /* caveman ladder */
};
