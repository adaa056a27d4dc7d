#include "support/test.h"

#include "engine/audio/cues.h"
#include "engine/audio/variety.h"
#include "sports/interim.h"
#include "support/test_match.h"

static const Listener BEHIND = {{0, 2, 6}, {1, 0, 0}};

/* Seat 0 is a person and seat 1 the computer. */
static Frame match_of(Mode mode)
{
    return (Frame){.mode = mode, .phase = PHASE_PLAY, .seat_count = 2, .seats = {{.human = true}}};
}

static Event contact(Surface surface, double speed)
{
    return (Event){.kind = EVENT_CONTACT,
                   .surface = surface,
                   .seat = NO_SEAT,
                   .position = {0, 2, 0},
                   .normal = V3_UP,
                   .velocity_in = {3, -0.6 * speed, 0},
                   .velocity = {2, 0.4 * speed, 0}};
}

static Cue first_cue(Event event, Frame frame)
{
    const Cues cues = cues_for_event(&event, &frame, BEHIND);
    assert_true(cues.count > 0);
    return cues.items[0];
}

/* 0 if the event does not make that sound. */
static double gain_of(Sound sound, Event event, Frame frame)
{
    const Cues cues = cues_for_event(&event, &frame, BEHIND);
    for (int i = 0; i < cues.count; i++)
        if (cues.items[i].sound == sound) return cues.items[i].gain;
    return 0;
}

TEST(every_surface_sounds_in_every_mode_and_louder_when_hit_harder)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (Surface surface = 0; surface < MAX_SURFACES; surface++) {
            const Cue soft = first_cue(contact(surface, 0.5), match_of(mode));
            const Cue hard = first_cue(contact(surface, 60), match_of(mode));
            assert_between(soft.gain, 0.04, 0.85 * hard.gain);
            assert_between(hard.gain, 0.5, 1);
            assert_between(hard.muffle, 0, soft.muffle);
            assert_int_equal(SOUNDS[hard.sound].bus, BUS_PLAY);
            assert_true(SOUNDS[hard.sound].modes & (1 << mode));
        }
}

