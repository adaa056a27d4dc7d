#include "sports/shootout/view/panel.h"

#include "engine/hud/parts.h"

/* Positions are in cells of a grid that fills the panel. */
static const double COLUMNS = 14, ROWS = 6.4, GAP = 0.07;
static const Rect SLIDER = {.x = 0.4, .y = 5.1, .width = 9.4, .height = 1};

typedef struct {
    const char *word, *symbol; /* one or the other; a button with a symbol repeats while it is held */
    double x, y, width, height;
    ShootoutCommand command;
    int value;
} PanelButton;

static const PanelButton BUTTONS[] = {
    {.word = N_("Player"), .x = 0.4, .y = 0.3, .width = 2.3, .height = 1, .command = CMD_CHOOSE, .value = 0},
    {.word = N_("Camera"), .x = 2.7, .y = 0.3, .width = 2.3, .height = 1, .command = CMD_CHOOSE, .value = 1},
    {.word = N_("New Game"), .x = 9, .y = 0.3, .width = 2.8, .height = 1, .command = CMD_NEW_GAME},
    {.word = N_("Quit"), .x = 11.8, .y = 0.3, .width = 1.8, .height = 1, .command = CMD_QUIT},
    {.symbol = "↑", .x = 1.4, .y = 2.1, .width = 1, .height = 1, .command = CMD_FORWARD, .value = 150},
    {.symbol = "↓", .x = 1.4, .y = 3.1, .width = 1, .height = 1, .command = CMD_FORWARD, .value = -150},
    {.symbol = "←", .x = 0.4, .y = 3.1, .width = 1, .height = 1, .command = CMD_RIGHT, .value = -150},
    {.symbol = "→", .x = 2.4, .y = 3.1, .width = 1, .height = 1, .command = CMD_RIGHT, .value = 150},
    {.symbol = "↑", .x = 4.8, .y = 2.1, .width = 1, .height = 1, .command = CMD_TILT_UP, .value = 150},
    {.symbol = "↓", .x = 4.8, .y = 3.1, .width = 1, .height = 1, .command = CMD_TILT_UP, .value = -150},
    {.symbol = "←", .x = 3.8, .y = 3.1, .width = 1, .height = 1, .command = CMD_TURN_RIGHT, .value = -150},
    {.symbol = "→", .x = 5.8, .y = 3.1, .width = 1, .height = 1, .command = CMD_TURN_RIGHT, .value = 150},
    {.symbol = "↑", .x = 11.6, .y = 2.1, .width = 1, .height = 1, .command = CMD_AIM_UP, .value = 50},
    {.symbol = "↓", .x = 11.6, .y = 3.1, .width = 1, .height = 1, .command = CMD_AIM_UP, .value = -50},
    {.symbol = "←", .x = 10.6, .y = 3.1, .width = 1, .height = 1, .command = CMD_AIM_RIGHT, .value = -25},
    {.symbol = "→", .x = 12.6, .y = 3.1, .width = 1, .height = 1, .command = CMD_AIM_RIGHT, .value = 25},
    {.symbol = "+", .x = 7.3, .y = 2.1, .width = 1.2, .height = 1, .command = CMD_ZOOM_IN, .value = 2},
    {.symbol = "−", .x = 7.3, .y = 3.1, .width = 1.2, .height = 1, .command = CMD_ZOOM_IN, .value = -2},
    {.symbol = "↑", .x = 8.8, .y = 2.1, .width = 1.2, .height = 1, .command = CMD_RAISE, .value = 100},
    {.symbol = "↓", .x = 8.8, .y = 3.1, .width = 1.2, .height = 1, .command = CMD_RAISE, .value = -100},
    {.word = N_("Shoot"), .x = 10.6, .y = 4.6, .width = 3, .height = 1.5, .command = CMD_SHOOT},
};

static Rect cells_of(const PanelButton *button)
{
    return (Rect){button->x, button->y, button->width, button->height};
}

/* From 0 to 1 across and down the whole picture. */
static Rect area_of(Rect cells)
{
    const double width = (1 - CLASSIC_ROOF_WIDTH) / COLUMNS, height = (1 - CLASSIC_VIEW_HEIGHT) / ROWS;
    return (Rect){CLASSIC_ROOF_WIDTH + (cells.x + GAP) * width, CLASSIC_VIEW_HEIGHT + (cells.y + GAP) * height,
                  (cells.width - 2 * GAP) * width, (cells.height - 2 * GAP) * height};
}

static Rect on_page(const DrawList *list, Rect cells)
{
    const Rect area = area_of(cells);
    return (Rect){area.x * list->width, area.y * list->height, area.width * list->width, area.height * list->height};
}

