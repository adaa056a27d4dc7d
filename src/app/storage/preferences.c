#include "app/storage/preferences.h"

#include "app/storage/settings_file.h"
#include "engine/platform/system.h"

void preferences_apply(App *app)
{
    audio_set_volumes(app->audio, settings_volumes(&app->settings));
    const bool fullscreen = settings_whole(&app->settings, SETTING_FULLSCREEN);
    if (fullscreen != app->asked_fullscreen) window_set_fullscreen(&app->window, fullscreen);
    app->asked_fullscreen = fullscreen;
    party_equip(&app->party, &app->settings, &app->devices);
}

void preferences_tell_of_failed_save(App *app, const Error *error)
{
    if (!app->told_of_failed_save) warn_player(&app->warnings, "%s; playing on without saving", error->text);
    app->told_of_failed_save = true;
}

void preferences_change(App *app, const Settings *changed)
{
    Error error;
    if (!settings_file_save(app->options->data_folder.text, &app->settings, changed, &app->warnings, &error))
        preferences_tell_of_failed_save(app, &error);
    if (changed->values[SETTING_QUALITY] == QUALITY_AUTO && app->settings.values[SETTING_QUALITY] != QUALITY_AUTO)
        app->trial = quality_trial_start(renderer_is_software());
    app->settings = *changed;
    preferences_apply(app);
}

void preferences_set(App *app, SettingId id, double value)
{
    Settings changed = app->settings;
    changed.values[id] = value;
    preferences_change(app, &changed);
}

/* The other binding that has the same key or button, or SETTING_COUNT. Players share a keyboard but not a pad. */
static SettingId clash_with(const Settings *settings, SettingId id)
{
    const AppSetting *setting = setting_info(id);
    const bool is_key = setting->kind == APP_SETTING_IS_KEY;
    if (is_key ? settings_key(settings, id) == SDL_SCANCODE_UNKNOWN : setting->kind != APP_SETTING_IS_BUTTON)
        return SETTING_COUNT;
    for (SettingId other = 0; other < SETTING_COUNT; other++)
        if (other != id && setting_info(other)->section == setting->section &&
            setting_info(other)->kind == setting->kind && settings->values[other] == settings->values[id] &&
            (is_key || setting_player(other) == setting_player(id)))
            return other;
    return SETTING_COUNT;
}

void preferences_bind(App *app, Signal signal)
{
    const SettingId id = app->binding;
    app->binding = SETTING_COUNT;
    Settings changed = app->settings;
    if (setting_info(id)->kind == APP_SETTING_IS_BUTTON) {
        if (signal.part != PAD_PARTS) changed.values[id] = signal.part;
    } else if (!bindings_key_is_reserved(signal.key) && signal.key != SDL_SCANCODE_UNKNOWN) {
        changed.values[id] = signal.key == SDL_SCANCODE_DELETE ? SDL_SCANCODE_UNKNOWN : signal.key;
    }

    const SettingId other = clash_with(&changed, id);
    if (other != SETTING_COUNT) {
        changed.values[other] = app->settings.values[id];
        const Phrase whose =
            setting_player(other) == setting_player(id)
                ? (Phrase){""}
                : phrase_format(" of %s %d", setting_info(id)->section == SECTION_KEYS ? "set" : "racket",
                                setting_player(other) + 1);
        toast_show(&app->toast, phrase_format("Swapped with “%s”%s", setting_info(other)->label, whose.text));
    }
    preferences_change(app, &changed);
}

void preferences_restore(App *app, const bool marked[SETTING_COUNT])
{
    const Settings usual = settings_defaults();
    Settings changed = app->settings;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (marked[id]) settings_copy(&changed, &usual, id);

    /* No two usual keys clash, so this ends. */
    for (bool mended = true; mended;) {
        mended = false;
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            if (settings_agree(&changed, &usual, id) || clash_with(&changed, id) == SETTING_COUNT) continue;
            settings_copy(&changed, &usual, id);
            mended = true;
        }
    }
    preferences_change(app, &changed);
}

void preferences_remember(App *app)
{
    Settings changed = app->settings;
    party_remember(&app->party, &changed);
    preferences_change(app, &changed);
}

void preferences_remember_game(App *app)
{
    Settings changed = app->settings;
    party_remember(&app->party, &changed);
    changed.values[SETTING_MENU_MODE] = app->mode;
    changed.values[SETTING_MENU_GAME + app->mode] = app->games[app->mode] - game_default_for(app->mode);
    preferences_change(app, &changed);
}

/* SDL keeps its flag when an X11 window manager ends fullscreen, so the window's width is asked too. */
static bool is_fullscreen(const Window *window)
{
    SDL_Rect display = {0};
    if (!IN_BROWSER) SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &display);
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) && window_size(window).width >= display.w;
}

void preferences_follow_window(App *app)
{
    if (window_is_minimised(&app->window)) return;
    const bool fullscreen = is_fullscreen(&app->window), left = app->was_fullscreen && !fullscreen;
    app->was_fullscreen = fullscreen;
    if (left && app->asked_fullscreen) preferences_set(app, SETTING_FULLSCREEN, false);
}

void preferences_remember_window(App *app)
{
    const Size size = window_size(&app->window);
    const bool resized = size.width != app->first_size.width || size.height != app->first_size.height;
    if (!resized || app->options->size.width > 0 || settings_whole(&app->settings, SETTING_FULLSCREEN)) return;
    Settings changed = app->settings;
    changed.values[SETTING_WINDOW_WIDTH] = size.width;
    changed.values[SETTING_WINDOW_HEIGHT] = size.height;
    preferences_change(app, &changed);
}
