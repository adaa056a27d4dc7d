#include "app/input/seating.h"

#include "app/input/legends.h"
#include "sports/interim.h"

DeviceSet seating_devices(const LocalPlayers *local_players, const LineUp *line_up, int seat)
{
    return line_up->seats[seat] == LEVEL_HUMAN ? party_devices(local_players->party, line_up->players[seat]) : 0;
}

Phrase seating_name(const Settings *settings, const LineUp *line_up, int seat)
{
    const Level level = line_up->seats[seat];
    const int player = line_up->players[seat];
    const bool named = line_up_mode(line_up) != MODE_CAVEMAN || *settings->names[player].text;
    if (level == LEVEL_HUMAN && named) return phrase_format("%s", settings_name(settings, player));
    if (line_up_mode(line_up) == MODE_CAVEMAN)
        return phrase_format("%s",
                             caveman_talents((CavemanCharacter)line_up_look(line_up, settings, seat).character)->name);
    const bool has_twin = line_up_count(line_up, level) > 1 || line_up->goal > 0;
    return phrase_format("%s CPU", has_twin ? theme_kit_name(settings_look(settings, player).kit)
                                            : phrase_as_title(level_name(level)).text);
}

static void write_label(char label[MAX_LABEL], const Devices *devices, int device, Control first, Control last,
                        unsigned stride)
{
    SDL_Scancode keys[CONTROL_COUNT];
    int count = 0;
    for (Control control = first; control <= last && device < FIRST_PAD; control += stride)
        keys[count++] = devices->keys[device][control];
    SDL_utf8strlcpy(label, count > 1 ? bindings_key_list(keys, count).text : devices_label(devices, device, first),
                    MAX_LABEL);
}

static void list_controls(const LocalPlayers *local_players, GameId game, int player, SeatLabels *labels)
{
    const Devices *devices = local_players->devices;
    const int device = party_device_in_hand(local_players->party, devices, player);
    labels->taps = settings_whole(local_players->settings, setting_of_player(player, PLAYER_TAPS));
    write_label(labels->move, devices, device, CONTROL_UP, CONTROL_RIGHT, 1);
    write_label(labels->across, devices, device, CONTROL_LEFT, CONTROL_RIGHT, 2);
    write_label(labels->along, devices, device, CONTROL_UP, CONTROL_DOWN, 2);
    write_label(labels->a, devices, device, CONTROL_A, CONTROL_A, 1);
    write_label(labels->b, devices, device, CONTROL_B, CONTROL_B, 1);
    write_label(labels->c, devices, device, CONTROL_C, CONTROL_C, 1);
    write_label(labels->d, devices, device, CONTROL_D, CONTROL_D, 1);
    legends_list(local_players, game, player, device, labels);
}

void seating_list_labels(const LocalPlayers *local_players, const LineUp *line_up, SeatLabels labels[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        labels[seat] = (SeatLabels){.look = line_up_look(line_up, local_players->settings, seat)};
        if (seat >= line_up->seat_count) continue;
        labels[seat].human = line_up->seats[seat] == LEVEL_HUMAN;
        SDL_utf8strlcpy(labels[seat].name, seating_name(local_players->settings, line_up, seat).text, MAX_LABEL);
        if (labels[seat].human) list_controls(local_players, line_up->game, line_up->players[seat], &labels[seat]);
    }
}

Phrase seating_device_name(const Devices *devices, int device)
{
    return device >= FIRST_PAD ? phrase_format("Pad %d", device - FIRST_PAD + 1)
                               : phrase_format("%s", bindings_key_list(devices->keys[device], CONTROL_A).text);
}
