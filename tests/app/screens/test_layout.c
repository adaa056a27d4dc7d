/* Every screen, with the longest names and the fullest line-up, at several sizes of window and of text.
 * With HARDWOOD_PICTURES set to a folder, it also saves a picture of each there, or of those whose names hold
 * HARDWOOD_SCREEN. */
#include "app/rig.h"

#include "app/flow.h"
#include "app/online/flow_online.h"
#include "app/relay.h"
#include "sports/interim.h"

#include <string.h>

static const Size SIZES[] = {{640, 360}, {800, 450}, {1280, 720}, {1024, 1280}, {3840, 2160}};

static App *app;
static int faults;

static int set_up(void **state)
{
    (void)state;
    app = rig_open(phrase_format("--bind 127.0.0.1 --port %d --set player0.name=WWWWWWWWWWWWWW --set "
                                 "player1.name=Żaneta --set player2.name=Дмитрий --set "
                                 "player2.character=rook --set player3.character=juno",
                                 free_port())
                       .text);
    app->party = party_of((const Level[]){LEVEL_HUMAN, LEVEL_HUMAN, LEVEL_HUMAN, LEVEL_HUMAN}, MAX_SEATS);
    faults = 0;
    return 0;
}

static int tear_down(void **state)
{
    return rig_close(state);
}

static Rect extent(const Draw *draw)
{
    Rect rect = draw->rect;
    if (draw->kind == DRAW_TEXT) rect.y -= rect.height / 2;
    return rect;
}

static bool overlap(Rect a, Rect b)
{
    return a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
}

/* Shadows and scrims are fainter than this. */
static bool is_solid(const Draw *draw)
{
    return draw->left.a > 0.8 && (draw->kind == DRAW_TEXT || draw->right.a > 0.8) && draw->outline == 0 &&
           draw->rect.width > 0;
}

/* Only what players typed themselves may be cut short. */
static bool is_typed(const Draw *text)
{
    const size_t length = strlen(text->text) - strlen("…");
    bool typed = strncmp(text->text, app->online_form.address, length) == 0;
    for (int player = 0; player < MAX_SEATS; player++)
        typed |= strncmp(text->text, app->settings.names[player].text, length) == 0;
    return typed && length >= 3;
}

static const char *fault_of(const DrawList *list, const Draw *text)
{
    const Rect rect = extent(text);
    if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > list->width || rect.y + rect.height > list->height)
        return "is clipped";
    if (rect.height * list->scale < 6.99) return "is too small";
    if (text->cut && !is_typed(text)) return "is cut short";
    for (const Draw *later = text + 1; later < list->draws + list->count; later++)
        if (is_solid(later) && overlap(rect, extent(later))) return "is covered";
    return NULL;
}

/* Hints and legends are the upright boxes with large corners. */
static bool hides_a_player(const DrawList *list, const RenderFrame *shot, const Draw *box)
{
    if (box->kind != DRAW_BOX || box->slant != 0 || box->radius < 9 || box->left.a < 0.5 || app->depth > 0)
        return false;
    for (const SeatView *seat = shot->frame->seats; seat < shot->frame->seats + shot->frame->seat_count; seat++) {
        const Vec3 middle = seat->player.visible   ? v3_add(seat->player.position, V3_UP)
                            : seat->racket.visible ? seat->racket.position
                                                   : seat->paddle.position;
        const Vec3 seen = pane_project(shot->panes, (double)shot->width / shot->height, middle);
        if (seen.z > 1 && rect_holds(box->rect, seen.x * list->width, seen.y * list->height)) return true;
    }
    return false;
}

static void save(const char *name, const RenderFrame *shot, bool large)
{
    const char *folder = getenv("HARDWOOD_PICTURES"), *only = getenv("HARDWOOD_SCREEN");
    if (!folder || (only && !strstr(name, only))) return;
    Error error;
    uint8_t *pixels = renderer_capture(app->renderer, shot);
    assert_true(file_write_png(path_format("%s/%s-%d%s.png", folder, name, shot->width, large ? "-large" : "").text,
                               shot->width, shot->height, pixels, &error));
    free(pixels);
}

static void inspect(const char *name)
{
    for (int variant = 0; variant < 2 * COUNT_OF(SIZES); variant++) {
        const Size size = SIZES[variant / 2];
        const bool large = variant % 2;
        if (large && size.height == 360) continue; /* which has that page anyway */
        app->settings.values[SETTING_LARGE_TEXT] = large;
        app->toast.seconds_left = app->curtain = 0;
        app->live.viewer.stage.camera_is_placed = false;
        const RenderFrame shot = app_compose(app, size, 1);
        const DrawList *list = shot.overlay;
        for (const Draw *draw = list->draws; draw < list->draws + list->count; draw++) {
            const char *fault = draw->kind == DRAW_TEXT && is_solid(draw) ? fault_of(list, draw) : NULL;
            if (hides_a_player(list, &shot, draw)) fault = "is a box over a player";
            if (fault)
                print_error("%s at %dx%d%s: '%s' %s\n", name, size.width, size.height, large ? " with large text" : "",
                            draw->text, fault);
            faults += fault != NULL;
        }
        if (!large || size.height == 720) save(name, &shot, large);
    }
}

