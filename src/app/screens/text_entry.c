/* A name, an address or a password, typed, pasted, or picked out with a pad or the mouse. Each letter counts as
 * it comes. */
#include "app/screens/screens.h"
#include "engine/ui/keyboard.h"

#include <stdlib.h>

#include <string.h>

static Rect keys_area(const DrawList *list)
{
    return (Rect){list->width / 2 - 330, page_y(list, 720) - 276, 660, 200};
}

static KeyResult key_result_of(Ui *ui, Page *page, Signal signal)
{
    const SignalKind fixed = key_signal(signal.key);
    if (signal.key == KEY_BACKSPACE) return (KeyResult){KEY_RESULT_DELETED, ""};
    if (signal.key != KEY_NONE)
        return (KeyResult){!signal.repeated && (fixed == SIGNAL_ACCEPT || fixed == SIGNAL_ESCAPE) ? KEY_RESULT_DONE
                                                                                                  : KEY_RESULT_NONE,
                           ""};
    if (signal.kind == SIGNAL_JOIN || signal.kind == SIGNAL_START)
        return (KeyResult){signal.kind == SIGNAL_JOIN ? KEY_RESULT_DELETED : KEY_RESULT_DONE, ""};
    return keyboard_navigate(page->state, keys_area(ui->canvas), ui_nav(ui, signal));
}

/* Returns whether the text fitted. */
static bool edit(Ui *ui, const Page *page, bool deletes, const char *typed)
{
    if (page->screen == &NAME_SCREEN) {
        Settings changed = ui->saves->settings;
        if (deletes) text_delete_last(changed.names[page->player].text);
        const bool fits = name_append(&changed.names[page->player], typed);
        save_data_change(ui->saves, &changed);
        return fits;
    }
    const bool is_address = page->screen == &ADDRESS_SCREEN;
    char *text = is_address ? ui->flow->connection.address : ui->flow->connection.password.text;
    if (deletes) text_delete_last(text);
    return text_append(
        text, is_address ? sizeof ui->flow->connection.address : sizeof ui->flow->connection.password.text, typed);
}

/* An address that was copied from a message often comes with spaces or a line's end. */
static bool paste(Ui *ui, const Page *page)
{
    static const char BLANKS[] = " \t\r\n";
    char *copied = devices_read_clipboard(), *text = copied + strspn(copied, BLANKS);
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
    const bool fits = edit(ui, page, false, text);
    free(copied);
    if (!fits) toast_show(ui->toast, "%s", tr("What was copied is too long, or is not one line of text"));
    return fits;
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    const KeyResult result = key_result_of(ui, page, signal);
    if (result.kind == KEY_RESULT_NONE && !*signal.text && !signal.pastes) return true;
    const bool fits = signal.pastes ? paste(ui, page)
                                    : edit(ui, page, result.kind == KEY_RESULT_DELETED,
                                           result.kind == KEY_RESULT_TYPED ? result.typed : signal.text);
    audio_play_menu_sound(ui->audio, !fits                             ? MENU_SOUND_BACK
                                     : result.kind == KEY_RESULT_MOVED ? MENU_SOUND_MOVE
                                                                       : MENU_SOUND_CHANGE);
    if (result.kind == KEY_RESULT_DONE) ui_pop(ui);
    return true;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    const Rect keys = keys_area(list);
    const Colour colour = theme_kit_colour(settings_look(&ui->saves->settings, page->player).kit);
    const bool is_name = page->screen == &NAME_SCREEN, is_address = page->screen == &ADDRESS_SCREEN;
    const char *text = is_name      ? ui->saves->settings.names[page->player].text
                       : is_address ? ui->flow->connection.address
                                    : ui->flow->connection.password.text;
    const double x = list->width / 2, y = keys.y - 36;
    draw_box(list, (Rect){keys.x - 14, keys.y - 76, keys.width + 28, keys.height + 88}, 14,
             colour_fade(COLOUR_INK, 0.9));
    const double width =
        draw_text(list, x, y, (TextStyle){26, colour, ALIGN_CENTRE, .max_width = keys.width - 40}, "%s", text);
    if (!*text)
        draw_text(list, x + 14, y, (TextStyle){.size = 13, .colour = COLOUR_MUTED}, "%s",
                  is_name      ? tr("Your name")
                  : is_address ? tr("Such as 192.168.1.20")
                               : tr("No password"));
    draw_box(list, rect_centred(x + width / 2 + 4, y, 3, 38), 1,
             colour_fade(COLOUR_WHITE, 0.6 + 0.4 * cos(5 * page->age)));
    keyboard_draw(list, page->state, keys, colour);

    const Prompt prompts[] = {{page_key_for(ui, SIGNAL_START), tr("Done")},
                              {page_key_for(ui, SIGNAL_JOIN), tr("Delete")}};
    page_draw_footer_on_bar(list, prompts, COUNT_OF(prompts));
}

static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    MenuSceneLayout layout = {.floor_y = keys_area(ui->canvas).y - 96};
    layout.models[page->player] =
        (Model){true, settings_look(&ui->saves->settings, page->player), ui->canvas->width / 2, 0, ACTION_READY};
    return layout;
}

const Screen NAME_SCREEN = {.takes_every_key = true,
                            .takes_text = true,
                            .state_size = sizeof(Keyboard),
                            .draw = draw,
                            .intercept = intercept,
                            .arrange = arrange};
const Screen ADDRESS_SCREEN = {
    .takes_every_key = true, .takes_text = true, .state_size = sizeof(Keyboard), .draw = draw, .intercept = intercept};
const Screen PASSWORD_SCREEN = {
    .takes_every_key = true, .takes_text = true, .state_size = sizeof(Keyboard), .draw = draw, .intercept = intercept};