TEST(surfaces_sound_like_what_they_are_made_of)
{
    static const struct {
        Mode mode;
        Surface surface;
        Sound sound;
    } CASES[] = {
        {MODE_SHOOTOUT, SURFACE_FLOOR, SOUND_HALL_FLOOR}, {MODE_SHOOTOUT, SURFACE_RIM, SOUND_RIM},
        {MODE_SHOOTOUT, SURFACE_BOARD, SOUND_BOARD},      {MODE_SHOOTOUT, SURFACE_BALL, SOUND_BASKETBALLS},
        {MODE_SQUASH, SURFACE_BACK, SOUND_GLASS},         {MODE_SQUASH, SURFACE_LEFT, SOUND_PLASTER},
        {MODE_SQUASH, SURFACE_RACKET, SOUND_RACKET},      {MODE_PONG, SURFACE_POLE, SOUND_POST},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(first_cue(contact(CASES[i].surface, 5), match_of(CASES[i].mode)).sound, CASES[i].sound);
}

TEST(a_rolling_ball_is_silent_however_fast_it_rolls)
{
    Event rolling = contact(SURFACE_FLOOR, 0.02);
    rolling.velocity_in.x = 20;
    assert_near(gain_of(SOUND_HALL_FLOOR, rolling, match_of(MODE_SHOOTOUT)), 0, 0);
}

TEST(the_front_wall_rattles_only_below_the_top_of_the_tin)
{
    Event event = contact(SURFACE_FRONT, 20);
    event.position.y = TIN_TOP - 0.01;
    assert_int_equal(first_cue(event, match_of(MODE_SQUASH)).sound, SOUND_TIN);
    event.position.y = TIN_TOP + 0.01;
    assert_int_equal(first_cue(event, match_of(MODE_SQUASH)).sound, SOUND_PLASTER);
}

TEST(a_sound_is_panned_to_its_side_of_the_listener)
{
    Event event = contact(SURFACE_FLOOR, 5);
    const Frame frame = match_of(MODE_SQUASH);
    assert_near(first_cue(event, frame).pan, 0, 1e-9);
    event.position.x = 3;
    assert_between(first_cue(event, frame).pan, 0.4, 0.8);

    const Listener opposite = {{0, 2, -6}, {-1, 0, 0}}, on_the_spot = {event.position, {1, 0, 0}};
    assert_between(cues_for_event(&event, &frame, opposite).items[0].pan, -0.8, -0.4);
    assert_near(cues_for_event(&event, &frame, on_the_spot).items[0].pan, 0, 0);
}

TEST(a_better_stroke_is_louder)
{
    Event poor = contact(SURFACE_RACKET, 20), clean = poor;
    poor.power = 0.2;
    clean.power = 1;
    assert_true(first_cue(clean, match_of(MODE_SQUASH)).gain > 1.4 * first_cue(poor, match_of(MODE_SQUASH)).gain);
}

TEST(the_paddle_rises_with_the_rally_until_a_smash)
{
    Event event = contact(SURFACE_PADDLE, 10);
    Frame frame = match_of(MODE_PONG);
    assert_near(first_cue(event, frame).pitch, 0, 0);
    frame.rally = 10;
    assert_near(first_cue(event, frame).pitch, 12, 0);
    frame.rally = 1000;
    assert_between(first_cue(event, frame).pitch, 13, 24);
    event.power = 1;
    assert_int_equal(first_cue(event, frame).sound, SOUND_SMASH);
}

TEST(a_basket_sounds_as_it_went_in)
{
    const Frame frame = match_of(MODE_SHOOTOUT);
    const Event frozen = {.kind = EVENT_SHOT_MADE, .call = CALL_SWISH};
    assert_int_equal(first_cue((Event){EVENT_SHOT_MADE, .call = CALL_BASKET, .points = 2}, frame).sound, SOUND_NET);
    assert_int_equal(first_cue((Event){EVENT_SHOT_MADE, .call = CALL_SWISH, .points = 2}, frame).sound, SOUND_SWISH);
    assert_int_equal(first_cue(frozen, frame).sound, SOUND_FROST);
    assert_near(gain_of(SOUND_CHEER, frozen, frame), 0, 0);
}

TEST(only_a_perfect_release_pings)
{
    assert_near(gain_of(SOUND_PERFECT, (Event){EVENT_SHOT, .power = 1}, match_of(MODE_SHOOTOUT)), 1, 0);
    assert_near(gain_of(SOUND_PERFECT, (Event){EVENT_SHOT, .power = 0.99}, match_of(MODE_SHOOTOUT)), 0, 0);
}

TEST(the_crowd_cheers_more_for_threes_fire_and_people)
{
    Frame frame = match_of(MODE_SHOOTOUT);
    const Event three = {EVENT_SHOT_MADE, .points = 3};
    const double for_three = gain_of(SOUND_CHEER, three, frame);
    assert_between(gain_of(SOUND_CHEER, (Event){EVENT_SHOT_MADE, .points = 2}, frame), 0.1, 0.7 * for_three);
    assert_between(gain_of(SOUND_CHEER, (Event){EVENT_SHOT_MADE, .points = 3, .seat = 1}, frame), 0.1, 0.7 * for_three);
    frame.seats[0].on_fire = true;
    assert_between(gain_of(SOUND_CHEER, three, frame), 1.3 * for_three, 1);
}

TEST(the_crowd_gasps_at_a_near_miss_and_a_tin)
{
    const Frame hall = match_of(MODE_SHOOTOUT);
    assert_true(gain_of(SOUND_GASP, (Event){EVENT_SHOT_MISSED, .position = {0.4 - RIM_X, 2.8, 0}}, hall) > 0.3);
    assert_near(gain_of(SOUND_GASP, (Event){EVENT_SHOT_MISSED, .position = {RIM_X, 2.8, 3}}, hall), 0, 0);
    assert_true(gain_of(SOUND_GASP, (Event){EVENT_POINT, .call = CALL_TIN}, match_of(MODE_SQUASH)) > 0.5);
}

TEST(a_long_rally_earns_more_applause)
{
    const Event winner = {EVENT_POINT, .call = CALL_NOT_UP};
    Frame frame = match_of(MODE_SQUASH);
    const double brief = gain_of(SOUND_APPLAUSE, winner, frame);
    assert_near(gain_of(SOUND_CHEER, winner, frame), 0, 0);
    frame.rally = 25;
    assert_between(brief, 0.1, 0.5 * gain_of(SOUND_APPLAUSE, winner, frame));
    assert_true(gain_of(SOUND_CHEER, winner, frame) > 0.5);
}

TEST(pong_has_no_crowd_and_any_event_suits_any_mode)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (EventKind kind = 0; kind <= EVENT_FINISH; kind++) {
            const Frame frame = match_of(mode);
            const Cues cues = cues_for_event(&(Event){kind, .seat = NO_SEAT, .points = 3, .power = 1}, &frame, BEHIND);
            for (int i = 0; i < cues.count; i++) {
                assert_between(cues.items[i].gain, 0.01, 1);
                assert_false(mode == MODE_PONG && SOUNDS[cues.items[i].sound].bus == BUS_CROWD);
            }
        }
}

