#include "engine/replay/view_track.h"
#include "engine/match/sport.h"

#include <limits.h>
#include <string.h>

/* The channels that frames and events have in every sport. They are the file format: add a field only at the end of its
 * group. */

enum { BALL_CHANNELS = 416, CHANNELS_A_BALL = 32, MARKER_CHANNELS = 928, CHANNELS_A_MARKER = 12 };
enum { OBJECTIVE_CHANNELS = 21, SEAT_SIGNATURE_CHANNELS = 90 };
enum { MAX_VARIANTS = 100 };

static void walk_match(Walk *walk, Frame *frame)
{
    WALK_INT(walk, frame->phase, 0, PHASE_OVER);
    walk_seconds(walk, &frame->phase_seconds);
    walk_seconds(walk, &frame->clock);
    walk_seat_or_none(walk, &frame->turn, frame);
    walk_seat_or_none(walk, &frame->winner, frame);
    walk_seat_or_none(walk, &frame->game_point, frame);
    walk_count(walk, &frame->rally);
    walk_count(walk, &frame->best_rally);
    WALK_INT(walk, frame->target, 0, MAX_GOAL);
    WALK_BOOL(walk, frame->counts_lives);
    WALK_BOOL(walk, frame->ranked);
    WALK_INT(walk, frame->marker_count, 0, MAX_MARKERS);
    walk->next = OBJECTIVE_CHANNELS;
    WALK_ENUM(walk, frame->objective.measure, MEASURE_KINDS);
    for (int star = 0; star < MAX_STARS; star++)
        walk_count(walk, &frame->objective.thresholds[star]);
    WALK_INT(walk, frame->objective.tag, 0, INT_MAX);
    walk_count(walk, &frame->progress);
    WALK_INT(walk, frame->challenge, 0, game_challenge_count(frame->game));
    WALK_ENUM(walk, frame->ball_skin, BALL_SKIN_COUNT);
    WALK_ENUM(walk, frame->twist, TWIST_COUNT);
    WALK_INT(walk, frame->time_limit, 0, MAX_TIME_LIMIT);
    WALK_INT(walk, frame->has_signatures, 0, game_rules(frame->game)->has_athletes);
}

static void walk_player(Walk *walk, PlayerView *player, const Sport *sport)
{
    walk_position(walk, &player->position);
    walk_vec3(walk, &player->velocity, 2 * HUNDREDTH, CHANNEL_MAX_SPEED);
    walk_vec3(walk, &player->facing, HUNDREDTH, 1);
    walk_real(walk, &player->stride, 5 * MILLIMETRE, 0, 100 * CHANNEL_MAX_SECONDS);
    walk_real(walk, &player->phase, 5 * THOUSANDTH, -CHANNEL_MAX_SECONDS, CHANNEL_MAX_SECONDS);
    walk_position(walk, &player->focus);
    walk_share(walk, &player->meter.fill);
    walk_share(walk, &player->meter.sweet_from);
    WALK_BOOL(walk, player->meter.visible);
    walk_kind(walk, &player->action, KINDS(ACTION_READY, ACTION_SULK) | sport->actions);
    WALK_ENUM(walk, player->style, MAX_VARIANTS);
    walk_real(walk, &player->ground, MILLIMETRE, -CHANNEL_MAX_METRES, CHANNEL_MAX_METRES);
    WALK_BOOL(walk, player->visible);
    WALK_INT(walk, player->cut, INT_MIN, INT_MAX);
}

static void walk_seat(Walk *walk, Frame *frame, int number)
{
    SeatView *seat = &frame->seats[number];
    walk_to_seat(walk, number, 0);
    walk_player(walk, &seat->player, game_sport(frame->game));

    walk_to_seat(walk, number, SEAT_CALL_CHANNELS);
    walk_call_kind(walk, &seat->call.kind, frame);
    WALK_ENUM(walk, seat->call.points, MAX_VARIANTS);
    walk_position(walk, &seat->call.position);
    walk_seconds(walk, &seat->call.age);
    WALK_BOOL(walk, seat->human);
    WALK_ENUM(walk, seat->look.kit, KIT_COUNT);
    WALK_ENUM(walk, seat->look.badge, MAX_SEATS);
    WALK_ENUM(walk, seat->look.character, CHARACTER_COUNT);
    WALK_BOOL(walk, seat->on_fire);
    WALK_INT(walk, seat->score, -CHANNEL_MAX_COUNT, frame->counts_lives ? MAX_GOAL : CHANNEL_MAX_COUNT);
    WALK_INT(walk, seat->games, 0, MAX_GOAL);
    walk->next++; /* the sport's */
    walk_count(walk, &seat->tried);
    walk_count(walk, &seat->made);
    walk->next++; /* the sport's */
    walk_count(walk, &seat->streak);
    walk_count(walk, &seat->hits);
    walk_count(walk, &seat->winners);

    walk_to_seat(walk, number, SEAT_SIGNATURE_CHANNELS);
    WALK_INT(walk, seat->signature.stage, 0, frame->has_signatures ? SIGNATURE_ARMED : 0);
    walk_share(walk, &seat->signature.meter);
    walk_count(walk, &seat->signature.ticks);
    WALK_ENUM(walk, seat->look.outfit, OUTFIT_COUNT);
    WALK_ENUM(walk, seat->look.celebration, CELEBRATION_COUNT);
}

