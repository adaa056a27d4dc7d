#include "app/input/joining.h"

#include "app/flow.h"
#include "app/storage/preferences.h"

#include <string.h>

static const char INVITATION[] = "Press a button on it";
static const double PICKING_UP = 0.8; /* seconds that a match waits for a pad that has just come back */

static bool is_playing(const App *app, int player)
{
    const LineUp *line_up = &app->live.play.line_up;
    for (int seat = 0; seat < line_up->seat_count; seat++)
        if (line_up->players[seat] == player && line_up->seats[seat] == LEVEL_HUMAN)
            return !play_is_over(&app->live.play);
    return false;
}

static void lose_pad(App *app, int pad)
{
    const int lone = party_humans(&app->party) == 1 ? party_first_human(&app->party) : NO_SEAT;
    const bool in_hand = lone != NO_SEAT && devices_latest(&app->devices, party_devices(&app->party, lone)) == pad;
    const int holder = party_lose_pad(&app->party, pad), player = in_hand ? lone : holder;
    if (player == NO_SEAT) return;
    toast_show(&app->toast, phrase_format("%s's pad was unplugged", settings_name(&app->settings, player)));
    if (!is_playing(app, player)) return;
    const bool by_choice = !flow_is_playing(app) && !app->unplugged;
    flow_pause(app);
    if (!by_choice) app->unplugged |= 1U << player;
}

static void give_back_pad(App *app, int player)
{
    toast_show(&app->toast, phrase_format("%s has a pad", settings_name(&app->settings, player)));
    const bool was_waiting = app->unplugged >> player & 1;
    app->unplugged &= ~(1U << player);
    if (!was_waiting || app->unplugged || flow_top(app)->screen != &PAUSE_SCREEN) return;
    flow_pop(app);
    pacer_hold(&app->live.viewer.pacer, PICKING_UP);
}

void joining_take_pad(App *app, Signal signal)
{
    if (signal.kind == SIGNAL_PAD_LOST) {
        lose_pad(app, signal.device);
    } else if (signal.kind == SIGNAL_PAD_UNKNOWN) {
        warn_player(&app->warnings,
                    "the buttons of '%s' are not known; put its line from SDL_GameControllerDB in "
                    "%s/gamecontrollerdb.txt, and start again",
                    signal.text, app->options->data_folder.text);
    } else {
        const int player = party_find_pad(&app->party, &app->devices, signal.device);
        if (player != NO_SEAT)
            give_back_pad(app, player);
        else
            toast_show(&app->toast, phrase_format("%s is plugged in. %s",
                                                  seating_device_name(&app->devices, signal.device).text, INVITATION));
    }
    preferences_apply(app);
}

/* Enter and Space work the page, so of a set of keys only B joins. */
static bool join(App *app, Signal signal)
{
    const bool asks = signal.device < FIRST_PAD
                          ? signal.kind == SIGNAL_JOIN
                          : signal.kind != SIGNAL_BACK && party_holder(&app->party, signal.device) == NO_SEAT;
    const int player = asks ? party_join(&app->party, &app->devices, signal.device) : NO_SEAT;
    if (player == NO_SEAT) return false;
    preferences_remember(app);
    audio_play_menu_sound(app->audio, MENU_SOUND_ACCEPT);
    app->toast.seconds_left = 0;
    app->lobby.cards[player] = player;
    app->lobby.cheers[player] = app->lobby.seconds;
    return true;
}

bool joining_take_press(App *app, Signal signal)
{
    const Screen *screen = app->depth > 0 ? flow_top(app)->screen : NULL;
    if (!signal.is_button || (screen && screen->wants_every_key)) return false;
    Party *party = &app->party;
    const bool is_pad = signal.device >= FIRST_PAD, lone = party_humans(party) == 1;
    const bool is_free = is_pad && party_holder(party, signal.device) == NO_SEAT;
    if (is_pad && strstr(app->toast.phrase.text, INVITATION)) app->toast.seconds_left = 0;

    const int player = is_free ? party_take_pad(party, &app->devices, signal.device, flow_is_playing(app)) : NO_SEAT;
    const bool was_waiting = player != NO_SEAT && app->unplugged >> player & 1;
    if (player != NO_SEAT) {
        if (was_waiting || !lone) give_back_pad(app, player);
    } else if (screen == &PLAYERS_SCREEN) {
        return join(app, signal);
    } else {
        if (lone && (is_pad || flow_is_in_menu(app))) party_follow_lone_human(party, &app->devices, signal.device);
        if (signal.kind == SIGNAL_JOIN && flow_is_in_menu(app) && !app->online)
            toast_show(&app->toast, phrase_format("Another player can join on the Players page"));
    }
    party_equip(party, &app->settings, &app->devices);
    return was_waiting;
}
