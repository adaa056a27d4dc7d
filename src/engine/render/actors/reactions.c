/* Each character's walk-on, celebration and sulk. Each shows its key pose within half a second, because that may be all
 * that is seen of it. A walk-on may be played with a ball in hand, so it never turns the whole body. */
#include "engine/render/actors/motion.h"

/* clang-format off */
#define CROUCH .hips = {0, -0.2, -0.05}, .lean = 22, .hands = BOTH(0.34, 0.78, -0.22), .gaze = {0, -0.2, 1}
#define AHEAD .gaze = {0, 0.1, 1}
#define HANDS_ON_HIPS .hands = BOTH(0.27, 0.74, 0.04)

#define POINTING .hands = {{0.27, 0.74, 0.04}, {-0.66, 1.3, 0.3}}, .turn = -25, .lean = -6, .gaze = {-0.4, 0.1, 1}, .joy = 0.7
#define FIST_UP .hands = {{0.42, 1.78, 0.08}, {-0.36, 0.8, -0.1}}, .tilt = -10, .lean = -8, .gaze = {0.1, 0.3, 1}
#define FIST_DOWN .hands = {{0.3, 0.98, 0.3}, {-0.4, 0.82, -0.1}}, .hips = {0, -0.16, 0}, .lean = 14, .turn = 18, .effort = 0.8, AHEAD
#define HANDS_ON_HEAD .hands = BOTH(0.29, 1.55, 0.02), .lean = -12, .tool = {-0.3, 0.4, -1}

#define KNEE_UP(limb, side) .feet[limb] = {0.13 * (side), 0.3, 0.16}, .jump = 0.04, .joy = 0.7, AHEAD, \
    .hands = {{0.3, 0.95 - 0.14 * (side), 0.15 - 0.15 * (side)}, {-0.3, 0.95 + 0.14 * (side), 0.15 + 0.15 * (side)}}
#define TUCKED .hands = BOTH(0.24, 0.8, 0.3), .feet = BOTH(0.12, 0.32, 0.14), .lean = 20
#define ARMS_UP .hands = BOTH(0.5, 1.6, 0.08), .gaze = {0, 0.25, 1}
#define STAMP(limb, side) .feet[limb] = {0.22 * (side), 0.26, 0.1}, .hands = BOTH(0.4, 0.98, 0.16), .tilt = -9 * (side), .effort = 1
#define STAMPED .hips = {0, -0.1, 0}, .hands = BOTH(0.36, 0.62, -0.08), .lean = 16, .gaze = {0, -0.3, 1}, .effort = 1

#define WAVE(right) .hands[1] = {right, 1.55, 0.12}, .hips = {0.05, 0, 0}, .tilt = -5, .joy = 0.8, AHEAD
#define SWAY(side) .hips = {0.13 * (side), -0.08, 0}, .tilt = -14 * (side), .turn = 14 * (side), .gaze = {0.2 * (side), 0.15, 1}, \
    .hands = {{0.68, 1.15 + 0.3 * (side), 0.1}, {-0.68, 1.15 - 0.3 * (side), 0.1}}
#define SLUMPED .hips = {0, -0.07, -0.05}, .lean = 30, .hands = BOTH(0.2, 0.52, 0.08)

#define STRETCH(side) .hips = {-0.1 * (side), -0.04, 0}, .tilt = 24 * (side), .feet = BOTH(0.3, 0, 0), .joy = 0.8, AHEAD, \
    .hands = {{0.3, 1.3 - 0.5 * (side), 0.05}, {-0.3, 1.3 + 0.5 * (side), 0.05}}
#define STAR .jump = 0.42, .hands = BOTH(0.62, 1.52, 0), .feet = BOTH(0.48, 0.16, 0), .lean = -8, .gaze = {0, 0.2, 1}
#define ARMS_FOLDED .hands = {{-0.1, 1.04, 0.31}, {0.1, 0.95, 0.33}}, .turn = 25, .lean = -10, .gaze = {-0.6, 0.3, 1}, .tool = {-1, 0.5, 0}

#define WIDE .feet = BOTH(0.36, 0, 0)
#define FISTS(apart) .hands = BOTH(apart, 0.98, 0.36), WIDE, AHEAD
#define FLEX .hands = BOTH(0.46, 1.42, 0.04), .hips = {0, -0.1, 0}, .lean = -10, WIDE, .gaze = {0, 0.25, 1}
#define CRAB .hands = BOTH(0.1, 0.72, 0.36), .hips = {0, -0.17, 0}, .lean = 24, WIDE, .effort = 1, .joy = 0.4, AHEAD
#define HANDS_ON_KNEES .lean = 42, .hands = BOTH(0.22, 0.64, -0.02), WIDE, .gaze = {0, -0.55, 1}

