#include "support/expect.h"

#include "engine/base/random.h"

enum { DRAWS = 60000 };

TEST(the_bits_are_splitmix64s)
{
    Random random = {0};
    assert_int_equal(random_bits(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_bits(&random), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(neighbouring_seeds_and_streams_share_no_numbers)
{
    enum { SIDE = 4, EACH = 16 };
    uint64_t drawn[SIDE * SIDE * EACH];
    int count = 0;
    for (int generator = 0; generator < SIDE * SIDE; generator++) {
        Random random = random_seeded((uint64_t)generator / SIDE, (uint64_t)generator % SIDE);
        for (int i = 0; i < EACH; i++)
            drawn[count++] = random_bits(&random);
    }
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++)
            assert_int_not_equal(drawn[i], drawn[k]);
}

TEST(a_die_shows_each_face_equally_often)
{
    Random random = random_seeded(1, 0);
    int faces[6] = {0};
    for (int i = 0; i < DRAWS; i++) {
        const int face = random_below(&random, COUNT_OF(faces));
        assert_in_range(face, 0, 5);
        faces[face]++;
    }
    for (int face = 0; face < COUNT_OF(faces); face++)
        assert_near(faces[face], DRAWS / 6.0, 400);
}

TEST(a_range_is_filled_to_both_ends)
{
    Random random = random_seeded(2, 0);
    double lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < DRAWS; i++) {
        const double number = random_between(&random, -3, 5);
        lowest = min(lowest, number);
        highest = max(highest, number);
    }
    assert_between(lowest, -3, -2.99);
    assert_between(highest, 4.99, 5);
}

TEST(a_chance_comes_up_as_often_as_it_says)
{
    Random random = random_seeded(3, 0);
    int hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        hits += random_chance(&random, 0.3);
        assert_false(random_chance(&random, 0));
        assert_true(random_chance(&random, 1));
    }
    assert_near((double)hits / DRAWS, 0.3, 0.01);
}

TEST(a_spread_has_its_deviation_and_no_wild_values)
{
    Random random = random_seeded(4, 0);
    double sum = 0, squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        const double number = random_spread(&random, 2);
        assert_near(number, 0, 3.5 * 2);
        sum += number;
        squares += square(number);
    }
    assert_near(sum / DRAWS, 0, 0.03);
    assert_near(sqrt(squares / DRAWS), 2, 0.03);
}

TEST(directions_cover_the_sphere_evenly)
{
    Random random = random_seeded(5, 0);
    Vec3 mean = V3_ZERO, mean_square = V3_ZERO;
    for (int i = 0; i < DRAWS; i++) {
        const Vec3 v = random_direction(&random);
        assert_near(v3_length(v), 1, 1e-10);
        mean = v3_add_scaled(mean, v, 1.0 / DRAWS);
        mean_square = v3_add_scaled(mean_square, v3(square(v.x), square(v.y), square(v.z)), 1.0 / DRAWS);
    }
    assert_at(mean, V3_ZERO, 0.015);
    assert_at(mean_square, v3(1.0 / 3, 1.0 / 3, 1.0 / 3), 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bits_are_splitmix64s),
        cmocka_unit_test(neighbouring_seeds_and_streams_share_no_numbers),
        cmocka_unit_test(a_die_shows_each_face_equally_often),
        cmocka_unit_test(a_range_is_filled_to_both_ends),
        cmocka_unit_test(a_chance_comes_up_as_often_as_it_says),
        cmocka_unit_test(a_spread_has_its_deviation_and_no_wild_values),
        cmocka_unit_test(directions_cover_the_sphere_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
