#include "support/test.h"

#include "engine/base/tick.h"
#include "sports/basketball/rules/court.h"
#include "sports/basketball/view/net.h"

static double net_disturbance(const Net *net)
{
    Net hanging;
    net_hang(&hanging, net->ring);
    double most = 0;
    for (int loop = 0; loop < NET_LOOPS; loop++)
        most = max(most, v3_distance(net->knots[NET_ROWS - 1][loop], hanging.knots[NET_ROWS - 1][loop]));
    return most;
}

TEST(the_net_stretches_round_a_ball_and_settles)
{
    Net net;
    net_hang(&net, v3(RIM_X, RIM_Y, 0));
    BallView balls[MAX_BALLS] = {
        {true, .radius = BASKETBALL_RADIUS, .position = {RIM_X, RIM_Y + 0.3, 0}, .velocity = {0, -3, 0}}};
    double most = 0;
    for (int i = 0; i < TICKS(3); i++) {
        balls[0].position.y -= 3 * TICK_SECONDS;
        net_tick(&net, balls);
        most = max(most, net_disturbance(&net));
    }
    assert_between(most, 0.04, 0.4);
    assert_between(net_disturbance(&net), 0, 0.002);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_net_stretches_round_a_ball_and_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