#define CURTSY .hips = {0, -0.2, 0}, .lean = 18, .feet = {{0.02, 0, 0.1}, {0.16, 0.03, -0.3}}, .hands = BOTH(0.62, 0.86, -0.05), .joy = 0.7
#define ON_TIPTOE .hands = BOTH(0.26, 1.78, 0.04), .feet = {{0.03, 0, 0}, {-0.06, 0.3, 0.05}}, .jump = 0.08
#define FLOURISH .hands = {{0.5, 1.6, 0}, {-0.66, 1, 0.1}}, .feet = {{0.05, 0, 0}, {-0.4, 0.04, 0.1}}, .tilt = -10, .gaze = {0.1, 0.2, 1}
#define FACE_IN_HAND .hands = {{0.3, 0.7, 0.02}, {-0.04, 1.36, 0.36}}, .lean = 10, .hips = {0.06, -0.02, 0}

const Reactions REACTIONS[CHARACTER_COUNT] = {
    { /* Ace points at us, punches the air, and cannot believe a loss. */
        .walk_on = MOTION({.time = 0}, {.time = 0.25, .hips = {0, -0.1, 0}, .turn = 25, .hands[1] = {-0.2, 1.15, 0.1}},
            {.time = 0.55, EASE_OVERSHOOT, POINTING}, {.time = 1.3, POINTING, .tilt = 5}, {.time = 1.6}),
        .celebration = LOOPING_MOTION(1.4, {.time = 0}, {.time = 0.12, EASE_OUT, CROUCH},
            {.time = 0.38, EASE_OUT, FIST_UP, .jump = 0.42, .feet[1] = {-0.15, 0.3, 0.2}}, {.time = 0.6, EASE_IN, FIST_UP},
            {.time = 0.78, EASE_OVERSHOOT, FIST_DOWN}, {.time = 1, FIST_UP}, {.time = 1.2, EASE_OVERSHOOT, FIST_DOWN}, {.time = 1.52, CROUCH}),
        .sulk = LOOPING_MOTION(1.6, {.time = 0}, {.time = 0.35, EASE_OVERSHOOT, HANDS_ON_HEAD, .gaze = {0.3, 0.6, 1}},
            {.time = 1.15, HANDS_ON_HEAD, .turn = 14, .gaze = {-0.3, 0.4, 1}}, {.time = 1.95, HANDS_ON_HEAD, .gaze = {0.3, 0.6, 1}}),
    },
    { /* Pip runs on the spot, turns a backflip, and throws a tantrum. */
        .walk_on = LOOPING_MOTION(0.32, {.time = 0}, {.time = 0.16, KNEE_UP(0, 1)}, {.time = 0.32, KNEE_UP(1, -1)}, {.time = 0.48, KNEE_UP(0, 1)}),
        .celebration = LOOPING_MOTION(0.36, {.time = 0}, {.time = 0.12, EASE_OUT, CROUCH},
            {.time = 0.36, EASE_LINEAR, TUCKED, .jump = 0.55, .tumble = -170}, {.time = 0.6, EASE_LINEAR, CROUCH, .tumble = -360},
            {.time = 0.78, EASE_OUT, ARMS_UP, .jump = 0.3, .tumble = -360},
            {.time = 0.96, EASE_IN, .hands = BOTH(0.42, 1.2, 0.2), .hips = {0, -0.1, 0}, .tumble = -360, AHEAD},
            {.time = 1.14, EASE_OUT, ARMS_UP, .jump = 0.3, .tumble = -360}),
        .sulk = LOOPING_MOTION(0.6, {.time = 0}, {.time = 0.1, STAMPED}, {.time = 0.3, EASE_OUT, STAMP(0, 1)}, {.time = 0.4, EASE_IN, STAMPED},
            {.time = 0.6, EASE_OUT, STAMP(1, -1)}, {.time = 0.7, EASE_IN, STAMPED}),
    },
    { /* Moss waves, sways, and droops. */
        .walk_on = MOTION({.time = 0}, {.time = 0.35, EASE_OVERSHOOT, WAVE(-0.62)}, {.time = 0.65, WAVE(-0.36)}, {.time = 0.95, WAVE(-0.62)},
            {.time = 1.25, WAVE(-0.36)}, {.time = 1.6}),
        .celebration = LOOPING_MOTION(1, {.time = 0}, {.time = 0.12, EASE_OUT, CROUCH}, {.time = 0.45, EASE_OVERSHOOT, SWAY(1)},
            {.time = 0.95, EASE_OVERSHOOT, SWAY(-1)}, {.time = 1.45, EASE_OVERSHOOT, SWAY(1)}),
        .sulk = LOOPING_MOTION(1.2, {.time = 0}, {.time = 0.18, .lean = -8, .hands = BOTH(0.4, 0.95, 0.15)},
            {.time = 0.5, EASE_OVERSHOOT, SLUMPED, .gaze = {0.35, -0.5, 1}}, {.time = 1.1, SLUMPED, .gaze = {-0.35, -0.5, 1}},
            {.time = 1.7, SLUMPED, .gaze = {0.35, -0.5, 1}}),
    },
    { /* Bea stretches, does star jumps, and taps her foot. */
        .walk_on = MOTION({.time = 0}, {.time = 0.4, EASE_OVERSHOOT, STRETCH(1)}, {.time = 0.7, STRETCH(1)}, {.time = 1.1, EASE_OVERSHOOT, STRETCH(-1)},
            {.time = 1.3, STRETCH(-1)}, {.time = 1.6}),
        .celebration = LOOPING_MOTION(0.66, {.time = 0}, {.time = 0.12, EASE_OUT, CROUCH}, {.time = 0.4, EASE_OUT, STAR},
            {.time = 0.64, EASE_IN, .hands = BOTH(0.45, 1, 0.1), AHEAD}, {.time = 0.78, EASE_OUT, CROUCH}),
        .sulk = LOOPING_MOTION(0.4, {.time = 0}, {.time = 0.35, EASE_OVERSHOOT, ARMS_FOLDED, .feet[0] = {0.26, 0, 0.14}},
            {.time = 0.6, ARMS_FOLDED, .feet[0] = {0.26, 0.1, 0.14}}, {.time = 0.75, EASE_IN, ARMS_FOLDED, .feet[0] = {0.26, 0, 0.14}}),
    },
    { /* Rook knocks his fists together, flexes, and doubles over. */
        .walk_on = MOTION({.time = 0}, {.time = 0.3, EASE_OUT, FISTS(0.55), .lean = -8}, {.time = 0.42, EASE_IN, FISTS(0.08), .lean = 10, .effort = 1},
            {.time = 0.72, EASE_OUT, FISTS(0.55), .lean = -8}, {.time = 0.84, EASE_IN, FISTS(0.08), .lean = 10, .effort = 1},
            {.time = 1.2, EASE_OVERSHOOT, FLEX}, {.time = 1.6, FLEX}),
        .celebration = LOOPING_MOTION(1.6, {.time = 0}, {.time = 0.14, EASE_OUT, CRAB}, {.time = 0.45, EASE_OVERSHOOT, FLEX},
            {.time = 0.95, FLEX, .turn = 18}, {.time = 1.25, EASE_OVERSHOOT, CRAB}, {.time = 1.74, CRAB}),
        .sulk = LOOPING_MOTION(1, {.time = 0}, {.time = 0.22, EASE_OUT, .hands = BOTH(0.36, 1.55, 0.1), .lean = -12, .effort = 1},
            {.time = 0.42, EASE_IN, HANDS_ON_KNEES, .hips = {0, -0.16, -0.12}}, {.time = 0.92, HANDS_ON_KNEES, .hips = {0, -0.09, -0.12}},
            {.time = 1.42, HANDS_ON_KNEES, .hips = {0, -0.16, -0.12}}),
    },
    { /* Juno curtsies, pirouettes, and hides her face. */
        .walk_on = MOTION({.time = 0}, {.time = 0.25, EASE_OUT, .hands = BOTH(0.5, 1.25, 0.1), .jump = 0.04}, {.time = 0.6, CURTSY, AHEAD},
            {.time = 0.9, CURTSY, .gaze = {0, -0.3, 1}}, {.time = 1.3, EASE_OVERSHOOT, HANDS_ON_HIPS, .tilt = 6, .joy = 0.7, AHEAD}),
        .celebration = LOOPING_MOTION(2.2, {.time = 0}, {.time = 0.1, EASE_OUT, CURTSY, .twirl = -30}, {.time = 0.45, EASE_LINEAR, ON_TIPTOE, .twirl = 300},
            {.time = 0.7, EASE_OVERSHOOT, FLOURISH, .twirl = 360}, {.time = 1.7, FLOURISH, .turn = 12, .twirl = 360},
            {.time = 2.3, CURTSY, .twirl = 330}),
        .sulk = LOOPING_MOTION(1, {.time = 0}, {.time = 0.4, EASE_OVERSHOOT, FACE_IN_HAND, .gaze = {0.15, -0.35, 1}},
            {.time = 0.9, FACE_IN_HAND, .gaze = {-0.2, -0.35, 1}}, {.time = 1.4, FACE_IN_HAND, .gaze = {0.15, -0.35, 1}}),
    },
};

