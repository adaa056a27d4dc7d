#include "support/test.h"

#include "app/cli/options.h"
#include "app/play/live_match.h"
#include "app/play/quality_trial.h"

static uint64_t hash_at_frame_rate(int mode, double rate)
{
    static LiveMatch live;
    const Settings settings = settings_defaults();
    Random jitter = random_seeded(1, 0);
    live_match_start_display(&live, SPORTS[mode]->games->id, (LocalPlayers){.settings = &settings}, 7, ANGLE_MAIN, 0);
    for (int left = TICKS(20); left > 0;)
        left -= live_match_advance(&live, random_between(&jitter, 0.8, 1.2) / rate, left, NULL, NULL);
    return game_hash(&live.play.game);
}

TEST(a_match_is_the_same_at_any_frame_rate)
{
    static const double RATES[] = {3, 30, 59.94, 144, 240};
    for (int mode = 0; mode < sport_count(); mode++) {
        const uint64_t hash = hash_at_frame_rate(mode, TICKS_PER_SECOND);
        for (int i = 0; i < COUNT_OF(RATES); i++)
            assert_int_equal(hash_at_frame_rate(mode, RATES[i]), hash);
    }
}

static int ticks_after(Pacer *pacer, double seconds)
{
    pacer_add(pacer, seconds);
    int ticks = 0;
    while (pacer_take_tick(pacer))
        ticks++;
    return ticks;
}

TEST(the_picture_moves_evenly_between_ticks)
{
    Pacer pacer = {0};
    int ticks = 0;
    for (int frame = 1; frame <= 500; frame++) {
        ticks += ticks_after(&pacer, 1 / 144.0);
        assert_near((ticks + pacer_share(&pacer)) * TICK_SECONDS, frame / 144.0, 1e-9);
    }
}

TEST(a_long_stall_is_dropped)
{
    Pacer pacer = {0};
    assert_in_range(ticks_after(&pacer, 30), 11, 12);
    assert_in_range(ticks_after(&pacer, 1 / 60.0), 2, 3);
}

TEST(hit_stop_holds_the_picture_on_the_tick_of_the_hit)
{
    Pacer pacer = {0};
    pacer_hold(&pacer, 0.05);
    assert_int_equal(ticks_after(&pacer, 0.04), 0);
    assert_near(pacer_share(&pacer), 1, 0);
    assert_int_equal(ticks_after(&pacer, 0.02), 2);
}

static Quality quality_chosen(bool software, double low, double medium, double high)
{
    const double seconds[] = {low, medium, high};
    QualityTrial trial = quality_trial_start(software);
    for (int frame = 0; !quality_trial_add(&trial, seconds[trial.quality]); frame++)
        assert_in_range(frame, 0, 4 * TRIAL_FRAMES);
    return trial.quality;
}

TEST(the_first_run_settles_on_the_best_quality_that_keeps_up)
{
    assert_int_equal(quality_chosen(true, 0.02, 0.05, 0.3), QUALITY_LOW);
    assert_int_equal(quality_chosen(true, 0.003, 0.008, 0.05), QUALITY_MEDIUM);
    assert_int_equal(quality_chosen(false, 0.002, 0.003, 0.03), QUALITY_MEDIUM);
    assert_int_equal(quality_chosen(false, 0.001, 0.001, 0.002), QUALITY_HIGH);
}

/* Plays on at 60 frames a second with frames that take this long at each quality. Returns how often the quality
 * changed. */
static int changes_in(QualityTrial *trial, int seconds, double low, double medium, double high)
{
    const double costs[] = {low, medium, high};
    int changes = 0;
    for (int frame = 0; frame < 60 * seconds; frame++) {
        const Quality before = trial->quality;
        if (quality_trial_wants_frame(trial, 1280 * 720)) quality_trial_add(trial, costs[before]);
        changes += trial->quality != before;
    }
    return changes;
}

TEST(auto_quality_steps_down_under_a_lasting_load_and_back_up_after_it)
{
    QualityTrial trial = quality_trial_start(false);
    assert_int_equal(changes_in(&trial, 60, 0.002, 0.004, 0.008), 0);
    assert_int_equal(changes_in(&trial, 1, 0.05, 0.1, 0.2) + changes_in(&trial, 10, 0.002, 0.004, 0.008), 0);
    assert_int_equal(changes_in(&trial, 7, 0.005, 0.01, 0.02), 1);
    assert_int_equal(trial.quality, QUALITY_MEDIUM);
    assert_int_equal(changes_in(&trial, 600, 0.005, 0.01, 0.02), 0);
    changes_in(&trial, 60, 0.001, 0.003, 0.006);
    assert_int_equal(trial.quality, QUALITY_HIGH);
}

TEST(auto_quality_does_not_flicker)
{
    QualityTrial trial = quality_trial_start(false);
    assert_int_equal(changes_in(&trial, 3600, 0.001, 0.002, 0.016), 1);

    /* A load that comes and goes every ten seconds, for an hour. */
    trial = quality_trial_start(false);
    int changes = 0;
    for (int i = 0; i < 180; i++)
        changes += changes_in(&trial, 10, 0.001, 0.002, 0.008) + changes_in(&trial, 10, 0.004, 0.008, 0.03);
    assert_in_range(changes, 1, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_the_same_at_any_frame_rate),
        cmocka_unit_test(the_picture_moves_evenly_between_ticks),
        cmocka_unit_test(a_long_stall_is_dropped),
        cmocka_unit_test(hit_stop_holds_the_picture_on_the_tick_of_the_hit),
        cmocka_unit_test(the_first_run_settles_on_the_best_quality_that_keeps_up),
        cmocka_unit_test(auto_quality_steps_down_under_a_lasting_load_and_back_up_after_it),
        cmocka_unit_test(auto_quality_does_not_flicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