static void visit(const char *name, const Screen *screen)
{
    flow_push(app, screen);
    inspect(name);
    flow_pop(app);
}

TEST(the_menus_fit)
{
    for (int pad = 0; pad < MAX_SEATS; pad++)
        rig_plug_pad();
    inspect("title");
    visit("options", &OPTIONS_SCREEN);
    visit("controls", &CONTROLS_SCREEN);
    visit("key-test", &KEY_TEST_SCREEN);
    visit("name", &NAME_SCREEN);
    app->records.records[GAME_ARCADE][1] = (Record){71, app->settings.names[0]};
    visit("records", &RECORDS_SCREEN);
    for (Section section = 0; section < SECTION_PLAYER; section++) {
        if (section == SECTION_CONTROLS) continue;
        flow_push_section(app, section);
        flow_top(app)->game = GAME_OPEN;
        inspect(phrase_format("section%d", section).text);
        flow_pop(app);
    }
    flow_open_players(app);
    inspect("players");
    app->mode = MODE_CAVEMAN;
    inspect("teams");
    assert_int_equal(faults, 0);
}

TEST(each_games_pages_and_display_fit)
{
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const Phrase name = phrase_format("%s-%s", game_mode_name(game_mode(game)), game_rules(game)->name);
        app->mode = game_mode(game);
        app->games[app->mode] = game;
        flow_open_menu(app);
        visit(phrase_format("setup-%s", name.text).text, &SETUP_SCREEN);
        visit(phrase_format("how-%s", name.text).text, &HOW_TO_SCREEN);
        flow_start_match(app);
        inspect(phrase_format("play-%s", name.text).text);
        app->unplugged = 1;
        visit(phrase_format("pause-%s", name.text).text, &PAUSE_SCREEN);
    }
    rig_finish_match();
    inspect("box-score");
    assert_int_equal(faults, 0);
}

TEST(hints_calls_and_legends_keep_clear_of_each_other_and_of_the_players)
{
    for (GameId game = 0; game < GAME_COUNT; game++)
        for (int humans = 1; humans <= game_rules(game)->max_seats; humans++) {
            const Level levels[] = {LEVEL_HUMAN, humans > 1 ? LEVEL_HUMAN : LEVEL_HARD, LEVEL_HUMAN, LEVEL_HUMAN};
            app->party = party_of(levels, max_int(humans, 2));
            party_equip(&app->party, &app->settings, &app->devices);
            app->mode = game_rules(game)->mode;
            app->games[app->mode] = game;
            flow_start_match(app);
            for (int tenth = 1; tenth <= 100; tenth++) {
                app_advance(app, 0.1);
                if (tenth % 7 == 0)
                    inspect(phrase_format("play-%s-%s-for%d-at%d", game_mode_name(app->mode), game_rules(game)->name,
                                          humans, tenth)
                                .text);
            }
        }
    assert_int_equal(faults, 0);
}

TEST(the_replay_and_online_pages_fit)
{
    shell("mkdir -p data/replays; cp '" HARDWOOD_SAVED_FILES "'/replays/* data/replays");
    replay_library_read(&app->replay_library, "data", 0);
    visit("replays", &REPLAYS_SCREEN);
    Error error;
    flow_watch(app, replay_load("data/replays/pong-1.hwr", &error), NULL);
    inspect("watch");
    flow_pop(app);

    error_set(&app->online_form.trouble, "no answer from %0253d on UDP port 27420; check the address", 0);
    visit("online", &ONLINE_SCREEN);
    memset(app->online_form.address, 'w', 60);
    visit("address", &ADDRESS_SCREEN);
    const LineUp humans = line_up_of_visitors(&app->party), offer = line_up_for_guests(&humans, GAME_OPEN, 0);
    assert_true(flow_host(app, &offer, &error));
    inspect("lobby");
    assert_int_equal(faults, 0);
}

TEST(the_cups_pages_fit)
{
    app->cup = cup_start(MAX_SEATS);
    for (flow_open_cup(app); !cup_is_over(&app->cup); flow_open_cup(app)) {
        inspect(phrase_format("cup%d", app->cup.round).text);
        flow_start_match(app);
        rig_finish_match();
        inspect(phrase_format("result-%s", game_rules(app->live.viewer.frame.game)->name).text);
    }
    inspect("podium");
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_menus_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_games_pages_and_display_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(hints_calls_and_legends_keep_clear_of_each_other_and_of_the_players, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_replay_and_online_pages_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_cups_pages_fit, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
