#include "engine/base/scalar.h"

double sine(double radians)
{
    /* Reduce the angle to -pi/2..pi/2, where the Taylor series converges fast, and sum that by Horner's rule. */
    double x = radians - 2 * PI * floor(radians / (2 * PI) + 0.5);
    if (fabs(x) > PI / 2) x = sign_of(x) * PI - x;

    double series = 1;
    for (int power = 15; power > 1; power -= 2)
        series = 1 - series * x * x / (power * (power - 1));
    return x * series;
}

double cosine(double radians)
{
    return sine(radians + PI / 2);
}
