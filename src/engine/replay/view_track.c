#include "engine/replay/view_track.h"

#include <string.h>

/* Far above any real value, and low enough that no sum of them overflows. */
static const int64_t LARGEST_VALUE = INT64_C(1) << 48;

enum { GAP_BITS = 2, LONG_GAP = (1 << GAP_BITS) - 1, MOST_CHANNELS = 1 << 20 };

/* Each difference is zigzag coded and shifted up, over the number of channels skipped before it. Three there means that
 * more were, and the rest of the number follows. A 0 ends the list. */
static void write_channels(Wire *wire, const int64_t values[], const int64_t predicted[], int count)
{
    for (int channel = 0, next = 0; channel < count; channel++) {
        if (values[channel] == predicted[channel]) continue;
        const uint64_t gap = (uint64_t)(channel - next);
        wire_unsigned(wire,
                      wire_fold(values[channel] - predicted[channel]) << GAP_BITS | (gap < LONG_GAP ? gap : LONG_GAP));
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

void wire_channels(Wire *wire, int64_t values[], const int64_t predicted[], int count)
{
    if (wire->target) {
        write_channels(wire, values, predicted, count);
    } else {
        memcpy(values, predicted, (size_t)count * sizeof *values);
        read_channels(wire, values, count);
    }
}

void frame_coder_restart(FrameCoder *coder)
{
    memset(coder->predicted, 0, sizeof coder->predicted);
    coder->has_previous = false;
}

static void wire_values(Wire *wire, FrameCoder *coder)
{
    wire_channels(wire, coder->values, coder->predicted, FRAME_CHANNELS);
    for (int channel = 0; channel < FRAME_CHANNELS; channel++) {
        const int64_t value = coder->values[channel];
        const bool moves = coder->smooth[channel] && coder->has_previous;
        coder->predicted[channel] = moves ? 2 * value - coder->previous[channel] : value;
        coder->previous[channel] = value;
    }
    coder->has_previous = true;
}

void wire_frame(Wire *wire, FrameCoder *coder, Frame *frame)
{
    Walk walk = {.values = coder->values, .smooth = coder->smooth, .loading = wire->source};
    if (walk.loading) wire_values(wire, coder);
    walk_frame(&walk, frame);
    if (!walk.loading) wire_values(wire, coder);
    wire_require(wire, !walk.failed);
}

void wire_event(Wire *wire, Event *event, const Frame *frame)
{
    static const int64_t ZEROS[EVENT_CHANNELS];
    int64_t values[EVENT_CHANNELS] = {0};
    Walk walk = {.values = values, .loading = wire->source};
    if (walk.loading) wire_channels(wire, values, ZEROS, EVENT_CHANNELS);
    walk_event(&walk, event, frame);
    if (!walk.loading) wire_channels(wire, values, ZEROS, EVENT_CHANNELS);
    wire_require(wire, !walk.failed);
}
