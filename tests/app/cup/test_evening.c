/* The cup as it is played: through the menus on pads, from the command line, and across launches. */
#include "app/rig.h"

#include "app/cup/cup_file.h"
#include "app/flow/cup.h"

#include <string.h>

static App *app;
static SDL_Joystick *pads[MAX_SEATS];

static const Screen *top(void)
{
    return ui_screen(&app->ui);
}

static void gather(int count)
{
    app = rig_open("--set cup.rounds=3");
    for (int player = 0; player < count; player++)
        pads[player] = rig_plug_pad();
    rig_choose(pads[0], "Party Cup");
    for (int player = 1; player < count; player++)
        rig_script(pads[player], "A");
    rig_choose(pads[0], "Start");
}

/* From the standings or the ready card. */
static void play_round(void)
{
    for (rig_run(1.1); top() != &READY_SCREEN; rig_run(1.1))
        rig_script(pads[top() == &PICK_SCREEN ? cup_picker(&app->flow.cup) : 0], "A");
    for (int player = 0; player < app->flow.party.count; player++) {
        rig_run(1);
        assert_ptr_equal(top(), &READY_SCREEN);
        rig_script(pads[player], "A");
    }
    rig_run(1);
    assert_int_equal(app->flow.state, STATE_PLAYING);
    assert_int_equal(line_up_count(&app->flow.live.play.line_up, LEVEL_HUMAN), app->flow.party.count);
    rig_finish_match();
}

TEST(three_and_four_on_pads_play_to_the_podium_and_the_win_is_kept)
{
    for (int count = 3; count <= MAX_SEATS; count++) {
        if (count > 3) assert_int_equal(rig_close(NULL), 0);
        gather(count);
        while (!cup_is_over(&app->flow.cup)) {
            play_round();
            assert_null(rig_find_text("Main menu"));
            rig_script(pads[0], "A");
        }
        assert_ptr_equal(top(), &PODIUM_SCREEN);
        const Phrase name = phrase_format("%s", profile_name(&app->saves.settings, cup_champion(&app->flow.cup)).text);

        app = rig_reopen(""); /* closed before it was seen */
        rig_tap_key(SDL_SCANCODE_RETURN);
        assert_ptr_equal(top(), &PODIUM_SCREEN);
        assert_int_equal(progress_get(&app->saves.progress, name.text, GROUP_TROPHIES, "cup"), 1);
        rig_run(2.1);
        rig_tap_key(SDL_SCANCODE_ESCAPE);
        assert_false(flow_has_cup(&rig_reopen("")->flow));
    }
}

TEST(mashing_skips_nothing_and_only_the_last_player_picks)
{
    gather(2);
    play_round();
    rig_script(pads[0], "A");
    for (int tap = 0; tap < 20; tap++) {
        rig_script(pads[tap % 2], tap % 4 < 2 ? "A" : "B");
        rig_run(0.1);
    }
    assert_ptr_equal(top(), &STANDINGS_SCREEN);
    rig_run(0.5);
    rig_script(pads[0], "A");
    rig_run(0.6);
    rig_script(pads[1 - cup_picker(&app->flow.cup)], "A");
    assert_ptr_equal(top(), &PICK_SCREEN);
    rig_script(pads[cup_picker(&app->flow.cup)], "A");
    assert_ptr_equal(top(), &READY_SCREEN);
    assert_int_not_equal(app->flow.cup.rounds[1].twist, TWIST_NONE);
}

TEST(the_pick_names_the_pickers_own_keys_and_a_level_round_tells_of_its_coin_toss)
{
    app = rig_open("cup --seats human,human,human");
    Cup *cup = &app->flow.cup;
    while (game_rules(flow_line_up(&app->flow).game)->has_teams)
        cup_pick_round(cup, &PARTY_ROUNDS[(cup->rounds->kind - PARTY_ROUNDS + 1) % PARTY_ROUND_COUNT]);
    cup_enter_places(cup, (const int[MAX_SEATS]){0, 1, 2});
    rig_run(0.1);
    ui_push(&app->ui, &PICK_SCREEN);
    rig_compose((Size){1280, 720}, 1);
    assert_true(rig_find_text("I K") && rig_find_text("N") && !rig_find_text("Enter"));

    for (const PartyRound *kind = PARTY_ROUNDS; !game_rules(flow_line_up(&app->flow).game)->has_teams; kind++)
        cup_pick_round(cup, kind);
    cup_pick_twist(cup, TWIST_NONE);
    flow_start_match(&app->flow);
    rig_finish_match();
    for (int seat = 0; seat < MAX_SEATS; seat++)
        app->flow.live.viewer.now.seats[seat].score = 4;
    rig_compose((Size){1280, 720}, 1);
    assert_true(rig_find_text("Coin toss: Blue") || rig_find_text("Coin toss: Orange"));
}

TEST(a_waiting_cup_outlasts_a_launch_and_any_change_to_the_party)
{
    gather(4);
    play_round();
    const Cup before = app->flow.cup;
    app = rig_reopen("--set menu.players=1 --set player0.level=hard");
    rig_click_text("Back to the cup");
    assert_ptr_equal(top(), &STANDINGS_SCREEN);
    assert_int_equal(party_humans(&app->flow.party), 4);
    assert_true(app->flow.cup.seed == before.seed && app->flow.cup.played == 1 && app->flow.cup.awaits_pick);
    for (int player = 0; player < MAX_SEATS; player++) {
        assert_int_equal(cup_points(&app->flow.cup, player), cup_points(&before, player));
        assert_memory_equal(app->flow.cup.players[player].feats, before.players[player].feats,
                            sizeof before.players->feats);
    }
    for (int round = 0; round < before.round_count; round++)
        assert_ptr_equal(app->flow.cup.rounds[round].kind, before.rounds[round].kind);
}

