/* The squash players: athletes with a racket, and their strokes. */
#include "sports/squash/view/scene.h"

static const double RACKET_HALF_WIDTH = 0.125, RACKET_HALF_LENGTH = 0.18;

/* `turn` runs from 1 with the racket back, through 0 on the ball, to -1 at the end of the follow-through. */
static void swing_racket(Pose *pose, Vec3 ball, double turn, double commitment)
{
    const Vec3 toward = v3_unit_or(v3_flat(ball), pose_right(pose));
    const double distance = v3_length(v3_flat(ball)), away = fabs(turn);
    const double lunge = clamp(distance - 0.85, 0, 0.55) * (1 - 0.7 * away) * commitment;
    const double crouch = (0.22 * ramp(ball.y, 0.9, 0.1) + 0.25 * lunge) * commitment;
    pose->hips = v3_add_scaled(pose->hips, toward, lunge * 0.7);
    pose->neck = v3_add_scaled(pose->neck, toward, lunge * 0.7);
    pose->feet[0] = v3_add_scaled(pose->feet[0], toward, lunge * 1.4);
    pose_bend(pose, crouch, v3_scale(toward, lunge + crouch));

    /* The racket goes round the body, and is travelling toward the front wall as it meets the ball. */
    const double sense = sign_of(toward.x), heading = atan2(toward.z, toward.x) + sense * turn * 1.5;
    const Vec3 outward = v3_heading(heading);
    const Vec3 face = v3_at_height(v3_scale(outward, lerp(distance, 0.7, away)), lerp(ball.y, 1.6, square(away)));
    const Vec3 elbow = v3_add(v3_scale(outward, -0.15), v3_at_height(pose->neck, pose->neck.y - 0.3 - 0.3 * away));
    pose->tool = v3_lerp(pose->tool, v3_unit_or(v3_sub(face, elbow), outward), commitment);
    pose->hands[0] = v3_lerp(pose->hands[0], v3_add_scaled(face, pose->tool, -RACKET_LENGTH), commitment);
    pose->facing = v3_unit_or(v3_add_scaled(pose->facing, outward, 0.7 * commitment), pose->facing);
    pose->hands[1] = v3_add(v3_flat(pose->hips), pose_near(pose, -0.45, pose->hips.y + 0.25, -0.05));
    pose->joy = 0;
}

/* Low and square to the front wall, with the racket tucked behind the back. */
static void hold_racket(Pose *pose, Vec3 ball)
{
    const double side = sign_of(ball.x);
    pose_bend(pose, 0.2, v3(0, 0, -0.35));
    pose->hands[0] = v3(side * 0.3, 0.75, 0.35);
    pose->tool = v3_unit_or(v3(-side * 0.8, 0.5, 0.4), V3_UP);
    pose->hands[1] = v3(-side * 0.4, 0.8, -0.3);
    pose->joy = 0.6;
}

/* At a `share` of 1 the body lies along the floor, with the racket on the ball. */
static void stretch_out(Pose *pose, Vec3 ball, double share, double height)
{
    const Vec3 toward = v3_unit_or(v3_flat(ball), pose->facing), across = v3_cross(toward, V3_UP);
    const Vec3 hips = v3_at_height(v3_scale(toward, -0.25), height);
    const Vec3 spine = v3_scale(v3_unit_or(v3_at_height(toward, 0.35), V3_UP), v3_distance(pose->neck, pose->hips));
    const Vec3 tool = v3_unit_or(v3_sub(ball, v3_add(hips, spine)), toward);
    pose->hips = v3_lerp(pose->hips, hips, share);
    pose->neck = v3_lerp(pose->neck, v3_add(hips, spine), share);
    for (int limb = 0; limb < 2; limb++) {
        const Vec3 foot = v3_add_scaled(v3_add_scaled(hips, toward, -0.55), across, limb_side(limb) * 0.15);
        pose->feet[limb] = v3_lerp(pose->feet[limb], v3_at_height(foot, height * (0.3 + 0.6 * limb)), share);
    }
    pose->tool = v3_lerp(pose->tool, tool, share);
    pose->hands[0] = v3_lerp(pose->hands[0], v3_add_scaled(ball, tool, -RACKET_LENGTH), share);
    pose->hands[1] =
        v3_lerp(pose->hands[1], v3_at_height(v3_add_scaled(v3_scale(toward, 0.3), across, -0.35), 0.08), share);
    pose->joy = -0.3;
}

