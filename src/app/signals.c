#include "app/signals.h"

#include "app/screens/screens.h"
#include "app/ui/touch_controls.h"
#include "engine/platform/labels.h"

static const double STICK_TURNING = 2; /* of the orbit camera, in rad/s */
static const double PICKING_UP = 0.8;  /* seconds that a match waits for a pad that has just come back */

static bool is_playing(const Play *play, int player)
{
    for (int seat = 0; seat < play->line_up.seat_count; seat++)
        if (play->line_up.players[seat] == player && play->line_up.seats[seat] == LEVEL_HUMAN)
            return !play_is_over(play);
    return false;
}

static void lose_pad(Flow *flow, int pad)
{
    const int lone = party_humans(&flow->party) == 1 ? party_first_human(&flow->party) : NO_SEAT;
    const bool in_hand =
        lone != NO_SEAT && devices_latest(flow->devices, party_devices(&flow->party, flow->devices, lone)) == pad;
    const int holder = party_lose_pad(&flow->party, pad), player = in_hand ? lone : holder;
    if (player == NO_SEAT) return;
    toast_show(flow->toast, tr("%s's pad was unplugged"), settings_name(&flow->saves->settings, player));
    if (!is_playing(&flow->live.play, player)) return;
    const bool paused_by_choice = flow->state != STATE_PLAYING && !flow->unplugged;
    flow_pause(flow);
    if (!paused_by_choice) flow->unplugged |= 1U << player;
}

static void give_back_pad(Ui *ui, int player)
{
    Flow *flow = ui->flow;
    toast_show(ui->toast, tr("%s has a pad"), settings_name(&ui->saves->settings, player));
    const bool was_waiting = flow->unplugged >> player & 1;
    flow->unplugged &= ~(1U << player);
    if (!was_waiting || flow->unplugged || !ui_screen(ui)->is_pause) return;
    ui_pop(ui);
    pacer_hold(&flow->live.viewer.pacer, PICKING_UP);
}

static void add_pad(Ui *ui, int pad)
{
    const int player = party_find_pad(&ui->flow->party, ui->devices, pad);
    if (player != NO_SEAT) {
        give_back_pad(ui, player);
        return;
    }
    toast_show(ui->toast, tr("%s is plugged in. Press a button on it"), device_label(&ui->devices->all[pad]).text);
    ui->toast->until_pad_press = true;
}

/* A press on a free pad gives it to a human who needs one. Returns whether the match was waiting for that. */
static bool hand_out_device(Ui *ui, Signal signal)
{
    Flow *flow = ui->flow;
    Party *party = &flow->party;
    const bool is_pad = devices_is_pad(ui->devices, signal.device), lone = party_humans(party) == 1;
    if (is_pad && ui->toast->until_pad_press) ui->toast->seconds_left = 0;

    const bool is_free = is_pad && party_holder(party, signal.device) == NO_SEAT;
    const int player =
        is_free ? party_take_pad(party, ui->devices, signal.device, flow->state == STATE_PLAYING) : NO_SEAT;
    const bool was_waiting = player != NO_SEAT && flow->unplugged >> player & 1;
    if (player != NO_SEAT) {
        if (was_waiting || !lone) give_back_pad(ui, player);
    } else if (!ui_screen(ui)->takes_joins) {
        if (lone && (is_pad || flow_is_in_menus(flow))) party_follow_lone_human(party, ui->devices, signal.device);
        if (signal.kind == SIGNAL_JOIN && flow_is_in_menus(flow) && !flow->online)
            toast_show(ui->toast, "%s", tr("Another player can join on the Players page"));
    }
    party_apply_bindings(party, &ui->saves->settings, ui->devices);
    return was_waiting;
}

static void start_new_game(Ui *ui)
{
    flow_start_match(ui->flow);
}

static void quit_game(Ui *ui)
{
    flow_open_menu(ui->flow, MENU_AT_TITLE);
}

/* Online it only pauses, because that page says what leaving does to the others. */
static void ask_to_give_up(Ui *ui, Request request)
{
    static const Question NEW_GAME = {.heading = N_("Start a new game?"),
                                      .loss = N_("This game will be given up."),
                                      .yes = N_("New game"),
                                      .proceed = start_new_game};
    static const Question QUIT = {.heading = N_("Quit this game?"),
                                  .loss = N_("This game will be given up."),
                                  .yes = N_("Quit"),
                                  .proceed = quit_game};
    flow_pause(ui->flow);
    if (flow_is_online(ui->flow)) return;
    ui_clear(ui);
    open_question(ui, request == REQUEST_QUIT ? &QUIT : &NEW_GAME);
}

