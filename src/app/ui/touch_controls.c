#include "app/ui/touch_controls.h"

#include "engine/hud/parts.h"
#include "engine/platform/labels.h"
#include "engine/render/layout.h"

enum { ROUND_BUTTONS = 4, MAX_BUTTONS = 12 };

/* Sizes are in fingers, which is the page's `tap_size`. Round buttons are placed from the bottom right corner. */
static const struct {
    double x, y, radius;
} ROUND_PLACES[ROUND_BUTTONS] = {{1.4, 1.35, 1.03}, {3.45, 1, 0.85}, {1, 3.4, 0.85}, {2.9, 2.85, 0.85}};
static const double THUMB_ROOM = 4.4, STICK_ROOM = 3.4, NARROWEST_BUTTON = 1.7, WIDEST_BUTTON = 2.5;
static const double STICK_RADIUS = 1.05, NEAR_MISS = 0.3;
static const double ADVICE_SECONDS = 3;              /* in the first match */
static const double GRABBING = 1.5, REMOTE_GAIN = 2; /* a bat that is dragged from further off than that moves faster */

typedef struct {
    Rect rect;
    bool is_round, is_lit;
    int action;
    Phrase sign;
    const char *label; /* translated */
} ScreenButton;

typedef struct {
    int seat; /* NO_SEAT if none is played by touch */
    bool is_dragged;
    const char *stick_labels[2]; /* NULL for a stick that the game does not have */
    Rect sticks[2];              /* where they rest */
    ScreenButton buttons[MAX_BUTTONS];
    int count;
} Layout;

static ScreenButton *add_button(Layout *layout, const DrawList *list, int place, int action, const char *label)
{
    assert(layout->count < MAX_BUTTONS);
    ScreenButton *button = &layout->buttons[layout->count++];
    *button = (ScreenButton){.is_round = place < ROUND_BUTTONS, .action = action, .label = label};
    if (!button->is_round) return button;
    const double finger = list->tap_size, size = 2 * ROUND_PLACES[place].radius * finger;
    button->rect = rect_centred(list->width - ROUND_PLACES[place].x * finger,
                                list->height - ROUND_PLACES[place].y * finger, size, size);
    return button;
}

/* A to D, by what they would do now. A signature's button is there only while it is ready. */
static void add_default_controls(Layout *layout, const Ui *ui, const Frame *frame, const SeatLabels *labels)
{
    const GameHud *hud = game_hud(frame->game);
    ActionLabels actions = hud->actions;
    if (hud->relabel) hud->relabel(frame, layout->seat, &actions);
    const bool is_ready = labels->signature && frame->seats[layout->seat].signature.stage == SIGNATURE_READY;
    const char *const texts[ROUND_BUTTONS] = {actions.a, actions.b, actions.c, actions.d};
    for (int place = 0; place < ROUND_BUTTONS; place++) {
        const DefaultAction action = (DefaultAction)(INPUT_A + place);
        const bool is_lit = action == INPUT_D && is_ready;
        if (!texts[place] && !is_lit) continue;
        ScreenButton *button =
            add_button(layout, ui->canvas, place, (int)action, is_lit ? labels->signature : tr(texts[place]));
        button->sign = device_action_label(&ui->devices->all[TOUCH_SCREEN], action);
        button->is_lit = is_lit;
    }
    layout->is_dragged = hud->is_dragged;
    if (actions.move) layout->stick_labels[0] = tr(actions.move);
}

/* The row is along the bottom between the thumbs, or on an upright phone above them. It grows upward, and keeps
 * off a second view if there is room to. */
static void add_own_controls(Layout *layout, const DrawList *list, const ActionMap *map, const Viewer *viewer)
{
    for (const LegendLine *line = map->pad_legend; line->label; line++) {
        const PadControl control = map->actions[line->actions[0]].pad;
        if (control == PAD_MOVE_UP || control == PAD_LOOK_UP)
            layout->stick_labels[control == PAD_LOOK_UP] = tr(line->label);
    }
    for (const TouchButton *own = map->touch_buttons; own->label; own++)
        add_button(layout, list, layout->count, own->action, tr(own->label))->sign =
            phrase_format("%s", own->sign ? own->sign : "");

    const bool upright = draw_list_is_upright(list);
    const double finger = list->tap_size,
                 thumb = (THUMB_ROOM + (layout->stick_labels[1] ? 2.5 * STICK_RADIUS : 0)) * finger;
    const Rect second = viewer->panes[1].area;
    const double beside = viewer->panes[0].first_person ? (second.x + second.width) * list->width + PAGE_GAP : 0;
    const bool fits_beside = list->width - thumb - beside >= 2 * NARROWEST_BUTTON * finger;
    const double left = upright ? PAGE_GAP : max(STICK_ROOM * finger, fits_beside ? beside : 0),
                 room = list->width - left - (upright ? 0 : thumb);
    const int across =
        clamp_int((int)(room / (NARROWEST_BUTTON * finger)), 1, max_int(layout->count - ROUND_BUTTONS, 1));
    const double pitch = min(room / across, WIDEST_BUTTON * finger);
    for (int i = 0; i < layout->count - ROUND_BUTTONS; i++) {
        const int line = i / across;
        layout->buttons[ROUND_BUTTONS + i].rect =
            (Rect){left + (room - across * pitch) / 2 + i % across * pitch,
                   list->height - (upright ? thumb : 0) - (line + 1) * (finger + PAGE_GAP), pitch - PAGE_GAP, finger};
    }
}

