#include "app/flow.h"

#include "app/open_settings.h"
#include "app/records.h"
#include "app/settings_file.h"

/* Seconds. */
static const double DISPLAY_HEAD_START = 5, DISPLAY_ENDING = 4, BEFORE_RESULT = 1.6, TOAST_LIFE = 2.5;

void flow_push(App *app, const Screen *screen)
{
    app->pages[app->depth++] = (Page){screen, .opened_at = app->devices.pointer};
}

void flow_pop(App *app)
{
    if (--app->depth > 0) app->pages[app->depth - 1].age = 0;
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
    if (flow_is_playing(app)) {
        app->depth = 0;
        flow_push(app, &PAUSE_SCREEN);
    }
}

void flow_choose_mode(App *app, Mode mode)
{
    if (app->show.stage.settled) app->curtain = 1;
    app->mode = mode;
    flow_refresh_display(app);
}

void flow_refresh_display(App *app)
{
    play_stop(&app->show.play);
    show_start_display(&app->show, app->line_ups[app->mode].game, &app->settings,
                       ~app->next_seed + (uint64_t)app->ticks_left, ANGLE_SHOWCASE, DISPLAY_HEAD_START);
}

void flow_open_menu(App *app)
{
    flow_choose_mode(app, app->mode);
    app->depth = 0;
    flow_push(app, &TITLE_SCREEN);
    app->pages[0].focus.row = (int)app->mode;
}

void flow_start_match(App *app)
{
    play_stop(&app->show.play);

    play_start(&app->show.play, &app->line_ups[app->mode], &app->settings, app->next_seed++, app->log);
    show_begin(&app->show, &app->settings, ANGLE_MAIN);
    app->show.record = records_best(app->options->data_folder.text, app->line_ups[app->mode].game, error_print);
    app->depth = 0;
    app->ticks_left = app->options->last_tick;
    devices_forget_buttons(&app->devices);
}

void flow_begin(App *app)
{
    app->running = app->legend = true;
    app->binding = SETTING_COUNT;
    app->next_seed = app->options->seed;
    app->ticks_left = app->options->last_tick;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        app->line_ups[mode] = line_up_of_humans(game_default_for(mode), 1);
        app->line_ups[mode].seat_count = 2;
    }
    if (app->options->command == COMMAND_MENU) {
        flow_open_menu(app);
        return;
    }
    app->mode = line_up_mode(&app->options->line_up);
    app->line_ups[app->mode] = app->options->line_up;
    flow_start_match(app);
}

static void tell_of_failed_save(App *app, const Error *error)
{
    if (app->told_of_failed_save) return;
    app->told_of_failed_save = true;
    error_print(error);
    flow_toast(app, phrase_format("Nothing will be kept: %.120s", error->text));
}

static void keep_record(App *app)
{
    const Frame *frame = &app->show.play.now;
    const int score = records_score_of(frame);
    Error error;
    if (score > app->show.record && !app->options->headless &&
        !records_offer(app->options->data_folder.text, frame->game, score, error_print, &error))
        tell_of_failed_save(app, &error);
}

void flow_advance(App *app, double seconds)
{
    if (flow_is_paused(app)) return;
    const bool was_over = play_is_over(&app->show.play);
    const bool on_display = flow_is_in_menu(app);
    app->ticks_left -= show_advance(&app->show, seconds, app->ticks_left, app->depth == 0 ? &app->devices : NULL,
                                    on_display ? NULL : app->audio);
    if (app->ticks_left == 0) app->running = false;

    const Frame *frame = &app->show.play.now;
    if (frame->phase != PHASE_OVER) return;
    if (!was_over) keep_record(app);
    if (on_display && frame->phase_seconds > DISPLAY_ENDING) flow_choose_mode(app, app->mode);
    if (!on_display && app->options->headless) app->running = false;
    if (app->depth == 0 && frame->phase_seconds > BEFORE_RESULT) {
        flow_push(app, &RESULT_SCREEN);
        app->show.stage.viewing.angle = ANGLE_SHOWCASE;
    }
}

void flow_toast(App *app, Phrase phrase)
{
    app->toast = (Toast){phrase, TOAST_LIFE};
}

void flow_apply_settings(App *app)
{
    audio_set_volumes(app->audio, settings_volumes(&app->settings));
    window_set_fullscreen(&app->window, settings_whole(&app->settings, SETTING_FULLSCREEN));
}

void flow_set(App *app, SettingId id, double value)
{
    app->settings.values[id] = value;
    flow_apply_settings(app);

    Error error;
    if (!settings_file_save(app->options->data_folder.text, id, value, error_print, &error))
        tell_of_failed_save(app, &error);
}

void flow_bind(App *app, SDL_Scancode key)
{
    const SettingId id = app->binding, owner = open_settings_owner_of(&app->settings, key);
    app->binding = SETTING_COUNT;
    app->toast.seconds_left = 0;
    if (key == SDL_SCANCODE_UNKNOWN || bindings_key_is_reserved(key)) return;
    if (owner != SETTING_COUNT && owner != id) {
        flow_set(app, owner, app->settings.values[id]);
        flow_toast(app, phrase_format("Swapped with %s of racket %d", setting_info(owner)->label,
                                      (int)(owner - SETTING_RACKETS) / RACKET_SETTINGS + 1));
    }
    flow_set(app, id, key == SDL_SCANCODE_DELETE ? SDL_SCANCODE_UNKNOWN : key);
}

void flow_settle_quality(App *app)
{
    /* The command line never changes what is saved, and its window or effects may not be the player's usual ones. */
    bool usual = app->options->size.width == 0;
    for (SettingId id = 0; id <= SETTING_FULLSCREEN; id++)
        usual &= !app->options->overridden[id];
    app->settings.values[SETTING_QUALITY] = (int)app->trial.quality;
    if (usual) flow_set(app, SETTING_QUALITY, (int)app->trial.quality);
}
