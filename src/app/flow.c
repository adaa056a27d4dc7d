#include "app/flow.h"

#include "app/online/flow_online.h"
#include "app/storage/recording.h"
#include "sports/interim.h"

#include <assert.h>

/* Seconds. */
static const double DISPLAY_HEAD_START = 5, DISPLAY_ENDING = 4, BEFORE_RESULT = 1.6;

Page *flow_push(App *app, const Screen *screen)
{
    assert(app->depth < MAX_PAGES);
    const bool had_menu_scene = app->depth > 0 && flow_top(app)->screen->arrange;
    app->pages[app->depth++] =
        (Page){screen, .opened_at = app->devices.pointer,
               .game = flow_is_in_menu(app) ? flow_line_up(app).game : app->live.play.line_up.game,
               .player = max_int(party_first_human(&app->party), 0)};
    if (screen->arrange && !had_menu_scene) {
        menu_scene_reset(&app->menu_scene);
        app->curtain = 1;
    }
    return flow_top(app);
}

void flow_push_section(App *app, Section section)
{
    flow_push(app, &SECTION_SCREEN)->section = section;
}

void flow_ask(App *app, const Question *question)
{
    app->live.interrupted = true;
    flow_push(app, &QUESTION_SCREEN)->question = question;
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
    return (rests_on(app, &PAUSE_SCREEN) || rests_on(app, &QUESTION_SCREEN)) && !flow_is_online(app);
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
    if (!(flow_is_playing(app) || rests_on(app, &INSTANT_REPLAY_SCREEN)) || play_is_over(&app->live.play)) return;
    app->depth = 0;
    app->live.interrupted = true;
    flow_push(app, &PAUSE_SCREEN);
}

void flow_leave_match(App *app)
{
    awards_settle(app);
    play_stop(&app->live.play);
    recording_end(app);
    app->unplugged = 0;
}

void flow_choose_mode(App *app, Mode mode)
{
    if (app->live.viewer.stage.settled) app->curtain = 1;
    app->mode = mode;
    flow_refresh_display(app);
}

void flow_refresh_display(App *app)
{
    flow_leave_match(app);
    live_match_start_display(&app->live, flow_line_up(app).game, app_local_players(app),
                             ~app->next_seed + (uint64_t)app->ticks_left, ANGLE_SHOWCASE, DISPLAY_HEAD_START);
}

void flow_push_title(App *app)
{
    app->in_cup = false;
    if (!flow_is_in_menu(app)) flow_choose_mode(app, app->mode);
    app->depth = 0;
    flow_push(app, &TITLE_SCREEN)->focus.row = (int)app->mode;
}

void flow_open_menu(App *app)
{
    flow_leave_session(app);
    app->depth = 0;
    flow_push_title(app);
}

void flow_watch(App *app, Replay *replay, const EventLog *log)
{
    replay_player_open(&app->replay_player, replay, log);
    flow_push(app, &WATCH_SCREEN);
    app->curtain = 1;
}

void flow_open_players(App *app)
{
    app->lobby = (JoinPage){.seconds = 60,
                            .cards = {0, 1, 2, 3},
                            .for_caveman = app->mode == MODE_CAVEMAN && flow_top(app)->screen == &SETUP_SCREEN};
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
    const Fixture fixture = cup_fixture(&app->cup);
    double by_player[MAX_SEATS] = {0}, standings[MAX_SEATS];
    for (int seat = 0; seat < play->now.seat_count; seat++) {
        const double standing = play->now.counts_lives ? play->highlights.lasted[seat] : play->now.seats[seat].score;
        by_player[play->line_up.players[seat]] = seat == play->now.winner ? INFINITY : standing;
    }
    for (int place = 0; place < fixture.count; place++)
        standings[place] = by_player[fixture.players[place]];
    cup_enter_result(&app->cup, standings);
}

