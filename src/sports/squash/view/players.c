/* The squash players: athletes with a racket, and their strokes. A stroke's keyframes are of a forehand, seen
 * facing the ball: "ahead" is toward it, and the front wall is to the left. */
#include "engine/render/actors/motion.h"
#include "sports/squash/view/scene.h"

static const double RACKET_HALF_WIDTH = 0.125, RACKET_HALF_LENGTH = 0.18;

/* A stroke's times: the racket is fully back, it meets the ball, and the follow-through is over. */
enum { STROKE_BACK = 1, STROKE_CONTACT = 2, STROKE_DONE = 3, MAX_STROKE_KEYS = 8 };

/* clang-format off */
/* The shoulders coil away from the front wall with the racket high, and then unwind until it wraps round the neck. */
static const Motion DRIVE = MOTION(
    {.time = 0},
    {.time = 1, EASE_OUT, .hips = {0.08, -0.1, -0.04}, .tilt = 8, .turn = -55,
     .hands = {{0.5, 1.5, -0.05}, {-0.1, 1.05, 0.5}}, .tool = {0.5, 1, -0.1}, .effort = 0.4},
    {.time = 1.35, EASE_OUT, .hips = {0.1, -0.14, 0}, .tilt = 14, .turn = -80,
     .hands = {{0.58, 1.55, -0.15}, {-0.1, 1.05, 0.52}}, .tool = {0.8, 0.7, -0.1}, .effort = 0.7},
    {.time = 2, EASE_IN, .hips = {-0.06, -0.14, 0.05}, .lean = 16, .turn = 10,
     .hands = {{0.2, 0.8, 0.5}, {-0.6, 1.1, -0.3}}, .tool = {0, -0.2, 1}, .effort = 1},
    {.time = 2.4, EASE_OUT, .hips = {-0.14, -0.08, 0}, .tilt = -14, .turn = 80,
     .hands = {{-0.3, 1.45, 0.45}, {-0.55, 0.95, -0.3}}, .tool = {-0.8, 0.7, -0.3}, .effort = 0.8},
    {.time = 3});

/* From as high as the arm goes, down across the knees. */
static const Motion KILL = MOTION(
    {.time = 0},
    {.time = 1, EASE_OUT, .lean = -10, .tilt = 8, .turn = -60,
     .hands = {{0.38, 1.75, -0.1}, {-0.15, 1.3, 0.5}}, .tool = {0.45, 1, -0.2}, .effort = 0.7},
    {.time = 1.35, EASE_OUT, .lean = -16, .tilt = 14, .turn = -85, .jump = 0.1,
     .hands = {{0.4, 1.85, -0.2}, {-0.15, 1.35, 0.5}}, .tool = {0.8, 0.6, -0.2}, .effort = 1},
    {.time = 2, EASE_IN, .hips = {-0.06, -0.18, 0.05}, .lean = 24, .turn = 10,
     .hands = {{0.2, 0.8, 0.5}, {-0.6, 1.2, -0.3}}, .tool = {0, -0.3, 1}, .effort = 1},
    {.time = 2.4, EASE_OUT, .hips = {-0.12, -0.24, 0}, .lean = 22, .tilt = -24, .turn = 75,
     .hands = {{-0.35, 0.75, 0.42}, {-0.5, 1.35, -0.4}}, .tool = {-1, -0.3, 0.1}, .effort = 1},
    {.time = 3});

/* A short push, and then stillness, with the free arm out for balance. */
static const Motion DROP = MOTION(
    {.time = 0},
    {.time = 1, EASE_OUT, .hips = {0, -0.16, 0}, .lean = 12, .turn = -30,
     .hands = {{0.48, 1.1, 0.25}, {-0.5, 1, 0.1}}, .tool = {0.4, 0.8, 0.3}},
    {.time = 2, EASE_IN_OUT, .hips = {0, -0.2, 0.08}, .lean = 24,
     .hands = {{0.15, 0.8, 0.5}, {-0.5, 1.25, -0.45}}, .tool = {0, -0.2, 1}},
    {.time = 2.6, EASE_OUT, .hips = {-0.05, -0.2, 0.08}, .lean = 24, .turn = 22,
     .hands = {{-0.05, 0.9, 0.55}, {-0.5, 1.4, -0.45}}, .tool = {-0.5, 0.15, 1}, .joy = 0.8},
    {.time = 3});