TEST(a_pad_that_drops_out_pauses_the_round)
{
    gather(3);
    flow_start_match(&app->flow);
    rig_run(0.2);
    rig_unplug_pad(pads[2]);
    assert_int_equal(app->flow.state, STATE_PAUSED);
    assert_null(rig_find_text("Restart"));
}

TEST(a_damaged_file_is_reported_and_kept_and_a_newer_one_is_left_alone)
{
    static const struct {
        const char *damage, *words, *kept;
    } CASES[] = {
        {"truncate -s 99 cups.json", "cups.json", "test $(wc -c <cups.json.bad) = 99"},
        {"sed -i 's/\"kind\":\\t\"/&x/' cups.json", "damaged cup", "grep -q '\\.bad' cups.json"},
        {"sed -i 's/\"version\":\\t1/\"version\": 2/' cups.json; cp cups.json was", "newer", "cmp was cups.json"}};
    gather(2);
    play_round();
    assert_int_equal(shell("cp data/cups.json good.json").status, 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(shell("cp good.json data/cups.json; cd data; %s", CASES[i].damage).status, 0);
        app = rig_reopen("");
        assert_false(flow_has_cup(&app->flow));
        assert_true(app->saves.warnings.count > 0 && strstr(app->saves.warnings.items[0].text, CASES[i].words));
        assert_int_equal(shell("cd data; %s", CASES[i].kept).status, 0);
    }
}

TEST(a_headless_cup_logs_its_rounds_none_is_drawn_or_out_of_bounds_and_nothing_is_saved)
{
    static const char *const SEATS[] = {"human,human", "hard,novice,easy", "hard,hard,hard,hard"};
    for (int i = 0; i < COUNT_OF(SEATS); i++) {
        const Run run = shell("hardwood cup --rounds 8 --seats %s --seed %d --headless --events - --data-dir unused | "
                              "grep -E '\"(round|end|standings|champion)\"'; test ! -e unused",
                              SEATS[i], i);
        assert_int_equal(run.status, 0);
        assert_int_equal(cJSON_GetArraySize(events_named(run.out, "standings")), 8);
        assert_int_equal(number_in(cJSON_GetArrayItem(events_named(run.out, "round"), 7), "round"), 8);
        for (const cJSON *end = events_named(run.out, "end")->child; end; end = end->next) {
            assert_between(number_in(end, "t"), 45, 150);
            assert_true(cJSON_IsNumber(cJSON_GetObjectItem(end, "winner")));
        }
        assert_string_equal(strchr(strstr(run.out, "\"champion\""), '\n'), "\n");
    }
    assert_refused(shell("hardwood cup --rounds 4"), 2, "3, 5 or 8");
    assert_refused(shell("hardwood cup --seats hard"), 2, "2 to 4");
}

TEST(a_copy_of_the_game_that_has_fallen_behind_loses_no_round_and_goes_on_from_the_latest)
{
    gather(2);
    play_round();
    app = rig_reopen("");
    Cup further = app->flow.cup;
    cup_enter_places(&further, (const int[MAX_SEATS]){0, 0, 1, 1});
    cup_file_save(&app->saves, &further);
    flow_save_cup(&app->flow);
    assert_int_equal(cup_file_load(&app->saves).played, 2);
    rig_click_text("Back to the cup");
    assert_int_equal(app->flow.cup.played, 2);
}

TEST(a_new_cup_is_not_the_command_lines_over_again)
{
    app = rig_open("cup --rounds 3 --seed 5");
    app->flow.cup.played = 3;
    flow_open_cup(&app->flow);
    rig_run(2.2);
    rig_tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(app->flow.cup.played, 0);
    assert_int_not_equal(app->flow.cup.seed, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(three_and_four_on_pads_play_to_the_podium_and_the_win_is_kept, rig_close),
        cmocka_unit_test_teardown(mashing_skips_nothing_and_only_the_last_player_picks, rig_close),
        cmocka_unit_test_teardown(the_pick_names_the_pickers_own_keys_and_a_level_round_tells_of_its_coin_toss,
                                  rig_close),
        cmocka_unit_test_teardown(a_waiting_cup_outlasts_a_launch_and_any_change_to_the_party, rig_close),
        cmocka_unit_test_teardown(a_pad_that_drops_out_pauses_the_round, rig_close),
        cmocka_unit_test_teardown(a_damaged_file_is_reported_and_kept_and_a_newer_one_is_left_alone, rig_close),
        cmocka_unit_test(a_headless_cup_logs_its_rounds_none_is_drawn_or_out_of_bounds_and_nothing_is_saved),
        cmocka_unit_test_teardown(a_copy_of_the_game_that_has_fallen_behind_loses_no_round_and_goes_on_from_the_latest,
                                  rig_close),
        cmocka_unit_test_teardown(a_new_cup_is_not_the_command_lines_over_again, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
