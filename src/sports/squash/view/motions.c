#include "sports/squash/view/motions.h"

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

const Motion *const SQUASH_STROKES[STROKE_COUNT] = {
    [STROKE_DRIVE] = &DRIVE, [STROKE_KILL] = &KILL, [STROKE_BOAST] = &DRIVE, [STROKE_DROP] = &DROP,
    [STROKE_LOB] = &LOB, [STROKE_SERVE] = &DRIVE, [STROKE_LOB_SERVE] = &LOB, [STROKE_CANNONBALL] = &CANNONBALL,
    [STROKE_DEAD_NICK] = &DEAD_NICK};

/* The leading foot lifts and stamps down far ahead, and the other leg trails straight. */
#define LUNGING .hips = {0, -0.14, 0.3}, .lean = 14, .feet = {{0.16, 0, -0.42}, {-0.2, 0, 0.72}}
const Motion SQUASH_LUNGE = MOTION(
    {.time = 1},
    {.time = 1.5, EASE_OUT, .hips = {0, 0, 0.12}, .feet = {{0.16, 0.02, -0.3}, {-0.2, 0.22, 0.5}}},
    {.time = 1.9, EASE_IN, LUNGING},
    {.time = 2.5, LUNGING},
    {.time = 3});

/* Low and square to the front wall, with the racket tucked behind the back. */
const Motion SQUASH_HOLD = MOTION(
    {.time = 0},
    {.time = 1, EASE_OVERSHOOT, .hips = {0, -0.2, 0}, .lean = 20, .hands = {{0.3, 0.85, -0.4}, {-0.42, 0.95, 0.35}},
     .tool = {-0.8, 0.6, -0.3}, .joy = 0.7});

#define STRETCHED .hands = {{0.15, 1.7, 0.2}, {-0.45, 1.35, 0.25}}, .tool = {0, 1, 0.2}, .gaze = {0, 1, 0.6}
const Motion SQUASH_DIVE = MOTION(
    {.time = 0, .hips = {0, -0.22, 0}, .lean = 30, .hands = BOTH(0.35, 0.8, -0.3), .effort = 0.6},
    {.time = 0.55, EASE_OUT, .tumble = 62, .jump = -0.05, .feet = {{0.15, 0.05, -0.1}, {-0.15, 0.25, -0.3}}, STRETCHED,
     .effort = 1},
    {.time = 1, EASE_IN, .tumble = 84, .jump = -0.3, .feet = {{0.18, 0.02, -0.1}, {-0.18, 0.15, -0.3}}, STRETCHED,
     .effort = 1});

/* Flat on the floor with the heels flying up, and then a push on to one knee. */
const Motion SQUASH_RISE = MOTION(
    {.time = 0, .tumble = 84, .jump = -0.3, .feet = {{0.18, 0.02, -0.1}, {-0.18, 0.15, -0.3}}, STRETCHED, .effort = 1},
    {.time = 0.15, EASE_IN, .tumble = 92, .jump = -0.58, .feet = BOTH(0.2, 0.3, -0.4), STRETCHED, .joy = -0.6},
    {.time = 0.45, .tumble = 86, .jump = -0.58, .feet = BOTH(0.22, 0.02, 0), STRETCHED, .joy = -0.6},
    {.time = 0.78, EASE_OUT, .hips = {0, -0.32, 0}, .lean = 40, .hands = BOTH(0.35, 0.65, 0.25),
     .feet = {{0.18, 0, -0.35}, {-0.18, 0, 0.25}}, .effort = 0.8},
    {.time = 1});

/* Back on one heel, with the arms flailing. */
const Motion SQUASH_STUMBLE = MOTION(
    {.time = 0, .hips = {0, -0.08, -0.1}, .lean = -30, .tilt = 16, .hands = {{0.62, 1.25, 0}, {-0.5, 1.6, -0.1}},
     .feet[0] = {0.3, 0.35, 0.45}, .joy = -1},
    {.time = 0.55, .hips = {0, -0.16, -0.08}, .lean = -16, .tilt = -16, .hands = {{0.5, 1.6, -0.1}, {-0.62, 1.1, 0.1}},
     .feet[1] = {-0.35, 0.2, 0.3}, .joy = -1},
    {.time = 1, .hips = {0, -0.12, 0}, .lean = 12, .joy = -0.6});

const Motion SQUASH_CARRY = MOTION(
    {.time = 0},
    {.time = 1, .hips = {0, -0.04, 0}, .lean = 6, .hands[0] = {0.42, 1.05, 0.05}, .tool = {0.2, 1, 0.1}});

/* clang-format on */
