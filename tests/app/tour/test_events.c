/* The Tour's data, its reader, and the daily challenge. */
#include "app/shell.h"
#include "app/tour/daily.h"
#include "app/tour/tour.h"
#include "engine/base/embedded.h"

#include <string.h>

#define FIRST_FIELDS "\"id\":\"x\",\"stop\":1,\"kind\":\"challenge\",\"title\":\"T\",\"goal\":\"G\","
#define GAME_FIELDS "\"mode\":\"shootout\",\"game\":\"arcade\",\"seconds\":45,"
#define GOAL_FIELDS "\"measure\":\"score\",\"stars\":[1,2,3]"

static bool read_events(const char *text, Error *error)
{
    static Tour tour;
    tour.stop_count = tour.event_count = 0;
    assert_true(tour_read(&tour, "stops.json", (const char *)embedded_file("stops.json")->bytes, error));
    return tour_read(&tour, "mine.events.json", text, error);
}

TEST(a_fault_is_named_by_its_file_its_event_and_its_field)
{
    static const struct {
        const char *fields, *words;
    } CASES[] = {
        {GAME_FIELDS GOAL_FIELDS ",\"twsit\":\"ice\"", "'twsit' is not a field"},
        {GAME_FIELDS GOAL_FIELDS ",\"twist\":\"Ice \"", "'twist' must be none, moon"},
        {GAME_FIELDS GOAL_FIELDS ",\"seconds\":50", "'seconds' is not a field here, or is given twice"},
        {GAME_FIELDS GOAL_FIELDS ",\"challenge\":\"none\"", "'challenge'"},
        {GAME_FIELDS GOAL_FIELDS ",\"opponents\":[{\"skill\":2}]", "'skill' must be a number from 0 to 1"},
        {GAME_FIELDS GOAL_FIELDS ",\"settings\":{\"pong.none\":\"1\"}", "'settings' is wrong"},
        {GAME_FIELDS "\"measure\":\"score\",\"stars\":[1,1,3]", "'stars' must be a number from 2"},
        {GAME_FIELDS "\"measure\":\"count\",\"count\":\"basket size 2\",\"stars\":[1,2,3]", "'count' must be"},
        {"\"mode\":\"golf\",\"game\":\"arcade\",\"seconds\":45," GOAL_FIELDS, "'mode' must be shootout"},
        {"\"mode\":\"pong\",\"game\":\"wall\",\"seconds\":45," GOAL_FIELDS, "'game_for_two' must have seats"},
        {"\"mode\":\"shootout\",\"game\":\"arcade\"," GOAL_FIELDS, "'seconds' must be a number from 30 to 240"},
    };
    Error error;
    assert_true(read_events("[{" FIRST_FIELDS GAME_FIELDS GOAL_FIELDS "}]", &error));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(read_events(phrase_format("[{" FIRST_FIELDS "%s}]", CASES[i].fields).text, &error));
        if (!strstr(error.text, "mine.events.json, event 'x': ") || !strstr(error.text, CASES[i].words))
            fail_msg("%s", error.text);
    }
    assert_false(read_events("[\n{,}]", &error));
    assert_non_null(strstr(error.text, "mine.events.json, line 2"));
}

TEST(each_stop_has_every_sport_ends_with_a_rival_and_needs_no_one_event)
{
    const Tour *tour = tour_get();
    assert_true(tour->stop_count == 5 && tour->event_count >= 40);
    const TourEvent *event = tour->events, *end = event + tour->event_count;
    for (int stop = 0; stop < tour->stop_count; stop++) {
        assert_true(tour->stops[stop].stars_needed <= max_int(2 * ((int)(event - tour->events) - 1), 0));
        unsigned sports = 0;
        for (; event < end && event->stop == stop; event++)
            sports |= 1U << sport_index(game_sport(event->legs[0].games[0]));
        assert_int_equal(sports, (1U << sport_count()) - 1);
        assert_int_equal(event[-1].kind, TOUR_RIVAL);
    }
}

TEST(every_event_ends_with_no_star_for_one_who_stands_still)
{
    const Run run =
        shell("for id in $(hardwood tour --list | cut -d '\"' -f 4); do hardwood tour $id --headless --seed 1 "
              "--events - | tail -1; done");
    const cJSON *ends = events_named(run.out, "end");
    assert_int_equal(cJSON_GetArraySize(ends), tour_get()->event_count);
    for (const cJSON *end = ends->child; end; end = end->next)
        assert_true(number_in(end, "stars") == 0 && cJSON_IsTrue(cJSON_GetObjectItem(end, "finished")));
}

TEST(an_events_replay_verifies_and_logs_its_stars)
{
    const Run run = shell("hardwood tour jump-shot --seats hard --headless --seed 1 --record drill.hwr && "
                          "hardwood replay drill.hwr --verify --events - 2>verdict | tail -1");
    assert_int_equal(run.status, 0);
    assert_int_equal(number_in(events_named(run.out, "end")->child, "stars"), 3);
}

TEST(a_date_gives_one_challenge_and_the_next_days_give_others)
{
    const char *titles[7];
    for (int day = 0; day < COUNT_OF(titles); day++) {
        const TourEvent event = daily_event((Date){2027, 3, 1 + day});
        assert_int_equal(event.kind, TOUR_CHALLENGE);
        titles[day] = event.title;
    }
    int repeats = 0;
    for (int day = 1; day < COUNT_OF(titles); day++)
        repeats += titles[day] == titles[day - 1];
    assert_in_range(repeats, 0, 1);
    assert_int_equal(daily_seed((Date){2028, 3, 1}) - daily_seed((Date){2027, 3, 1}), 366);
    assert_int_equal(
        shell("for zone in UTC-14 UTC+12; do TZ=$zone hardwood daily --date 2028-02-29 --seats hard --headless "
              "--events $zone || exit; done; cmp UTC-14 UTC+12")
            .status,
        0);
}

TEST(a_bad_date_id_or_ghost_exits_2_and_says_what_is_accepted)
{
    static const char *const DATES[] = {"2027-02-29", "2027-13-01", "2027-1-1", "01-02-2027",
                                        "today",      "2027-01-00", ""};
    for (int i = 0; i < COUNT_OF(DATES); i++)
        assert_refused(shell("hardwood daily --date '%s' --headless", DATES[i]), 2, "YYYY-MM-DD");
    assert_refused(shell("hardwood tour nowhere --headless"), 2, "tour --list");
    assert_refused(shell("hardwood tour jump-shot --seats hard,hard,hard --headless"), 2, "1 to 2");
    assert_refused(shell("hardwood tour beat-the-buzzer --ghost '" HARDWOOD_SAVED_FILES "/replays/shootout-1.hwr'"), 2,
                   "not a replay of");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_named_by_its_file_its_event_and_its_field),
        cmocka_unit_test(each_stop_has_every_sport_ends_with_a_rival_and_needs_no_one_event),
        cmocka_unit_test(every_event_ends_with_no_star_for_one_who_stands_still),
        cmocka_unit_test(an_events_replay_verifies_and_logs_its_stars),
        cmocka_unit_test(a_date_gives_one_challenge_and_the_next_days_give_others),
        cmocka_unit_test(a_bad_date_id_or_ghost_exits_2_and_says_what_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
