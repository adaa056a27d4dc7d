/* What the Tour's challenges stage and count, and the part that a computer partner plays. */
#include "stage.h"

static void start_challenge(Challenge challenge, Level level, int players, int seed)
{
    const TestLineUp line_up = {.game = GAME_CAVEMAN,
                                .seat_count = MAX_SEATS,
                                .levels = {level, players == 2 ? level : LEVEL_HARD, LEVEL_EASY, LEVEL_EASY}};
    Setup setup = test_match_setup(line_up, (uint64_t)seed);
    setup.challenge = (int)challenge;
    setup.time_limit = 60;
    setup.objective =
        (Objective){.measure = MEASURE_COUNT, .thresholds = {1, 2, 3}, .players = players, .counted = NO_EVENT};
    test_match_start_from(&sim, &setup, line_up.levels);
    expect_event(&sim, EVENT_GO, 3);
}

static Prop *find_prop(PropKind kind)
{
    Prop *prop = court->props;
    while (prop->kind != kind)
        assert_true(++prop < court->props + MAX_PROPS);
    return prop;
}

TEST(each_drill_brings_its_move_up_every_few_seconds_for_one_player_or_two)
{
    static const struct {
        Challenge challenge;
        EventKind kind;
    } DRILLS[] = {{CHALLENGE_FAST_BREAK, EVENT_DUNK},      {CHALLENGE_JUMP_SHOTS, EVENT_PROGRESS},
                  {CHALLENGE_DRIBBLER, EVENT_KNOCK_DOWN},  {CHALLENGE_ALLEY_OOPS, EVENT_PROGRESS},
                  {CHALLENGE_ON_FIRE, EVENT_BOARD_BROKEN}, {CHALLENGE_SHOOTER, EVENT_BLOCK},
                  {CHALLENGE_DRIVER, EVENT_DUNK_STOPPED},  {CHALLENGE_REBOUNDS, EVENT_REBOUND}};
    for (int i = 0; i < 2 * COUNT_OF(DRILLS); i++) {
        const int players = 1 + i % 2;
        int done = 0;
        start_challenge(DRILLS[i / 2].challenge, LEVEL_HARD, players, 1);
        for (int tick = 0; tick < TICKS(30); tick++) {
            test_match_tick(&sim);
            const Event *event = test_match_event(&sim, DRILLS[i / 2].kind);
            done += event && event->seat < players;
        }
        if (done < 3) fail_msg("challenge %d for %d: %d times", DRILLS[i / 2].challenge, players, done);
    }
}

TEST(those_left_out_are_not_seen_and_cannot_be_passed_to)
{
    Frame frame;
    start_challenge(CHALLENGE_FAST_BREAK, LEVEL_HUMAN, 1, 1);
    tap(0, BUTTON_B);
    test_match_ticks(&sim, SHOT_CLOCK_TICKS + 1);
    assert_true(court->holder == 0 && court->plays == 1);
    game_draw(&sim.game, &frame);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(frame.seats[seat].player.visible, seat == 0);
}

TEST(two_partners_take_turns_with_the_ball)
{
    start_challenge(CHALLENGE_JUMP_SHOTS, LEVEL_HARD, 2, 1);
    for (int play = 0; play < 4; play++)
        assert_int_equal(expect_event(&sim, EVENT_SHOT, 6).seat, play % 2);
}

TEST(a_dunk_is_no_jump_shot)
{
    start_challenge(CHALLENGE_JUMP_SHOTS, LEVEL_HUMAN, 1, 1);
    court->cavemen[0].player.position = v3(11.5, 0, 0);
    tap(0, BUTTON_A);
    expect_event(&sim, EVENT_SHOT_MADE, 2);
    assert_int_equal(sim.game.match.count, 0);
}

TEST(an_egg_counts_at_a_touch_and_otherwise_hatches)
{
    start_challenge(CHALLENGE_EGGS, LEVEL_HUMAN, 1, 1);
    expect_event(&sim, EVENT_EGG_HATCHED, EGG_SECONDS + 0.1);
    test_match_tick(&sim);
    assert_int_equal(sim.game.match.count, 0);
    court->cavemen[0].player.position = find_prop(PROP_EGG)->position;
    expect_event(&sim, EVENT_EGG_TAKEN, 0.02);
    assert_int_equal(sim.game.match.count, 1);
}

TEST(a_boulder_counts_once_when_it_is_jumped_and_a_hit_ends_the_run)
{
    start_challenge(CHALLENGE_BOULDERS, LEVEL_HUMAN, 1, 1);
    test_match_tick(&sim);
    const Prop *boulder = find_prop(PROP_MISSILE);
    const double seconds =
        v3_floor_distance(boulder->position, court->cavemen[0].player.position) / v3_length(boulder->velocity);
    test_match_ticks(&sim, TICKS(seconds) - TOP_OF_JUMP);
    tap(0, BUTTON_A);
    test_match_ticks(&sim, 2 * TOP_OF_JUMP);
    assert_int_equal(sim.game.match.count, 1);
    expect_event(&sim, EVENT_KNOCK_DOWN, 3);
    assert_true(sim.game.match.count == 0 && sim.game.match.best_count == 1);
}

