#include "engine/render/scene_state.h"

#include "engine/render/cameras.h"
#include "engine/render/scene.h"

static const double SEE_THROUGH = 0.4;     /* the opacity of a player who hides the ball */
static const double FADING_RATE = 7;       /* opacity a second */
static const double HARDEST_SHAKE = 0.011; /* radians */

void scene_state_reset(SceneState *state, Angle angle)
{
    effects_reset(&state->effects);
    state->viewing = (Viewing){.angle = angle};
    state->settled = state->camera_is_placed = false;
}

static bool hides_ball(Vec3 eye, const PlayerView *player, const BallView *ball)
{
    if (!ball->visible || ball->carried || ball->seat == NO_SEAT) return false;
    const double to_player = v3_floor_distance(eye, player->position), to_ball = v3_floor_distance(eye, ball->position);
    if (to_ball < to_player + 0.5) return false;
    const Vec3 passing = v3_sub(v3_lerp(eye, ball->position, to_player / to_ball), player->position);
    return v3_length(v3_flat(passing)) < 0.42 && passing.y > 0 && passing.y < 1.8;
}

static void move_cameras(SceneState *state, const Frame *frame, double aspect, double seconds)
{
    Pane goals[MAX_PANES];
    const int count = layout_panes(frame, state->viewing, aspect, goals);
    const bool quick = state->viewing.angle == ANGLE_ORBIT || game_view(frame->game)->cameras->is_quick ||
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
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const PlayerView *player = &frame->seats[seat].player;
        if (!player->visible) continue;
        bool in_the_way = false;
        for (int ball = 0; ball < MAX_BALLS; ball++)
            in_the_way |=
                !state->panes[0].first_person && hides_ball(state->panes[0].camera.eye, player, &frame->balls[ball]);
        const double opacity = in_the_way ? SEE_THROUGH : 1;

        state->opacities[seat] =
            state->settled ? approach(state->opacities[seat], opacity, FADING_RATE * seconds) : opacity;
        const Pose pose = pose_for(player, frame_scene(frame)->players.pose, frame->time);
        state->poses[seat] = state->settled ? pose_ease(&state->poses[seat], pose, seconds) : pose;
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