#define ARMS_WIDE .hands = BOTH(0.66, 1.3, 0.05), .lean = -10, .feet = BOTH(0.1, 0, 0), .gaze = {0, 0.25, 1}
#define BOW .hips = {0, -0.08, -0.16}, .lean = 52, .hands = {{-0.05, 0.92, 0.36}, {-0.7, 1.25, -0.25}}, .feet = {{0.08, 0, 0.16}, {-0.1, 0, -0.24}}, .gaze = {0, -0.6, 1}
#define ROBOT(side) .hands = {{0.5, 1.07 + 0.34 * (side), 0.04}, {-0.5, 1.07 - 0.34 * (side), 0.04}}, .hips = {0.07 * (side), -0.1, 0}, \
    .gaze = {0.9 * (side), 0, 1}, .joy = 0.05, WIDE
#define CHOP(side) .hands = {{0.22, 0.9 + 0.2 * (side), 0.42}, {-0.22, 0.9 - 0.2 * (side), 0.42}}, .turn = 45 * (side), .lean = 14, .joy = 0.05, WIDE, AHEAD
#define TROPHY_LOW .hands = {{0.68, 1.1, 0.12}, {-0.36, 0.9, 0.2}}, .hips = {0, -0.16, 0}, .tool = {0.25, 1, 0}, WIDE, .gaze = {0.5, 0.2, 1}
#define TROPHY_HIGH .hands = {{0.58, 1.55, 0.1}, {-0.55, 1.45, 0.1}}, .tilt = -6, .tool = {0.12, 1, 0}, WIDE, .gaze = {0.1, 0.15, 1}

