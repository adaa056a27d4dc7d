#include "engine/replay/channels.h"

#include <string.h>

/* Far above any real value, and low enough that no sum of them overflows. */
static const int64_t LARGEST_VALUE = INT64_C(1) << 48;

enum { GAP_BITS = 2, LONG_GAP = (1 << GAP_BITS) - 1, MOST_CHANNELS = 1 << 20 };

static int64_t walk_channel(Walk *walk, double value, double low, double high)
{
    int64_t *channel = &walk->values[walk->next++];
    if (!walk->loading) *channel = (int64_t)clamp(value, low, high);
    walk->failed |= (double)*channel < low || (double)*channel > high;
    return (int64_t)clamp((double)*channel, low, high);
}

int walk_int(Walk *walk, int value, int low, int high)
{
    return (int)walk_channel(walk, value, low, high);
}

void walk_real(Walk *walk, double *value, double unit, double low, double high)
{
    if (walk->smooth) walk->smooth[walk->next] = true;
    *value = unit * (double)walk_channel(walk, round(*value / unit), round(low / unit), round(high / unit));
}

void walk_vec3(Walk *walk, Vec3 *value, double unit, double limit)
{
    walk_real(walk, &value->x, unit, -limit, limit);
    walk_real(walk, &value->y, unit, -limit, limit);
    walk_real(walk, &value->z, unit, -limit, limit);
}

/* Each difference is folded and shifted up, over the number of channels skipped before it. Three there means that
 * more were, and the rest of the number follows. A 0 ends the list. */
static void write_channels(Wire *wire, const int64_t values[], const int64_t expected[], int count)
{
    for (int channel = 0, next = 0; channel < count; channel++) {
        if (values[channel] == expected[channel]) continue;
        const uint64_t gap = (uint64_t)(channel - next);
        wire_unsigned(wire,
                      wire_fold(values[channel] - expected[channel]) << GAP_BITS | (gap < LONG_GAP ? gap : LONG_GAP));
        if (gap >= LONG_GAP) wire_unsigned(wire, gap - LONG_GAP);
        next = channel + 1;
    }
    wire_unsigned(wire, 0);
}

static void read_channels(Wire *wire, int64_t values[], int count)
{
    uint64_t channel = 0;
    for (uint64_t code; (code = wire_unsigned(wire, 0)) != 0 && !wire->failed; channel++) {
        const uint64_t gap = code & LONG_GAP, more = gap == LONG_GAP ? wire_unsigned(wire, 0) : 0;
        wire_require(wire, more < MOST_CHANNELS);
        channel += gap + more;
        if (channel < (uint64_t)count) values[channel] += wire_unfold(code >> GAP_BITS);
    }
    for (int i = 0; i < count; i++) {
        wire_require(wire, values[i] > -LARGEST_VALUE && values[i] < LARGEST_VALUE);
        if (wire->failed) values[i] = 0;
    }
}

void wire_channels(Wire *wire, int64_t values[], const int64_t expected[], int count)
{
    if (wire->target) {
        write_channels(wire, values, expected, count);
    } else {
        memcpy(values, expected, (size_t)count * sizeof *values);
        read_channels(wire, values, count);
    }
}

void sequence_restart(Sequence *sequence)
{
    memset(sequence->expected, 0, sizeof sequence->expected);
    sequence->has_previous = false;
}

void wire_sequence(Wire *wire, Sequence *sequence)
{
    wire_channels(wire, sequence->values, sequence->expected, FRAME_CHANNELS);
    for (int channel = 0; channel < FRAME_CHANNELS; channel++) {
        const int64_t value = sequence->values[channel];
        const bool moves = sequence->smooth[channel] && sequence->has_previous;
        sequence->expected[channel] = moves ? 2 * value - sequence->previous[channel] : value;
        sequence->previous[channel] = value;
    }
    sequence->has_previous = true;
}