/* Down under the ball, and up on to the toes. */
static const Motion LOB = MOTION(
    {.time = 0},
    {.time = 1, EASE_OUT, .hips = {0.08, -0.22, 0}, .lean = 12, .tilt = 16, .turn = -45,
     .hands = {{0.58, 0.8, -0.1}, {-0.3, 1.15, 0.45}}, .tool = {0.9, 0.1, -0.4}},
    {.time = 2, EASE_IN, .hips = {0, -0.22, 0.05}, .lean = 16, .tilt = 10,
     .hands = {{0.2, 0.75, 0.5}, {-0.6, 1, -0.2}}, .tool = {0, -0.3, 1}, .effort = 0.5},
    {.time = 2.5, EASE_OUT, .lean = -8, .tilt = 10, .turn = 55, .jump = 0.08,
     .hands = {{0.15, 1.8, 0.35}, {-0.55, 0.85, -0.25}}, .tool = {-0.2, 1, 0.1}, .joy = 0.6},
    {.time = 3});

/* A leap, and a swing so hard that it spins the whole body round. */
static const Motion CANNONBALL = MOTION(
    {.time = 0},
    {.time = 1, EASE_OUT, .hips = {0.12, -0.24, 0}, .tilt = 18, .turn = -85,
     .hands = {{0.55, 1.6, -0.2}, {0.1, 1.3, 0.4}}, .tool = {0.9, 0.6, -0.2}, .effort = 1},
    {.time = 2, EASE_IN, .lean = 14, .turn = 10, .jump = 0.2,
     .hands = {{0.2, 0.85, 0.5}, {-0.65, 1.2, -0.2}}, .tool = {0, -0.2, 1}, .effort = 1},
    {.time = 2.4, EASE_LINEAR, .turn = 40, .jump = 0.5, .twirl = 200, .feet = BOTH(0.2, 0.25, -0.15),
     .hands = BOTH(0.68, 1.2, 0.1), .tool = {1, 0.2, 0.2}, .effort = 1},
    {.time = 3, EASE_OUT, .hips = {0, -0.15, 0}, .twirl = 360, .joy = 1});

/* A drop with a fencer's flourish. */
static const Motion DEAD_NICK = MOTION(
    {.time = 0},
    {.time = 1, EASE_OUT, .lean = -10, .turn = -60,
     .hands = {{0.3, 1.8, 0}, {-0.2, 1.1, 0.58}}, .tool = {-0.8, 0.5, 0.3}, .joy = 0.8},
    {.time = 2, EASE_IN, .hips = {0, -0.24, 0.1}, .lean = 24,
     .hands = {{0.15, 0.8, 0.5}, {-0.4, 1.6, -0.45}}, .tool = {0, -0.2, 1}},
    {.time = 2.7, EASE_OVERSHOOT, .hips = {-0.1, -0.26, 0}, .tilt = -20, .turn = 70,
     .hands = {{0.15, 1.05, 0.6}, {-0.35, 1.75, -0.4}}, .tool = {0, -0.15, 1}, .joy = 1},
    {.time = 3});

static const Motion *const STROKES[STROKE_COUNT] = {
    [STROKE_DRIVE] = &DRIVE, [STROKE_KILL] = &KILL, [STROKE_BOAST] = &DRIVE, [STROKE_DROP] = &DROP,
    [STROKE_LOB] = &LOB, [STROKE_SERVE] = &DRIVE, [STROKE_LOB_SERVE] = &LOB, [STROKE_CANNONBALL] = &CANNONBALL,
    [STROKE_DEAD_NICK] = &DEAD_NICK};

/* Played over a stroke, by its times, for a low or distant ball: the leading foot lifts and stamps down far ahead, and
 * the other leg trails straight. */
#define LUNGING .hips = {0, -0.14, 0.3}, .lean = 14, .feet = {{0.16, 0, -0.42}, {-0.2, 0, 0.72}}
static const Motion LUNGE = MOTION(
    {.time = 1},
    {.time = 1.5, EASE_OUT, .hips = {0, 0, 0.12}, .feet = {{0.16, 0.02, -0.3}, {-0.2, 0.22, 0.5}}},
    {.time = 1.9, EASE_IN, LUNGING},
    {.time = 2.5, LUNGING},
    {.time = 3});

/* The rest are timed by the action's phase. Low and square to the front wall, with the racket tucked behind the back. */
static const Motion HOLD = MOTION(
    {.time = 0},
    {.time = 1, EASE_OVERSHOOT, .hips = {0, -0.2, 0}, .lean = 20, .hands = {{0.3, 0.85, -0.4}, {-0.42, 0.95, 0.35}},
     .tool = {-0.8, 0.6, -0.3}, .joy = 0.7});

