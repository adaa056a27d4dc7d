#include "app/arrivals.h"

#include "app/flow.h"
#include "app/preferences.h"

#include <string.h>

static const char INVITATION[] = "Press a button on it";
static const double PICKING_UP = 0.8; /* seconds that a match waits for a pad that has just come back */

static bool is_playing(const App *app, int player)
{
    const LineUp *line_up = &app->show.play.line_up;
    for (int seat = 0; seat < line_up->seat_count; seat++)
        if (line_up->players[seat] == player && line_up->seats[seat] == LEVEL_HUMAN)
            return !play_is_over(&app->show.play);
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
    pacer_hold(&app->show.viewer.pacer, PICKING_UP);
}

void arrivals_take_pad(App *app, Signal signal)
{
    if (signal.kind == SIGNAL_PAD_LOST) {
        lose_pad(app, signal.device);
    } else if (signal.kind == SIGNAL_PAD_UNKNOWN) {
        complain(&app->complaints,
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

static void join(App *app, int device)
{
    const int player = party_join(&app->party, &app->devices, device);
    preferences_remember(app);
    audio_play_menu_sound(app->audio, MENU_SOUND_ACCEPT);
    app->toast.seconds_left = 0;
    if (flow_is_paused(app))
        toast_show(&app->toast,
                   phrase_format("%s is in from the next match, or a restart", settings_name(&app->settings, player)));
    flow_open_players(app);
    app->lobby.cards[player] = player;
    app->lobby.cheers[player] = app->lobby.seconds;
}

/* The offer does not get in the way: the press still works the menu. */
static bool offer_seat(App *app, Signal signal)
{
    const Screen *screen = flow_top(app)->screen;
    if (party_humans(&app->party) == MAX_SEATS || app->online || screen->wants_every_key || signal.kind == SIGNAL_BACK)
        return false;
    if (screen == &PLAYERS_SCREEN || signal.kind == SIGNAL_JOIN) {
        if (flow_top(app)->age < screen->guard_seconds) return false;
        join(app, signal.device);
        return true;
    }
    const int device = signal.device;
    const Phrase name = seating_device_name(&app->devices, device);
    toast_show(&app->toast, phrase_format("Another player on %s? Press %s to join", name.text,
                                          device >= FIRST_PAD ? devices_part_label(&app->devices, device, PAD_LEFT)
                                                              : devices_label(&app->devices, device, CONTROL_B)));
    return false;
}

bool arrivals_take_press(App *app, Signal signal)
{
    if (!signal.is_button) return false;
    if (signal.device >= FIRST_PAD && strstr(app->toast.phrase.text, INVITATION)) app->toast.seconds_left = 0;
    const bool in_match = flow_is_playing(app), seated = party_holder(&app->party, signal.device) != NO_SEAT;
    const int player = seated ? NO_SEAT : party_recognise(&app->party, &app->devices, signal.device, in_match);
    app->party.begun = true;
    if (player == NO_SEAT) return !seated && !in_match && offer_seat(app, signal);

    preferences_apply(app);
    const bool was_waiting = app->unplugged >> player & 1;
    if (signal.device >= FIRST_PAD && (was_waiting || party_humans(&app->party) > 1)) give_back_pad(app, player);
    return was_waiting;
}