static Layout lay_out(const Ui *ui)
{
    const DrawList *list = ui->canvas;
    const Frame *frame = &ui->flow->live.viewer.now;
    const ActionMap *map = game_view(frame->game)->controls->map;
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&ui->flow->live, labels);
    Layout layout = {.seat = NO_SEAT};
    for (int seat = 0; seat < frame->seat_count; seat++)
        if (labels[seat].on_touch) layout.seat = seat;
    if (layout.seat == NO_SEAT || list->tap_size == 0) return layout;
    if (map->touch_buttons)
        add_own_controls(&layout, list, map, &ui->flow->live.viewer);
    else
        add_default_controls(&layout, ui, frame, &labels[layout.seat]);

    const bool upright = draw_list_is_upright(list);
    const double finger = list->tap_size, size = 2 * STICK_RADIUS * finger,
                 beyond = (THUMB_ROOM + 1.2 * STICK_RADIUS) * finger;
    layout.sticks[0] = rect_centred(1.8 * finger, list->height - 1.7 * finger, size, size);
    layout.sticks[1] = rect_centred(list->width - (upright ? 1.8 * finger : beyond),
                                    list->height - (upright ? beyond : 1.7 * finger), size, size);
    return layout;
}

static bool is_pressed(const Devices *devices, int action)
{
    for (const Finger *finger = devices->touch.fingers; finger < devices->touch.fingers + MAX_FINGERS; finger++)
        if (finger->role == FINGER_PRESSES && finger->action == action) return true;
    return false;
}

/* The court shows through, until it is pressed or lit. */
static void draw_button(DrawList *list, const ScreenButton *button, bool pressed, Colour colour)
{
    const Rect rect = button->rect;
    const double x = rect.x + rect.width / 2, y = rect.y + rect.height / 2,
                 radius = button->is_round ? rect.width / 2 : 8;
    const bool solid = pressed || button->is_lit, has_sign = *button->sign.text;
    TextStyle style = {13,
                       solid ? COLOUR_INK : COLOUR_WHITE,
                       ALIGN_CENTRE,
                       .shadowed = !solid,
                       .max_width = rect.width + (button->is_round ? 8 : -8),
                       .wraps = true};
    draw_box(list, rect, radius,
             solid ? colour_fade(pressed ? COLOUR_WHITE : colour, 0.8) : colour_fade(COLOUR_INK, 0.45));
    draw_outline(list, rect, radius, 2.5, colour_fade(colour, 0.45 + 0.04 * solid));
    draw_target(list, rect, NO_COMMAND, button->action);
    draw_text(list, x, y + (has_sign ? 12 : 0), style, "%s", button->label);
    style.size = 16;
    if (has_sign) draw_text(list, x, y - (button->is_round ? 0.26 * rect.height : 13), style, "%s", button->sign.text);
}

/* At rest it says what it does. A dragged bat needs no stick, and has a ring under the finger. */
static void draw_stick(const Ui *ui, DrawList *list, const Layout *layout, int side, Colour colour)
{
    const FingerRole role = layout->is_dragged ? FINGER_DRAGS_BAT : side ? FINGER_RIGHT_STICK : FINGER_LEFT_STICK;
    const Finger *finger = devices_finger(ui->devices, role);
    const Rect rest = layout->sticks[side];
    const double radius = rest.width / 2;
    if (finger)
        draw_badge(list, BADGE_CIRCLE, finger->x * list->width, finger->y * list->height, 0.5 * radius, 0,
                   colour_fade(colour, 0.7));
    if (layout->is_dragged) return;
    const double x = finger ? finger->from_x * list->width : rest.x + radius,
                 y = finger ? finger->from_y * list->height : rest.y + radius;
    draw_target(list, rest, NO_COMMAND, side);
    draw_badge(list, BADGE_CIRCLE, x, y, radius, 0, colour_fade(COLOUR_INK, 0.3));
    draw_badge(list, BADGE_CIRCLE, x, y, radius, 2.5, colour_fade(COLOUR_WHITE, 0.4));
    if (finger) return;
    draw_badge(list, BADGE_CIRCLE, x, y, 0.5 * radius, 0, colour_fade(COLOUR_WHITE, 0.2));
    draw_text(list, x, y,
              (TextStyle){12, COLOUR_WHITE, ALIGN_CENTRE, .shadowed = true, .max_width = rest.width, .wraps = true},
              "%s", layout->stick_labels[side]);
}

