#include "support/test.h"

#include "engine/entity/launcher.h"

TEST(balls_leave_first_in_first_out_however_often_the_queue_wraps)
{
    static Events events;
    const StepContext step = {0, &events};
    Ball balls[MAX_BALLS] = {0};
    Launcher launcher = launcher_loaded(MAX_BALLS);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        assert_int_equal(launcher_fire(&launcher, balls, V3_UP, V3_X, step), ball);
    assert_int_equal(launcher_next(&launcher), NO_BALL);

    for (int round = 0; round < 20; round++) {
        events.count = 0;
        const int order[] = {7, round % 5, 15};
        for (int i = 0; i < 3; i++)
            launcher_take_back(&launcher, order[i], step);
        for (int i = 0; i < 3; i++) {
            assert_int_equal(launcher_fire(&launcher, balls, V3_UP, V3_X, step), order[i]);
            assert_int_equal(events.items[i].kind, EVENT_QUEUED);
            assert_int_equal(events.items[3 + i].kind, EVENT_LAUNCH);
            assert_int_equal(events.items[3 + i].ball, order[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_leave_first_in_first_out_however_often_the_queue_wraps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
