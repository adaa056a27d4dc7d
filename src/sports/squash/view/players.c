/* The squash players: athletes with a racket, and their strokes. */
#include "sports/squash/view/motions.h"
#include "sports/squash/view/scene.h"

#include <assert.h>

static const double RACKET_HALF_WIDTH = 0.125, RACKET_HALF_LENGTH = 0.18;

/* For a backhand the racket arm crosses the chest, and the other foot leads. The free hand stays on its own side. */
static Keyframe as_backhand(Keyframe key)
{
    static const double ARM_MIDDLE = 0.05; /* m to the right, about which the racket hand is mirrored */
    const Vec3 right_foot = key.feet[0];
    key.feet[0] = key.feet[1];
    key.feet[1] = right_foot;
    double *const sideways[] = {&key.hips.x, &key.tool.x, &key.feet[0].x, &key.feet[1].x,
                                &key.tilt,   &key.turn,   &key.twirl};
    for (int i = 0; i < COUNT_OF(sideways); i++)
        *sideways[i] = -*sideways[i];
    if (key.hands[0].y > 0)
        key.hands[0] = v3(2 * ARM_MIDDLE - key.hands[0].x, key.hands[0].y, max(key.hands[0].z, 0.25));
    if (key.hands[1].y > 0) key.hands[1] = v3(-0.5, key.hands[1].y - 0.1, min(key.hands[1].z, 0));
    return key;
}

static void play_on_side(Pose *pose, const Motion *motion, double time, bool backhand)
{
    Keyframe keys[MAX_STROKE_KEYS];
    assert(motion->count <= MAX_STROKE_KEYS);
    for (int key = 0; key < motion->count; key++)
        keys[key] = backhand ? as_backhand(motion->keys[key]) : motion->keys[key];
    motion_play(pose, &(Motion){keys, motion->count, 0}, time);
}

/* Puts the middle of the strings on the ball, by `share`. */
static void pin_racket(Pose *pose, Vec3 ball, double share)
{
    const Quat turn = pose_turn(pose);
    const Vec3 chest =
        v3_add(v3(0, POSE_PIVOT - pose->sink, 0), quat_rotate(turn, v3_sub(pose->neck, v3(0, POSE_PIVOT + 0.25, 0))));
    const Vec3 along = v3_unit_or(v3_sub(ball, chest), V3_UP);
    pose->tool = v3_unit_or(v3_lerp(pose->tool, quat_rotate(quat_inverse(turn), along), share), V3_UP);
    pose_pin_hand(pose, 0, v3_add_scaled(ball, along, -RACKET_LENGTH), share);
    pose->hands_pinned = true;
}

/* The chest turns to the ball, the legs lunge as far as it is low or distant, and a high one is met in the air. */
static void play_stroke(Pose *pose, const PlayerView *player, Vec3 ball, double time)
{
    const bool backhand = ball.x < 0;
    const Vec3 side_on = v3_unit_or(v3(sign_of(ball.x), 0, -0.6), V3_X);
    const Vec3 toward = v3_lerp(side_on, v3_unit_or(v3_flat(ball), side_on), ease(time, STROKE_BACK, STROKE_CONTACT));
    const double committed = ease(time, 0, STROKE_BACK) * ease(time, STROKE_DONE, STROKE_DONE - 0.5);
    pose->facing = v3_unit_or(v3_lerp(pose->facing, toward, committed), side_on);

    Pose lunging = *pose;
    play_on_side(&lunging, &SQUASH_LUNGE, time, backhand);
    const double stretch = ramp(v3_length(v3_flat(ball)), 0.35, 1.3) + 0.3 * ramp(ball.y, 0.8, 0.2);
    *pose = pose_blend(pose, &lunging, min(stretch, 1.25) * ramp(ball.y, 2, 1.3));
    play_on_side(pose, SQUASH_STROKES[player->style < STROKE_COUNT ? player->style : STROKE_DRIVE], time, backhand);

    const double from_contact = fabs(time - STROKE_CONTACT);
    pose->sink -= 0.5 * ramp(ball.y, 1.5, 2.3) * ease(from_contact, 0.9, 0);
    if (time > STROKE_BACK) pin_racket(pose, ball, ease(from_contact, time < STROKE_CONTACT ? 0.6 : 0.3, 0));
}

void squash_pose(Pose *pose, const PlayerView *player)
{
    static const double LONGEST_REACH = 2.6; /* m; the player may have run on from where the ball was */
    if (pose_react(pose, player)) return;
    const Vec3 ball = v3_limit(v3_sub(player->focus, player->position), LONGEST_REACH);
    const double phase = player->phase;
    switch (player->action) {
    case ACTION_CARRY:
        motion_play(pose, &SQUASH_CARRY, phase);
        pose->hands[1] = v3_add(ball, v3(0, -0.1, 0));
        break;
    case ACTION_WIND_UP: play_stroke(pose, player, ball, STROKE_BACK * phase); break;
    case ACTION_SWING: play_stroke(pose, player, ball, STROKE_BACK + phase); break;
    case ACTION_FOLLOW_THROUGH: play_stroke(pose, player, ball, STROKE_CONTACT + phase); break;
    case ACTION_SQUASH_HOLD: motion_play(pose, &SQUASH_HOLD, phase); break;
    case ACTION_SQUASH_STUMBLE: motion_play(pose, &SQUASH_STUMBLE, phase); break;
    case ACTION_SQUASH_DIVE:
        motion_play(pose, &SQUASH_DIVE, phase);
        pin_racket(pose, v3_limit(ball, lerp(1.6, LONGEST_REACH, phase)), ease(phase, 0.4, 1));
        break;
    case ACTION_SQUASH_RISE:
        motion_play(pose, &SQUASH_RISE, phase);
        pin_racket(pose, ball, ease(phase, 0.2, 0.04));
        break;
    default: break;
    }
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
