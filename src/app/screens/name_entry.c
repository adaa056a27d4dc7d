/* A player's name, typed on the keyboard or picked out with a pad or the mouse. Each letter is saved as it comes. */
#include "app/flow.h"
#include "app/preferences.h"

static Rect keys_area(const DrawList *list)
{
    return (Rect){list->width / 2 - 330, screen_y(list, 720) - 276, 660, 200};
}

static Peck peck_of(App *app, Page *page, Signal signal)
{
    const SignalKind fixed = bindings_key_signal(signal.key);
    if (signal.key == SDL_SCANCODE_BACKSPACE) return (Peck){PECK_DELETED, ""};
    if (signal.key != SDL_SCANCODE_UNKNOWN)
        return (Peck){!signal.repeated && (fixed == SIGNAL_ACCEPT || fixed == SIGNAL_ESCAPE) ? PECK_DONE : PECK_NONE,
                      ""};
    if (signal.kind == SIGNAL_JOIN || signal.kind == SIGNAL_START)
        return (Peck){signal.kind == SIGNAL_JOIN ? PECK_DELETED : PECK_DONE, ""};
    return keyboard_navigate(&page->keyboard, keys_area(&app->overlay), screen_nav(app, signal));
}

static bool intercept(App *app, Page *page, Signal signal)
{
    Settings changed = app->settings;
    Name *name = &changed.names[page->player];
    const Peck peck = peck_of(app, page, signal);
    if (peck.kind == PECK_NONE && !*signal.text) return true;
    if (peck.kind == PECK_DELETED) name_delete_last(name);
    const bool fits = name_append(name, peck.kind == PECK_TYPED ? peck.typed : signal.text);
    audio_play_menu_sound(app->audio, !fits                     ? MENU_SOUND_BACK
                                      : peck.kind == PECK_MOVED ? MENU_SOUND_MOVE
                                                                : MENU_SOUND_CHANGE);
    preferences_change(app, &changed);
    if (peck.kind == PECK_DONE) flow_pop(app);
    return true;
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)menu, (void)seconds;
    const Rect keys = keys_area(list);
    const Colour colour = theme_kit_colour(settings_look(&app->settings, page->player).kit);
    const char *name = app->settings.names[page->player].text;
    const double x = list->width / 2, y = keys.y - 36;
    draw_box(list, (Rect){keys.x - 14, keys.y - 76, keys.width + 28, keys.height + 88}, 14,
             colour_fade(COLOUR_INK, 0.9));
    const double width =
        draw_text(list, x, y, (TextStyle){26, colour, ALIGN_CENTRE, .max_width = keys.width - 40}, "%s", name);
    if (!*name) draw_text(list, x + 14, y, (TextStyle){.size = 13, .colour = COLOUR_MUTED}, "Your name");
    draw_box(list, rect_centred(x + width / 2 + 4, y, 3, 38), 1,
             colour_fade(COLOUR_WHITE, 0.6 + 0.4 * cos(5 * page->age)));
    keyboard_draw(list, &page->keyboard, keys, colour);

    const Prompt prompts[] = {{screen_key_for(app, SIGNAL_START), "Done"},
                              {screen_key_for(app, SIGNAL_JOIN), "Delete"}};
    draw_box(list, (Rect){0, list->height - 54, list->width, 54}, 0, colour_fade(COLOUR_INK, 0.84));
    screen_draw_footer(list, prompts, COUNT_OF(prompts));
}

static Arrangement arrange(const App *app, const Page *page)
{
    Arrangement arrangement = {.floor_y = keys_area(&app->overlay).y - 96};
    arrangement.figurines[page->player] =
        (Figurine){true, settings_look(&app->settings, page->player), app->overlay.width / 2, 0, ACTION_READY};
    return arrangement;
}

const Screen NAME_SCREEN = {.wants_every_key = true, .draw = draw, .intercept = intercept, .arrange = arrange};
