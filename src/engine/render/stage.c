#include "engine/render/stage.h"

#include "sports/interim.h"

static const double SEE_THROUGH = 0.4, FADING_RATE = 7; /* opacity, and how much of it a second */
static const double HARDEST_SHAKE = 0.011;              /* radians */

void scene_state_reset(SceneState *stage, Angle angle)
{
    effects_reset(&stage->effects);
    stage->viewing = (Viewing){.angle = angle};
    stage->settled = stage->camera_is_placed = false;
}

static bool hides(Vec3 eye, const PlayerView *player, const BallView *ball)
{
    if (!ball->visible || ball->carried || ball->seat == NO_SEAT) return false;
    const double to_player = v3_floor_distance(eye, player->position), to_ball = v3_floor_distance(eye, ball->position);
    if (to_ball < to_player + 0.5) return false;
    const Vec3 passing = v3_sub(v3_lerp(eye, ball->position, to_player / to_ball), player->position);
    return v3_length(v3_flat(passing)) < 0.42 && passing.y > 0 && passing.y < 1.8;
}

static void move_cameras(SceneState *stage, const Frame *frame, double aspect, double seconds)
{
    Pane goals[MAX_PANES];
    const int count = layout_panes(frame, stage->viewing, aspect, goals);
    const bool at_hand =
        stage->viewing.angle == ANGLE_ORBIT || frame->game == GAME_TUNNEL || stage->panes[0].first_person;
    for (int i = 0; i < count; i++) {
        /* Squash's insets ride on the ball and players, and there is no gliding to a far longer lens. */
        const bool cuts = (goals[i].minor && game_mode(frame->game) == MODE_SQUASH) ||
                          fabs(log(goals[i].camera.lens / stage->panes[i].camera.lens)) > 1.5;
        if (stage->camera_is_placed && i < stage->pane_count && !cuts)
            goals[i].camera =
                camera_glide(stage->panes[i].camera, goals[i].camera, at_hand || i > 0 ? 3 * seconds : seconds);
        stage->panes[i] = goals[i];
    }
    stage->pane_count = count;
}

void scene_state_advance(SceneState *stage, const Frame *frame, double aspect, double seconds)
{
    move_cameras(stage, frame, aspect, seconds);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const PlayerView *player = &frame->seats[seat].player;
        if (!player->visible) continue;
        bool in_the_way = false;
        for (int ball = 0; ball < MAX_BALLS; ball++)
            in_the_way |=
                !stage->panes[0].first_person && hides(stage->panes[0].camera.eye, player, &frame->balls[ball]);
        const double opacity = in_the_way ? SEE_THROUGH : 1;

        stage->opacities[seat] =
            stage->settled ? approach(stage->opacities[seat], opacity, FADING_RATE * seconds) : opacity;
        stage->poses[seat] =
            stage->settled ? pose_follow(&stage->poses[seat], player, game_mode(frame->game), frame->time, seconds)
                           : pose_for(player, game_mode(frame->game), frame->time);
    }
    stage->settled = stage->camera_is_placed = true;
}

Camera scene_state_shake(const SceneState *stage, Camera camera, double time, double strength)
{
    const double size = HARDEST_SHAKE * min(camera.lens / 0.36, 1) * strength * square(stage->effects.jolt);

    camera.yaw += size * sin(time * 83);
    camera.pitch += size * sin(time * 107 + 1);
    return camera;
}
