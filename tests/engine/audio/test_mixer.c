/* The mixer on made-up recordings, with no device. */
#include "support/test.h"

#include "engine/audio/mixer.h"

#include <string.h>

enum { LENGTH = 700 * BLOCK_FRAMES, SETTLED = LENGTH / 2, SINE_PERIOD = 100, RECORDING_FRAMES = 2400 * SINE_PERIOD };

static const Sound KNOCK = {.takes = 4, .bus = BUS_PLAY, .level = 0.75};

static Mixer mixer;
static int16_t output[LENGTH][CHANNELS];
static int16_t sine_samples[RECORDING_FRAMES][CHANNELS], silent_samples[RECORDING_FRAMES][CHANNELS];
static const Recording SINE = {sine_samples[0], RECORDING_FRAMES}, SILENCE = {silent_samples[0], RECORDING_FRAMES};

/* Mixes about a second, over music that holds one level. */
static void render(double music)
{
    for (int i = 0; i < LENGTH; i++)
        output[i][0] = output[i][1] = (int16_t)(music * FULL_SCALE);
    mixer_render(&mixer, output[0], LENGTH);
}

static void start(void)
{
    for (int i = 0; i < RECORDING_FRAMES; i++)
        sine_samples[i][0] = sine_samples[i][1] = (int16_t)(32767 * sin(2 * PI * i / SINE_PERIOD));
    memset(&mixer, 0, sizeof mixer);
    mixer_set_volumes(&mixer, (Volumes){100, 100, 100});
    render(0);
}

static double peak(int from, int to)
{
    double most = 0;
    for (int i = from; i < to; i++)
        most = max(most, abs(output[i][0]) / FULL_SCALE);
    return most;
}

/* A click shows as a jump between neighbouring samples. */
static double largest_step(void)
{
    double most = 0;
    for (int i = 1; i < LENGTH; i++)
        most = max(most, abs(output[i][0] - output[i - 1][0]) / FULL_SCALE);
    return most;
}

TEST(a_lone_sound_passes_at_its_level_after_its_delay)
{
    start();
    mixer_play(&mixer, SINE, (Cue){&KNOCK, .gain = 0.5, .delay = 0.1});
    render(0);
    assert_near(peak(0, SAMPLE_RATE / 10), 0, 0);
    assert_near(peak(SAMPLE_RATE / 10, SAMPLE_RATE / 9), 0.5 * KNOCK.level, 0.001);
}

TEST(twelve_semitones_double_the_frequency)
{
    start();
    mixer_play(&mixer, SINE, (Cue){&SOUND_GO, .gain = 1, .pitch = 12});
    render(0);
    int waves = 0;
    for (int i = SETTLED; i < SETTLED + 100 * SINE_PERIOD; i++)
        waves += output[i - 1][0] < 0 && output[i][0] >= 0;
    assert_int_equal(waves, 200);
}

TEST(a_pile_up_is_turned_down_and_keeps_its_shape)
{
    start();
    for (int i = 0; i < MAX_VOICES; i++)
        mixer_play(&mixer, SINE, (Cue){&KNOCK, .gain = 1});
    render(0);
    assert_between(peak(0, LENGTH), MIX_CEILING - 0.01, MIX_CEILING);
    /* A flattened sine would cross zero more steeply than this. */
    assert_between(largest_step(), 0, 1.05 * MIX_CEILING * 2 * PI / SINE_PERIOD);
}

TEST(a_flood_on_one_bus_takes_no_voice_from_another)
{
    const Sound *const sounds[] = {&KNOCK, &SOUND_CHEER};
    for (int kept = 0; kept < 2; kept++) {
        start();
        mixer_play(&mixer, SINE, (Cue){sounds[kept], .gain = 0.1});
        for (int i = 0; i < 500; i++)
            mixer_play(&mixer, SILENCE, (Cue){sounds[1 - kept], .gain = 1});
        render(0);
        assert_near(peak(SETTLED, LENGTH), 0.1 * sounds[kept]->level, 0.001);
    }
}

TEST(a_full_bus_gives_up_its_faintest_voice_to_a_new_contact)
{
    start();
    mixer_play(&mixer, SINE, (Cue){&KNOCK, .gain = 0.5});
    for (int i = 1; i < MAX_VOICES; i++)
        mixer_play(&mixer, SILENCE, (Cue){&KNOCK, .gain = 0.3});
    mixer_play(&mixer, SINE, (Cue){&KNOCK, .gain = 0.1});
    render(0);
    assert_near(peak(SETTLED, LENGTH), 0.6 * KNOCK.level, 0.001);
}

