/* Whole matches and cups between the rig's window and headless machines in this process, with each match cut short. */
#include "app/network.h"
#include "app/rig.h"

#include "app/flow/online.h"

#include <string.h>

enum { SHORT_MATCH = 1, MOST_FRAMES = 20000 };

typedef struct {
    Phrase line;
    Options options;
    EventLog log;
    App *app;
} Other;

static Other others[2];
static App *app;
static int port;

static void open_other(Other *other, const char *log, const char *command)
{
    other->line =
        phrase_format("hardwood %s --port %d --headless --seed 2 --data-dir other --events %s", command, port, log);
    char *words[32];
    int count = 0;
    for (char *word = strtok(other->line.text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    Error error;
    assert_true(options_parse(&other->options, count, words, &error));
    assert_true(event_log_open(&other->log, other->options.events, 0, true, &error));
    other->app = app_open(&other->options, &other->log, &error);
    assert_non_null(other->app);
}

static void close_other(Other *other)
{
    Error error;
    if (other->app && !(app_close(other->app, &error) && event_log_close(&other->log, &error)))
        fail_msg("%s", error.text);
    other->app = NULL;
}

static int set_up(void **state)
{
    (void)state;
    port = free_port();
    return 0;
}

static int tear_down(void **state)
{
    for (int i = 0; i < COUNT_OF(others); i++)
        close_other(&others[i]);
    return rig_close(state);
}

/* A match that the host has just begun gets a short time limit and a lead for the first side, before guests hear of it.
 */
static void receive(Flow *flow)
{
    const int begun = flow->matches_begun;
    flow_receive(flow);
    if (flow->matches_begun == begun || !flow->online->session.hosting) return;
    Rollback *rollback = &flow->online->session.net_match.rollback;
    Setup setup = rollback->confirmed.match.setup;
    setup.time_limit = SHORT_MATCH;
    setup.start_scores[0] = 9;
    rollback_start(rollback, &setup, rollback->last_tick);
    flow->live.play.game = rollback->confirmed;
}

static void run_frame(void)
{
    static int frames;
    assert_in_range(++frames, 0, MOST_FRAMES);
    for (Other *other = others; other < others + COUNT_OF(others); other++) {
        if (!other->app) continue;
        receive(&other->app->flow);
        flow_advance(&other->app->flow, 0.05, false);
        flow_send(&other->app->flow);
        if (!other->app->flow.running) close_other(other);
    }
    receive(&app->flow);
    app_advance(app, 0.05);
    rig_compose((Size){1280, 720}, 0.05);
    assert_true(app->flow.running);
}

static bool is_on(const Screen *screen)
{
    return app->ui.depth > 0 && ui_top(&app->ui)->screen == screen;
}

/* Until the page takes presses. */
static void wait_for(const Screen *screen)
{
    while (!is_on(screen) || ui_top(&app->ui)->age < screen->guard_seconds + 0.5)
        run_frame();
}

static bool shows(const char *text)
{
    rig_compose((Size){1280, 720}, 1);
    return rig_find_text(text);
}

static int count_of(Group group, const char *key)
{
    return progress_get(&app->saves.progress, "Ann", group, key);
}

TEST(a_twist_and_looks_travel_and_a_win_counts_once_against_named_humans_who_stayed)
{
    app = rig_open(phrase_format("host shootout --bind 127.0.0.1 --port %d --set player0.name=Ann", port).text);
    SDL_Joystick *pad = rig_plug_pad();
    rig_choose(pad, "Seats");
    open_other(&others[0], "bob.jsonl", "join 127.0.0.1 --set player0.name=Bob");
    open_other(&others[1], "cy.jsonl", "join 127.0.0.1 --set player0.name=Cy");
    const Session *bob = &others[0].app->flow.online->session;
    others[0].app->flow.online->session.hello.players[0].outfit = OUTFIT_COUNT - 1;
    others[0].app->flow.online->session.hello.players[0].celebration = 1;
    rig_choose(pad, "Twist");
    const Lobby *lobby = &app->flow.online->session.lobby;
    while (lobby_vacancies(lobby) > 0 || !lobby_is_ready(lobby))
        run_frame();
    const Twist twist = bob->lobby.twist;
    assert_int_not_equal(twist, TWIST_NONE);
    assert_true(shows(phrase_format("%s: %s", game_view(lobby->game)->name, TWIST_NAMES[twist].label).text));

    session_set_ready(&app->flow.online->session, true);
    while (app->flow.state != STATE_PLAYING || app->flow.live.play.game.match.tick == 0)
        run_frame();
    const Frame *frame = &app->flow.live.play.now;
    const Look look = frame->seats[bob->lobby.seats[1].machine == bob->machine ? 1 : 2].look;
    assert_true(frame->twist == twist && look.outfit == OUTFIT_COUNT - 1 && look.celebration == 1);
    close_other(&others[1]);
    wait_for(&RESULT_SCREEN);
    rig_choose(pad, "Back to the lobby");
    assert_int_equal(count_of(GROUP_WINS, "Bob"), 1);
    assert_int_equal(progress_sum(&app->saves.progress, "Ann", GROUP_WINS), 1);
    assert_int_equal(progress_sum(&app->saves.progress, "Ann", GROUP_RATINGS), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_twist_and_looks_travel_and_a_win_counts_once_against_named_humans_who_stayed,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
