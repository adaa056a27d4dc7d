/* Every screen, with the longest names and the fullest line-up, at several sizes of window and of text, on a phone held
 * either way, and in each language. With HARDWOOD_PICTURES set to a folder, it also saves a picture of each there, or
 * of those named in HARDWOOD_SCREEN, a list such as "title podium". HARDWOOD_WIDTH, such as 1280, asks for one size,
 * HARDWOOD_LANGUAGE, such as de, for one language, and HARDWOOD_TEST, such as *tour*, picks among the tests. */
#include "app/rig.h"

#include "app/flow/cup.h"
#include "app/flow/online.h"
#include "app/flow/tour.h"
#include "app/network.h"
#include "app/screens/files.h"
#include "engine/base/embedded.h"
#include "engine/platform/language.h"
#include "support/pseudo_language.h"

#include <string.h>

typedef struct {
    Size size;
    bool large_text, is_phone; /* a phone's pixels are CSS pixels here, and it is being touched */
} Variant;

static const Variant VARIANTS[] = {
    {.size = {640, 360}}, /* which has the page of large text anyway */
    {.size = {800, 450}},
    {.size = {800, 450}, .large_text = true},
    {.size = {1280, 720}},
    {.size = {1280, 720}, .large_text = true},
    {.size = {1024, 1280}},
    {.size = {1024, 1280}, .large_text = true},
    {.size = {3840, 2160}},
    {.size = {3840, 2160}, .large_text = true},
    {.size = {390, 844}, .is_phone = true},
    {.size = {844, 390}, .is_phone = true},
};

/* In pixels. A capital of 8.75 is a font size of 12. */
static const double LEAST_CAPITAL = 7, LEAST_PHONE_CAPITAL = 8.75, LEAST_TARGET = 44;

static App *app;
static int faults;
static const char *language; /* its code */
static bool pseudo;

static int set_up(void **state)
{
    (void)state;
    app = rig_open(phrase_format("--bind 127.0.0.1 --port %d --set game.language=%s --set player0.name=%s --set "
                                 "player1.name=Żąść --set player2.name=Дмитрий --set "
                                 "player2.character=rook --set player3.character=juno",
                                 free_port(), pseudo ? "en" : language, pseudo ? "ШШШШШШШШШШШШШШ" : "WWWWWWWWWWWWWW")
                       .text);
    if (pseudo) pseudo_language_set(true);
    app->flow.party = party_of((const Level[]){LEVEL_HUMAN, LEVEL_HUMAN, LEVEL_HUMAN, LEVEL_HUMAN}, MAX_SEATS);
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
    bool typed = strncmp(text->text, app->flow.connection.address, length) == 0;
    for (int player = 0; player < MAX_SEATS; player++)
        typed |= strncmp(text->text, app->saves.settings.names[player].text, length) == 0;
    return typed && length >= 3;
}

/* The game's name, what is printed on a pad or picks a keyboard's letters, names from a file or as they were
 * typed, a path, and an invitation's code. */
static bool needs_no_translation(const char *text)
{
    static const char EXEMPT[] =
        "|HARD|WOOD|RT|LT|RT LT|Żaneta|LB|RB|LS|RS|abc|Hard CPU|Novice CPU|Grug|Ula|Rex|Trixie|";
    return strstr(EXEMPT, phrase_format("|%s|", text).text) || strncmp(text, "www", 3) == 0 || strstr(text, "data/") ||
           (ui_screen(&app->ui) == &INVITE_SCREEN && !text[strspn(text, "0123456789ABCDEFGHJKMNPQRSTVWXYZ ")]);
}

