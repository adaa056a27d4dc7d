/* A name, an address or a password, typed, pasted, or picked out with a pad or the mouse. Each letter counts as
 * it comes. */
#include "app/flow.h"
#include "app/storage/preferences.h"
#include "engine/base/text.h"

#include <string.h>

static Rect keys_area(const DrawList *list)
{
    return (Rect){list->width / 2 - 330, screen_y(list, 720) - 276, 660, 200};
}

static KeyResult key_result_of(App *app, Page *page, Signal signal)
{
    const SignalKind fixed = bindings_key_signal(signal.key);
    if (signal.key == SDL_SCANCODE_BACKSPACE) return (KeyResult){KEY_RESULT_DELETED, ""};
    if (signal.key != SDL_SCANCODE_UNKNOWN)
        return (KeyResult){!signal.repeated && (fixed == SIGNAL_ACCEPT || fixed == SIGNAL_ESCAPE) ? KEY_RESULT_DONE
                                                                                                  : KEY_RESULT_NONE,
                           ""};
    if (signal.kind == SIGNAL_JOIN || signal.kind == SIGNAL_START)
        return (KeyResult){signal.kind == SIGNAL_JOIN ? KEY_RESULT_DELETED : KEY_RESULT_DONE, ""};
    return keyboard_navigate(&page->keyboard, keys_area(&app->overlay), screen_nav(app, signal));
}

/* Returns whether the text fitted. */
static bool edit(App *app, const Page *page, bool deletes, const char *typed)
{
    if (page->screen == &NAME_SCREEN) {
        Settings changed = app->settings;
        if (deletes) text_delete_last(changed.names[page->player].text);
        const bool fits = name_append(&changed.names[page->player], typed);
        preferences_change(app, &changed);
        return fits;
    }
    const bool is_address = page->screen == &ADDRESS_SCREEN;
    char *text = is_address ? app->online_form.address : app->online_form.password.text;
    if (deletes) text_delete_last(text);
    return text_append(text, is_address ? sizeof app->online_form.address : sizeof app->online_form.password.text,
                       typed);
}

/* An address that was copied from a message often comes with spaces or a line's end. */
static bool paste(App *app, const Page *page)
{
    static const char BLANKS[] = " \t\r\n";
    char *copied = SDL_GetClipboardText(), *text = copied + strspn(copied, BLANKS);
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
    const bool fits = edit(app, page, false, text);
    SDL_free(copied);
    if (!fits) toast_show(&app->toast, phrase_format("What was copied is too long, or is not one line of text"));
    return fits;
}

static bool intercept(App *app, Page *page, Signal signal)
{
    const KeyResult key_result = key_result_of(app, page, signal);
    if (key_result.kind == KEY_RESULT_NONE && !*signal.text && !signal.pastes) return true;
    const bool fits = signal.pastes ? paste(app, page)
                                    : edit(app, page, key_result.kind == KEY_RESULT_DELETED,
                                           key_result.kind == KEY_RESULT_TYPED ? key_result.typed : signal.text);
    audio_play_menu_sound(app->audio, !fits                                 ? MENU_SOUND_BACK
                                      : key_result.kind == KEY_RESULT_MOVED ? MENU_SOUND_MOVE
                                                                            : MENU_SOUND_CHANGE);
    if (key_result.kind == KEY_RESULT_DONE) flow_pop(app);
    return true;
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)menu, (void)seconds;
    const Rect keys = keys_area(list);
    const Colour colour = theme_kit_colour(settings_look(&app->settings, page->player).kit);
    const bool is_name = page->screen == &NAME_SCREEN, is_address = page->screen == &ADDRESS_SCREEN;
    const char *text = is_name      ? app->settings.names[page->player].text
                       : is_address ? app->online_form.address
                                    : app->online_form.password.text;
    const double x = list->width / 2, y = keys.y - 36;
    draw_box(list, (Rect){keys.x - 14, keys.y - 76, keys.width + 28, keys.height + 88}, 14,
             colour_fade(COLOUR_INK, 0.9));
    const double width =
        draw_text(list, x, y, (TextStyle){26, colour, ALIGN_CENTRE, .max_width = keys.width - 40}, "%s", text);
    if (!*text)
        draw_text(list, x + 14, y, (TextStyle){.size = 13, .colour = COLOUR_MUTED}, "%s",
                  is_name      ? "Your name"
                  : is_address ? "Such as 192.168.1.20"
                               : "No password");
    draw_box(list, rect_centred(x + width / 2 + 4, y, 3, 38), 1,
             colour_fade(COLOUR_WHITE, 0.6 + 0.4 * cos(5 * page->age)));
    keyboard_draw(list, &page->keyboard, keys, colour);

    const Prompt prompts[] = {{screen_key_for(app, SIGNAL_START), "Done"},
                              {screen_key_for(app, SIGNAL_JOIN), "Delete"}};
    screen_draw_footer_on_bar(list, prompts, COUNT_OF(prompts));
}

static MenuSceneLayout arrange(const App *app, const Page *page)
{
    MenuSceneLayout menu_scene_layout = {.floor_y = keys_area(&app->overlay).y - 96};
    menu_scene_layout.models[page->player] =
        (Model){true, settings_look(&app->settings, page->player), app->overlay.width / 2, 0, ACTION_READY};
    return menu_scene_layout;
}

const Screen NAME_SCREEN = {
    .wants_every_key = true, .wants_text = true, .draw = draw, .intercept = intercept, .arrange = arrange};
const Screen ADDRESS_SCREEN = {.wants_every_key = true, .wants_text = true, .draw = draw, .intercept = intercept};
const Screen PASSWORD_SCREEN = {.wants_every_key = true, .wants_text = true, .draw = draw, .intercept = intercept};