TEST(only_a_basket_from_the_hot_spot_counts_and_moves_it)
{
    for (int is_on_spot = 0; is_on_spot < 2; is_on_spot++) {
        start_challenge(CHALLENGE_HOT_SPOTS, LEVEL_HUMAN, 1, 1);
        const Vec3 spot = find_prop(PROP_HOT_SPOT)->position;
        sim.game.match.setup.seats[0].flawless = true;
        court->cavemen[0].player.position = v3_add_scaled(spot, V3_X, HOT_SPOT_RADIUS + (is_on_spot ? -0.1 : 0.1));
        tap(0, BUTTON_A);
        expect_event(&sim, EVENT_SHOT_MADE, 4);
        assert_int_equal(sim.game.match.count, is_on_spot);
        assert_int_equal(v3_distance(find_prop(PROP_HOT_SPOT)->position, spot) > 0, is_on_spot);
    }
}

TEST(a_computer_partner_shoots_only_for_a_player_who_is_playing)
{
    for (int is_playing = 0; is_playing < 2; is_playing++) {
        start_challenge(CHALLENGE_NONE, LEVEL_HUMAN, 1, 1);
        sim.inputs[0] = input_moving(is_playing ? v3(-1, 0, 0) : V3_ZERO, 0);
        expect_event(&sim, EVENT_FINISH, 60);
        assert_int_equal(court->cavemen[1].box.tried > 0, is_playing);
    }
}

/* Seats 2 and 3 become rivals of this temperament. */
static void stage_rivals(Temperament temperament, int seed)
{
    stage_on(TERRAIN_VOLCANO, v3(4, 0, 4), seed);
    caveman_player_place(&court->cavemen[1], v3(6, 0, -6));
    for (int seat = 2; seat < MAX_SEATS; seat++) {
        sim.game.match.setup.seats[seat].human = false;
        bot_start(&sim.bots[seat], &sim.game.match.setup, seat, LEVEL_NORMAL, ANY_STYLE);
        sim.bots[seat].temperament = temperament;
        caveman_player_place(&court->cavemen[seat], v3(8, 0, seat == 2 ? 2 : -4));
    }
}

TEST(very_aggressive_rivals_leave_the_carriers_partner_open)
{
    for (int is_aggressive = 0; is_aggressive < 2; is_aggressive++) {
        stage_rivals((Temperament){.boldness = 1, .aggression = is_aggressive ? 3 : 1, .guile = 1}, 1);
        court->cavemen[0].immune_ticks = TICKS(3);
        test_match_ticks(&sim, TICKS(2));
        assert_int_equal(caveman_guard_distance(court, 1) > 6, is_aggressive);
    }
}

TEST(a_rival_of_great_guile_passes_out_of_an_open_shot)
{
    for (int has_guile = 0; has_guile < 2; has_guile++) {
        stage_rivals((Temperament){.boldness = 1, .aggression = 1, .guile = has_guile ? 3 : 1}, 1);
        caveman_player_place(&court->cavemen[2], v3(-7, 0, 0));
        give_ball(2);
        handling_begin_shot(&sim.game, 2, (StepContext){0, &sim.events});
        court->cavemen[2].commanded = true;
        assert_int_equal(test_match_until(&sim, EVENT_PASS, 0.6) != NULL, has_guile);
    }
}

TEST(with_no_time_limit_each_quarter_has_a_hot_spot_and_the_same_players)
{
    start_challenge(CHALLENGE_HOT_SPOTS, LEVEL_HARD, 1, 1);
    sim.game.match.setup.time_limit = 0;
    court->clock_ticks = 5;
    expect_event(&sim, EVENT_GO, 6);
    assert_int_equal(court->quarter, 2);
    assert_true(find_prop(PROP_HOT_SPOT)->ticks_left > 0);
    assert_true(court->cavemen[2].player.position.z < -BASKETBALL_HALF_Z);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_drill_brings_its_move_up_every_few_seconds_for_one_player_or_two),
        cmocka_unit_test(those_left_out_are_not_seen_and_cannot_be_passed_to),
        cmocka_unit_test(two_partners_take_turns_with_the_ball),
        cmocka_unit_test(a_dunk_is_no_jump_shot),
        cmocka_unit_test(an_egg_counts_at_a_touch_and_otherwise_hatches),
        cmocka_unit_test(a_boulder_counts_once_when_it_is_jumped_and_a_hit_ends_the_run),
        cmocka_unit_test(only_a_basket_from_the_hot_spot_counts_and_moves_it),
        cmocka_unit_test(a_computer_partner_shoots_only_for_a_player_who_is_playing),
        cmocka_unit_test(very_aggressive_rivals_leave_the_carriers_partner_open),
        cmocka_unit_test(a_rival_of_great_guile_passes_out_of_an_open_shot),
        cmocka_unit_test(with_no_time_limit_each_quarter_has_a_hot_spot_and_the_same_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
