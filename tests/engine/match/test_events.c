#include "support/test.h"

#include "engine/match/event.h"

static Events events;

TEST(events_are_kept_in_time_order_and_ties_in_the_order_added)
{
    const double times[] = {3, 1, 2, 1, 3, 0};
    const int order[] = {5, 1, 3, 2, 0, 4};
    events.count = 0;
    for (int i = 0; i < COUNT_OF(times); i++)
        events_add(&events, (Event){.time = times[i], .ball = i});
    assert_int_equal(events.count, COUNT_OF(order));
    for (int i = 0; i < COUNT_OF(order); i++)
        assert_int_equal(events.items[i].ball, order[i]);
}

TEST(a_full_list_drops_a_new_event_and_keeps_the_rest)
{
    events.count = 0;
    for (int i = 0; i < MAX_EVENTS; i++)
        events_add(&events, (Event){.time = 1, .ball = i});
    events_add(&events, (Event){.time = 0, .ball = NO_BALL});
    assert_int_equal(events.count, MAX_EVENTS);
    for (int i = 0; i < MAX_EVENTS; i++)
        assert_int_equal(events.items[i].ball, i);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_are_kept_in_time_order_and_ties_in_the_order_added),
        cmocka_unit_test(a_full_list_drops_a_new_event_and_keeps_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
