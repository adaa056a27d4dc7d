/* Every game's HUD, briefing and summary, through whole matches, in a language that is longer than English. */
#include "support/test.h"

#include "engine/hud/parts.h"
#include "support/pseudo_language.h"
#include "support/test_match.h"

#include <string.h>

static TestMatch test_match;
static Frame frame;
static Highlights highlights;
static SeatLabels labels[MAX_SEATS];
static DrawList list;

/* Keeps a court of any size in view, and takes the far ends of a long one to the edges of the page. */
static Vec3 project(__attribute__((unused)) const void *context, Vec3 point)
{
    return v3(0.5 + 0.5 * tanh(point.x / 8), 0.55 + 0.45 * tanh((point.z - 2 * point.y) / 10), 1);
}

/* Returns how many texts there are. */
static int check_page(const char *what)
{
    int texts = 0;
    for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++) {
        if (draw->kind != DRAW_TEXT) continue;
        const Rect rect = draw->rect;
        const bool on_page = rect.x >= 0 && rect.x + rect.width <= list.width && rect.y - rect.height / 2 >= 0 &&
                             rect.y + rect.height / 2 <= list.height;
        const char *fault = pseudo_language_was_bypassed(draw->text) ? "is not translated"
                            : !text_is_printable(draw->text)         ? "is malformed"
                            : !on_page                               ? "is off the page"
                            : draw->cut && list.scale >= 1           ? "is cut"
                                                                     : NULL;
        if (fault)
            fail_msg("%s %s, %s at %.2f s: '%s' %s", game_sport(frame.game)->name, game_rules(frame.game)->name, what,
                     frame.time, draw->text, fault);
        texts++;
    }
    return texts;
}

/* The computer plays, but the HUD is told that humans do, so that it shows its hints. */
static void take_frame(void)
{
    game_draw(&test_match.game, &frame);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        frame.seats[seat].human = seat < frame.seat_count;
        labels[seat] = (SeatLabels){.name = "Éöŵýñ Ğŕéý",
                                    .look = frame.seats[seat].look,
                                    .human = frame.seats[seat].human,
                                    .taps = seat % 2,
                                    .move = "W A S D",
                                    .across = "A D",
                                    .along = "W S",
                                    .a = "J",
                                    .b = "K",
                                    .c = "L",
                                    .d = "I"};
        while (!game_hud(frame.game)->actions.a && labels[seat].own_count < MAX_PROMPTS / frame.seat_count)
            seat_labels_add(&labels[seat], "1 2", tr("Up, down"));
    }
}

/* Samples take turns between the usual window and a small one. */
static void begin_page(int sample)
{
    draw_list_begin(&list, sample % 2 ? 640 : 1280, sample % 2 ? 360 : 720);
}

static void check_match(Setup setup, const Level levels[])
{
    const int most_ticks = setup_ending(&setup) == ENDS_NEVER ? TICKS(30) : TICKS(1800), interval = TICKS(0.4);
    test_match_start_from(&test_match, &setup, levels);
    highlights = (Highlights){0};
    take_frame();
    for (int tick = 0; tick < most_ticks && !(frame.phase == PHASE_OVER && frame.phase_seconds > 1); tick++) {
        test_match_tick(&test_match);
        if (test_match.events.count == 0 && tick % interval != 0) continue;
        take_frame();
        highlights_tick(&highlights, &frame, &test_match.events);
        if (tick % interval != 0) continue;
        const int sample = tick / interval;
        begin_page(sample);
        hud_draw(&list, &(Hud){.frame = &frame,
                               .labels = labels,
                               .legend = frame.time < 10,
                               .project = project,
                               .record = sample % 3 * 5});
        assert_true(check_page("HUD") > 0);
    }
    assert_true(frame.phase == PHASE_OVER || setup_ending(&setup) == ENDS_NEVER);

    for (int sample = 0; sample < 2; sample++) {
        begin_page(sample);
        hud_draw_briefing(&list, frame.game, labels, (Rect){.width = 640});
        assert_true(check_page("briefing") > 0);
        begin_page(sample);
        hud_draw_summary(&list, &frame, &highlights, labels, 60, 420, 460);
        assert_true(check_page("summary") > 0);
    }
}

TEST(all_text_is_translated_whole_and_on_the_page)
{
    pseudo_language_set(true);
    for (int game = 0; game < game_count(); game++) {
        const TestLineUp line_up = sample_line_up(game);
        check_match(test_match_setup(line_up, 1), line_up.levels);
        check_match(test_match_other_setup(line_up, 2), line_up.levels);
    }
    pseudo_language_set(false);
}

TEST(the_pseudo_language_is_longer_and_keeps_placeholders)
{
    pseudo_language_set(true);
    const Phrase drawn = phrase_format(tr("%s won %.0f%% of the rallies"), "É", 50.0);
    pseudo_language_set(false);
    assert_string_equal(drawn.text, "É ŵöñ 50% öḟ ţĥé ŕáĺĺíéš éñçöŕ é");
    assert_false(pseudo_language_was_bypassed(drawn.text));
    assert_false(pseudo_language_was_bypassed("HARDWOOD W A 3"));
    assert_true(pseudo_language_was_bypassed("É ŵöñ 50 km/h"));
}

TEST(every_game_has_the_required_parts_of_a_hud)
{
    for (int game = 0; game < game_count(); game++) {
        const GameHud *layout = game_hud(game_at(game)->id);
        assert_true(layout && layout->draw && layout->list_stats && (!layout->move_axis || layout->actions.move));
    }
}

TEST(the_basic_hud_shows_any_games_names_and_scores)
{
    for (int game = 0; game < game_count(); game++) {
        test_match_start(&test_match, sample_line_up(game), 1);
        take_frame();
        frame.seats[0].score = 77;
        begin_page(0);
        hud_draw_basic(&list, &(Hud){.frame = &frame, .labels = labels, .project = project});
        int names = 0, scores = 0;
        for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++) {
            names += strcmp(draw->text, labels[0].name) == 0;
            scores += strcmp(draw->text, "77") == 0;
        }
        assert_int_equal(names, frame.seat_count);
        assert_int_equal(scores, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_text_is_translated_whole_and_on_the_page),
        cmocka_unit_test(the_pseudo_language_is_longer_and_keeps_placeholders),
        cmocka_unit_test(every_game_has_the_required_parts_of_a_hud),
        cmocka_unit_test(the_basic_hud_shows_any_games_names_and_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
