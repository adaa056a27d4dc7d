/* Written by the target `golden_hashes`. CMakeLists.txt says when to renew it. */
#pragma once

#include <stdint.h>

enum { GOLDEN_RULES_VERSION = 2 };

/* With the default settings, and with others. */
static const uint64_t GOLDEN_HASHES[][2] = {
    {0x1f8966be3d870b0b, 0x0515f9e4d70b8e24}, /* shootout arcade */
    {0xe926ceb752f30bd0, 0xadadb8cf57f0f62b}, /* shootout contest */
    {0x04a18d28fdd736b6, 0x8fa6bb38231f0870}, /* shootout horse */
    {0x89ee9397ef39c07b, 0x36b4cf2b372c7273}, /* shootout classic */
    {0x6d7b7f9d34cbfb15, 0xdb832fca0232a99c}, /* shootout practice */
    {0x7b7726f737e6414f, 0x41b844194385067a}, /* squash match */
    {0x9d70c1ba33f814c9, 0xe7b99b7eae460d2d}, /* squash open */
    {0x2cce02ac039d054c, 0x9ab21c6255d0edfb}, /* pong versus */
    {0x6782cb559a8ebe67, 0xbb5eba52211a1f32}, /* pong wall */
    {0xe92e2579e9f950c4, 0x6bfd2dfbb43dc6bf}, /* pong tunnel */
    {0x5272242e3db86cc1, 0x9f34a1739558ddd1}, /* caveman match */
    {0xaae80dab380d984d, 0x8b8e45dcf6a92555}, /* caveman ladder */
};
