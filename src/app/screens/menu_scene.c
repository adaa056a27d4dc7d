#include "app/screens/menu_scene.h"

#include "engine/base/tick.h"
#include "sports/interim.h"

/* The eye, with the row at its focus. */
static const Camera IN_THE_ARENA = {{-1.6, 1.3, 0}, 0, .focus = 9},
                    IN_THE_CAVEMAN_COURT = {{-2, 3.4, 7.5}, -PI / 2, .focus = 11.5};
static const double FOCAL_LENGTH = 1080; /* units of the page */
static const int CONFETTI_TICKS = TICKS(2.5);

void menu_scene_reset(MenuScene *menu_scene)
{
    scene_state_reset(&menu_scene->stage, ANGLE_SHOWCASE);
    menu_scene->frame.time = 0;
}

static void stand(Frame *frame, int seat, const Model *model, const Camera *camera, double middle)
{
    const Vec3 ahead = v3_add_scaled(camera->eye, v3_heading(camera->yaw), camera->focus);
    const Vec3 feet = v3_at_height(
        v3_add_scaled(ahead, camera_right(camera), (model->x - middle) * camera->focus / FOCAL_LENGTH), model->plinth);
    frame->seats[seat] = (SeatView){
        .look = model->look,
        .player = {model->present, .position = feet, .ground = feet.y,
                   .facing = v3_unit_or(v3_flat(v3_sub(camera->eye, feet)), V3_X), .action = model->action,
                   .phase = frame->time + 0.3 * seat},
    };
    if (model->present && model->plinth > 0)
        frame_add_marker(frame, (Marker){MARKER_PLINTH, seat, feet, .radius = 0.68});
}

void menu_scene_advance(MenuScene *menu_scene, const MenuSceneLayout *menu_scene_layout, const DrawList *page,
                        double seconds)
{
    Frame *frame = &menu_scene->frame;
    const bool wild = menu_scene_layout->in_the_caveman_court;
    Camera camera = wild ? IN_THE_CAVEMAN_COURT : IN_THE_ARENA;
    *frame = (Frame){frame->time,
                     wild ? MODE_CAVEMAN : MODE_SHOOTOUT,
                     wild ? GAME_CAVEMAN : GAME_ARCADE,
                     menu_scene_layout->confetti ? PHASE_OVER : PHASE_BREAK,
                     .turn = NO_SEAT,
                     .seat_count = MAX_SEATS};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stand(frame, seat, &menu_scene_layout->models[seat], &camera, page->width / 2);

    pacer_add(&menu_scene->pacer, seconds);
    while (pacer_take_tick(&menu_scene->pacer)) {
        Events events;
        events.count = 0;
        if (menu_scene_layout->confetti && TICKS(frame->time) % CONFETTI_TICKS == 0)
            events_add(&events, (Event){EVENT_FINISH, .seat = NO_SEAT});
        effects_tick(&menu_scene->stage.effects, frame, &events);
        frame->time += TICK_SECONDS;
    }
    scene_state_advance(&menu_scene->stage, frame, page->width / page->height, seconds);

    camera.pitch =
        atan(camera.eye.y / camera.focus) + atan((page->height / 2 - menu_scene_layout->floor_y) / FOCAL_LENGTH);
    camera.lens = page->height / 2 / FOCAL_LENGTH;
    menu_scene->pane = (Pane){camera, .area = {0, 0, 1, 1}};
}