int panel_speed_at(double pointer_x)
{
    const Rect slider = area_of(SLIDER);
    return (int)round(1000 * lerp(SLOWEST_SHOT, FASTEST_SHOT, ramp(pointer_x, slider.x, slider.x + slider.width)));
}

PanelPress panel_press_at(double pointer_x, double pointer_y)
{
    for (const PanelButton *button = BUTTONS; button < BUTTONS + COUNT_OF(BUTTONS); button++)
        if (rect_holds(area_of(cells_of(button)), pointer_x, pointer_y))
            return (PanelPress){.command = button->command, .value = button->value, .repeats = !button->word};
    const bool on_slider = rect_holds(area_of(SLIDER), pointer_x, pointer_y);
    return (PanelPress){on_slider ? CMD_SET_SPEED : CMD_NONE, panel_speed_at(pointer_x), on_slider};
}

static void draw_button(DrawList *list, const Frame *frame, const PanelButton *button, bool under_pointer)
{
    const bool lit = button->command == CMD_SHOOT ||
                     (button->command == CMD_CHOOSE && button->value == shootout_frame(frame)->camera_chosen);
    const Rect rect = on_page(list, cells_of(button));
    draw_box(list, rect, 7, colour_mix(lit ? HEX(0xffa53a) : HEX(0x2c3556), COLOUR_WHITE, under_pointer ? 0.22 : 0));
    const bool picks_up = button->command == CMD_SHOOT && frame->phase != PHASE_SERVE;
    draw_text(list, rect.x + rect.width / 2, rect.y + rect.height / 2,
              (TextStyle){button->command == CMD_SHOOT ? 18 : 13, lit ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE,
                          .max_width = rect.width - 4},
              "%s",
              picks_up       ? tr("Pick up")
              : button->word ? tr(button->word)
                             : button->symbol);
}

static void draw_slider(DrawList *list, double speed)
{
    const Rect track = on_page(list, SLIDER);
    const double y = track.y + track.height / 2, filled = track.width * ramp(speed, SLOWEST_SHOT, FASTEST_SHOT);
    draw_box(list, (Rect){track.x, y - 4, track.width, 8}, 4, HEX(0x2c3556));
    draw_box(list, (Rect){track.x, y - 4, filled, 8}, 4, HEX(0xffa53a));
    draw_box(list, rect_centred(track.x + filled, y, 12, 28), 5, COLOUR_WHITE);
    draw_text(list, track.x, on_page(list, (Rect){0, 4.75, 1, 1}).y, (TextStyle){.size = 11, .colour = COLOUR_MUTED},
              tr("Speed  %.2f m/s"), speed);
}

/* Over the buttons that are centred on `column`. `width` is in cells. */
static void draw_caption(DrawList *list, double column, double width, const char *text)
{
    const Rect rect = on_page(list, (Rect){column - GAP, 1.72, width, 1});
    draw_text(list, rect.x, rect.y, (TextStyle){11, COLOUR_MUTED, ALIGN_CENTRE, .max_width = rect.width}, "%s", text);
}

void panel_draw_blank(DrawList *list)
{
    draw_box(list, on_page(list, (Rect){-GAP, -GAP, COLUMNS + 2 * GAP, ROWS + 2 * GAP}), 0, COLOUR_PANEL);
}

static Phrase describe_angles(const ShootoutFrame *view)
{
    return phrase_format("↑ %.1f°  %s %.2f°", view->elevation / DEGREES, view->side < 0 ? "←" : "→",
                         fabs(view->side) / DEGREES);
}

void panel_draw_readings(DrawList *list, const Frame *frame)
{
    const ShootoutFrame *view = shootout_frame(frame);
    const Rect box = placement_find(list, NULL, (Rect){8, 0, 230, 66});
    const TextStyle style = {14, HEX(0xffa53a), .max_width = box.width - 24};
    draw_box(list, box, 8, colour_fade(COLOUR_INK, 0.8));
    draw_text(list, box.x + 12, box.y + 20, style, tr("Speed  %.2f m/s"), view->speed);
    draw_text(list, box.x + 12, box.y + 46, style, "%s", describe_angles(view).text);
}

void panel_draw(DrawList *list, const Frame *frame, double pointer_x, double pointer_y)
{
    const ShootoutFrame *view = shootout_frame(frame);
    draw_caption(list, 1.9, 3, tr_in("to move", "Shift"));
    draw_caption(list, 5.3, 3, tr("Turn"));
    draw_caption(list, 7.9, 1.6, tr("Zoom"));
    draw_caption(list, 9.4, 1.6, tr("Height"));
    draw_caption(list, 12.1, 3.6, describe_angles(view).text);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        draw_button(list, frame, &BUTTONS[i], rect_holds(area_of(cells_of(&BUTTONS[i])), pointer_x, pointer_y));
    draw_slider(list, view->speed);
}
