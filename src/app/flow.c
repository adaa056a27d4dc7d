#include "app/flow.h"

#include <assert.h>

/* Seconds. */
static const double DISPLAY_HEAD_START = 5, DISPLAY_ENDING = 4, BEFORE_RESULT = 1.6;

Page *flow_push(App *app, const Screen *screen)
{
    assert(app->depth < MAX_PAGES);
    const bool had_tableau = app->depth > 0 && flow_top(app)->screen->arrange;
    app->pages[app->depth++] =
        (Page){screen, .opened_at = app->devices.pointer,
               .game = flow_is_in_menu(app) ? flow_line_up(app).game : app->show.play.line_up.game,
               .player = (int)greater(party_first_human(&app->party), 0)};
    if (screen->arrange && !had_tableau) {
        tableau_reset(&app->tableau);
        app->curtain = 1;
    }
    return flow_top(app);
}

void flow_push_section(App *app, Section section)
{
    Page *page = flow_push(app, &SECTION_SCREEN);
    page->section = section;
    if (section == SECTION_KEYS) page->player = app->party.members[page->player].keys;
}

void flow_pop(App *app)
{
    if (--app->depth > 0) flow_top(app)->age = 0;
    if (app->pages[app->depth].screen->arrange && app->depth > 0 && !flow_top(app)->screen->arrange) app->curtain = 1;
    if (app->depth == 0) app->unplugged = 0;
    devices_forget_buttons(&app->devices);
}

static bool rests_on(const App *app, const Screen *screen)
{
    return app->depth > 0 && app->pages[0].screen == screen;
}

bool flow_is_paused(const App *app)
{
    return rests_on(app, &PAUSE_SCREEN);
}

bool flow_is_playing(const App *app)
{
    return app->depth == 0 || app->pages[0].screen->popup_width > 0;
}

bool flow_is_in_menu(const App *app)
{
    return rests_on(app, &TITLE_SCREEN);
}

void flow_pause(App *app)
{
    if (!flow_is_playing(app) || play_is_over(&app->show.play)) return;
    app->depth = 0;
    app->show.interrupted = true;
    flow_push(app, &PAUSE_SCREEN);
}

void flow_leave_match(App *app)
{
    honours_settle(app);
    play_stop(&app->show.play);
    app->unplugged = 0;
}

void flow_choose_mode(App *app, Mode mode)
{
    if (app->show.stage.settled) app->curtain = 1;
    app->mode = mode;
    flow_refresh_display(app);
}

void flow_refresh_display(App *app)
{
    flow_leave_match(app);
    show_start_display(&app->show, flow_line_up(app).game, app_couch(app), ~app->next_seed + (uint64_t)app->ticks_left,
                       ANGLE_SHOWCASE, DISPLAY_HEAD_START);
}

void flow_open_menu(App *app)
{
    app->in_cup = false;
    flow_choose_mode(app, app->mode);
    app->depth = 0;
    flow_push(app, &TITLE_SCREEN)->focus.row = (int)app->mode;
}

void flow_open_players(App *app)
{
    for (int depth = 1; depth <= app->depth; depth++)
        if (app->pages[depth - 1].screen == &PLAYERS_SCREEN) {
            app->depth = depth;
            return;
        }
    app->lobby = (Lobby){.seconds = 60, .cards = {0, 1, 2, 3}};
    flow_push(app, &PLAYERS_SCREEN);
}

LineUp flow_line_up(const App *app)
{
    if (app->in_cup && !cup_is_over(&app->cup)) return line_up_of_fixture(&app->party, cup_fixture(&app->cup));
    return line_up_with_tribe(
        line_up_of_party(&app->party, app->games[app->mode], app->first_up, app->ball_counts[app->mode]),
        &app->settings);
}