/* Returns whether the signal stood for one. */
static bool take_command(Ui *ui, Signal signal)
{
    LiveMatch *live = &ui->flow->live;
    Viewing *viewing = &live->viewer.scene_state.viewing;
    const Command command = command_queue_translate(&live->commands, &live->play.now, live->players, signal);
    if (command.request == REQUEST_ORBIT_CAMERA)
        viewing->angle = viewing->angle == ANGLE_ORBIT ? ANGLE_MAIN : ANGLE_ORBIT;
    else if (command.request != REQUEST_NONE)
        ask_to_give_up(ui, command.request);
    else if (command.id != 0)
        command_queue_add(&live->commands, command);
    return command.id != 0 || command.request != REQUEST_NONE;
}

static void signal_match(Ui *ui, Signal signal)
{
    const Play *play = &ui->flow->live.play;
    const GameControls *controls = game_view(play->line_up.game)->controls;
    const Pointer pointer = ui->devices->pointer;
    if (signal.kind == SIGNAL_TOUCH || signal.kind == SIGNAL_SCROLL || signal.kind == SIGNAL_SLIDE)
        signal = touch_controls_take(ui, signal);
    if (signal.kind == SIGNAL_CLICK) signal = ui_target_signal(ui, signal);
    if (signal.kind == SIGNAL_CLICK && (signal.device == TOUCH_SCREEN || draw_list_is_upright(ui->canvas)))
        return; /* no game's panel is shown then */
    if ((!play_is_over(play) && take_command(ui, signal)) || ui_work_camera(ui, signal)) return;
    if (signal.kind == SIGNAL_ESCAPE || signal.kind == SIGNAL_START) flow_pause(ui->flow);
    if (signal.kind != SIGNAL_RIGHT_CLICK || !controls->right_click || play_is_over(play)) return;
    const Popup *popup = controls->right_click(pointer.x, pointer.y);
    if (popup) open_popup(ui, popup);
}

static void take_press(Ui *ui, Signal signal)
{
    /* Working the menus with the arrows says nothing of which keys a lone human will play on, so hints show their own.
     * A phone's keyboard sends keys too. */
    const Party *party = &ui->flow->party;
    if (signal.key != KEY_NONE && flow_is_in_menus(ui->flow) && party_humans(party) == 1 && !ui_screen(ui)->takes_text)
        devices_mark_used(ui->devices, party_first_human(party));

    const bool page_takes_it = ui->depth > 0 && ui_top(ui)->takes_every_key;
    if ((signal.is_button || signal.kind == SIGNAL_TOUCH) && !page_takes_it && hand_out_device(ui, signal)) return;
    (ui->depth > 0 ? ui_signal : signal_match)(ui, signal);
}

void signals_route(Ui *ui, Signal signal)
{
    Flow *flow = ui->flow;
    switch (signal.kind) {
    case SIGNAL_PAD_ADDED: add_pad(ui, signal.device); break;
    case SIGNAL_PAD_LOST: lose_pad(flow, signal.device); break;
    case SIGNAL_PAD_UNKNOWN:
        warn_player(&ui->saves->warnings,
                    "the buttons of '%s' are not known; put its line from SDL_GameControllerDB in "
                    "%s/gamecontrollerdb.txt, and start again",
                    signal.text, ui->saves->folder);
        break;
    case SIGNAL_FOCUS_LOST:
        if (line_up_count(&flow->live.play.line_up, LEVEL_HUMAN) > 0 && !flow_is_online(flow)) flow_pause(flow);
        break;
    default: take_press(ui, signal); break;
    }
    screens_follow_flow(ui);
}

void signals_turn_camera(Ui *ui, double seconds)
{
    const GameControls *controls = game_view(ui->flow->live.play.line_up.game)->controls;
    bool is_free = ui->depth == 0;
    for (int action = 0; action < controls->map->count; action++)
        is_free &= controls->map->actions[action].pad != PAD_LOOK_UP;
    if (!is_free && !ui_screen(ui)->viewer) return;
    const double right = devices_read_pads(ui->devices, ALL_DEVICES, PAD_LOOK_RIGHT) -
                         devices_read_pads(ui->devices, ALL_DEVICES, PAD_LOOK_LEFT);
    const double down = devices_read_pads(ui->devices, ALL_DEVICES, PAD_LOOK_DOWN) -
                        devices_read_pads(ui->devices, ALL_DEVICES, PAD_LOOK_UP);
    viewer_turn_orbit(ui_viewer(ui), right * STICK_TURNING * seconds, down * STICK_TURNING * seconds);
}
