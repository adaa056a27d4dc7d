#include "app/ui/menu_scene.h"

#include "engine/base/tick.h"

static const double FOCAL_LENGTH = 1080; /* units of the page */
static const int CONFETTI_TICKS = TICKS(2.5);

void menu_scene_reset(MenuScene *scene)
{
    scene_state_reset(&scene->scene_state, ANGLE_SHOWCASE);
    scene->frame.time = 0;
}

static Vec3 place_in_row(const Camera *camera, double right, double up)
{
    const Vec3 ahead = v3_add_scaled(camera->eye, v3_heading(camera->yaw), camera->focus);
    return v3_at_height(v3_add_scaled(ahead, camera_right(camera), right), up);
}

static void bounce_ball(Frame *frame, const Camera *camera, double right)
{
    static const double RADIUS = 0.17, HEIGHT = 1.1, SECONDS = 0.95;
    const double from_top = 2 * fmod(frame->time / SECONDS, 1) - 1;
    frame->balls[0] =
        (BallView){.visible = true,
                   .seat = NO_SEAT,
                   .size = 1,
                   .radius = RADIUS,
                   .position = place_in_row(camera, right, RADIUS + HEIGHT * (1 - square(from_top))),
                   .velocity = {0, -4 * HEIGHT / SECONDS * from_top, 0},
                   .orientation = {.axis = v3_scale(v3(0.6, 0.8, 0), sin(frame->time)), .w = cos(frame->time)}};
}

static void stand(Frame *frame, int seat, const Model *model, const Camera *camera, double right)
{
    const Vec3 feet = place_in_row(camera, right, model->plinth);
    frame->seats[seat] = (SeatView){
        .look = model->look,
        .player = {model->present, .position = feet, .ground = feet.y,
                   .facing = v3_unit_or(v3_flat(v3_sub(camera->eye, feet)), V3_X), .action = model->action,
                   .phase = frame->time + 0.3 * seat},
    };
    if (model->present && model->plinth > 0)
        frame_add_marker(frame, (Marker){MARKER_PLINTH, seat, feet, .radius = 0.68});
}

void menu_scene_animate(MenuScene *scene, const MenuSceneLayout *layout, const DrawList *page, double seconds)
{
    Frame *frame = &scene->frame;
    const Backdrop *backdrop = sport_view(layout->cast ? layout->cast : SPORTS[0])->backdrop;
    Camera camera = {.eye = backdrop->eye, .yaw = backdrop->yaw, .focus = backdrop->distance};
    *frame = (Frame){.time = frame->time,
                     .game = backdrop->game,
                     .phase = layout->confetti ? PHASE_OVER : PHASE_BREAK,
                     .turn = NO_SEAT,
                     .ball_skin = layout->ball_skin,
                     .seat_count = MAX_SEATS};
    const double focal_length = FOCAL_LENGTH * (layout->zoom > 0 ? layout->zoom : 1);
    camera.pitch = atan(camera.eye.y / camera.focus) + atan((page->height / 2 - layout->floor_y) / focal_length);
    camera.lens = page->height / 2 / focal_length;
    const double metres_a_unit =
        (camera.focus * cos(camera.pitch) + (camera.eye.y - 1) * sin(camera.pitch)) / focal_length;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stand(frame, seat, &layout->models[seat], &camera, (layout->models[seat].x - page->width / 2) * metres_a_unit);
    if (layout->ball_x > 0) bounce_ball(frame, &camera, (layout->ball_x - page->width / 2) * metres_a_unit);

    pacer_add(&scene->pacer, seconds);
    while (pacer_take_tick(&scene->pacer)) {
        Events events;
        events.count = 0;
        if (layout->confetti && TICKS(frame->time) % CONFETTI_TICKS == 0)
            events_add(&events, (Event){EVENT_FINISH, .seat = NO_SEAT});
        effects_tick(&scene->scene_state.effects, frame, &events);
        frame->time += TICK_SECONDS;
    }
    scene->scene_state.director.is_posed = true;
    scene_state_advance(&scene->scene_state, frame, page->width / page->height, seconds);

    scene->pane = (Pane){camera, .area = {0, 0, 1, 1}};
}