static void enter_cup_result(App *app, const Play *play)
{
    double standings[MAX_SEATS];
    for (int seat = 0; seat < play->now.seat_count; seat++) {
        standings[seat] = play->now.counts_lives ? play->highlights.lasted[seat] : play->now.seats[seat].score;
        if (seat == play->now.winner) standings[seat] = INFINITY;
    }
    cup_enter_result(&app->cup, standings);
}

void flow_open_cup(App *app)
{
    flow_leave_match(app);
    app->in_cup = true;
    while (!cup_is_over(&app->cup) && party_humans(&app->party) > 0) {
        const LineUp line_up = flow_line_up(app);
        if (line_up_count(&line_up, LEVEL_HUMAN) > 0) break;
        Play *play = &app->show.play;
        play_start(play, &line_up, &app->settings, app->next_seed++, NULL);
        while (!play_is_over(play))
            play_tick(play, NULL);
        enter_cup_result(app, play);
    }
    app->curtain = 1;
    flow_refresh_display(app);
    app->depth = 0;
    flow_push(app, &TITLE_SCREEN)->focus.row = MODE_COUNT;
    flow_push(app, cup_is_over(&app->cup) ? &PODIUM_SCREEN : &CUP_SCREEN);
}

void flow_start_match(App *app)
{
    flow_leave_match(app);
    LineUp line_up = flow_line_up(app);
    line_up.unattended = app->options->headless;
    play_start(&app->show.play, &line_up, &app->settings, app->next_seed++, app->log);
    show_begin(&app->show, app_couch(app), ANGLE_MAIN);
    app->show.record = app->records.records[line_up.game][feats_of_seat(&app->show.play, 0).difficulty].score;
    app->honours = (Honours){.settled = false};
    app->depth = 0;
    app->ticks_left = app->options->last_tick;
    devices_forget_buttons(&app->devices);
}

void flow_begin(App *app)
{
    const Options *options = app->options;
    app->running = app->legend = true;
    app->binding = SETTING_COUNT;
    app->next_seed = options->seed;
    app->ticks_left = options->last_tick;
    app->mode = (Mode)settings_whole(&app->settings, SETTING_MENU_MODE);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        app->games[mode] = game_default_for(mode) + (GameKind)settings_whole(&app->settings, SETTING_MENU_GAME + mode);
        app->ball_counts[mode] = 1;
    }
    if (options->command == COMMAND_MENU) {
        app->party = party_remembered(&app->settings);
        flow_open_menu(app);
        return;
    }
    app->party = party_of(options->line_up.seats, options->line_up.seat_count);
    app->mode = line_up_mode(&options->line_up);
    app->games[app->mode] = options->line_up.game;
    app->ball_counts[app->mode] = options->line_up.ball_count;
    flow_start_match(app);
}

void flow_advance(App *app, double seconds)
{
    if (flow_is_paused(app)) return;

    const bool on_display = flow_is_in_menu(app);
    if (!on_display)
        app->show.speed = play_is_over(&app->show.play) ? 1 : settings_share(&app->settings, SETTING_SPEED);
    app->ticks_left -= show_advance(&app->show, seconds, app->ticks_left, app->depth == 0 ? &app->devices : NULL,
                                    on_display ? NULL : app->audio);
    if (app->ticks_left == 0) app->running = false;

    const Frame *frame = &app->show.play.now;
    if (frame->phase != PHASE_OVER) return;
    if (on_display) {
        if (frame->phase_seconds > DISPLAY_ENDING && !flow_top(app)->screen->arrange) flow_choose_mode(app, app->mode);
        return;
    }
    if (app->in_cup && !app->honours.settled) enter_cup_result(app, &app->show.play);
    honours_settle(app);
    if (app->options->headless) app->running = false;
    if (flow_is_playing(app) && frame->phase_seconds > BEFORE_RESULT) {
        app->depth = 0;
        flow_push(app, &RESULT_SCREEN);
        app->show.stage.viewing.angle = ANGLE_SHOWCASE;
    }
}
