#include "engine/match/event.h"

#include "engine/base/tick.h"

/* clang-format off */
const EventType COMMON_EVENTS[] = {
    {.kind = EVENT_LAUNCH, .name = "launch",
     .fields = {FIELD_BALL, FIELD_POSITION, {.key = "vel", .source = FROM_VELOCITY}}, .is_physical = true},
    {.kind = EVENT_QUEUED, .name = "queued", .fields = {FIELD_BALL}},
    {.kind = EVENT_CONTACT, .name = "contact", .fields = {FIELD_BALL, {.key = "with", .source = FROM_SURFACE},
     FIELD_POSITION, {.key = "vel_in", .source = FROM_VELOCITY_IN}, {.key = "vel", .source = FROM_VELOCITY},
     {.key = "spin", .source = FROM_SPIN}, {.key = "seat", .source = FROM_SEAT_IF_ANY}}, .is_physical = true,
     .has_ball = true},
    {.kind = EVENT_DEAD, .name = "dead", .fields = {FIELD_BALL}},
    {.kind = EVENT_SERVE, .name = "serve", .fields = {FIELD_SEAT}},
    {.kind = EVENT_SHOT, .name = "shot",
     .fields = {FIELD_SEAT, FIELD_BALL, FIELD_POSITION, {.key = "chance", .source = FROM_CHANCE}}, .is_physical = true,
     .is_strike = true, .has_seat = true, .has_ball = true},
    {.kind = EVENT_SIGNATURE, .name = "signature", .fields = {FIELD_SEAT, {.key = "kind", .source = FROM_SIGNATURE}},
     .is_physical = true, .has_seat = true},
    {.kind = EVENT_SIGNATURE_READY, .has_seat = true},
    {.kind = EVENT_PROGRESS, .has_seat = true},
    {.kind = EVENT_COUNTDOWN, .is_physical = true},
    {.kind = EVENT_GO, .is_physical = true},
    {.kind = EVENT_BUZZER},
    {.kind = EVENT_SHOT_MISSED, .has_seat = true},
    {.kind = EVENT_SWING, .is_physical = true},
    {.kind = EVENT_SQUEAK, .is_physical = true},
    {.kind = EVENT_FINISH},
    {0},
};
/* clang-format on */

int event_number(const Event *event, FieldSource source)
{
    switch (source) {
    case FROM_BALL: return event->ball;
    case FROM_SURFACE: return event->surface;
    case FROM_CALL: return event->call;
    case FROM_POINTS: return event->points;
    default: return event->variant;
    }
}

void events_add(Events *events, Event event)
{
    assert(event.kind >= 0 && event.kind < MAX_EVENT_KINDS);
    if (events->count == MAX_EVENTS) return;
    int index = events->count++;
    for (; index > 0 && events->items[index - 1].time > event.time; index--)
        events->items[index] = events->items[index - 1];
    events->items[index] = event;
}

void step_add_event(StepContext step, Event event)
{
    event.time += step.tick * TICK_SECONDS;
    events_add(step.events, event);
}
