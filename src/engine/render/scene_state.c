#include "engine/render/scene_state.h"

#include "engine/render/scene.h"

static const double SEE_THROUGH = 0.4;     /* the opacity of a player who hides the ball */
static const double FADING_RATE = 7;       /* opacity a second */
static const double HARDEST_SHAKE = 0.011; /* radians */

void scene_state_reset(SceneState *state, Angle angle)
{
    effects_reset(&state->effects);
    state->director = (Director){.may_cut = state->director.may_cut};
    state->viewing = (Viewing){.angle = angle};
    state->settled = state->camera_is_placed = false;
}

/* Whether a player stands within `width` of the line from the eye to a point beyond them. */
static bool hides(Vec3 eye, const PlayerView *player, Vec3 point, double width)
{
    const double to_player = v3_floor_distance(eye, player->position), to_point = v3_floor_distance(eye, point);
    if (to_point < to_player + 0.5) return false;
    const Vec3 passing = v3_sub(v3_lerp(eye, point, to_player / to_point), player->position);
    return v3_length(v3_flat(passing)) < width && passing.y > 0 && passing.y < 1.8;
}

static double opacity_of(const SceneState *state, const Frame *frame, const PlayerView *player)
{
    const Vec3 eye = state->direction.camera.eye;
    if (state->direction.close_up != CUT_NONE)
        return !hides(eye, player, v3_add(frame->seats[state->director.seat].player.position, V3_UP), 1.5);
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS && !state->panes[0].first_person; ball++)
        if (ball->visible && !ball->carried && ball->seat != NO_SEAT && hides(eye, player, ball->position, 0.42))
            return SEE_THROUGH;
    return 1;
}

static void move_cameras(SceneState *state, const Frame *frame, double aspect, double seconds)
{
    Pane goals[MAX_PANES];
    const int count = layout_panes(frame, state->viewing, aspect, goals);
    const bool replays = state->director.cut == CUT_REPLAY;
    if (replays) goals[0].camera = director_replay_camera(&state->director, frame, aspect);
    const bool quick = replays || state->viewing.angle == ANGLE_ORBIT || game_view(frame->game)->cameras->is_quick ||
                       state->panes[0].first_person;
    for (int i = 0; i < count; i++) {
        /* A far longer or shorter lens is cut to, because the glide would look like a zoom. */
        const bool cuts = goals[i].snaps || fabs(log(goals[i].camera.lens / state->panes[i].camera.lens)) > 1.5;
        if (state->camera_is_placed && i < state->pane_count && !cuts)
            goals[i].camera =
                camera_glide(state->panes[i].camera, goals[i].camera, quick || i > 0 ? 3 * seconds : seconds);
        state->panes[i] = goals[i];
    }
    state->pane_count = count;
}

void scene_state_advance(SceneState *state, const Frame *frame, double aspect, double seconds)
{
    effects_use_scene(&state->effects, frame);
    move_cameras(state, frame, aspect, seconds);
    const Cut before = state->direction.close_up;
    state->direction = director_advance(&state->director, frame, state->viewing.angle, state->panes, state->pane_count,
                                        aspect, seconds);
    const bool cuts = !state->settled || state->direction.close_up != before;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const PlayerView *player = &frame->seats[seat].player;
        if (cuts || !player->visible) state->animators[seat] = (Animator){0};
        if (!player->visible) continue;
        const double opacity = opacity_of(state, frame, player);
        state->opacities[seat] = cuts ? opacity : approach(state->opacities[seat], opacity, FADING_RATE * seconds);
        animator_advance(&state->animators[seat], &state->poses[seat], frame, seat,
                         director_performance(&state->director, state->direction, frame, seat));
    }
    state->settled = state->camera_is_placed = true;
}

Camera scene_state_shake(const SceneState *state, Camera camera, double time, double strength)
{
    const double size = HARDEST_SHAKE * min(camera.lens / 0.36, 1) * strength * square(state->effects.jolt);

    camera.yaw += size * sin(time * 83);
    camera.pitch += size * sin(time * 107 + 1);
    return camera;
}
