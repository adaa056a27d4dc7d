/* Teams, and the tables with obstacles. */
#include "sports/pong/rules/obstacles.h"
#include "sports/pong/rules/table.h"
#include "support/expect.h"

static TestMatch sim;
static Table *const table = (void *)sim.game.state;

static void start(GameId game, int seats, TableLayout layout)
{
    Setup setup = test_match_setup((TestLineUp){.game = game, .seat_count = seats}, 1);
    setup.pure = true;
    setup.options[PONG_TABLE] = layout;
    test_match_start_from(&sim, &setup, (const Level[MAX_SEATS]){LEVEL_HUMAN});
}

static void send(Vec3 from, Vec3 velocity)
{
    if (!table->rallies[0].in_play) expect_event(&sim, EVENT_LAUNCH, 4);
    ball_place(&table->balls[0], v3_at_height(from, PONG_BALL_RADIUS), velocity);
}

static void send_at(int seat, double offset)
{
    const int side = table_side_of(GAME_TEAMS, seat);
    send(v3_add_scaled(v3_scale(table_side(side), 3.5), table_slide(side), offset), v3_scale(table_side(side), 8));
}

TEST(a_goal_past_either_partner_scores_for_the_other_team_and_eleven_wins)
{
    for (int losers = 0; losers < TEAMS; losers++) {
        start(GAME_TEAMS, 4, TABLE_PLAIN);
        for (int goal = 1; goal <= VERSUS_POINTS; goal++) {
            assert_int_not_equal(sim.game.match.phase, PHASE_OVER);
            send_at(2 * losers + goal % 2, 2.5);
            const Event point = expect_event(&sim, EVENT_POINT, 1);
            assert_int_equal(point.against, 2 * losers + goal % 2);
            assert_true(point.score[losers] == 0 && point.score[1 - losers] == goal);
        }
        assert_int_equal(sim.game.match.winner, 2 * (1 - losers));
        Frame frame;
        game_draw(&sim.game, &frame);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            assert_int_equal(frame.seats[seat].player.action, team_of(seat) == losers ? ACTION_SULK : ACTION_CELEBRATE);
    }
}

static double smash_speed_after(int hitter)
{
    start(GAME_TEAMS, 4, TABLE_PLAIN);
    send_at(hitter, 0);
    expect_event(&sim, EVENT_CONTACT, 1);
    test_match_ticks(&sim, TICKS(0.3));
    send_at(0, 0);
    sim.inputs[0].buttons = BUTTON_A;
    return v3_length(expect_event(&sim, EVENT_CONTACT, 1).velocity);
}

TEST(a_smash_off_a_partners_pass_is_faster)
{
    assert_true(smash_speed_after(1) > smash_speed_after(3) + 2);
}

TEST(a_signature_refreshes_the_partner_and_nobody_else)
{
    test_match_start(&sim, (TestLineUp){.game = GAME_TEAMS, .seat_count = 4}, 1);
    send(V3_ZERO, v3(0, 0, 0.01));
    table->defenders[1].moves.fatigue = table->defenders[2].moves.fatigue = 1;
    sim.game.match.signatures[0].stage = SIGNATURE_READY;
    sim.inputs[0].buttons = BUTTON_D;
    test_match_tick(&sim);
    assert_true(table->defenders[1].moves.fatigue == 0 && table->defenders[2].moves.fatigue > 0.9);
}

TEST(a_pinball_post_kicks_the_ball)
{
    start(GAME_VERSUS, 2, TABLE_PINBALL);
    send(V3_ZERO, v3(6, 0, 6));
    const Event contact = expect_event(&sim, EVENT_CONTACT, 1);
    assert_int_equal(contact.surface, SURFACE_OBSTACLE);
    assert_near(v3_length(contact.velocity) - v3_length(contact.velocity_in), 2.5, 1e-6);
}

TEST(an_obstacle_moves_through_a_tick_to_where_it_is_drawn_on_the_next)
{
    World world;
    pong_world_init(&world, PONG_BALL_RADIUS, 0);
    obstacles_add(&world, TABLE_WINDMILL, 100);
    Obstacle next[MAX_OBSTACLES];
    assert_int_equal(obstacles_list(TABLE_WINDMILL, 100 + TICK_SECONDS, next), 2);
    for (int i = 0; i < 2; i++)
        assert_near(shape_gap(&world.shapes[i], next[i].to, TICK_SECONDS).distance, -next[i].radius, 1e-4);
}

TEST(a_replay_keeps_the_table)
{
    int64_t values[FRAME_CHANNELS] = {0};
    start(GAME_VERSUS, 2, TABLE_WINDMILL);
    Frame frame, loaded = {.game = GAME_VERSUS, .seat_count = 2};
    game_draw(&sim.game, &frame);
    PONG_SPORT.walk_frame(&(Walk){.values = values}, &frame);
    PONG_SPORT.walk_frame(&(Walk){.values = values, .loading = true}, &loaded);
    assert_int_equal(pong_frame(&loaded)->layout, TABLE_WINDMILL);
}

TEST(each_end_wins_its_share_of_points_on_every_table)
{
    for (TableLayout layout = TABLE_PINBALL; layout < TABLE_LAYOUT_COUNT; layout++) {
        int points[2] = {0};
        for (int seed = 0; seed < property_cases(10); seed++) {
            const TestLineUp line_up = {GAME_VERSUS, 2, .levels = {LEVEL_EASY, LEVEL_EASY}};
            Setup setup = test_match_setup(line_up, (uint64_t)seed);
            setup.pure = true;
            setup.options[PONG_TABLE] = layout;
            test_match_start_from(&sim, &setup, line_up.levels);
            expect_event(&sim, EVENT_FINISH, 420);
            for (int seat = 0; seat < 2; seat++)
                points[seat] += sim.game.match.score[seat];
        }
        assert_near((double)points[0] / (points[0] + points[1]), 0.5, 0.1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_past_either_partner_scores_for_the_other_team_and_eleven_wins),
        cmocka_unit_test(a_smash_off_a_partners_pass_is_faster),
        cmocka_unit_test(a_signature_refreshes_the_partner_and_nobody_else),
        cmocka_unit_test(a_pinball_post_kicks_the_ball),
        cmocka_unit_test(an_obstacle_moves_through_a_tick_to_where_it_is_drawn_on_the_next),
        cmocka_unit_test(a_replay_keeps_the_table),
        cmocka_unit_test(each_end_wins_its_share_of_points_on_every_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
