#include "app/tableau.h"

#include "base/tick.h"

static const Vec3 EYE = {-1.6, 1.3, 0};
static const double DISTANCE = 9;        /* m to the row */
static const double FOCAL_LENGTH = 1080; /* units of the page */
static const int CONFETTI_TICKS = TICKS(2.5);

void tableau_reset(Tableau *tableau)
{
    stage_reset(&tableau->stage, ANGLE_SHOWCASE);
    tableau->frame.time = 0;
}

double tableau_scale(void)
{
    return FOCAL_LENGTH / DISTANCE;
}

static void stand(Frame *frame, int seat, const Figurine *figurine, double middle)
{
    const Vec3 feet = {EYE.x + DISTANCE, figurine->plinth, (figurine->x - middle) / tableau_scale()};
    frame->seats[seat] = (SeatView){
        .look = figurine->look,
        .player = {figurine->present, .position = feet, .ground = feet.y,
                   .facing = v3_unit_or(v3_flat(v3_sub(EYE, feet)), V3_X), .action = figurine->action,
                   .phase = frame->time + 0.3 * seat},
    };
    if (figurine->present && figurine->plinth > 0)
        frame_add_marker(frame, (Marker){MARKER_PLINTH, seat, feet, .radius = 0.68});
}

void tableau_advance(Tableau *tableau, const Arrangement *arrangement, const DrawList *page, double seconds)
{
    Frame *frame = &tableau->frame;
    *frame =
        (Frame){frame->time,     MODE_SHOOTOUT,          GAME_ARCADE, arrangement->confetti ? PHASE_OVER : PHASE_BREAK,
                .turn = NO_SEAT, .seat_count = MAX_SEATS};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stand(frame, seat, &arrangement->figurines[seat], page->width / 2);

    pacer_add(&tableau->pacer, seconds);
    while (pacer_take_tick(&tableau->pacer)) {
        Events events;
        events.count = 0;
        if (arrangement->confetti && TICKS(frame->time) % CONFETTI_TICKS == 0)
            events_add(&events, (Event){EVENT_FINISH, .seat = NO_SEAT});
        effects_tick(&tableau->stage.effects, frame, &events);
        frame->time += TICK_SECONDS;
    }
    stage_advance(&tableau->stage, frame, page->width / page->height, seconds);

    const double pitch = atan(EYE.y / DISTANCE) + atan((page->height / 2 - arrangement->floor_y) / FOCAL_LENGTH);
    tableau->pane = (Pane){{EYE, 0, pitch, page->height / 2 / FOCAL_LENGTH, .focus = DISTANCE}, .area = {0, 0, 1, 1}};
}