/* Back on the heels, with the arms thrown out. */
static void stumble(Pose *pose)
{
    pose_bend(pose, 0.12, v3_add_scaled(v3_scale(pose->facing, -0.55), pose_right(pose), 0.3));
    for (int limb = 0; limb < 2; limb++)
        pose->hands[limb] = pose_near(pose, limb_side(limb) * 0.6, 1.25 + 0.25 * limb, -0.1);
    pose->feet[0] = pose_near(pose, 0.3, 0.25, 0.35);
    pose->joy = -1;
}

void squash_pose(Pose *pose, const PlayerView *player)
{
    if (pose_react(pose, player)) return;
    const Vec3 ball = v3_sub(player->focus, player->position);
    pose->hands_pinned = player->action == ACTION_SWING || player->action == ACTION_FOLLOW_THROUGH ||
                         player->action == ACTION_SQUASH_DIVE || player->action == ACTION_SQUASH_RISE;
    pose->gaze = v3_add_scaled(pose->facing, v3_unit_or(v3_sub(ball, pose->neck), V3_ZERO), 0.8);
    if (player->action == ACTION_CARRY) pose->hands[1] = v3_add(ball, v3(0, -0.1, 0));
    if (player->action == ACTION_WIND_UP) swing_racket(pose, v3(sign_of(ball.x) * 0.7, 0.9, 0), 1, 1);
    if (player->action == ACTION_SQUASH_HOLD) hold_racket(pose, ball);
    if (player->action == ACTION_SQUASH_STUMBLE) stumble(pose);
    if (player->action == ACTION_SQUASH_DIVE)
        stretch_out(pose, v3_limit(ball, 1.6), ease(player->phase, -0.2, 0.7), 0.45);
    if (player->action == ACTION_SQUASH_RISE) stretch_out(pose, v3_limit(ball, 2.6), ease(player->phase, 1, 0.45), 0.2);
    if (player->action == ACTION_SWING) swing_racket(pose, ball, 1 - square(player->phase), 1);
    if (player->action == ACTION_FOLLOW_THROUGH)
        swing_racket(pose, v3_limit(ball, 2.4), -ease(player->phase, -0.5, 0.5) * 2 + 1, ease(player->phase, 1, 0.6));
}

/* y is square to the strings, and z runs up the handle. */
static Axes racket_axes(const Character *character)
{
    const Vec3 along = v3_unit_or(character->pose->tool, V3_UP);
    return axes_from(v3_unit_or(v3_cross(along, V3_UP), V3_Z), along);
}

static Vec3 racket_face(const Character *character)
{
    return v3_add_scaled(v3_add(character->position, character->pose->hands[0]), racket_axes(character).z,
                         RACKET_LENGTH);
}

void squash_build_player(Mesh *mesh, const Character *character, int roundness)
{
    const Axes axes = racket_axes(character);
    const Vec3 face = racket_face(character);
    athlete_build(mesh, character, roundness);
    solid_ring(mesh, face, axes, RACKET_HALF_WIDTH, RACKET_HALF_LENGTH, 0.015, roundness,
               (Paint){theme_kit_colour(character->look.kit), .gloss = 0.9, .glow = 0.03});
    solid_limb(mesh, v3_add_scaled(face, axes.z, -RACKET_LENGTH - 0.1),
               v3_add_scaled(face, axes.z, -RACKET_HALF_LENGTH), 0.022, 0.014, (roundness + 1) / 2,
               (Paint){HEX(0x20222e), .gloss = 0.6});
}

void squash_decorate_player(Actors *actors, const Scene *scene, const Character *character)
{
    const Axes axes = racket_axes(character);
    sprite_strings(&actors->sprites.mesh, scene->camera->eye, racket_face(character),
                   v3_scale(axes.x, RACKET_HALF_WIDTH), v3_scale(axes.z, RACKET_HALF_LENGTH), HEX(0x4a4e60));

    const Vec3 hand = v3_add(character->position, character->pose->hands[0]);
    const SpriteStyle ring = {colour_fade(theme_kit_colour(character->look.kit), 0.45), .outline = 0.25};
    actors_add_helper_shadow(actors, scene, v3_add_scaled(hand, character->pose->tool, RACKET_LENGTH), 0.12, ring);
}