/* Any other would be decoded in the middle of play. */
TEST(a_match_uses_only_the_sounds_that_are_listed_for_its_mode)
{
    static TestMatch test_match;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const TestLineUp cast = {game, game_rules(game)->max_seats,
                                 .levels = {LEVEL_EASY, LEVEL_HARD, LEVEL_EASY, LEVEL_HARD}};
        Setup setup = test_match_setup(cast, 1);
        setup.power_ups = true;
        test_match_start_from(&test_match, &setup, cast.levels);
        for (int tick = 0; tick < TICKS(90); tick++) {
            test_match_ticks(&test_match, 1);
            Frame frame;
            game_draw(&test_match.game, &frame);
            frame.seats[0].human = true;
            for (int i = 0; i < test_match.events.count; i++) {
                const Cues cues = cues_for_event(&test_match.events.items[i], &frame, BEHIND);
                for (const Cue *cue = cues.items; cue < cues.items + cues.count; cue++)
                    if (!(SOUNDS[cue->sound].modes >> game_mode(frame.game) & 1))
                        fail_msg("%s", SOUNDS[cue->sound].file);
            }
        }
    }
}

TEST(no_take_comes_twice_running_and_all_are_used)
{
    Variety variety = {.random = random_seeded(1, 0)};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        int last = 0, used = 0;
        for (int i = 0; i < 100; i++) {
            const Cue cue = variety_apply(&variety, (Cue){sound, .gain = 1});
            assert_true(i == 0 || cue.take != last || (SOUNDS[sound].takes == 1 && SOUNDS[sound].bus != BUS_PLAY));
            assert_between(cue.gain, 0.85, 1);
            assert_near(cue.pitch, 0, SOUNDS[sound].detune > 0 ? 2 : 0);
            last = cue.take;
            used |= 1 << cue.take;
        }
        assert_int_equal(used, (1 << SOUNDS[sound].takes) - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_surface_sounds_in_every_mode_and_louder_when_hit_harder),
        cmocka_unit_test(surfaces_sound_like_what_they_are_made_of),
        cmocka_unit_test(a_rolling_ball_is_silent_however_fast_it_rolls),
        cmocka_unit_test(the_front_wall_rattles_only_below_the_top_of_the_tin),
        cmocka_unit_test(a_sound_is_panned_to_its_side_of_the_listener),
        cmocka_unit_test(a_better_stroke_is_louder),
        cmocka_unit_test(the_paddle_rises_with_the_rally_until_a_smash),
        cmocka_unit_test(a_basket_sounds_as_it_went_in),
        cmocka_unit_test(only_a_perfect_release_pings),
        cmocka_unit_test(the_crowd_cheers_more_for_threes_fire_and_people),
        cmocka_unit_test(the_crowd_gasps_at_a_near_miss_and_a_tin),
        cmocka_unit_test(a_long_rally_earns_more_applause),
        cmocka_unit_test(pong_has_no_crowd_and_any_event_suits_any_mode),
        cmocka_unit_test(a_match_uses_only_the_sounds_that_are_listed_for_its_mode),
        cmocka_unit_test(no_take_comes_twice_running_and_all_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