const Motion CELEBRATIONS[CELEBRATION_TROPHY + 1] = {
    /* A bow. */
    [1] = LOOPING_MOTION(1.8, {.time = 0}, {.time = 0.18, EASE_OUT, ARMS_WIDE}, {.time = 0.48, EASE_OVERSHOOT, BOW}, {.time = 1, BOW},
        {.time = 1.4, EASE_OVERSHOOT, ARMS_WIDE}, {.time = 1.98, ARMS_WIDE}),
    /* A robot dance, which snaps from each pose to the next. */
    LOOPING_MOTION(1.2, {.time = 0}, {.time = 0.1, EASE_LINEAR, ROBOT(1)}, {.time = 0.32, ROBOT(1)},
        {.time = 0.4, EASE_LINEAR, ROBOT(-1)}, {.time = 0.62, ROBOT(-1)}, {.time = 0.7, EASE_LINEAR, CHOP(1)}, {.time = 0.92, CHOP(1)},
        {.time = 1, EASE_LINEAR, CHOP(-1)}, {.time = 1.22, CHOP(-1)}, {.time = 1.3, EASE_LINEAR, ROBOT(1)}),
    /* A backflip. */
    LOOPING_MOTION(1.6, {.time = 0}, {.time = 0.12, EASE_OUT, CROUCH}, {.time = 0.24, EASE_LINEAR, ARMS_UP, .jump = 0.5, .tumble = -50},
        {.time = 0.42, EASE_LINEAR, TUCKED, .jump = 0.85, .tumble = -190}, {.time = 0.68, EASE_IN, CROUCH, .tumble = -360},
        {.time = 0.9, EASE_OVERSHOOT, ARMS_UP, WIDE, .tumble = -360}, {.time = 1.5, ARMS_UP, WIDE, .tumble = -360}, {.time = 1.72, CROUCH, .tumble = -360}),
    [CELEBRATION_TROPHY] = LOOPING_MOTION(2.2, {.time = 0, TROPHY_LOW}, {.time = 0.5, TROPHY_LOW}, {.time = 0.8, EASE_OUT, TROPHY_HIGH, .jump = 0.2},
        {.time = 1, EASE_IN, TROPHY_HIGH}, {.time = 1.6, TROPHY_HIGH, .turn = 18}, {.time = 2.3, TROPHY_HIGH, .turn = -14}, {.time = 2.7, TROPHY_LOW}),
};
/* clang-format on */
