#include "sports/shootout/view/panel.h"

#include "sports/interim.h"

/* Places are on a grid that fills the panel. */
static const double COLUMNS = 14, ROWS = 6.4, GAP = 0.07;
static const Rect SLIDER = {0.4, 5.1, 9.4, 1};

typedef struct {
    const char *label;
    Rect cells;
    PanelPress press;
} PanelButton;

/* Four arrows, of which up and down give one order, and left and right another. */
#define ARROWS(x, up, up_step, right, right_step)                                                          \
    {"↑", {(x) + 1, 2.1, 1, 1}, {up, up_step, true}}, {"↓", {(x) + 1, 3.1, 1, 1}, {up, -(up_step), true}}, \
        {"←", {x, 3.1, 1, 1}, {right, -(right_step), true}},                                               \
    {                                                                                                      \
        "→", {(x) + 2, 3.1, 1, 1},                                                                         \
        {                                                                                                  \
            right, right_step, true                                                                        \
        }                                                                                                  \
    }

static const PanelButton BUTTONS[] = {
    {"Player", {0.4, 0.3, 2.3, 1}, {ORDER_CHOOSE, 0, false}},
    {"Camera", {2.7, 0.3, 2.3, 1}, {ORDER_CHOOSE, 1, false}},
    {"New Game", {9, 0.3, 2.8, 1}, {ORDER_NEW_GAME, 0, false}},
    {"Quit", {11.8, 0.3, 1.8, 1}, {ORDER_QUIT, 0, false}},
    ARROWS(0.4, ORDER_FORWARD, 150, ORDER_RIGHT, 150),
    ARROWS(3.8, ORDER_TILT_UP, 150, ORDER_TURN_RIGHT, 150),
    {"+", {7.3, 2.1, 1.2, 1}, {ORDER_ZOOM_IN, 2, true}},
    {"−", {7.3, 3.1, 1.2, 1}, {ORDER_ZOOM_IN, -2, true}},
    {"↑", {8.8, 2.1, 1.2, 1}, {ORDER_RAISE, 100, true}},
    {"↓", {8.8, 3.1, 1.2, 1}, {ORDER_RAISE, -100, true}},
    ARROWS(10.6, ORDER_AIM_UP, 50, ORDER_AIM_RIGHT, 25),
    {"Shoot", {10.6, 4.6, 3, 1.5}, {ORDER_SHOOT, 0, false}},
};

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
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (rect_holds(area_of(BUTTONS[i].cells), pointer_x, pointer_y)) return BUTTONS[i].press;
    const bool on_slider = rect_holds(area_of(SLIDER), pointer_x, pointer_y);
    return (PanelPress){on_slider ? ORDER_SET_SPEED : ORDER_NONE, panel_speed_at(pointer_x), on_slider};
}

static void draw_button(DrawList *list, const Frame *frame, const PanelButton *button, bool under_pointer)
{
    const PanelPress press = button->press;
    const bool lit = press.order == ORDER_SHOOT ||
                     (press.order == ORDER_CHOOSE && press.value == shootout_frame(frame)->camera_chosen);
    const Rect rect = on_page(list, button->cells);
    draw_box(list, rect, 7, colour_mix(lit ? HEX(0xffa53a) : HEX(0x2c3556), COLOUR_WHITE, under_pointer ? 0.22 : 0));
    const bool picks_up = press.order == ORDER_SHOOT && frame->phase != PHASE_SERVE;
    draw_text(list, rect.x + rect.width / 2, rect.y + rect.height / 2,
              (TextStyle){press.order == ORDER_SHOOT ? 18 : 13, lit ? COLOUR_INK : COLOUR_WHITE, .align = ALIGN_CENTRE},
              "%s", picks_up ? "Pick up" : button->label);
}

static void draw_slider(DrawList *list, double speed)
{
    const Rect track = on_page(list, SLIDER);
    const double y = track.y + track.height / 2, filled = track.width * ramp(speed, SLOWEST_SHOT, FASTEST_SHOT);
    draw_box(list, (Rect){track.x, y - 4, track.width, 8}, 4, HEX(0x2c3556));
    draw_box(list, (Rect){track.x, y - 4, filled, 8}, 4, HEX(0xffa53a));
    draw_box(list, rect_centred(track.x + filled, y, 12, 28), 5, COLOUR_WHITE);
    draw_text(list, track.x, on_page(list, (Rect){0, 4.75, 1, 1}).y, (TextStyle){.size = 11, .colour = COLOUR_MUTED},
              "Speed  %.2f m/s", speed);
}

static Vec3 caption_at(const DrawList *list, double column)
{
    const Rect rect = on_page(list, (Rect){column - GAP, 1.72, 1, 1});
    return v3(rect.x, rect.y, 0);
}

void panel_draw_blank(DrawList *list)
{
    draw_box(list, on_page(list, (Rect){-GAP, -GAP, COLUMNS + 2 * GAP, ROWS + 2 * GAP}), 0, COLOUR_PANEL);
}

void panel_draw(DrawList *list, const Frame *frame, double pointer_x, double pointer_y)
{
    static const struct {
        const char *text;
        double column;
    } CAPTIONS[] = {{"Shift", 1.9}, {"Turn", 5.3}, {"Zoom", 7.9}, {"Height", 9.4}};
    const ShootoutFrame *view = shootout_frame(frame);
    const TextStyle style = {11, COLOUR_MUTED, .align = ALIGN_CENTRE};
    const TextStyle angles = {11, COLOUR_MUTED, ALIGN_CENTRE, .max_width = on_page(list, (Rect){0, 0, 3.6, 1}).width};
    panel_draw_blank(list);
    for (int i = 0; i < COUNT_OF(CAPTIONS); i++)
        draw_text(list, caption_at(list, CAPTIONS[i].column).x, caption_at(list, 0).y, style, "%s", CAPTIONS[i].text);
    draw_text(list, caption_at(list, 12.1).x, caption_at(list, 0).y, angles, "↑ %.1f°  %s %.2f°",
              view->elevation / DEGREES, view->side < 0 ? "←" : "→", fabs(view->side) / DEGREES);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        draw_button(list, frame, &BUTTONS[i], rect_holds(area_of(BUTTONS[i].cells), pointer_x, pointer_y));
    draw_slider(list, view->speed);
}
