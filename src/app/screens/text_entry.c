/* A name, a code or address, a password or a relay, typed, pasted, or picked out with a pad or the mouse. Each letter
 * counts as it comes, but for a relay, which is checked and saved at the end. */
#include "app/screens/screens.h"
#include "engine/ui/keyboard.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Keyboard keyboard;
    char relay[LONGEST_URL + 1];
    char composing[sizeof(Signal){0}.text]; /* what an input method has not yet entered */
} EntryState;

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
    return keyboard_navigate(&((EntryState *)page->state)->keyboard, keys_area(ui->canvas), ui_nav(ui, signal));
}

typedef struct {
    char *text;
    size_t size;
    const char *hint;
} Field;

static Field field_of(const Ui *ui, const Page *page)
{
    Flow *flow = ui->flow;
    EntryState *state = page->state;
    if (page->screen == &NAME_SCREEN)
        return (Field){ui->saves->settings.names[page->player].text, sizeof(Name), tr("Your name")};
    if (page->screen == &RELAY_SCREEN) return (Field){state->relay, sizeof state->relay, tr("No relay")};
    if (page->screen == &PASSWORD_SCREEN)
        return (Field){flow->connection.password.text, sizeof(Password), tr("No password")};
    return (Field){flow->connection.address, sizeof flow->connection.address, tr("A code, or an address")};
}

static void copy_relay(Ui *ui, Page *page)
{
    memcpy(((EntryState *)page->state)->relay, ui->saves->settings.relay, sizeof ui->saves->settings.relay);
}

/* The Online page says at once what is wrong with a relay or a code. */
static void finish(Ui *ui, const Page *page)
{
    const char *text = field_of(ui, page).text;
    Error *error = &ui->flow->connection.error;
    Settings changed = ui->saves->settings;
    if (page->screen == &RELAY_SCREEN && settings_parse(&changed, SETTING_RELAY, text, false, error))
        save_data_change(ui->saves, &changed);
    if (page->screen == &ADDRESS_SCREEN && *text)
        destination_parse(text, DEFAULT_PORT, &(Destination){.has_code = false}, error);
    ui_pop(ui);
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
    const Field field = field_of(ui, page);
    if (deletes) text_delete_last(field.text);
    return text_append(field.text, field.size, typed);
}

/* What was copied from a message often comes with spaces or a line's end. A code takes the place of the old one. */
static bool paste(Ui *ui, const Page *page)
{
    static const char BLANKS[] = " \t\r\n";
    char *copied = devices_read_clipboard(), *text = copied + strspn(copied, BLANKS);
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
    Invitation invitation;
    const bool is_code = page->screen == &ADDRESS_SCREEN && invitation_parse(text, &invitation, &(Error){0});
    if (is_code) *ui->flow->connection.address = '\0';
    const bool fits = edit(ui, page, false, is_code ? invitation_code(&invitation).text : text);
    free(copied);
    if (!fits) toast_show(ui->toast, "%s", tr("What was copied is too long, or is not one line of text"));
    return fits;
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    EntryState *state = page->state;
    if (signal.kind == SIGNAL_COMPOSING) {
        memcpy(state->composing, signal.text, sizeof state->composing);
        return true;
    }
    const KeyResult result = key_result_of(ui, page, signal);
    if (result.kind == KEY_RESULT_NONE && !*signal.text && !signal.pastes) return true;
    const bool fits = signal.pastes ? paste(ui, page)
                                    : edit(ui, page, result.kind == KEY_RESULT_DELETED,
                                           result.kind == KEY_RESULT_TYPED ? result.typed : signal.text);
    audio_play_menu_sound(ui->audio, !fits                             ? MENU_SOUND_BACK
                                     : result.kind == KEY_RESULT_MOVED ? MENU_SOUND_MOVE
                                                                       : MENU_SOUND_CHANGE);
    if (result.kind == KEY_RESULT_DONE) finish(ui, page);
    return true;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    const Rect keys = keys_area(list);
    const Colour colour = theme_kit_colour(settings_look(&ui->saves->settings, page->player).kit);
    const Field field = field_of(ui, page);
    const Phrase dots = password_masked(&ui->flow->connection.password);
    const char *text = page->screen == &PASSWORD_SCREEN ? dots.text : field.text;
    const double x = list->width / 2, y = keys.y - 36;
    draw_box(list, (Rect){keys.x - 14, keys.y - 76, keys.width + 28, keys.height + 88}, 14,
             colour_fade(COLOUR_INK, 0.9));
    const double width =
        draw_text(list, x, y, (TextStyle){26, colour, ALIGN_CENTRE, .max_width = keys.width - 40}, "%s", text);
    if (!*text) draw_text(list, x + 14, y, (TextStyle){.size = 13, .colour = COLOUR_MUTED}, "%s", field.hint);
    draw_box(list, rect_centred(x + width / 2 + 4, y, 3, 38), 1,
             colour_fade(COLOUR_WHITE, 0.6 + 0.4 * cos(5 * page->age)));
    keyboard_draw(list, &((EntryState *)page->state)->keyboard, keys, colour);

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

#define TEXT_ENTRY \
    .takes_every_key = true, .takes_text = true, .state_size = sizeof(EntryState), .draw = draw, .intercept = intercept

const Screen NAME_SCREEN = {TEXT_ENTRY, .arrange = arrange};
const Screen ADDRESS_SCREEN = {TEXT_ENTRY};
const Screen PASSWORD_SCREEN = {TEXT_ENTRY};
const Screen RELAY_SCREEN = {TEXT_ENTRY, .open = copy_relay};