/* The pseudo-language may be cut short, but for a page of the full size. */
static const char *fault_of(const DrawList *list, const Draw *text, Variant variant)
{
    const Rect rect = extent(text);
    if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > list->width || rect.y + rect.height > list->height)
        return "is clipped";
    if (rect.height * list->scale < (variant.is_phone ? LEAST_PHONE_CAPITAL : LEAST_CAPITAL) - 0.01)
        return "is too small";
    if (variant.is_phone && strcmp(text->text, tr("Esc")) == 0) return "names a key";
    if (pseudo && pseudo_language_was_bypassed(text->text) && !needs_no_translation(text->text))
        return "is not translated";
    if (text->cut && !is_typed(text) && (!pseudo || (list->scale >= 1 && list->width >= 1280))) return "is cut short";
    for (const Draw *later = text + 1; later < list->draws + list->count; later++)
        if (is_solid(later) && overlap(rect, extent(later))) return "is covered";
    return NULL;
}

/* Hints and legends are the upright boxes with large corners. */
static bool hides_a_player(const DrawList *list, const RenderFrame *shot, const Draw *box)
{
    if (box->kind != DRAW_BOX || box->slant != 0 || box->radius < 9 || box->left.a < 0.5 || app->ui.depth > 0)
        return false;
    for (const SeatView *seat = shot->frame->seats; seat < shot->frame->seats + shot->frame->seat_count; seat++) {
        if (!seat->player.visible && !seat->bat.visible) continue;
        const Vec3 middle = seat->player.visible ? v3_add(seat->player.position, V3_UP) : seat->bat.position;
        const Vec3 seen = pane_project(shot->panes, (double)shot->width / shot->height, middle);
        if (seen.z > 1 && rect_holds(box->rect, seen.x * list->width, seen.y * list->height)) return true;
    }
    return false;
}

/* The HUD's plates and boxes have rounded corners, and the controls' own are faint. */
static bool is_under_a_thumb(const DrawList *list, const Draw *box)
{
    if (box->kind != DRAW_BOX || box->radius == 0 || box->outline > 0 || box->left.a < 0.7 || app->ui.depth > 0)
        return false;
    for (const TapTarget *target = list->targets; target < list->targets + list->target_count; target++)
        if (target->command == NO_COMMAND && overlap(box->rect, target->rect) && box->rect.x != target->rect.x)
            return true;
    return false;
}

static const char *fault_of_targets(const DrawList *list)
{
    bool has_way_back = ui_screen(&app->ui)->is_first;
    for (const TapTarget *target = list->targets; target < list->targets + list->target_count; target++) {
        const Rect rect = target->rect;
        const TapTarget *found = draw_list_find_target(list, rect.x + rect.width / 2, rect.y + rect.height / 2);
        if (min(rect.width, rect.height) * list->scale < LEAST_TARGET) return "has a target that is too small";
        if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > list->width || rect.y + rect.height > list->height + 0.01)
            return "has a target that is off the page";
        if (found && found != target) return "has a target that is under another";
        has_way_back |= target->command == SIGNAL_ESCAPE;
    }
    return has_way_back ? NULL : "has no way back by touch";
}

/* Whether the name begins with any of the words. */
static bool is_named(const char *name, const char *words)
{
    for (size_t length; (length = strcspn(words, " ")); words += length + strspn(words + length, " "))
        if (strncmp(name, words, length) == 0) return true;
    return false;
}

static void save(const char *name, const RenderFrame *shot, bool large)
{
    const char *folder = getenv("HARDWOOD_PICTURES"), *only = getenv("HARDWOOD_SCREEN");
    if (!folder || (only && !is_named(name, only))) return;
    Error error;
    uint8_t *pixels = renderer_capture(app->renderer, shot);
    assert_true(file_write_png(
        path_format("%s/%s-%d%s-%s.png", folder, name, shot->width, large ? "-large" : "", language).text, shot->width,
        shot->height, pixels, &error));
    free(pixels);
}

static void report(const char *name, Variant variant, const char *text, const char *fault)
{
    if (!fault) return;
    print_error("%s in %s at %dx%d%s: '%s' %s\n", name, language, variant.size.width, variant.size.height,
                variant.large_text ? " with large text" : "", text, fault);
    faults++;
}

