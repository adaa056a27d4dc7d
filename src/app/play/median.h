/* The middle of a set of timings, which one stall cannot move. */
#pragma once

/* Sorts them. */
double median_of(double values[], int count);
