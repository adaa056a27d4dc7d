/* Each character's walk-on, celebration and sulk, timed in seconds. */
#include "sports/caveman/view/scene.h"

/* clang-format off */
#define AHEAD .gaze = {0, 0.1, 1}
#define WIDE .feet = BOTH(0.36, 0, 0)
#define CROUCH .hips = {0, -0.22, -0.05}, .lean = 26, .hands = BOTH(0.36, 0.76, -0.15), AHEAD

#define DRUM(side) WIDE, .hips = {0, -0.1, 0}, .lean = -14, .turn = 12 * (side), .gaze = {0, 0.4, 1}, .joy = 1, \
    .hands = {{0.36 - 0.24 * (side), 1.06, 0.36}, {-0.36 - 0.24 * (side), 1.06, 0.36}}
#define SCRATCH(up) .hands = {{0.24, up, 0.1}, {-0.3, 0.55, 0.1}}, .tilt = -14, .lean = 14, .gaze = {0.3, -0.2, 1}

#define HAIL(right) .hands = {{right, 1.68, 0.1}, {-0.28, 0.74, 0.04}}, .hips = {-0.06, 0, 0}, .tilt = 8, .joy = 0.9, AHEAD
#define KICK(limb, side) .feet[limb] = {0.6 * (side), 0.55, 0.15}, .jump = 0.22, .tilt = -20 * (side), AHEAD, \
    .hands = {{0.4 - 0.25 * (side), 1.7, 0.05}, {-0.4 - 0.25 * (side), 1.7, 0.05}}
#define HUFF .hands = {{-0.1, 1.04, 0.3}, {0.1, 0.95, 0.32}}, .lean = -12, .gaze = {0.7, 0.45, 1}

#define STOMP(limb, side) .feet[limb] = {0.4 * (side), 0.42, 0.1}, .tilt = -16 * (side), .hands = BOTH(0.22, 1.05, 0.3), .effort = 1, AHEAD
#define ROAR WIDE, .hips = {0, -0.12, 0.06}, .lean = -24, .hands = BOTH(0.6, 1.3, 0.1), .joy = 1
#define POUND(side) WIDE, .hips = {0, -0.3, -0.1}, .lean = 58, .gaze = {0, -0.7, 1}, .effort = 1, \
    .hands = {{0.26, 0.8 + 0.32 * (side), 0.25}, {-0.26, 0.8 - 0.32 * (side), 0.25}}

#define PAW(ahead) .feet[0] = {0.18, 0.05, ahead}, .hips = {0, -0.12, 0}, .lean = 30, .gaze = {0, -0.25, 1}, .effort = 1
#define SOARING .jump = 0.8, .hands = BOTH(0.7, 1.4, 0), .feet = BOTH(0.1, 0.35, -0.35), .gaze = {0, 0.3, 1}
#define SITTING .hips = {0, -0.46, -0.1}, .feet = BOTH(0.26, 0.02, 0.46), .hands = BOTH(0.14, 1.32, 0.42), .gaze = {0, -0.3, 1}

#define PEER(side) .hips = {0.08 * (side), -0.16, 0.06}, .lean = 36, .hands = BOTH(0.16, 0.98, 0.3), .gaze = {0.9 * (side), 0.15, 1}, .joy = 0.7
#define DASH(limb, side) .feet[limb] = {0.14 * (side), 0.42, 0.26}, .jump = 0.08, .lean = 22, .hands = BOTH(0.6, 1.3, -0.3), AHEAD
#define FAINTED .tumble = -88, .jump = -0.55, .hands = BOTH(0.2, 1.1, 0.4), AHEAD

#define STROKE_BEARD(up) .hands = {{0.03, up, 0.36}, {-0.2, 0.72, -0.22}}, .lean = 12, .joy = 0.6, AHEAD
#define JIG(side) .feet = {{0.2 + 0.16 * (side), 0.3, 0}, {0.04 + 0.16 * (side), 0.3, 0}}, .jump = 0.22, .tilt = -18 * (side), \
    .hands = {{0.5, 1.6, 0.1}, {-0.28, 0.74, 0}}, AHEAD