static void check(const char *name, const RenderFrame *shot, Variant variant)
{
    const DrawList *list = shot->overlay;
    for (const Draw *draw = list->draws; draw < list->draws + list->count; draw++) {
        if (draw->kind == DRAW_TEXT && is_solid(draw)) report(name, variant, draw->text, fault_of(list, draw, variant));
        if (hides_a_player(list, shot, draw)) report(name, variant, draw[1].text, "is a box over a player");
        if (variant.is_phone && is_under_a_thumb(list, draw)) report(name, variant, draw[1].text, "is under a thumb");
    }
    if (variant.is_phone) report(name, variant, "the page", fault_of_targets(list));
}

/* Checks the rest of the rows and cards that scroll, and then scrolls back. */
static void check_scrolled(const char *name, Variant variant)
{
    static const double STEP = 300;
    Page *page = ui_top(&app->ui);
    const Focus focus = page->focus;
    page->focus.roams = true;
    for (double before = -1; page->focus.scroll.offset + page->cards.offset > before;) {
        before = page->focus.scroll.offset + page->cards.offset;
        page->focus.scroll.offset += STEP;
        page->cards.offset += STEP;
        const RenderFrame shot = rig_compose(variant.size, 0);
        if (page->focus.scroll.offset + page->cards.offset > before) check(name, &shot, variant);
    }
    page->focus = focus;
    page->cards.offset = 0;
}

static void inspect(const char *name)
{
    const char *width = getenv("HARDWOOD_WIDTH");
    Device *screen = &app->devices.all[TOUCH_SCREEN];
    for (const Variant *variant = VARIANTS; variant < VARIANTS + COUNT_OF(VARIANTS); variant++) {
        if (width && (variant->large_text || strtol(width, NULL, 10) != variant->size.width)) continue;
        app->saves.settings.values[SETTING_LARGE_TEXT] = variant->large_text;
        screen->connected = screen->awake = variant->is_phone;
        if (variant->is_phone) devices_mark_used(&app->devices, TOUCH_SCREEN);
        app->toast.seconds_left = 0;
        rig_compose(variant->size, 1); /* for any fade to pass */
        app->flow.live.viewer.scene_state.camera_is_placed = false;
        const RenderFrame shot = rig_compose(variant->size, 1);
        check(name, &shot, *variant);
        if (!variant->large_text || variant->size.height == 720) save(name, &shot, variant->large_text);
        if (variant->is_phone && ui_screen(&app->ui)->list_rows) check_scrolled(name, *variant);
        *screen = (Device){.kind = DEVICE_TOUCH};
    }
}

static void visit(const char *name, const Screen *screen)
{
    screens_follow_flow(&app->ui);
    ui_push(&app->ui, screen);
    inspect(name);
    ui_pop(&app->ui);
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
    open_question(&app->ui, &(Question){"Delete this profile?", "Its stars, trophies, ratings and ghosts will be lost.",
                                        .yes = "Delete"});
    inspect("question");
    ui_pop(&app->ui);
    app->saves.records.records[GAME_ARCADE][1] = (Record){71, app->saves.settings.names[0]};
    visit("records", &RECORDS_SCREEN);
    for (Section section = 0; section < section_count(); section++) {
        if (section == SECTION_CONTROLS || (section >= SECTION_PLAYER && section <= SECTION_REMEMBERED)) continue;
        open_section(&app->ui, section);
        ui_top(&app->ui)->game = GAME_OPEN;
        inspect(phrase_format("section%d", section).text);
        ui_pop(&app->ui);
    }
    open_players(&app->ui);
    inspect("players");
    open_players_for(&app->ui, GAME_CAVEMAN);
    inspect("teams");
    assert_int_equal(faults, 0);
}

TEST(each_game_has_a_picture)
{
    for (int index = 0; index < game_count(); index++) {
        const Phrase file = game_picture(game_at(index)->id);
        if (!embedded_find(file.text)) fail_msg("assets/cards/%s is missing; add its row to tests/cards", file.text);
    }
}

