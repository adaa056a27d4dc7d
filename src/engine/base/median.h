/* The middle of a set of timings, which one stall cannot move. */
#pragma once

#include <stdlib.h>

static inline int median_compare(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Sorts them. */
static inline double median_of(double values[], int count)
{
    qsort(values, (size_t)count, sizeof values[0], median_compare);
    return values[count / 2];
}