TEST(the_wildest_crowd_leaves_room_for_the_ball)
{
    start();
    for (int i = 0; i < 20; i++)
        mixer_play(&mixer, SINE, (Cue){&SOUND_ROAR, .gain = 1});
    render(0);
    assert_between(peak(0, LENGTH), 0.3, 0.55 * MIX_CEILING);
}

TEST(the_murmur_loops_holds_and_leaves)
{
    start();
    mixer_change_crowd(&mixer, &SOUND_MURMUR, (Recording){SINE.samples, 3 * SINE_PERIOD}, 1);
    for (int held = 0; held < 3; held++) {
        mixer_set_muted(&mixer, held == 1);
        render(0);
        assert_near(peak(LENGTH - 1000, LENGTH), held == 1 ? 0 : SOUND_MURMUR.level, 0.001);
        assert_between(largest_step(), 0, 1.05 * SOUND_MURMUR.level * 2 * PI / SINE_PERIOD);
    }
    mixer_play(&mixer, SINE, (Cue){&SOUND_ROAR, .gain = 1});
    mixer_change_crowd(&mixer, &SOUND_MURMUR, SILENCE, 0);
    render(0);
    assert_near(peak(SETTLED, LENGTH), 0, 0);
}

TEST(a_tune_that_is_cut_off_fades_into_the_next)
{
    start();
    mixer_set_muted(&mixer, false);
    render(0.5);
    const int level = output[LENGTH - 1][0];
    assert_true(level > 3000);

    mixer_set_muted(&mixer, true);
    mixer_set_muted(&mixer, false);
    render(-0.5);
    assert_int_equal(output[0][0], level);
    const int halfway = output[SAMPLE_RATE / 8][0];
    assert_between(halfway, 0.4 * level, 0.6 * level);
    assert_int_equal(output[LENGTH - 1][0], -level);
    assert_between(largest_step(), 0, 0.001);
}

TEST(each_volume_governs_its_own_part)
{
    static const struct {
        Volumes volumes;
        double effects, music;
    } CASES[] = {{{100, 50, 0}, 0.25, 0}, {{100, 0, 100}, 0, 1.3}, {{50, 100, 0}, 0.25, 0}, {{0, 100, 100}, 0, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start();
        mixer_set_muted(&mixer, false);
        mixer_set_volumes(&mixer, CASES[i].volumes);
        mixer_play(&mixer, SINE, (Cue){&SOUND_GO, .gain = 1});
        render(0.5);
        assert_near(peak(SETTLED, LENGTH), CASES[i].effects * SOUND_GO.level + CASES[i].music * 0.5, 0.001);
    }
}

TEST(the_music_rises_at_match_point_and_falls_again)
{
    start();
    mixer_set_muted(&mixer, false);
    render(0.2);
    const double calm = peak(SETTLED, LENGTH);
    for (int tense = 1; tense >= 0; tense--) {
        mixer_set_tense(&mixer, tense);
        render(0.2);
        assert_between(largest_step(), 0, 0.001);
        render(0.2);
        assert_near(peak(SETTLED, LENGTH) / calm, tense ? 1.7 : 1, 0.01);
    }
}

TEST(busy_play_is_held_to_the_compressors_level_and_a_brief_sound_is_not)
{
    start();
    mixer.compressor.threshold = 0.3;
    mixer_play(&mixer, SINE, (Cue){&KNOCK, .gain = 1});
    render(0);
    assert_near(peak(SETTLED, LENGTH), KNOCK.level, 0.01);
    mixer.voices[BUS_PLAY][0].loops = true;
    for (int second = 0; second < 20; second++)
        render(0);
    assert_near(peak(SETTLED, LENGTH) / sqrt(2), 0.3, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_sound_passes_at_its_level_after_its_delay),
        cmocka_unit_test(twelve_semitones_double_the_frequency),
        cmocka_unit_test(a_pile_up_is_turned_down_and_keeps_its_shape),
        cmocka_unit_test(a_flood_on_one_bus_takes_no_voice_from_another),
        cmocka_unit_test(a_full_bus_gives_up_its_faintest_voice_to_a_new_contact),
        cmocka_unit_test(the_wildest_crowd_leaves_room_for_the_ball),
        cmocka_unit_test(the_murmur_loops_holds_and_leaves),
        cmocka_unit_test(a_tune_that_is_cut_off_fades_into_the_next),
        cmocka_unit_test(the_music_rises_at_match_point_and_falls_again),
        cmocka_unit_test(busy_play_is_held_to_the_compressors_level_and_a_brief_sound_is_not),
        cmocka_unit_test(each_volume_governs_its_own_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
