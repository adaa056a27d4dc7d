/* A fifth sport works everywhere with no change to the engine or the app. This file's lists take the place of those in
 * src/sports/, to which a real sport would add one word. */
#include "app/rig.h"

#include "engine/net/rollback.h"
#include "engine/replay/verify.h"
#include "sports/sample/race.h"
#include "sports/sports.h"
#include "support/test_match.h"

#define DECLARE(name)                \
    extern const Sport name##_SPORT; \
    extern const SportView name##_VIEW;
#define LIST_RULES(name) &name##_SPORT,
#define LIST_VIEW(name) &name##_VIEW,

FOR_EACH_SPORT(DECLARE) /* NOLINT(readability-redundant-declaration) */
const Sport *const SPORTS[MAX_SPORTS + 1] = {FOR_EACH_SPORT(LIST_RULES) & RACE_SPORT};
const SportView *const SPORT_VIEWS[MAX_SPORTS] = {FOR_EACH_SPORT(LIST_VIEW) & RACE_VIEW};

TEST(it_is_chosen_from_the_menu_played_on_a_pad_and_recorded)
{
    App *app = rig_open("");
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Race");
    rig_choose(pad, "Play");
    const Frame *now = &app->flow.live.play.now;
    assert_int_equal(now->game, GAME_RACE);
    const double start = now->seats[0].player.position.x;
    rig_tilt(pad, 1, 0);
    rig_run(0.5);
    assert_true(now->seats[0].player.position.x > start + 1);

    rig_finish_match();
    assert_int_equal(app->flow.state, STATE_RESULT);
    assert_int_equal(now->seats[now->winner].score, 3);
    flow_open_menu(&app->flow, MENU_AT_TITLE);

    Error error;
    int ticks;
    uint64_t hash;
    Replay *replay = replay_load("data/replays/000001-race-race.hwr", &error);
    assert_non_null(replay);
    assert_true(replay_verify(replay, &ticks, &hash, &error));
    assert_true(ticks > TICKS(1) && hash == replay->hash);
    replay_close(replay);
}

TEST(its_floor_is_drawn)
{
    App *app = rig_open("race");
    const RenderFrame shot = rig_compose((Size){320, 180}, 1);
    const Vec3 seen = pane_project(shot.panes, 320.0 / 180, v3(0, 0, -2));
    uint8_t *pixels = renderer_capture(app->renderer, &shot);
    const int floor_green = pixels[3 * (320 * (int)(seen.y * 180) + (int)(seen.x * 320)) + 1];
    const int background_green = pixels[3 * 320 * 90 + 1];
    free(pixels);
    assert_true(floor_green > background_green + 40);
}

TEST(a_late_input_is_rolled_back)
{
    enum { LATE_TICKS = 20 };
    static Rollback rollback;
    static Game truth;
    static Events events;
    const Setup setup = setup_default(GAME_RACE, 2, 1);
    const Input inputs[] = {input_moving(V3_X, 0), input_moving(V3_Z, 0)};
    rollback_start(&rollback, &setup, TICKS(60));
    game_start(&truth, &setup);
    for (int tick = 0; tick < LATE_TICKS; tick++) {
        game_step(&truth, inputs, &events);
        rollback_add(&rollback, 0, inputs[0]);
        rollback_step(&rollback, &rollback.predicted, &events);
    }
    assert_int_not_equal(game_hash(&rollback.predicted), game_hash(&truth));

    for (int tick = 0; tick < LATE_TICKS; tick++)
        rollback_add(&rollback, 1, inputs[1]);
    assert_true(rollback.mispredicted);
    for (rollback.predicted = rollback.confirmed; rollback.predicted.match.tick < LATE_TICKS;)
        rollback_step(&rollback, &rollback.predicted, &events);
    assert_int_equal(game_hash(&rollback.predicted), game_hash(&truth));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_is_chosen_from_the_menu_played_on_a_pad_and_recorded, rig_close),
        cmocka_unit_test_teardown(its_floor_is_drawn, rig_close),
        cmocka_unit_test(a_late_input_is_rolled_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
