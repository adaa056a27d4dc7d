#include "app/screens/menu_scene.h"

#include "engine/base/tick.h"

/* The eye, with the row at its focus. */
static const Camera IN_THE_ARENA = {{-1.6, 1.3, 0}, 0, .focus = 9},
                    IN_THE_WILDS = {{-2, 3.4, 7.5}, -PI / 2, .focus = 11.5};
static const double FOCAL_LENGTH = 1080; /* units of the page */
static const int CONFETTI_TICKS = TICKS(2.5);

void tableau_reset(Tableau *tableau)
{
    stage_reset(&tableau->stage, ANGLE_SHOWCASE);
    tableau->frame.time = 0;
}

static void stand(Frame *frame, int seat, const Figurine *figurine, const Camera *camera, double middle)
{
    const Vec3 ahead = v3_add_scaled(camera->eye, v3_heading(camera->yaw), camera->focus);
    const Vec3 feet =
        v3_at_height(v3_add_scaled(ahead, camera_right(camera), (figurine->x - middle) * camera->focus / FOCAL_LENGTH),
                     figurine->plinth);
    frame->seats[seat] = (SeatView){
        .look = figurine->look,
        .player = {figurine->present, .position = feet, .ground = feet.y,
                   .facing = v3_unit_or(v3_flat(v3_sub(camera->eye, feet)), V3_X), .action = figurine->action,
                   .phase = frame->time + 0.3 * seat},
    };
    if (figurine->present && figurine->plinth > 0)
        frame_add_marker(frame, (Marker){MARKER_PLINTH, seat, feet, .radius = 0.68});
}

void tableau_advance(Tableau *tableau, const Arrangement *arrangement, const DrawList *page, double seconds)
{
    Frame *frame = &tableau->frame;
    const bool wild = arrangement->in_the_wilds;
    Camera camera = wild ? IN_THE_WILDS : IN_THE_ARENA;
    *frame = (Frame){frame->time,
                     wild ? MODE_CAVEMAN : MODE_SHOOTOUT,
                     wild ? GAME_CAVEMAN : GAME_ARCADE,
                     arrangement->confetti ? PHASE_OVER : PHASE_BREAK,
                     .turn = NO_SEAT,
                     .seat_count = MAX_SEATS};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stand(frame, seat, &arrangement->figurines[seat], &camera, page->width / 2);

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

    camera.pitch = atan(camera.eye.y / camera.focus) + atan((page->height / 2 - arrangement->floor_y) / FOCAL_LENGTH);
    camera.lens = page->height / 2 / FOCAL_LENGTH;
    tableau->pane = (Pane){camera, .area = {0, 0, 1, 1}};
}
