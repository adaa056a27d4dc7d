/* Real time. */
#pragma once

#include <stdint.h>

/* It never runs backward. */
double clock_seconds(void);

/* 64 bits that differ from one call and one run to the next. They are not secret. */
uint64_t clock_random_bits(void);