#define STRETCHED .hands = {{0.15, 1.7, 0.2}, {-0.45, 1.35, 0.25}}, .tool = {0, 1, 0.2}, .gaze = {0, 1, 0.6}
static const Motion DIVE = MOTION(
    {.time = 0, .hips = {0, -0.22, 0}, .lean = 30, .hands = BOTH(0.35, 0.8, -0.3), .effort = 0.6},
    {.time = 0.55, EASE_OUT, .tumble = 62, .jump = -0.05, .feet = {{0.15, 0.05, -0.1}, {-0.15, 0.25, -0.3}}, STRETCHED,
     .effort = 1},
    {.time = 1, EASE_IN, .tumble = 84, .jump = -0.3, .feet = {{0.18, 0.02, -0.1}, {-0.18, 0.15, -0.3}}, STRETCHED,
     .effort = 1});

/* Flat on the floor with the heels flying up, and then a push on to one knee. */
static const Motion RISE = MOTION(
    {.time = 0, .tumble = 84, .jump = -0.3, .feet = {{0.18, 0.02, -0.1}, {-0.18, 0.15, -0.3}}, STRETCHED, .effort = 1},
    {.time = 0.15, EASE_IN, .tumble = 92, .jump = -0.58, .feet = BOTH(0.2, 0.3, -0.4), STRETCHED, .joy = -0.6},
    {.time = 0.45, .tumble = 86, .jump = -0.58, .feet = BOTH(0.22, 0.02, 0), STRETCHED, .joy = -0.6},
    {.time = 0.78, EASE_OUT, .hips = {0, -0.32, 0}, .lean = 40, .hands = BOTH(0.35, 0.65, 0.25),
     .feet = {{0.18, 0, -0.35}, {-0.18, 0, 0.25}}, .effort = 0.8},
    {.time = 1});

/* Back on one heel, with the arms flailing. */
static const Motion STUMBLE = MOTION(
    {.time = 0, .hips = {0, -0.08, -0.1}, .lean = -30, .tilt = 16, .hands = {{0.62, 1.25, 0}, {-0.5, 1.6, -0.1}},
     .feet[0] = {0.3, 0.35, 0.45}, .joy = -1},
    {.time = 0.55, .hips = {0, -0.16, -0.08}, .lean = -16, .tilt = -16, .hands = {{0.5, 1.6, -0.1}, {-0.62, 1.1, 0.1}},
     .feet[1] = {-0.35, 0.2, 0.3}, .joy = -1},
    {.time = 1, .hips = {0, -0.12, 0}, .lean = 12, .joy = -0.6});

static const Motion CARRY = MOTION(
    {.time = 0},
    {.time = 1, .hips = {0, -0.04, 0}, .lean = 6, .hands[0] = {0.42, 1.05, 0.05}, .tool = {0.2, 1, 0.1}});
/* clang-format on */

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
    play_on_side(&lunging, &LUNGE, time, backhand);
    const double stretch = ramp(v3_length(v3_flat(ball)), 0.35, 1.3) + 0.3 * ramp(ball.y, 0.8, 0.2);
    *pose = pose_blend(pose, &lunging, min(stretch, 1.25) * ramp(ball.y, 2, 1.3));
    play_on_side(pose, STROKES[player->style < STROKE_COUNT ? player->style : STROKE_DRIVE], time, backhand);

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
        motion_play(pose, &CARRY, phase);
        pose->hands[1] = v3_add(ball, v3(0, -0.1, 0));
        break;
    case ACTION_WIND_UP: play_stroke(pose, player, ball, STROKE_BACK * phase); break;
    case ACTION_SWING: play_stroke(pose, player, ball, STROKE_BACK + phase); break;
    case ACTION_FOLLOW_THROUGH: play_stroke(pose, player, ball, STROKE_CONTACT + phase); break;
    case ACTION_SQUASH_HOLD: motion_play(pose, &HOLD, phase); break;
    case ACTION_SQUASH_STUMBLE: motion_play(pose, &STUMBLE, phase); break;
    case ACTION_SQUASH_DIVE:
        motion_play(pose, &DIVE, phase);
        pin_racket(pose, v3_limit(ball, lerp(1.6, LONGEST_REACH, phase)), ease(phase, 0.4, 1));
        break;
    case ACTION_SQUASH_RISE:
        motion_play(pose, &RISE, phase);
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
    sprite_lattice(&actors->sprites.mesh, scene->camera->eye, racket_face(character),
                   v3_scale(axes.x, RACKET_HALF_WIDTH), v3_scale(axes.z, RACKET_HALF_LENGTH), HEX(0x4a4e60));

    const Vec3 hand = v3_add(character->position, character->pose->hands[0]);
    const SpriteStyle ring = {colour_fade(theme_kit_colour(character->look.kit), 0.45), .outline = 0.25};
    actors_add_helper_shadow(actors, scene, v3_add_scaled(hand, character->pose->tool, RACKET_LENGTH), 0.12, ring);
}
