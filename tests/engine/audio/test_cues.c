#include "support/test.h"

#include "engine/audio/cues.h"
#include "engine/base/embedded.h"
#include "sports/pong/rules/frame.h"
#include "sports/shootout/rules/frame.h"
#include "sports/squash/rules/frame.h"
#include "support/test_match.h"

static const Listener BEHIND = {{0, 2, 6}, {1, 0, 0}};

/* Seat 0 is a person and seat 1 the computer. */
static Frame match_of(GameId game)
{
    return (Frame){.game = game, .phase = PHASE_PLAY, .seat_count = 2, .seats = {{.human = true}}};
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
static double gain_of(const Sound *sound, Event event, Frame frame)
{
    const Cues cues = cues_for_event(&event, &frame, BEHIND);
    for (int i = 0; i < cues.count; i++)
        if (cues.items[i].sound == sound) return cues.items[i].gain;
    return 0;
}

TEST(every_surface_sounds_in_every_sport_and_louder_when_hit_harder)
{
    for (int sport = 0; sport < sport_count(); sport++)
        for (Surface surface = 0; surface < MAX_SURFACES; surface++) {
            const Cue soft = first_cue(contact(surface, 0.5), match_of(SPORTS[sport]->games->id));
            const Cue hard = first_cue(contact(surface, 60), match_of(SPORTS[sport]->games->id));
            assert_between(soft.gain, 0.04, 0.85 * hard.gain);
            assert_between(hard.gain, 0.5, 1);
            assert_between(hard.muffle, 0, soft.muffle);
            assert_int_equal(hard.sound->bus, BUS_PLAY);
        }
}

TEST(surfaces_sound_like_what_they_are_made_of)
{
    static const struct {
        GameId game;
        Surface surface;
        const char *file;
    } CASES[] = {
        {GAME_ARCADE, SURFACE_FLOOR, "hall_floor.ogg"},    {GAME_ARCADE, SURFACE_RIM, "rim.ogg"},
        {GAME_ARCADE, SURFACE_BOARD, "board.ogg"},         {GAME_ARCADE, SURFACE_BALL, "basketballs.ogg"},
        {GAME_SQUASH_MATCH, SURFACE_BACK, "glass.ogg"},    {GAME_SQUASH_MATCH, SURFACE_LEFT, "plaster.ogg"},
        {GAME_SQUASH_MATCH, SURFACE_RACKET, "racket.ogg"}, {GAME_VERSUS, SURFACE_POLE, "post.ogg"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(first_cue(contact(CASES[i].surface, 5), match_of(CASES[i].game)).sound->file,
                            CASES[i].file);
}

TEST(a_rolling_ball_is_silent_however_fast_it_rolls)
{
    Event rolling = contact(SURFACE_FLOOR, 0.02);
    rolling.velocity_in.x = 20;
    const Frame frame = match_of(GAME_ARCADE);
    assert_int_equal(cues_for_event(&rolling, &frame, BEHIND).count, 0);
}

TEST(the_front_wall_rattles_only_below_the_top_of_the_tin)
{
    Event event = contact(SURFACE_FRONT, 20);
    event.position.y = TIN_TOP - 0.01;
    assert_string_equal(first_cue(event, match_of(GAME_SQUASH_MATCH)).sound->file, "tin.ogg");
    event.position.y = TIN_TOP + 0.01;
    assert_string_equal(first_cue(event, match_of(GAME_SQUASH_MATCH)).sound->file, "plaster.ogg");
}

TEST(a_sound_is_panned_to_its_side_of_the_listener)
{
    Event event = contact(SURFACE_FLOOR, 5);
    const Frame frame = match_of(GAME_SQUASH_MATCH);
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
    assert_true(first_cue(clean, match_of(GAME_SQUASH_MATCH)).gain >
                1.4 * first_cue(poor, match_of(GAME_SQUASH_MATCH)).gain);
}

TEST(the_paddle_rises_with_the_rally_until_a_smash)
{
    Event event = contact(SURFACE_PADDLE, 10);
    Frame frame = match_of(GAME_VERSUS);
    assert_near(first_cue(event, frame).pitch, 0, 0);
    frame.rally = 10;
    assert_near(first_cue(event, frame).pitch, 12, 0);
    frame.rally = 1000;
    assert_between(first_cue(event, frame).pitch, 13, 24);
    event.power = 1;
    assert_string_equal(first_cue(event, frame).sound->file, "smash.ogg");
}

TEST(a_basket_sounds_as_it_went_in)
{
    const Frame frame = match_of(GAME_ARCADE);
    const Event frozen = {.kind = EVENT_SHOT_MADE, .call = CALL_SWISH};
    assert_string_equal(first_cue((Event){EVENT_SHOT_MADE, .call = CALL_BASKET, .points = 2}, frame).sound->file,
                        "net.ogg");
    assert_string_equal(first_cue((Event){EVENT_SHOT_MADE, .call = CALL_SWISH, .points = 2}, frame).sound->file,
                        "swish.ogg");
    assert_string_equal(first_cue(frozen, frame).sound->file, "frost.ogg");
    assert_near(gain_of(&SOUND_CHEER, frozen, frame), 0, 0);
}

TEST(only_a_perfect_release_pings)
{
    const Frame frame = match_of(GAME_ARCADE);
    const Cues perfect = cues_for_event(&(Event){EVENT_SHOT, .power = 1}, &frame, BEHIND);
    assert_string_equal(perfect.items[1].sound->file, "perfect.ogg");
    assert_int_equal(cues_for_event(&(Event){EVENT_SHOT, .power = 0.99}, &frame, BEHIND).count, 1);
}

TEST(the_crowd_cheers_more_for_threes_fire_and_people)
{
    Frame frame = match_of(GAME_ARCADE);
    const Event three = {EVENT_SHOT_MADE, .points = 3};
    const double for_three = gain_of(&SOUND_CHEER, three, frame);
    assert_between(gain_of(&SOUND_CHEER, (Event){EVENT_SHOT_MADE, .points = 2}, frame), 0.1, 0.7 * for_three);
    assert_between(gain_of(&SOUND_CHEER, (Event){EVENT_SHOT_MADE, .points = 3, .seat = 1}, frame), 0.1,
                   0.7 * for_three);
    frame.seats[0].on_fire = true;
    assert_between(gain_of(&SOUND_CHEER, three, frame), 1.3 * for_three, 1);
}

TEST(the_crowd_gasps_at_a_near_miss_and_a_tin)
{
    const Frame hall = match_of(GAME_ARCADE);
    assert_true(gain_of(&SOUND_GASP, (Event){EVENT_SHOT_MISSED, .position = {0.4 - RIM_X, 2.8, 0}}, hall) > 0.3);
    assert_near(gain_of(&SOUND_GASP, (Event){EVENT_SHOT_MISSED, .position = {RIM_X, 2.8, 3}}, hall), 0, 0);
    assert_true(gain_of(&SOUND_GASP, (Event){EVENT_POINT, .call = CALL_TIN}, match_of(GAME_SQUASH_MATCH)) > 0.5);
}

TEST(a_long_rally_earns_more_applause)
{
    const Event winner = {EVENT_POINT, .call = CALL_NOT_UP};
    Frame frame = match_of(GAME_SQUASH_MATCH);
    const double brief = gain_of(&SOUND_APPLAUSE, winner, frame);
    assert_near(gain_of(&SOUND_CHEER, winner, frame), 0, 0);
    frame.rally = 25;
    assert_between(brief, 0.1, 0.5 * gain_of(&SOUND_APPLAUSE, winner, frame));
    assert_true(gain_of(&SOUND_CHEER, winner, frame) > 0.5);
}

TEST(pong_has_no_crowd_and_any_event_suits_any_sport)
{
    for (int sport = 0; sport < sport_count(); sport++)
        for (EventKind kind = 0; kind <= EVENT_FINISH; kind++) {
            const Frame frame = match_of(SPORTS[sport]->games->id);
            const Cues cues = cues_for_event(&(Event){kind, .seat = NO_SEAT, .points = 3, .power = 1}, &frame, BEHIND);
            for (int i = 0; i < cues.count; i++) {
                assert_between(cues.items[i].gain, 0.01, 1);
                assert_false(SPORTS[sport] == &PONG_SPORT && cues.items[i].sound->bus == BUS_CROWD);
            }
        }
}

/* Any other would be decoded in the middle of play. */
TEST(a_match_uses_only_the_sounds_that_are_listed_for_it)
{
    static TestMatch test_match;
    for (int game = 0; game < game_count(); game++) {
        const Setup setup = test_match_other_setup(sample_line_up(game), 1);
        test_match_start_from(&test_match, &setup, sample_line_up(game).levels);
        SoundSet listed = {.count = 0};
        cues_list_sounds(game_view(setup.game)->sounds, &listed);
        const int count = listed.count;
        for (int tick = 0; tick < TICKS(90); tick++) {
            test_match_ticks(&test_match, 1);
            Frame frame;
            game_draw(&test_match.game, &frame);
            frame.seats[0].human = true;
            for (int i = 0; i < test_match.events.count; i++) {
                const Cues cues = cues_for_event(&test_match.events.items[i], &frame, BEHIND);
                for (const Cue *cue = cues.items; cue < cues.items + cues.count; cue++)
                    if (sound_set_add(&listed, cue->sound) >= count) fail_msg("%s", cue->sound->file);
            }
        }
    }
}

TEST(no_take_comes_twice_running_and_all_are_used)
{
    Random random = random_seeded(1, 0);
    const SoundSet all = cues_all_sounds();
    for (int index = 0; index < all.count; index++) {
        const Sound *sound = all.items[index];
        int last = 0, used = 0;
        for (int i = 0; i < 100; i++) {
            const Cue cue = cue_vary((Cue){sound, .gain = 1}, last, &random);
            assert_true(i == 0 || cue.take != last || (sound->takes == 1 && sound->bus != BUS_PLAY));
            assert_between(cue.gain, 0.85, 1);
            assert_near(cue.pitch, 0, sound->detune > 0 ? 2 : 0);
            last = cue.take;
            used |= 1 << cue.take;
        }
        assert_int_equal(used, (1 << sound->takes) - 1);
    }
}

static void check_rows(const EventSound *table)
{
    for (const EventSound *row = table; row && row->sound; row++)
        assert_between(row->gain, 0.01, 1);
}

TEST(every_game_has_a_tune_and_complete_rows)
{
    for (int game = 0; game < game_count(); game++) {
        const GameSounds *sounds = game_view(game_at(game)->id)->sounds;
        assert_true(sounds && sounds->tune && embedded_file(sounds->tune)->size > 0);
        for (; sounds; sounds = sounds->base) {
            check_rows(sounds->events);
            check_rows(sounds->crowd);
            for (const ContactSound *row = sounds->contacts; row && row->sound; row++)
                assert_true(row->full_speed > 0);
        }
    }
}

TEST(match_point_and_the_last_seconds_are_tense_and_a_mere_game_point_is_not)
{
    Frame frame = match_of(GAME_SQUASH_MATCH);
    frame.target = 2;
    frame.game_point = 1;
    assert_false(cues_is_tense(&frame));
    frame.seats[1].games = 1;
    assert_true(cues_is_tense(&frame));

    frame = match_of(GAME_ARCADE);
    frame.game_point = NO_SEAT;
    frame.clock = 30;
    assert_false(cues_is_tense(&frame));
    frame.clock = 5;
    assert_true(cues_is_tense(&frame));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_surface_sounds_in_every_sport_and_louder_when_hit_harder),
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
        cmocka_unit_test(pong_has_no_crowd_and_any_event_suits_any_sport),
        cmocka_unit_test(a_match_uses_only_the_sounds_that_are_listed_for_it),
        cmocka_unit_test(no_take_comes_twice_running_and_all_are_used),
        cmocka_unit_test(match_point_and_the_last_seconds_are_tense_and_a_mere_game_point_is_not),
        cmocka_unit_test(every_game_has_a_tune_and_complete_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
