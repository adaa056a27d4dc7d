#include "engine/match/channels.h"
#include "engine/match/sport.h"

enum { SEAT_CHANNELS = 32, CHANNELS_A_SEAT = 96 };

void walk_to_seat(Walk *walk, int seat, int channel)
{
    assert(seat_is_valid(seat) && channel >= 0 && channel < CHANNELS_A_SEAT);
    walk->next = SEAT_CHANNELS + seat * CHANNELS_A_SEAT + channel;
}

void walk_require(Walk *walk, bool condition)
{
    walk->failed |= !condition;
}

static int64_t walk_channel(Walk *walk, double value, double low, double high)
{
    assert(walk->next < FRAME_CHANNELS);
    int64_t *channel = &walk->values[walk->next++];
    if (!walk->loading) *channel = (int64_t)clamp(value, low, high);
    walk_require(walk, (double)*channel >= low && (double)*channel <= high);
    return (int64_t)clamp((double)*channel, low, high);
}

int walk_int(Walk *walk, int value, int low, int high)
{
    return (int)walk_channel(walk, value, low, high);
}

void walk_real(Walk *walk, double *value, double unit, double low, double high)
{
    assert(unit > 0 && low <= high);
    if (walk->smooth) walk->smooth[walk->next] = true;
    *value = unit * (double)walk_channel(walk, round(*value / unit), round(low / unit), round(high / unit));
}

void walk_vec3(Walk *walk, Vec3 *value, double unit, double limit)
{
    walk_real(walk, &value->x, unit, -limit, limit);
    walk_real(walk, &value->y, unit, -limit, limit);
    walk_real(walk, &value->z, unit, -limit, limit);
}

void walk_kind(Walk *walk, int *kind, KindSet allowed)
{
    WALK_ENUM(walk, *kind, MAX_CALL_KINDS);
    walk_require(walk, kinds_have(allowed, *kind));
}

void walk_call_kind(Walk *walk, CallKind *kind, const Frame *frame)
{
    walk_kind(walk, kind, KINDS(CALL_NONE, CALL_NONE) | game_sport(frame->game)->calls);
}

void walk_position(Walk *walk, Vec3 *position)
{
    walk_vec3(walk, position, MILLIMETRE, CHANNEL_MAX_METRES);
}

/* The unit is the format's, and would stay if the length of a tick changed. */
void walk_seconds(Walk *walk, double *seconds)
{
    walk_real(walk, seconds, 1.0 / 120, 0, CHANNEL_MAX_SECONDS);
}

void walk_share(Walk *walk, double *share)
{
    walk_real(walk, share, THOUSANDTH, 0, 1);
}

void walk_count(Walk *walk, int *count)
{
    WALK_INT(walk, *count, 0, CHANNEL_MAX_COUNT);
}

void walk_seat_or_none(Walk *walk, int *seat, const Frame *frame)
{
    WALK_INT(walk, *seat, NO_SEAT, frame->seat_count - 1);
}
