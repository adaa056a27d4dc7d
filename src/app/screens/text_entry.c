/* A name, a code or address, a password or a relay, typed, pasted, or picked out on the screen. Each letter
 * counts as it comes, but for a relay, which is checked and saved at the end. */
#include "app/screens/screens.h"
#include "engine/platform/text_field.h"
#include "engine/ui/keyboard.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Keyboard keyboard;
    char relay[LONGEST_URL + 1];
    char composing[sizeof(Signal){0}.text]; /* what an input method has not yet entered */
} EntryState;

static const double FIELD_HEIGHT = 56;

/* On a phone the field is at the top, clear of the phone's own keyboard. */
static Rect field_area(const DrawList *list)
{
    const Rect body = page_body(list);
    return list->compact ? (Rect){body.x, body.y, body.width, FIELD_HEIGHT}
                         : (Rect){list->width / 2 - 330, page_y(list, 720) - 340, 660, FIELD_HEIGHT};
}

static Rect keys_area(const DrawList *list)
{
    const Rect field = field_area(list), body = page_body(list);
    const double top = field.y + field.height + PAGE_GAP, bottom = body.y + body.height;
    const double height = list->compact ? min(bottom - top, field.width) : 200;
    return (Rect){field.x, list->compact ? bottom - height : top, field.width, height};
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

/* Adds to the first `kept` bytes of the text. Returns false, and changes nothing, if the result does not fit. */
static bool edit(Ui *ui, const Page *page, size_t kept, const char *added)
{
    const Field field = field_of(ui, page);
    Phrase whole = phrase_format("%.*s", (int)kept, field.text);
    assert(field.size <= sizeof whole.text);
    if (!text_append(whole.text, field.size, added)) return false;
    if (page->screen != &NAME_SCREEN) {
        text_format(field.text, field.size, "%s", whole.text);
        return true;
    }
    Settings changed = ui->saves->settings;
    changed.names[page->player] = (Name){""};
    if (!name_append(&changed.names[page->player], whole.text)) return false;
    save_data_change(ui->saves, &changed);
    return true;
}

/* A code, even within a link or a message, takes the place of all that was there. */
static bool enter(Ui *ui, const Page *page, size_t kept, const char *text)
{
    Invitation invitation;
    if (page->screen == &ADDRESS_SCREEN && invitation_parse(text, &invitation, &(Error){0}))
        return edit(ui, page, 0, invitation_code(&invitation).text);
    return edit(ui, page, kept, text);
}

static void refuse_paste(Ui *ui)
{
    toast_show(ui->toast, "%s", tr("What was copied is too long, or is not one line of text"));
}

/* What was copied from a message often comes with spaces or a line's end. */
static bool paste(Ui *ui, const Page *page)
{
    static const char BLANKS[] = " \t\r\n";
    char *copied = devices_read_clipboard(), *text = copied + strspn(copied, BLANKS);
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
    const bool fits = enter(ui, page, strlen(field_of(ui, page).text), text);
    free(copied);
    if (!fits) refuse_paste(ui);
    return fits;
}

static void follow_text_field(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    const DrawList *list = ui->canvas;
    const Field field = field_of(ui, page);
    const Rect area = field_area(list);
    const TextField shown = {
        .rect = {area.x / list->width, area.y / list->height, area.width / list->width, area.height / list->height},
        .text = field.text,
        .hint = field.hint};
    Phrase edited;
    if (!text_field_show(shown, &edited)) return;
    const bool is_pasted = text_length(edited.text) > text_length(field.text) + 1,
               fits = enter(ui, page, 0, edited.text);
    audio_play_menu_sound(ui->audio, fits ? MENU_SOUND_CHANGE : MENU_SOUND_BACK);
    if (!fits && is_pasted) refuse_paste(ui);
}

/* While an input method is composing, the keys are its own. */
static bool intercept(Ui *ui, Page *page, Signal signal)
{
    EntryState *state = page->state;
    follow_text_field(ui, page, 0); /* or Enter could overtake the last letters */
    if (signal.kind == SIGNAL_COMPOSING) memcpy(state->composing, signal.text, sizeof state->composing);
    if (signal.kind == SIGNAL_COMPOSING || (*state->composing && signal.key != KEY_NONE)) return true;

    const KeyResult result = key_result_of(ui, page, signal);
    if (result.kind == KEY_RESULT_NONE && !*signal.text && !signal.pastes) return true;
    *state->composing = '\0';
    Phrase kept = phrase_format("%s", field_of(ui, page).text);
    if (result.kind == KEY_RESULT_DELETED) text_delete_last(kept.text);
    const bool fits =
        signal.pastes ? paste(ui, page)
                      : edit(ui, page, strlen(kept.text), result.kind == KEY_RESULT_TYPED ? result.typed : signal.text);
    audio_play_menu_sound(ui->audio, !fits                             ? MENU_SOUND_BACK
                                     : result.kind == KEY_RESULT_MOVED ? MENU_SOUND_MOVE
                                                                       : MENU_SOUND_CHANGE);
    if (result.kind == KEY_RESULT_DONE) finish(ui, page);
    return true;
}

static void close_text_field(Page *page)
{
    (void)page;
    text_field_hide();
}

/* What is being composed follows the text, and is underlined. */
static void draw_field(const Ui *ui, const Page *page, DrawList *list, Colour colour)
{
    const Field field = field_of(ui, page);
    const Rect area = field_area(list);
    const char *composing = ((const EntryState *)page->state)->composing;
    const Phrase dots = password_masked(&ui->flow->connection.password);
    const Phrase text = phrase_format("%s%s", page->screen == &PASSWORD_SCREEN ? dots.text : field.text, composing);
    const double x = area.x + area.width / 2, y = area.y + area.height / 2;
    const double width =
        draw_text(list, x, y, (TextStyle){26, colour, ALIGN_CENTRE, .max_width = area.width - 40}, "%s", text.text);
    const double end = x + width / 2, underlined = min(draw_text_width(list, composing, 26), width);
    if (*composing) draw_box(list, (Rect){end - underlined, y + 20, underlined, 2}, 0, COLOUR_WHITE);
    if (!*text.text)
        draw_text(list, x + 14, y, (TextStyle){13, COLOUR_MUTED, .max_width = area.width / 2 - 20, .wraps = true}, "%s",
                  field.hint);
    draw_box(list, rect_centred(end + 4, y, 3, 38), 1, colour_fade(COLOUR_WHITE, 0.6 + 0.4 * cos(5 * page->age)));
}

static void draw_panel(DrawList *list, Rect top, Rect bottom)
{
    const double margin = list->compact ? 0 : 12;
    draw_box(
        list,
        (Rect){top.x - margin, top.y - margin, top.width + 2 * margin, bottom.y + bottom.height - top.y + 2 * margin},
        14, colour_fade(COLOUR_INK, 0.9));
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)menu;
    const Rect field = field_area(list), keys = keys_area(list);
    const Colour colour = theme_kit_colour(settings_look(&ui->saves->settings, page->player).kit);
    draw_panel(list, field, draw_list_is_upright(list) ? field : keys);
    if (draw_list_is_upright(list)) draw_panel(list, keys, keys);
    draw_field(ui, page, list, colour);
    keyboard_draw(list, &((EntryState *)page->state)->keyboard, keys, colour);

    const bool is_typing = !devices_is_pad(ui->devices, devices_latest(ui->devices, ALL_DEVICES));
    const PageButton prompts[] = {{SIGNAL_START, tr("Done"), .key = is_typing ? tr("Enter") : NULL},
                                  {SIGNAL_JOIN, .label = tr("Delete")}};
    if (!page_has_buttons(ui)) page_draw_bar(ui, list, prompts, COUNT_OF(prompts));
}

static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    const DrawList *list = ui->canvas;
    MenuSceneLayout layout = {.floor_y = (list->compact ? keys_area(list) : field_area(list)).y - 32};
    layout.models[page->player] =
        (Model){!list->compact || draw_list_is_upright(list), settings_look(&ui->saves->settings, page->player),
                list->width / 2, 0, ACTION_READY};
    return layout;
}

#define TEXT_ENTRY                                                                               \
    .takes_every_key = true, .takes_text = true, .state_size = sizeof(EntryState), .draw = draw, \
    .intercept = intercept, .animate = follow_text_field, .close = close_text_field

const Screen NAME_SCREEN = {TEXT_ENTRY, .arrange = arrange};
const Screen ADDRESS_SCREEN = {TEXT_ENTRY};
const Screen PASSWORD_SCREEN = {TEXT_ENTRY};
const Screen RELAY_SCREEN = {TEXT_ENTRY, .open = copy_relay};
