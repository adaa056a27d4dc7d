/* Any frame or event that the replay reader lets through can be shown. The sanitizers are the judges. */
#include "app/audience.h"
#include "engine/replay/view_track.h"
#include "support/test.h"
#include "support/test_match.h"

static Random dice;

/* Sets a channel to something small or something huge, or leaves it if the reader would refuse that. */
static bool scramble(int64_t values[], int count, Frame *frame, Event *event)
{
    const int channel = random_below(&dice, random_chance(&dice, 0.5) ? count : count / 5);
    const int64_t old = values[channel], reach = INT64_C(1) << random_below(&dice, random_chance(&dice, 0.7) ? 5 : 32);
    values[channel] = (int64_t)floor(random_between(&dice, (double)-reach, (double)reach + 1));
    for (bool changed = true;; changed = false) {
        Walk walk = {values, .loading = true};
        if (event)
            walk_event(&walk, event, frame);
        else
            walk_frame(&walk, frame);
        if (!walk.failed) return changed;
        assert_true(changed);
        values[channel] = old;
    }
}

TEST(scrambled_frames_and_events_are_shown_without_a_fault)
{
    static TestMatch test_match;
    int changes = 0, cases = property_cases(144);
    for (int seed = 0; seed < cases; seed++) {
        const GameId game = (GameId)(seed % game_count());
        dice = random_seeded((uint64_t)seed, 3);
        const int seats = seed / game_count() % 2 ? game_rules(game)->min_seats : game_rules(game)->max_seats;
        test_match_start(&test_match, (TestLineUp){game, seats, .levels = {LEVEL_HARD, LEVEL_HARD}}, 1);
        test_match_ticks(&test_match, random_below(&dice, TICKS(6)));
        Frame frame;
        int64_t values[FRAME_CHANNELS] = {0}, parts[EVENT_CHANNELS] = {0};
        game_draw(&test_match.game, &frame);
        walk_frame(&(Walk){.values = values}, &frame);

        audience_reset();
        for (int round = 0; round < 8; round++) {
            Events events = {.count = 8};
            for (int i = 0; i < 60; i++)
                changes += scramble(values, FRAME_CHANNELS, &frame, NULL);
            for (int i = 0; i < 8 * events.count; i++)
                scramble(parts, EVENT_CHANNELS / 2, &frame, &events.items[i / 8]);
            audience_watch(&frame, &events, round);
        }
    }
    assert_true(changes > 100 * cases);
}

TEST(a_marker_that_is_nobodys_is_refused_or_shown)
{
    static TestMatch test_match;
    int shown = 0;
    FOR_EACH_GAME (game) {
        test_match_start(&test_match, (TestLineUp){game, .seat_count = game_rules(game)->max_seats}, 1);
        Frame frame;
        game_draw(&test_match.game, &frame);
        for (MarkerKind kind = 0; kind < 64; kind++) {
            Frame marked = frame;
            int64_t values[FRAME_CHANNELS] = {0};
            Walk walk = {values, .loading = true};
            marked.markers[0] = (Marker){kind, NO_SEAT, .radius = 1};
            marked.marker_count = 1;
            walk_frame(&(Walk){.values = values}, &marked);
            walk_frame(&walk, &marked);
            if (walk.failed || marked.markers[0].seat != NO_SEAT) continue;
            shown++;
            audience_reset();
            audience_watch(&marked, &(Events){.count = 0}, 0);
        }
    }
    assert_true(shown > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrambled_frames_and_events_are_shown_without_a_fault),
        cmocka_unit_test(a_marker_that_is_nobodys_is_refused_or_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
