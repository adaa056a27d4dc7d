#include "sports/squash/rules/match.h"
#include "support/expect.h"

#include <string.h>

static TestMatch sim;
static Squash *const squash = (void *)sim.game.state;
static Frame frame;

static void start(Level first, Level second)
{
    memset(sim.inputs, 0, sizeof sim.inputs);
    test_match_start(&sim, (TestLineUp){GAME_DOUBLES, 4, .levels = {first, first, second, second}}, 1);
}

static void serve(void)
{
    sim.inputs[0].buttons = BUTTON_A;
    assert_int_equal(expect_event(&sim, EVENT_SERVE, 2).seat, 0);
}

static int claimed_by(void)
{
    game_draw(&sim.game, &frame);
    for (int i = 0; i < frame.marker_count; i++)
        if (frame.markers[i].kind == MARKER_CLAIM) return frame.markers[i].seat;
    return NO_SEAT;
}

TEST(the_marker_goes_to_the_nearer_partner_but_either_may_hit)
{
    for (int hitter = 2; hitter < 4; hitter++) {
        start(LEVEL_HUMAN, LEVEL_HUMAN);
        serve();
        assert_int_equal(claimed_by(), 2);
        squash->strikers[hitter].player.position = squash->marker.stand;
        sim.inputs[hitter].buttons = BUTTON_A;
        assert_int_equal(expect_event(&sim, EVENT_STROKE, 3).seat, hitter);
        assert_int_equal(team_of(claimed_by()), 0);
    }
}

TEST(a_ball_passes_through_a_partner_who_cannot_hit_it_either)
{
    start(LEVEL_HUMAN, LEVEL_HUMAN);
    sim.game.match.setup.options[SQUASH_LETS] = 1;
    serve();
    squash->strikers[1].player.position = v3_flat(squash->forecast.landing);
    sim.inputs[1].buttons = BUTTON_A;
    const Event point = expect_event(&sim, EVENT_POINT, 4);
    assert_true(point.call == CALL_NOT_UP && point.score[0] == 1 && point.score[1] == 0);
    assert_int_equal(squash->strikers[1].hits, 0);
}

TEST(one_point_decides_at_ten_all_and_both_winners_celebrate)
{
    start(LEVEL_HUMAN, LEVEL_HUMAN);
    squash->card.points[0] = squash->card.points[1] = 10;
    serve();
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 4).seat, 0);
    game_draw(&sim.game, &frame);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(frame.seats[seat].score, seat < 2 ? 11 : 10);
        assert_int_equal(frame.seats[seat].player.action, seat < 2 ? ACTION_CELEBRATE : ACTION_SULK);
    }
}

TEST(partners_serve_in_turn_and_all_four_play_on_a_court_7_62_wide)
{
    start(LEVEL_NORMAL, LEVEL_NORMAL);
    int last_server = NO_SEAT, next[TEAMS] = {0, 2};
    double widest = 0;
    while (sim.game.match.phase != PHASE_OVER) {
        test_match_tick(&sim);
        const Event *served = test_match_event(&sim, EVENT_SERVE), *contact = test_match_event(&sim, EVENT_CONTACT);
        if (contact) widest = max(widest, fabs(contact->position.x));
        if (!served || served->seat == last_server) continue;
        assert_true(last_server == NO_SEAT || team_of(served->seat) != team_of(last_server));
        assert_int_equal(served->seat, next[team_of(served->seat)]);
        next[team_of(served->seat)] = mate_of(served->seat);
        last_server = served->seat;
    }
    assert_near(widest + SQUASH_BALL_RADIUS, 7.62 / 2, 1e-4);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_true(squash->strikers[seat].hits > 10);
}

TEST(it_ends_unless_both_teams_have_an_invincible_player)
{
    start(LEVEL_INVINCIBLE, LEVEL_EASY);
    assert_int_equal(setup_ending(&sim.game.match.setup), ENDS_ANYWAY);
    assert_int_equal(expect_event(&sim, EVENT_FINISH, 900).seat, 0);
    assert_int_equal(sim.game.match.score[1], 0);
    start(LEVEL_INVINCIBLE, LEVEL_INVINCIBLE);
    assert_int_equal(setup_ending(&sim.game.match.setup), ENDS_WITH_ONE_LEFT);
}

TEST(a_lob_rests_both_partners_and_neither_opponent)
{
    double fatigue[2][MAX_SEATS];
    for (int lobs = 0; lobs < 2; lobs++) {
        start(LEVEL_HUMAN, LEVEL_HUMAN);
        serve();
        for (int seat = 0; seat < MAX_SEATS; seat++)
            squash->strikers[seat].fatigue = 10;
        squash->strikers[2].player.position = squash->marker.stand;
        sim.inputs[2].buttons = lobs ? BUTTON_C : BUTTON_A;
        expect_event(&sim, EVENT_STROKE, 3);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            fatigue[lobs][seat] = squash->strikers[seat].fatigue;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_near(fatigue[0][seat] - fatigue[1][seat], team_of(seat) == 1 ? 2 : 0, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_marker_goes_to_the_nearer_partner_but_either_may_hit),
        cmocka_unit_test(a_ball_passes_through_a_partner_who_cannot_hit_it_either),
        cmocka_unit_test(one_point_decides_at_ten_all_and_both_winners_celebrate),
        cmocka_unit_test(partners_serve_in_turn_and_all_four_play_on_a_court_7_62_wide),
        cmocka_unit_test(it_ends_unless_both_teams_have_an_invincible_player),
        cmocka_unit_test(a_lob_rests_both_partners_and_neither_opponent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