void flow_open_cup(App *app)
{
    flow_leave_match(app);
    app->in_cup = true;
    while (!cup_is_over(&app->cup) && party_humans(&app->party) > 0) {
        const LineUp line_up = flow_line_up(app);
        if (line_up_count(&line_up, LEVEL_HUMAN) > 0) break;
        Play *play = &app->live.play;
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

void flow_open_new_cup(App *app)
{
    app->cup = cup_start(max_int(app->party.count, 2));
    flow_open_cup(app);
}

void flow_show_match(App *app)
{
    recording_begin(app);
    live_match_begin(&app->live, app_local_players(app), ANGLE_MAIN);
    app->live.record = 0;
    app->awards = (Awards){.settled = false};
    app->depth = 0;
    app->binding = SETTING_COUNT;
    app->ticks_left = app->options->last_tick;
    devices_forget_buttons(&app->devices);
}

void flow_start_match(App *app)
{
    flow_leave_match(app);
    LineUp line_up = flow_line_up(app);
    line_up.unattended = app->options->headless;
    play_start(&app->live.play, &line_up, &app->settings, app->next_seed++, app->log);
    flow_show_match(app);
    app->live.record = app->records.records[line_up.game][record_of_seat(&app->live.play, 0).difficulty].score;
}

static void seat_party(App *app, LineUp line_up)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (line_up.seats[seat] == LEVEL_REMOTE || seat >= line_up.seat_count) line_up.seats[seat] = LEVEL_EASY;
    app->party = party_of(line_up.seats, line_up.seat_count);
    party_remember(&app->party, &app->settings); /* as an override, so only what the player changes of it is saved */
    if (app->options->command == COMMAND_JOIN) return;
    app->mode = line_up_mode(&line_up);
    app->games[app->mode] = line_up.game;
    app->ball_counts[app->mode] = line_up.ball_count;
}

bool flow_begin(App *app, Error *error)
{
    const Options *options = app->options;
    app->running = app->legend = true;
    app->binding = SETTING_COUNT;
    app->next_seed = options->seed;
    app->ticks_left = options->last_tick;
    app->mode = (Mode)settings_whole(&app->settings, SETTING_MENU_MODE);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        app->games[mode] = game_default_for(mode) + (GameId)settings_whole(&app->settings, SETTING_MENU_GAME + mode);
        app->ball_counts[mode] = 1;
    }
    app->online_form.password = options->password;
    app->online_form.scripted = options->command == COMMAND_HOST || options->command == COMMAND_JOIN;
    if (options->command == COMMAND_PLAY || app->online_form.scripted) {
        seat_party(app, options->line_up);
        if (options->command == COMMAND_HOST) return flow_host(app, &options->line_up, error);
        return options->command == COMMAND_PLAY || flow_join(app, options->calling, &options->line_up, error);
    }
    app->party = party_remembered(&app->settings);
    flow_open_menu(app);
    Replay *replay = options->replay ? replay_load(options->replay, error) : NULL;
    if (replay) flow_watch(app, replay, app->log);
    return replay || !options->replay;
}

void flow_end(App *app)
{
    flow_leave_match(app);
    flow_leave_session(app);
    replay_player_close(&app->replay_player);
    lan_browser_close(&app->online_form.finder);
}

static void advance_match(App *app, double seconds)
{
    LiveMatch *live = &app->live;
    const bool on_display = flow_is_in_menu(app);
    Devices *devices = app->depth == 0 ? &app->devices : NULL;
    if (flow_is_online(app) && app->online) {
        live_match_advance_online(live, app->online, seconds, devices, app->audio);
        return;
    }
    if (!on_display) live->speed = play_is_over(&live->play) ? 1 : settings_share(&app->settings, SETTING_SPEED);
    const int ticks = live_match_advance(live, seconds, app->ticks_left, devices, on_display ? NULL : app->audio);
    if (!app->online) app->ticks_left -= ticks;
    if (app->ticks_left == 0) app->running = false;
}

static bool wants_instant_replay(const App *app)
{
    return app->depth == 0 && !app->options->headless && settings_whole(&app->settings, SETTING_INSTANT_REPLAYS) &&
           line_up_count(&app->live.play.line_up, LEVEL_HUMAN) > 0 &&
           instant_replay_is_due(&app->live.instant_replay, &app->live.play);
}

void flow_advance(App *app, double seconds)
{
    if (app->depth > 0 && flow_top(app)->screen->advance) {
        flow_top(app)->screen->advance(app, seconds);
        return;
    }
    if (flow_is_paused(app)) return;
    advance_match(app, seconds);
    honours_follow(app);
    if (wants_instant_replay(app)) {
        instant_replay_begin(&app->live.instant_replay, &app->live.play);
        app->live.interrupted = true;
        flow_push(app, &INSTANT_REPLAY_SCREEN);
    }

    const Frame *frame = &app->live.viewer.now;
    if (frame->phase != PHASE_OVER) return;
    if (flow_is_in_menu(app)) {
        if (frame->phase_seconds > DISPLAY_ENDING && !flow_top(app)->screen->arrange) flow_choose_mode(app, app->mode);
        return;
    }
    if (app->in_cup && !app->awards.settled) enter_cup_result(app, &app->live.play);
    awards_settle(app);
    if (app->options->headless && !app->online) app->running = false;
    if ((flow_is_playing(app) || rests_on(app, &PAUSE_SCREEN)) && frame->phase_seconds > BEFORE_RESULT) {
        app->depth = 0;
        app->binding = SETTING_COUNT;
        flow_push(app, &RESULT_SCREEN);
        app->live.viewer.stage.viewing.angle = ANGLE_SHOWCASE;
    }
}