TEST(each_games_pages_and_display_fit)
{
    for (int index = 0; index < game_count(); index++) {
        const GameId game = game_at(index)->id;
        const Phrase name = phrase_format("%s-%s", game_sport(game)->name, game_rules(game)->name);
        selection_choose(&app->flow.selection, game);
        flow_open_menu(&app->flow, MENU_AT_TITLE);
        visit(phrase_format("setup-%s", name.text).text, &SETUP_SCREEN);
        ui_push(&app->ui, &SETUP_SCREEN);
        const Menu menu = ui_menu(&app->ui, ui_top(&app->ui));
        for (const Row *row = menu.rows; row < menu.rows + menu.count; row++)
            assert_true(*row->label); /* a seat's is made as the rows are listed, and must outlast that */
        ui_pop(&app->ui);
        visit(phrase_format("how-%s", name.text).text, &HOW_TO_SCREEN);
        flow_start_match(&app->flow);
        inspect(phrase_format("play-%s", name.text).text);
        flow_pause(&app->flow);
        app->flow.unplugged = 1;
        inspect(phrase_format("pause-%s", name.text).text);
        flow_resume(&app->flow);
    }
    rig_finish_match();
    inspect("box-score");
    assert_int_equal(faults, 0);
}

TEST(hints_calls_and_legends_keep_clear_of_each_other_and_of_the_players)
{
    for (GameId game = 0; game < game_count(); game++)
        for (int humans = 1; humans <= game_rules(game)->max_seats; humans++) {
            const Level levels[] = {LEVEL_HUMAN, humans > 1 ? LEVEL_HUMAN : LEVEL_HARD, LEVEL_HUMAN, LEVEL_HUMAN};
            app->flow.party = party_of(levels, max_int(humans, 2));
            party_apply_bindings(&app->flow.party, &app->saves.settings, &app->devices);
            selection_choose(&app->flow.selection, game);
            flow_start_match(&app->flow);
            for (int tenth = 1; tenth <= 100; tenth++) {
                app_advance(app, 0.1);
                if (tenth % 7 == 0)
                    inspect(phrase_format("play-%s-%s-for%d-at%d", game_sport(game)->name, game_rules(game)->name,
                                          humans, tenth)
                                .text);
            }
        }
    assert_int_equal(faults, 0);
}

TEST(the_replay_and_online_pages_fit)
{
    shell("mkdir -p data/replays; cp '" HARDWOOD_SAVED_FILES "'/replays/* data/replays");

    screens_follow_flow(&app->ui);
    ui_push(&app->ui, &REPLAYS_SCREEN);
    inspect("replays");
    visit("replay", &REPLAY_SCREEN);
    ui_pop(&app->ui);
    visit("progress", &PROGRESS_SCREEN);
    choose_file(&app->ui, ".hwr");
    inspect("downloads");
    ui_pop(&app->ui);
    Error error;
    open_replay(&app->ui, replay_load("data/replays/pong-1.hwr", &error), false);
    inspect("watch");
    ui_pop(&app->ui);

    error_set(&app->flow.connection.error, "no answer from %0253d on port 27420; check the address", 0);
    visit("online", &ONLINE_SCREEN);
    memset(app->flow.connection.address, 'w', 60);
    visit("address", &ADDRESS_SCREEN);
    visit("password", &PASSWORD_SCREEN);
    visit("relay", &RELAY_SCREEN);
    const LineUp humans = line_up_for_joining(&app->flow.party), offer = line_up_for_guests(&humans, GAME_OPEN, 0);
    assert_true(flow_host(&app->flow, &offer, &error));
    inspect("lobby");
    ui_push(&app->ui, &INVITE_SCREEN);
    for (app->toast.seconds_left = 0; app->toast.seconds_left <= 0;) /* until the code is ready, and copied */
        rig_run(0.01);
    inspect("invite");
    assert_int_equal(faults, 0);
}

