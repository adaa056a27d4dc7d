#include "app/seating.h"

#include "app/desk.h"
#include "app/open_settings.h"

#include <stdio.h>

DeviceSet seating_devices(const LineUp *line_up, int seat)
{
    if (line_up->seats[seat] != LEVEL_HUMAN) return 0;
    const DeviceSet keys = 1U << seat;
    if (line_up_count(line_up, LEVEL_HUMAN) == 1) return keys | 1U << 0 | 1U << 1 | ALL_PADS;
    int pad = FIRST_PAD;
    for (int earlier = 0; earlier < seat; earlier++)
        pad += line_up->seats[earlier] == LEVEL_HUMAN;
    return keys | 1U << pad;
}

static void write_label(char label[MAX_LABEL], const Devices *devices, int device, Control first, Control last,
                        unsigned stride)
{
    SDL_Scancode keys[CONTROL_COUNT];
    int count = 0;
    for (Control control = first; control <= last && device < FIRST_PAD; control += stride)
        keys[count++] = bindings_key(device, control);
    snprintf(label, MAX_LABEL, "%s",
             count > 0 ? bindings_key_list(keys, count).text : devices_label(devices, device, first));
}

SeatLabels seating_labels(const LineUp *line_up, const Settings *settings, int seat, const Devices *devices)
{
    SeatLabels labels = {.kit = line_up_kit(line_up, settings, seat)};
    const Level level = line_up->seats[seat];
    if (level != LEVEL_HUMAN) {
        const bool has_twin = line_up_count(line_up, level) > 1;
        snprintf(labels.name, sizeof labels.name, "%.16s CPU",
                 has_twin ? theme_kit_name(labels.kit) : phrase_as_title(LEVEL_NAMES[level]).text);
        return labels;
    }

    const int device = devices_latest(devices, seating_devices(line_up, seat));
    snprintf(labels.name, sizeof labels.name, "%s", theme_kit_name(labels.kit));
    write_label(labels.move, devices, device, CONTROL_UP, CONTROL_RIGHT, 1);
    write_label(labels.across, devices, device, CONTROL_LEFT, CONTROL_RIGHT, 2);
    write_label(labels.along, devices, device, CONTROL_UP, CONTROL_DOWN, 2);
    write_label(labels.a, devices, device, CONTROL_A, CONTROL_A, 1);
    write_label(labels.b, devices, device, CONTROL_B, CONTROL_B, 1);
    write_label(labels.c, devices, device, CONTROL_C, CONTROL_C, 1);
    desk_list_controls(line_up->game, devices, device, &labels);
    if (line_up->game == GAME_OPEN) open_settings_list_controls(settings, seat, device >= FIRST_PAD, &labels);
    return labels;
}
