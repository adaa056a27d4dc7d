/* Every Sport is complete, and nothing in it clashes with another's. */
#include "engine/audio/cues.h"
#include "engine/hud/parts.h"
#include "engine/input/controls.h"
#include "engine/match/serialise.h"
#include "engine/render/cameras.h"
#include "engine/render/scene.h"
#include "support/expect.h"

#include <string.h>

#define require(condition, owner) \
    if (!(condition)) fail_msg("%s: needs %s", owner, #condition)

/* Ids appear in file names, settings keys and the command line. */
static bool is_id(const char *text)
{
    return text && *text && strlen(text) < LONGEST_ID && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

static bool differ(const char *a, const char *b)
{
    return !a || !b || strcmp(a, b) != 0;
}

static bool is_among(const Setting *setting, const Setting settings[], int count)
{
    return setting >= settings && setting < settings + count;
}

TEST(every_sport_has_its_required_parts_and_a_name_of_its_own)
{
    assert_in_range(sport_count(), 1, MAX_SPORTS);
    for (const Sport *const *each = SPORTS; *each; each++) {
        const Sport *sport = *each;
        assert_true(is_id(sport->name));
        require(sport->games && sport->game_count > 0 && sport->events, sport->name);
        require(sport->setting_count <= MAX_OPTIONS && sport->player_setting_count <= MAX_SEAT_OPTIONS, sport->name);
        require(!sport->style_setting || is_among(sport->style_setting, sport->settings, sport->setting_count),
                sport->name);
        require(!sport->character_setting || setting_choice_count(sport->character_setting) == CHARACTER_COUNT,
                sport->name);
        for (const Sport *const *earlier = SPORTS; earlier < each; earlier++)
            assert_string_not_equal((*earlier)->name, sport->name);
    }
}

TEST(every_game_has_its_required_parts_and_an_id_and_a_name_of_its_own)
{
    for (int index = 0; index < game_count(); index++) {
        const Rules *rules = game_at(index);
        assert_true(is_id(rules->name));
        require(rules->id >= 0 && rules->id < MAX_GAMES && game_rules(rules->id) == rules, rules->name);
        require(rules->start && rules->step && rules->draw && rules->hash && rules->think && rules->court, rules->name);
        require(rules->min_seats >= 1 && rules->min_seats <= rules->max_seats && rules->max_seats <= MAX_SEATS,
                rules->name);
        require(rules->max_balls >= 1 && rules->max_balls <= MAX_BALLS, rules->name);
        require(!rules->has_teams || rules->min_seats == MAX_SEATS, rules->name);
        require(sample_line_up(rules->id).seat_count > 0, rules->name);

        const Setup setup = setup_default(rules->id, rules->min_seats, 1);
        require(setup_ending(&setup) == rules->ending, rules->name);

        const Sport *sport = game_sport(rules->id);
        const Ladder *ladder = rules->ladder;
        require(!ladder || (is_among(ladder->rung, sport->settings, sport->setting_count) && ladder->opponent_name &&
                            ladder->seat_opponents),
                rules->name);
        require(strlen(sport->name) + 1 + strlen(rules->name) < LONGEST_ID, rules->name);
        for (const Rules *earlier = sport->games; earlier < rules; earlier++)
            assert_string_not_equal(earlier->name, rules->name);
    }
}

TEST(every_game_has_the_required_parts_of_a_view)
{
    FOR_EACH_GAME (game) {
        const Sport *sport = game_sport(game);
        const SportView *parent = sport_view(sport);
        require(parent && parent->title && parent->caption && parent->game_count == sport->game_count, sport->name);

        const GameView *view = game_view(game);
        const char *name = game_rules(game)->name;
        require(view->title && view->caption && view->name && view->tips[0] && view->record.format.one, name);
        for (int part = 0; part < LESSON_PARTS; part++)
            require(view->lessons[part], name);
        require(view->cameras && view->cameras->rig && view->cameras->list_subject, name);
        require(view->scene && view->scene->build_venue, name);
        require(view->hud && view->hud->draw && view->hud->list_stats, name);
        require(view->sounds && view->sounds->tune, name);
        require(view->controls && view->controls->map && view->controls->read, name);
        require(!game_rules(game)->ladder || (view->ladder.opponent && view->ladder.about && view->ladder.climb), name);
    }
}

static void check_setting(const Sport *sport, const Setting *setting)
{
    assert_true(is_id(setting->group) && is_id(setting->name));
    FOR_EACH_GAME (game)
        require(!(setting->games & GAME_BIT(game)) || game_sport(game) == sport, setting->name);
    for (const Choice *choice = setting->choices; choice && choice->name; choice++) {
        require(is_id(choice->name) && choice->label, setting->name);
        for (const Choice *earlier = setting->choices; earlier < choice; earlier++)
            assert_string_not_equal(earlier->name, choice->name);
    }
}

/* Within a sport the name alone must differ, because that is what a Setup is saved with. */
TEST(no_two_settings_have_one_key)
{
    for (int per_player = 0; per_player < 2; per_player++) {
        const Setting *seen[MAX_SPORTS * MAX_OPTIONS];
        int count = 0;
        for (const Sport *const *sport = SPORTS; *sport; sport++) {
            const Setting *settings = per_player ? (*sport)->player_settings : (*sport)->settings;
            const int first = count, length = per_player ? (*sport)->player_setting_count : (*sport)->setting_count;
            for (int option = 0; option < length; option++) {
                const Setting *setting = &settings[option];
                check_setting(*sport, setting);
                for (int i = 0; i < count; i++)
                    require(differ(seen[i]->name, setting->name) ||
                                (i < first && differ(seen[i]->group, setting->group)),
                            setting->name);
                seen[count++] = setting;
            }
        }
    }
}

TEST(no_two_events_of_a_sport_have_one_kind_or_name)
{
    for (const Sport *const *sport = SPORTS; *sport; sport++) {
        for (const EventType *type = (*sport)->events; type->kind || type->name; type++) {
            require(type->kind < MAX_EVENT_KINDS && sport_event_type(*sport, type->kind) == type, (*sport)->name);
            /* It may log a common event differently, but not use that number for something else. */
            for (const EventType *common = COMMON_EVENTS; common->kind || common->name; common++)
                require(common->kind != type->kind || !differ(common->name, type->name), (*sport)->name);
        }
        for (EventKind kind = 0; kind < MAX_EVENT_KINDS; kind++)
            for (EventKind earlier = 0; earlier < kind; earlier++) {
                const EventType *a = sport_event_type(*sport, kind), *b = sport_event_type(*sport, earlier);
                require(!a || !b || differ(a->name, b->name), (*sport)->name);
            }
    }
}

static Setup round_trip(Setup setup)
{
    uint8_t bytes[1024];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_setup(&wire, &setup);
    assert_false(wire.failed);
    Setup read = {.seed = 0};
    wire = wire_reading(bytes, wire.used);
    wire_setup(&wire, &read);
    assert_false(wire.failed || wire_has_more(&wire));
    return read;
}

TEST(default_and_changed_settings_are_in_range_and_read_back)
{
    FOR_EACH_GAME (game) {
        const TestLineUp line_up = sample_line_up(game);
        const Setup setups[] = {setup_default(game, line_up.seat_count, 1), test_match_other_setup(line_up, 2)};
        for (const Setup *setup = setups; setup < setups + COUNT_OF(setups); setup++) {
            const Setup read = round_trip(*setup);
            assert_true(read.game == game && read.seed == setup->seed && read.goal == setup->goal);
            assert_memory_equal(read.options, setup->options, sizeof read.options);
            for (int seat = 0; seat < line_up.seat_count; seat++)
                assert_memory_equal(read.seats[seat].options, setup->seats[seat].options,
                                    sizeof read.seats[seat].options);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sport_has_its_required_parts_and_a_name_of_its_own),
        cmocka_unit_test(every_game_has_its_required_parts_and_an_id_and_a_name_of_its_own),
        cmocka_unit_test(every_game_has_the_required_parts_of_a_view),
        cmocka_unit_test(no_two_settings_have_one_key),
        cmocka_unit_test(no_two_events_of_a_sport_have_one_kind_or_name),
        cmocka_unit_test(default_and_changed_settings_are_in_range_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