TEST(the_cups_pages_fit)
{
    visit("cup-setup", &CUP_SETUP_SCREEN);
    flow_start_cup(&app->flow, 1);
    Cup *cup = &app->flow.cup;
    *cup = cup_start(1, (const Level[MAX_SEATS]){LEVEL_HUMAN}, MAX_SEATS, MAX_CUP_ROUNDS, true);
    for (int kind = 0; kind < PARTY_ROUND_COUNT; kind++) {
        cup_pick_round(cup, &PARTY_ROUNDS[kind]);
        cup->rounds[0].twist = (Twist)(kind % TWIST_COUNT);
        visit(phrase_format("cup-pick%d", kind).text, &PICK_SCREEN);
        visit(phrase_format("cup-ready%d", kind).text, &READY_SCREEN);
    }
    for (; !cup_is_over(cup); flow_open_cup(&app->flow)) {
        if (cup->played > 0) inspect(phrase_format("cup-standings%d", cup->played).text);
        if (cup->played == 1) visit("cup-players", &CUP_PLAYERS_SCREEN);
        flow_start_match(&app->flow);
        app_advance(app, 0.1);
        inspect(phrase_format("cup-play%d", cup->played).text);
        rig_finish_match();
        inspect(phrase_format("result-%s", game_rules(app->flow.live.viewer.frame.game)->name).text);
    }
    inspect("podium");
    assert_int_equal(faults, 0);
}

TEST(the_tours_pages_fit)
{
    const Tour *tour = tour_get();
    app->flow.party.count = MAX_PARTNERS;
    visit("tour", &TOUR_SCREEN);
    visit("tour-rewards", &REWARDS_SCREEN);
    app->saves.settings.values[SETTING_UNLOCK_ALL] = true;
    progress_note(&app->saves.progress, "Żąść", GROUP_STARS, tour->events->id, 2);
    for (const TourEvent *event = tour->events; event < tour->events + tour->event_count; event++) {
        flow_choose_event(&app->flow, event, NULL);
        flow_open_menu(&app->flow, MENU_AT_TITLE);
        visit(phrase_format("tour-card-%s", event->id).text, &TOUR_SCREEN);
        flow_choose_event(&app->flow, event, NULL);
        if (event->kind == TOUR_RIVAL) visit(phrase_format("tour-rival-%s", event->id).text, &RIVAL_SCREEN);
        flow_start_match(&app->flow);
        app_advance(app, 0.1);
        inspect(phrase_format("tour-play-%s", event->id).text);
        flow_pause(&app->flow); /* which hides the HUD, as the end of the match would */
        app->flow.live.play.now.progress = event->objective.thresholds[1];
        visit(phrase_format("tour-result-%s", event->id).text, &TOUR_RESULT_SCREEN);
    }
    progress_note(&app->saves.progress, "Żąść", GROUP_WINS, "Дмитрий", 12);
    save_data_save_progress(&app->saves);
    flow_open_menu(&app->flow, MENU_AT_TITLE);
    visit("tour-profiles", &PROFILES_SCREEN);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_a_picture),
        cmocka_unit_test_setup_teardown(the_menus_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_games_pages_and_display_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(hints_calls_and_legends_keep_clear_of_each_other_and_of_the_players, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_replay_and_online_pages_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_cups_pages_fit, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_tours_pages_fit, set_up, tear_down),
    };
    if (getenv("HARDWOOD_TEST")) cmocka_set_test_filter(getenv("HARDWOOD_TEST"));
    const char *only = getenv("HARDWOOD_LANGUAGE");
    int failed = 0;
    for (int index = LANGUAGE_ENGLISH; index <= LANGUAGE_COUNT; index++) {
        pseudo = index == LANGUAGE_COUNT;
        language = pseudo ? "pseudo" : LANGUAGE_NAMES[index].name;
        if (!only || is_named(language, only)) failed += cmocka_run_group_tests_name(language, tests, NULL, NULL);
    }
    return failed;
}
