#include "support/test.h"

#include "engine/base/vec3.h"
#include "engine/ui/theme.h"

enum { KITS = 6 };

/* Full colour vision, then protanopia, deuteranopia and tritanopia, on linear RGB, after Machado, Oliveira and
 * Fernandes (2009). */
static const Vec3 EYES[][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
    {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
    {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}},
};

static double linear(double channel)
{
    return channel > 0.04045 ? pow((channel + 0.055) / 1.055, 2.4) : channel / 12.92;
}

/* CIE L*a*b*, where a distance of about 2 can just be seen. */
static Vec3 as_seen(Colour colour, const Vec3 eye[3])
{
    const Vec3 light = {linear(colour.r), linear(colour.g), linear(colour.b)};
    const Vec3 seen = {clamp(v3_dot(eye[0], light), 0, 1), clamp(v3_dot(eye[1], light), 0, 1),
                       clamp(v3_dot(eye[2], light), 0, 1)};
    const double x = cbrt(v3_dot(seen, v3(0.4339, 0.3762, 0.1899))), y = cbrt(v3_dot(seen, v3(0.2126, 0.7152, 0.0722))),
                 z = cbrt(v3_dot(seen, v3(0.0177, 0.1095, 0.8728)));
    return v3(116 * y - 16, 500 * (x - y), 200 * (y - z));
}

TEST(any_two_kits_are_far_apart_to_every_eye)
{
    for (int eye = 0; eye < COUNT_OF(EYES); eye++)
        for (int kit = 0; kit < KITS; kit++)
            for (int other = 0; other < kit; other++)
                assert_between(
                    v3_distance(as_seen(theme_kit_colour(kit), EYES[eye]), as_seen(theme_kit_colour(other), EYES[eye])),
                    30, 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_kits_are_far_apart_to_every_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