static void walk_ball(Walk *walk, BallView *ball, const Frame *frame)
{
    walk_position(walk, &ball->position);
    walk_vec3(walk, &ball->velocity, HUNDREDTH, CHANNEL_MAX_SPEED);
    walk_real(walk, &ball->orientation.w, 2 * THOUSANDTH, -1, 1);
    walk_vec3(walk, &ball->orientation.axis, 2 * THOUSANDTH, 1);
    const bool is_rotation = v3_length(ball->orientation.axis) + fabs(ball->orientation.w) > 0;
    ball->orientation = is_rotation ? quat_normalise(ball->orientation) : QUAT_IDENTITY;
    walk_vec3(walk, &ball->spin, 5 * HUNDREDTH, 100 * CHANNEL_MAX_SPEED);
    walk_share(walk, &ball->size);
    walk_real(walk, &ball->radius, MILLIMETRE / 10, 0, 1);
    WALK_BOOL(walk, ball->visible);
    WALK_BOOL(walk, ball->carried);
    WALK_BOOL(walk, ball->on_fire);
    WALK_BOOL(walk, ball->golden);
    walk_seat_or_none(walk, &ball->seat, frame);
    WALK_ENUM(walk, ball->kit, KIT_COUNT);
    WALK_INT(walk, ball->cut, INT_MIN, INT_MAX);
}

static void walk_marker(Walk *walk, Marker *marker, const Frame *frame)
{
    const KindSet common = KINDS(MARKER_STAND, MARKER_STAND) | KINDS(MARKER_PLINTH, MARKER_PLINTH);
    walk_kind(walk, &marker->kind, common | game_sport(frame->game)->markers);
    WALK_INT(walk, marker->seat, kinds_have(common, marker->kind) ? 0 : NO_SEAT, frame->seat_count - 1);
    walk_position(walk, &marker->position);
    walk_real(walk, &marker->radius, MILLIMETRE, 0, 20);
    walk_share(walk, &marker->remaining);
    WALK_ENUM(walk, marker->variant, MAX_VARIANTS);
}

void walk_frame(Walk *walk, Frame *frame)
{
    walk->next = 0;
    walk_match(walk, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        walk_seat(walk, frame, seat);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        walk->next = BALL_CHANNELS + ball * CHANNELS_A_BALL;
        walk_ball(walk, &frame->balls[ball], frame);
    }
    for (int marker = 0; marker < MAX_MARKERS; marker++) {
        walk->next = MARKER_CHANNELS + marker * CHANNELS_A_MARKER;
        walk_marker(walk, &frame->markers[marker], frame);
    }
    walk->next = SPORT_CHANNELS;
    if (game_sport(frame->game)->walk_frame) game_sport(frame->game)->walk_frame(walk, frame);
}

/* How many values an event's `points` can have. */
static int points_limit(const EventType *type)
{
    for (const EventField *field = type->fields; field < type->fields + MAX_EVENT_FIELDS; field++)
        if (field->source == FROM_POINTS && field->names) return field->name_count;
    return MAX_VARIANTS;
}

void walk_event(Walk *walk, Event *event, const Frame *frame)
{
    static const double MILLIONTH = 1e-6; /* the event log's last digit */
    const Sport *sport = game_sport(frame->game);
    WALK_ENUM(walk, event->kind, MAX_EVENT_KINDS);
    WALK_ENUM(walk, event->surface, MAX_SURFACES);
    walk_call_kind(walk, &event->call, frame);
    const EventType *type = sport_event_type(sport, event->kind);
    walk_require(walk, type && sport_surface_name(sport, event->surface));
    if (!type) return;

    WALK_INT(walk, event->seat, type->has_seat || event_is_hit(event) ? 0 : NO_SEAT, frame->seat_count - 1);
    WALK_INT(walk, event->against, type->has_against ? 0 : NO_SEAT, MAX_SEATS - 1);
    WALK_INT(walk, event->ball, type->has_ball ? 0 : NO_BALL, MAX_BALLS - 1);
    WALK_ENUM(walk, event->points, points_limit(type));
    WALK_ENUM(walk, event->variant, event->kind == EVENT_SIGNATURE ? TRAIT_COUNT : MAX_VARIANTS);
    walk_require(walk, event->kind != EVENT_SIGNATURE || game_rules(frame->game)->has_athletes);
    walk_real(walk, &event->time, MILLIONTH, 0, 2 * CHANNEL_MAX_SECONDS);
    Vec3 *const vectors[] = {&event->position, &event->normal, &event->velocity_in, &event->velocity, &event->spin};
    for (int i = 0; i < COUNT_OF(vectors); i++)
        walk_vec3(walk, vectors[i], MILLIONTH, 100 * CHANNEL_MAX_SPEED);
    walk_real(walk, &event->power, 1.0 / 1024, 0, 1);
    walk_real(walk, &event->chance, 100 * MILLIONTH, 0, 1);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        WALK_INT(walk, event->score[seat], INT32_MIN, INT32_MAX);
}

/* Far above any real value, and low enough that no sum of them overflows. */
static const int64_t LARGEST_VALUE = INT64_C(1) << 48;

enum { GAP_BITS = 2, LONG_GAP = (1 << GAP_BITS) - 1, MOST_CHANNELS = 1 << 20 };

/* Each difference is zigzag coded, with the number of channels skipped before it in the low GAP_BITS. LONG_GAP there
 * means that the rest of that number follows. A 0 ends the list. */
static void write_channels(Wire *wire, const int64_t values[], const int64_t predicted[], int count)
{
    for (int channel = 0, next = 0; channel < count; channel++) {
        if (values[channel] == predicted[channel]) continue;
        const uint64_t gap = (uint64_t)(channel - next);
        wire_unsigned(wire, zigzag_encode(values[channel] - predicted[channel]) << GAP_BITS |
                                (gap < LONG_GAP ? gap : LONG_GAP));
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
        if (channel < (uint64_t)count) values[channel] += zigzag_decode(code >> GAP_BITS);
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
