/* What is saved or sent is the same in every language, and is translated where it is shown. */
#include "app/network.h"

#include "app/online/online_cup.h"
#include "app/play/awards.h"
#include "engine/platform/language.h"
#include "engine/ui/theme.h"
#include "support/pseudo_language.h"
#include "support/test_match.h"

static void speak(const char *code)
{
    int language = 0;
    while (strcmp(LANGUAGE_NAMES[language].name, code) != 0)
        language++;
    language_set(language);
}

static int tear_down(void **state)
{
    (void)state;
    pseudo_language_set(false);
    return 0;
}

TEST(a_player_with_no_name_holds_records_under_one_colour_in_any_language)
{
    static SaveData saves = {.folder = "data"};
    static Play play;
    assert_int_equal(shell("rm -rf data").status, 0);
    saves.settings = settings_defaults();
    const LineUp line_up = line_up_of_humans(GAME_ARCADE, 1);
    for (int kit = 0; kit < KIT_COUNT; kit++) {
        saves.settings.values[setting_of_player(0, PLAYER_COLOUR)] = kit;
        play_start(&play, &line_up, &saves.settings, 1, NULL);
        play.now.phase = PHASE_OVER;
        play.now.seats[0].score = 10 + kit;
        pseudo_language_set(true);
        awards_update((Award[MAX_SEATS]){{.held = MEDAL_NONE}}, &play, &saves);
        pseudo_language_set(false);
        assert_string_equal(saves.records.records[GAME_ARCADE][record_of_seat(&play, 0).difficulty].holder.text,
                            theme_kit_name(kit));
    }
}

TEST(each_machine_names_a_cups_computer_partner_in_its_own_language_and_a_human_as_they_typed)
{
    const LobbySeat places[MAX_SEATS] = {{.occupant.name = {"Partner"}}, {.machine = 1}};
    Cup cup = cup_start(1, (const Level[MAX_SEATS]){LEVEL_HUMAN}, 2, 3, true);
    for (const PartyRound *kind = PARTY_ROUNDS; !game_rules(cup_game(&cup, cup.rounds[0].kind))->has_teams; kind++)
        cup_pick_round(&cup, kind);
    pseudo_language_set(true);
    const Lobby lobby = online_cup_lobby(cup, places);
    assert_string_equal(online_name(&lobby, 0).text, "Partner");
    assert_string_equal(online_name(&lobby, 1).text, tr("Partner"));
    pseudo_language_set(false);
    assert_string_equal(online_name(&lobby, 1).text, "Partner");
}

TEST(a_host_with_no_name_is_not_listed_under_its_own_word_for_a_colour)
{
    const Settings settings = settings_defaults();
    const LineUp human = line_up_of_humans(GAME_ARCADE, 1), offer = line_up_for_guests(&human, GAME_ARCADE, 2);
    Online *online = online_host((Address){"127.0.0.1", free_port()}, (Password){""}, &offer, &settings, &(Error){0});
    assert_non_null(online);
    const Name listed = online->transport.name;
    online_close(online);
    assert_string_equal(listed.text, "");
}

TEST(a_name_of_spaces_is_none_in_a_cup_too)
{
    Settings settings = settings_defaults();
    settings.names[0] = (Name){"  "};
    assert_string_equal(cup_player_name(&settings, LEVEL_HUMAN, 0), "Ace");
}

TEST(an_error_is_a_sentence_in_the_players_language_and_stays_english_for_the_terminal)
{
    Error error;
    speak("ru");
    error_set(&error, "the host has left");
    assert_string_equal(phrase_as_sentence(error.text).text, "Хост вышел.");
    assert_string_equal(error.english, "the host has left");
    speak("ja");
    assert_string_equal(phrase_as_sentence("満員").text, "満員。");
    speak("en");
    assert_string_equal(phrase_as_sentence(error.english).text, "The host has left.");
}

TEST(a_nameless_profile_is_shown_in_the_players_language)
{
    const Settings settings = settings_defaults();
    speak("de");
    const Name key = profile_name(&settings, 1);
    assert_string_equal(key.text, "Player 2");
    assert_string_equal(profile_label(key.text).text, "Spieler 2");
    assert_string_equal(profile_label("Player 22").text, "Player 22");
    speak("en");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_player_with_no_name_holds_records_under_one_colour_in_any_language, tear_down),
        cmocka_unit_test_teardown(
            each_machine_names_a_cups_computer_partner_in_its_own_language_and_a_human_as_they_typed, tear_down),
        cmocka_unit_test(a_host_with_no_name_is_not_listed_under_its_own_word_for_a_colour),
        cmocka_unit_test(a_name_of_spaces_is_none_in_a_cup_too),
        cmocka_unit_test(an_error_is_a_sentence_in_the_players_language_and_stays_english_for_the_terminal),
        cmocka_unit_test(a_nameless_profile_is_shown_in_the_players_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
