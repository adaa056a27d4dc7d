/* The small menu that a right click opens in a game that has one. */
#include "app/screens/screens.h"

static const double ROW_HEIGHT = 34, MARGIN = 16;

typedef struct {
    const Popup *popup;
    Pointer opened_at;
} PopupPage;

void open_popup(Ui *ui, const Popup *popup)
{
    *(PopupPage *)ui_push(ui, &POPUP_SCREEN)->state = (PopupPage){.popup = popup, .opened_at = ui->devices->pointer};
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    static const SettingId SETTINGS[] = {SETTING_TEXTURES, SETTING_SHADOWS, SETTING_REFLECTIONS, SETTING_SOUND};
    const PopupPage *state = page->state;
    for (int i = 0; i < COUNT_OF(SETTINGS) && state->popup->shows_settings; i++)
        setting_row_add(ui, menu, SETTINGS[i]);
    for (int i = 0; i < state->popup->count; i++)
        menu_add_button(menu, FIRST_OWN_ROW + i, tr(state->popup->rows[i].label));

    const DrawList *canvas = ui->canvas;
    menu->width = state->popup->shows_settings ? 350 : 150;
    menu->row_height = ROW_HEIGHT;
    menu->tap_size = 0; /* only a mouse opens it */
    menu->x = clamp(state->opened_at.x * canvas->width, MARGIN, canvas->width - menu->width - 2 * MARGIN);
    menu->y =
        clamp(state->opened_at.y * canvas->height, MARGIN, canvas->height - menu->count * ROW_HEIGHT * 1.2 - MARGIN);
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    const PopupPage *state = page->state;
    if (outcome.kind == OUTCOME_CHOSEN)
        command_queue_add(&ui->flow->live.commands, state->popup->rows[outcome.id - FIRST_OWN_ROW].command);
    setting_row_change_or_leave(ui, page, outcome);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui, (void)page;
    const Rect last = menu_row_rect(menu, menu->count - 1);
    draw_box(list, (Rect){menu->x - 12, menu->y - 10, menu->width + 32, last.y + last.height - menu->y + 20}, 10,
             colour_fade(COLOUR_INK, 0.94));
}

const Screen POPUP_SCREEN = {
    .is_popup = true, .state_size = sizeof(PopupPage), .list_rows = list_rows, .act = act, .draw = draw};