#define SHAKE_FIST(ahead) .hands = {{0.55, 1.75, ahead}, {-0.16, 0.78, -0.26}}, .hips = {0, -0.1, -0.08}, .lean = 34, .gaze = {0, 0.5, 1}, .effort = 1

const Reactions CAVEMAN_REACTIONS[CAVEMAN_COUNT] = {
    [CAVEMAN_GRUG] = { /* drums on his chest, and cannot work out a loss */
        .walk_on = LOOPING_MOTION(0.5, {.time = 0}, {.time = 0.3, DRUM(1)}, {.time = 0.55, EASE_IN, DRUM(-1)}, {.time = 0.8, EASE_IN, DRUM(1)}),
        .celebration = LOOPING_MOTION(1.4, {.time = 0}, {.time = 0.1, CROUCH}, {.time = 0.25, EASE_IN, DRUM(1)}, {.time = 0.4, EASE_IN, DRUM(-1)},
            {.time = 0.55, EASE_IN, DRUM(1)}, {.time = 0.7, EASE_IN, DRUM(-1)},
            {.time = 0.95, EASE_OVERSHOOT, WIDE, .hands = BOTH(0.55, 1.7, 0), .lean = -16, .gaze = {0, 0.6, 1}},
            {.time = 1.3, WIDE, .hands = BOTH(0.6, 1.62, 0), .lean = -10, .gaze = {0, 0.4, 1}}, {.time = 1.5, CROUCH}),
        .sulk = LOOPING_MOTION(0.4, {.time = 0}, {.time = 0.4, EASE_OVERSHOOT, SCRATCH(1.72)}, {.time = 0.6, SCRATCH(1.58)}, {.time = 0.8, SCRATCH(1.72)}),
    },
    [CAVEMAN_ULA] = { /* waves, dances high kicks, and turns up her nose */
        .walk_on = LOOPING_MOTION(0.5, {.time = 0}, {.time = 0.3, EASE_OVERSHOOT, HAIL(0.6)}, {.time = 0.55, HAIL(0.3)}, {.time = 0.8, HAIL(0.6)}),
        .celebration = LOOPING_MOTION(0.9, {.time = 0}, {.time = 0.12, CROUCH}, {.time = 0.36, EASE_OUT, KICK(0, 1)}, {.time = 0.57, EASE_IN, CROUCH},
            {.time = 0.81, EASE_OUT, KICK(1, -1)}, {.time = 1.02, EASE_IN, CROUCH}),
        .sulk = LOOPING_MOTION(1.4, {.time = 0}, {.time = 0.35, EASE_OVERSHOOT, HUFF, .turn = -40}, {.time = 1.3, HUFF, .turn = -30},
            {.time = 1.75, EASE_OVERSHOOT, HUFF, .turn = -40, .tilt = 6}),
    },
    [CAVEMAN_REX] = { /* stomps, roars at the sky, and pounds the ground */
        .walk_on = MOTION({.time = 0}, {.time = 0.3, EASE_OUT, STOMP(0, 1)}, {.time = 0.42, EASE_IN, CROUCH, WIDE}, {.time = 0.72, EASE_OUT, STOMP(1, -1)},
            {.time = 0.84, EASE_IN, CROUCH, WIDE}, {.time = 1.15, EASE_OVERSHOOT, ROAR, .gaze = {0, 0.5, 1}}),
        .celebration = LOOPING_MOTION(1.7, {.time = 0}, {.time = 0.14, CROUCH, WIDE}, {.time = 0.42, EASE_OVERSHOOT, ROAR, .gaze = {0.4, 1, 1}},
            {.time = 0.8, ROAR, .gaze = {-0.4, 1, 1}}, {.time = 1.2, ROAR, .gaze = {0.4, 1, 1}}, {.time = 1.65, STOMP(0, 1)},
            {.time = 1.84, EASE_IN, CROUCH, WIDE}),
        .sulk = LOOPING_MOTION(0.44, {.time = 0}, {.time = 0.2, EASE_OUT, .lean = -14, .hands = BOTH(0.35, 1.6, 0.1)}, {.time = 0.42, EASE_IN, POUND(1)},
            {.time = 0.64, EASE_IN, POUND(-1)}, {.time = 0.86, EASE_IN, POUND(1)}),
    },
    [CAVEMAN_TRIXIE] = { /* paws the ground, bounds and spins, and sits down to cry */
        .walk_on = LOOPING_MOTION(0.5, {.time = 0}, {.time = 0.3, PAW(0.25)}, {.time = 0.48, EASE_IN, PAW(-0.45)}, {.time = 0.8, PAW(0.25)}),
        .celebration = LOOPING_MOTION(0.85, {.time = 0}, {.time = 0.14, CROUCH}, {.time = 0.46, EASE_OUT, SOARING, .twirl = 360},
            {.time = 0.76, EASE_IN, .hands = BOTH(0.55, 1.5, 0), .twirl = 360, AHEAD}, {.time = 0.99, EASE_OUT, CROUCH, .twirl = 360}),
        .sulk = LOOPING_MOTION(0.5, {.time = 0}, {.time = 0.18, .jump = 0.12, .hands = BOTH(0.55, 1.2, 0)}, {.time = 0.42, EASE_IN, SITTING, .lean = 20},
            {.time = 0.6, SITTING, .lean = 6}, {.time = 0.92, SITTING, .lean = 20}),
    },
    [CAVEMAN_ZIP] = { /* darts his head about, sprints on the spot, and faints */
        .walk_on = LOOPING_MOTION(0.9, {.time = 0}, {.time = 0.2, EASE_OVERSHOOT, PEER(1)}, {.time = 0.5, PEER(1)}, {.time = 0.65, EASE_OVERSHOOT, PEER(-1)},
            {.time = 0.95, PEER(-1)}, {.time = 1.1, EASE_OVERSHOOT, PEER(1)}),
        .celebration = LOOPING_MOTION(0.22, {.time = 0}, {.time = 0.1, CROUCH}, {.time = 0.22, DASH(0, 1), .tilt = 8}, {.time = 0.33, DASH(1, -1), .tilt = -8},
            {.time = 0.44, DASH(0, 1), .tilt = 8}),
        .sulk = LOOPING_MOTION(0.9, {.time = 0}, {.time = 0.25, EASE_OUT, .hands = {{0.1, 1.6, 0.3}, {-0.6, 1, 0}}, .lean = -16, .jump = 0.06},
            {.time = 0.55, EASE_IN, FAINTED, .feet = BOTH(0.15, 0.4, 0.55)}, {.time = 1.3, FAINTED, .feet = {{0.15, 0.2, 0.3}, {-0.15, 0.4, 0.55}}},
            {.time = 1.45, EASE_OVERSHOOT, FAINTED, .feet = BOTH(0.15, 0.4, 0.55)}),
    },
    [CAVEMAN_MOG] = { /* strokes his beard, clicks his heels, and shakes a fist at the sky */
        .walk_on = LOOPING_MOTION(0.8, {.time = 0}, {.time = 0.35, STROKE_BEARD(1.2)}, {.time = 0.9, STROKE_BEARD(0.9)}, {.time = 1.15, STROKE_BEARD(1.2)}),
        .celebration = LOOPING_MOTION(1.2, {.time = 0}, {.time = 0.16, CROUCH}, {.time = 0.44, EASE_OUT, JIG(1)}, {.time = 0.76, EASE_IN, CROUCH},
            {.time = 1.04, EASE_OUT, JIG(-1)}, {.time = 1.36, EASE_IN, CROUCH}),
        .sulk = LOOPING_MOTION(0.3, {.time = 0}, {.time = 0.4, EASE_OVERSHOOT, SHAKE_FIST(0.1)}, {.time = 0.55, SHAKE_FIST(0.36)}, {.time = 0.7, SHAKE_FIST(0.1)}),
    },
};
/* clang-format on */
