#include "app/play/viewer.h"

#include <string.h>

void viewer_cut_to(Viewer *viewer, const Frame *frame)
{
    const Viewing viewing = viewer->scene_state.viewing;
    scene_state_reset(&viewer->scene_state, viewing.angle);
    viewer->scene_state.viewing = viewing;
    viewer->pacer = (Pacer){0};
    viewer->frame = viewer->before = viewer->now = *frame;
    memset(viewer->held_poses, 0, sizeof viewer->held_poses);
}

/* The camera glides from where it was, unless that was another game. */
void viewer_begin(Viewer *viewer, const Frame *frame, Angle angle)
{
    const bool same_venue = viewer->scene_state.settled && viewer->frame.game == frame->game;
    viewer->scene_state.viewing = (Viewing){.angle = angle, .inset = layout_default_inset(frame->game)};
    viewer_cut_to(viewer, frame);
    viewer->scene_state.camera_is_placed = same_venue;
}

double viewer_aspect(const Viewer *viewer)
{
    return viewer->size.height > 0 ? (double)viewer->size.width / viewer->size.height : 1;
}

void viewer_take(Viewer *viewer, const Frame *frame, const Events *events, Audio *audio)
{
    const Camera *camera = &viewer->scene_state.panes[0].camera;
    viewer->before = viewer->now;
    viewer->now = *frame;
    effects_tick(&viewer->scene_state.effects, frame, events);
    director_tick(&viewer->scene_state.director, frame, events);
    audio_play_events(audio, events, frame,
                      (Listener){camera_ear(camera, viewer_aspect(viewer)), camera_right(camera)});
}

void viewer_animate(Viewer *viewer, Size size, double shake, double seconds)
{
    viewer->size = size;
    viewer->frame = frame_blend(&viewer->before, &viewer->now, pacer_share(&viewer->pacer));
    for (int seat = 0; seat < viewer->frame.seat_count; seat++) {
        const HeldPose *held = &viewer->held_poses[seat];
        PlayerView *player = &viewer->frame.seats[seat].player;
        if (viewer->frame.time >= held->until) continue;
        player->action = held->player.action;
        player->phase = held->player.phase;
    }

    SceneState *state = &viewer->scene_state;
    state->director.strength = shake;
    scene_state_advance(state, &viewer->frame, viewer_aspect(viewer), seconds);
    memcpy(viewer->panes, state->panes, sizeof viewer->panes);
    viewer->panes[0].camera = state->direction.camera;
    viewer->pane_count = state->direction.close_up == CUT_NONE ? state->pane_count : 1;
    for (Pane *pane = viewer->panes; pane < viewer->panes + viewer->pane_count; pane++)
        pane->camera = scene_state_shake(state, pane->camera, viewer->frame.time, pane->minor ? 0 : shake);
}

void viewer_next_angle(Viewer *viewer)
{
    viewer->scene_state.viewing.angle = (viewer->scene_state.viewing.angle + 1) % PLAYER_ANGLES;
}

void viewer_next_inset(Viewer *viewer)
{
    viewer->scene_state.viewing.inset =
        (viewer->scene_state.viewing.inset + 1) % (layout_inset_count(viewer->frame.game) + 1);
}

void viewer_turn_orbit(Viewer *viewer, double yaw, double pitch)
{
    if (viewer->scene_state.viewing.angle == ANGLE_ORBIT)
        viewer->scene_state.viewing.orbit = orbit_turned(viewer->scene_state.viewing.orbit, yaw, pitch);
}

void viewer_draw_pane_edges(const Viewer *viewer, DrawList *list)
{
    if (viewer->pane_count <= 1) return;
    const Rect area = viewer->panes[1].area;
    const Rect edge = {area.x * list->width - 2, area.y * list->height - 2, area.width * list->width + 4,
                       area.height * list->height + 4};
    draw_outline(list, edge, 4, 2, HEX(0xd5dbee));
    const int inset = viewer->scene_state.viewing.inset;
    if (!viewer->panes[1].minor || inset == NO_INSET) return;
    const char *name = layout_inset_name(viewer->frame.game, inset);
    const TextStyle style = {9, .colour = COLOUR_WHITE};
    draw_box(list, (Rect){edge.x + 5, edge.y + 5, draw_text_width(list, name, style.size) + 12, 18}, 4,
             colour_fade(COLOUR_INK, 0.75));
    draw_text(list, edge.x + 11, edge.y + 14, style, "%s", name);
}

static Vec3 project(const void *context, Vec3 point)
{
    const Viewer *viewer = context;
    const Pane steady = {viewer->scene_state.direction.camera, .area = viewer->panes[0].area};
    return pane_project(&steady, viewer_aspect(viewer), point);
}

Hud viewer_hud(const Viewer *viewer, Hud hud)
{
    hud.frame = &viewer->frame;
    hud.project = project;
    hud.context = viewer;
    return hud;
}

void viewer_draw_hud(const Viewer *viewer, Hud hud, DrawList *list)
{
    hud = viewer_hud(viewer, hud);
    hud_draw(list, &hud);
}

RenderFrame viewer_render_frame(const Viewer *viewer, VideoSettings video, const DrawList *overlay)
{
    return (RenderFrame){.width = viewer->size.width,
                         .height = viewer->size.height,
                         .video = video,
                         .frame = &viewer->frame,
                         .state = &viewer->scene_state,
                         .panes = viewer->panes,
                         .pane_count = viewer->pane_count,
                         .overlay = overlay};
}
