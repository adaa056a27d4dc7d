#include "app/play/median.h"

#include <stdlib.h>

static int compare(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double median_of(double values[], int count)
{
    qsort(values, (size_t)count, sizeof values[0], compare);
    return values[count / 2];
}
