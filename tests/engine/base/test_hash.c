#include "support/test.h"

#include "engine/base/hash.h"

static uint64_t hash_of(Vec3 v)
{
    Hash hash = hash_start();
    hash_vec3(&hash, v);
    return hash.value;
}

TEST(numbers_hash_as_fnv_1a_of_their_little_endian_bytes)
{
    Hash hash = hash_start();
    hash_int(&hash, -2);
    assert_int_equal(hash.value, UINT64_C(0xfc1a35225397861c));
    hash_real(&hash, 1.5);
    assert_int_equal(hash.value, UINT64_C(0xffc68d45e0f951a9));
}

TEST(both_zeros_hash_alike)
{
    assert_int_equal(hash_of(v3(-0.0, 1, 0)), hash_of(v3(0, 1, -0.0)));
}

TEST(order_and_the_last_bit_of_each_part_count)
{
    const uint64_t plain = hash_of(v3(1, 2, 3));
    assert_int_not_equal(hash_of(v3(2, 1, 3)), plain);
    assert_int_not_equal(hash_of(v3(nextafter(1, 9), 2, 3)), plain);
    assert_int_not_equal(hash_of(v3(1, nextafter(2, 9), 3)), plain);
    assert_int_not_equal(hash_of(v3(1, 2, nextafter(3, 9))), plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_hash_as_fnv_1a_of_their_little_endian_bytes),
        cmocka_unit_test(both_zeros_hash_alike),
        cmocka_unit_test(order_and_the_last_bit_of_each_part_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
