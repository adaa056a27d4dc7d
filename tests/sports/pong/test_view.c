/* What the view makes of values that only a replay file could hold. */
#include "support/expect.h"

#include "engine/replay/view_track.h"
#include "sports/pong/view/scene.h"

static Frame first_frame(const Rules *rules)
{
    static TestMatch sim;
    Frame frame;
    test_match_start(&sim, (TestLineUp){rules->id, .seat_count = rules->min_seats}, 1);
    game_draw(&sim.game, &frame);
    return frame;
}

TEST(only_a_pickup_may_be_nobodys_marker)
{
    for (const Rules *rules = PONG_SPORT.games; rules < PONG_SPORT.games + PONG_SPORT.game_count; rules++)
        for (MarkerKind kind = MARKER_LAUNCH; kind <= MARKER_ARRIVAL; kind++) {
            int64_t values[FRAME_CHANNELS] = {0};
            Walk loading = {values, .loading = true};
            Frame frame = first_frame(rules);
            ADD_MARKER(&frame, .kind = kind, .seat = NO_SEAT);
            walk_frame(&(Walk){.values = values}, &frame);
            walk_frame(&loading, &frame);
            assert_int_equal(loading.failed, kind != MARKER_PICKUP);
        }
}

TEST(a_goal_against_an_empty_seat_takes_the_colour_of_a_seat)
{
    enum { KIT = 2 };
    static Effects effects;
    static Frame frames[2]; /* what lies before the second is zeros, and so another kit */
    for (const Rules *rules = PONG_SPORT.games; rules < PONG_SPORT.games + PONG_SPORT.game_count; rules++)
        for (int against = 0; against < MAX_SEATS; against++) {
            frames[1] = first_frame(rules);
            for (int seat = 0; seat < MAX_SEATS; seat++)
                frames[1].seats[seat].look.kit = KIT;
            effects_reset(&effects);
            goal_show(&effects, &frames[1], &(Event){.kind = EVENT_POINT, .against = against});
            const Colour expected = theme_kit_colour(KIT);
            assert_memory_equal(&effects.particles.items[0].colour, &expected, sizeof expected);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_pickup_may_be_nobodys_marker),
        cmocka_unit_test(a_goal_against_an_empty_seat_takes_the_colour_of_a_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
