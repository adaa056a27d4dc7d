#include "app/rig.h"

#include "app/screens/screens.h"

static int tear_down(void **state)
{
    return rig_close(state);
}

TEST(two_taps_make_a_perfect_shot)
{
    const App *app = rig_open("shootout --set player0.taps=true");
    const SeatView *view = &app->flow.live.play.now.seats[0];
    rig_wait_for_play();
    rig_tap_key(SDL_SCANCODE_SPACE);
    while (view->player.meter.fill <= view->player.meter.sweet_from) {
        assert_true(view->player.meter.visible);
        rig_run(TICK_SECONDS);
    }
    assert_int_equal(view->tried, 0);
    rig_tap_key(SDL_SCANCODE_SPACE);
    assert_int_equal(view->call.kind, CALL_PERFECT);
}

TEST(half_speed_takes_twice_as_long)
{
    const App *app = rig_open("pong --set game.speed=50");
    rig_run(2);
    assert_near(app->flow.live.play.now.time, 1, 0.01);
}

typedef struct {
    double shake, flash;
} Effect;

static Effect most_in_a_rally(App *app)
{
    Effect most = {0, 0};
    for (int frame = 0; frame < 600; frame++) {
        app_advance(app, 0.05);
        const RenderFrame shot = rig_compose((Size){320, 180}, 0.05);
        const SceneState *state = shot.state;
        most.shake = max(most.shake, fabs(shot.panes[0].camera.yaw - state->panes[0].camera.yaw) +
                                         fabs(shot.panes[0].camera.pitch - state->panes[0].camera.pitch));
        most.flash = max(most.flash, state->effects.flashes[0]);
        for (const Particle *particle = state->effects.particles.items;
             particle < state->effects.particles.items + MAX_PARTICLES; particle++)
            if (particle->age < particle->lifetime && particle->kind != PARTICLE_CONFETTI)
                most.flash = max(most.flash, particle->colour.a);
    }
    return most;
}

TEST(at_zero_the_camera_is_still_and_nothing_flashes)
{
    App *app = rig_open("pong --seats easy,hard --set video.shake=0 --set video.flashes=0");
    const Effect calm = most_in_a_rally(app);
    assert_near(calm.shake, 0, 0);
    assert_near(calm.flash, 0, 0);
    save_data_set(&app->saves, SETTING_SHAKE, 50);
    save_data_set(&app->saves, SETTING_FLASHES, 50);
    const Effect lively = most_in_a_rally(app);
    assert_true(lively.shake > 0 && lively.flash > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(two_taps_make_a_perfect_shot, NULL, tear_down),
        cmocka_unit_test_setup_teardown(half_speed_takes_twice_as_long, NULL, tear_down),
        cmocka_unit_test_setup_teardown(at_zero_the_camera_is_still_and_nothing_flashes, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