static void draw_advice(DrawList *list)
{
    const Rect box =
        placement_find(list, NULL, rect_centred(list->width / 2, 0.72 * list->height, 0.8 * list->width, 48));
    draw_box(list, box, 8, colour_fade(COLOUR_INK, 0.7));
    draw_text(list, box.x + box.width / 2, box.y + box.height / 2,
              (TextStyle){13, COLOUR_WHITE, ALIGN_CENTRE, .max_width = box.width - 16, .wraps = true}, "%s",
              tr("Turn sideways for a wider view"));
}

void touch_controls_draw(const Ui *ui, DrawList *list)
{
    const Layout layout = lay_out(ui);
    const Viewer *viewer = &ui->flow->live.viewer;
    if (layout.seat == NO_SEAT) return;
    if (viewer->scene_state.panes[0].first_person) hud_draw_blank(list, viewer->now.game);
    if (!ui->devices->all[TOUCH_SCREEN].awake || viewer->now.phase == PHASE_OVER) return;
    const Colour colour = theme_kit_colour(frame_kit(&viewer->now, layout.seat));
    for (const ScreenButton *button = layout.buttons; button < layout.buttons + layout.count; button++)
        draw_button(list, button, is_pressed(ui->devices, button->action),
                    button->is_lit ? SIGNATURE_COLOUR(frame_signature_kind(&viewer->now, layout.seat))
                                   : colour_mix(colour, COLOUR_WHITE, 0.5));
    for (int side = 0; side < 2; side++)
        if (layout.stick_labels[side]) draw_stick(ui, list, &layout, side, colour);
    if (draw_list_is_upright(list) && viewer->now.time < ADVICE_SECONDS && ui->flow->matches_begun == 1)
        draw_advice(list);
}

/* A thumb that is not looked at may miss a round button by a little. */
static const ScreenButton *button_near(const Layout *layout, Nav nav, double slack)
{
    const ScreenButton *nearest = NULL;
    for (const ScreenButton *button = layout->buttons; button < layout->buttons + layout->count; button++) {
        const Rect rect = button->rect;
        const double gap = hypot(nav.x - rect.x - rect.width / 2, nav.y - rect.y - rect.height / 2) - rect.width / 2;
        if (!button->is_round && rect_holds(rect, nav.x, nav.y)) return button;
        if (!button->is_round || gap >= slack) continue;
        nearest = button;
        slack = gap;
    }
    return nearest;
}

/* The bat moves from where it is, so it never jumps, and the finger need not hide it. */
static void grab_bat(const Ui *ui, int seat, Finger *finger)
{
    const Viewer *viewer = &ui->flow->live.viewer;
    Pane panes[MAX_PANES];
    const int count = layout_panes(&viewer->now, viewer->scene_state.viewing, viewer_aspect(viewer), panes);
    const Vec3 seen = pane_project(&panes[layout_pane_of_seat(panes, count, seat)], viewer_aspect(viewer),
                                   viewer->now.seats[seat].bat.position);
    const double distance = hypot((seen.x - finger->x) * ui->canvas->width, (seen.y - finger->y) * ui->canvas->height);
    finger->bat_x = seen.x;
    finger->bat_y = seen.y;
    finger->gain = distance < GRABBING * ui->canvas->tap_size ? 1 : REMOTE_GAIN;
}

Signal touch_controls_take(Ui *ui, Signal signal)
{
    Finger *finger = &ui->devices->touch.fingers[signal.item];
    const Layout layout = lay_out(ui);
    const bool is_new = signal.kind == SIGNAL_TOUCH;
    const ScreenButton *button =
        is_new ? button_near(&layout, ui_nav(ui, signal), NEAR_MISS * ui->canvas->tap_size) : NULL;
    const bool on_right = finger->from_x > 0.5;
    const bool orbits = ui->flow->live.viewer.scene_state.viewing.angle == ANGLE_ORBIT && on_right;
    const FingerRole role = layout.is_dragged && !orbits     ? FINGER_DRAGS_BAT
                            : !layout.stick_labels[on_right] ? FINGER_TURNS_CAMERA
                            : on_right                       ? FINGER_RIGHT_STICK
                                                             : FINGER_LEFT_STICK;
    signal.kind = SIGNAL_NONE;
    finger->role = FINGER_IGNORED;
    if (is_new) signal = ui_target_signal(ui, signal);
    if (signal.kind != SIGNAL_NONE) return signal;
    if (button) {
        finger->role = FINGER_PRESSES;
        finger->action = signal.item = button->action;
        ui->devices->touch.tapped[button->action] = true;
        signal.kind = SIGNAL_ITEM;
    } else if (!devices_finger(ui->devices, role)) {
        finger->role = role;
        if (role == FINGER_DRAGS_BAT) grab_bat(ui, layout.seat, finger);
    }
    return signal;
}
