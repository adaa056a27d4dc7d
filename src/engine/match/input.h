/* The only way to affect a game. Keys, pads and bots all produce an Input for each seat on each tick. It is small, made
 * of integers and in world axes, so it can be sent or recorded as it is. */
#pragma once

#include "engine/base/vec3.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    BUTTON_A = 1 << 0,
    BUTTON_B = 1 << 1,
    BUTTON_C = 1 << 2,
    BUTTON_D = 1 << 3,
    BUTTON_CANCEL = 1 << 4, /* a pause or a lost device: buttons that come up do not count as released */
} Button;

enum { AXIS_FULL = 127 };

/* Each game reads the parts that it has a use for. */
typedef struct {
    uint8_t buttons; /* those held */
    int8_t move[3];  /* along the court's x, y and z, from -AXIS_FULL to AXIS_FULL */
    int8_t turn[2];  /* about x and y */
    bool has_target;
    int16_t target[2]; /* where the pointer is in the world, in millimetres */
    uint8_t command;   /* a one-off action that the sport defines, or 0 */
    int16_t value;     /* that command's argument */
} Input;

/* An Input as the rules use it. Presses are derived inside the step, so they survive a rollback. */
typedef struct {
    uint8_t held, pressed;
    Vec3 move;      /* no longer than 1 */
    double turn[2]; /* from -1 to 1 */
    bool has_target;
    double target[2]; /* m */
    int command, value;
} Controls;

/* Multiplies `move` where each axis counts by itself, so that a diagonal, as from two keys, still gives full speed. */
#define DIAGONAL_GAIN 1.42

/* Quantises a value from -1 to 1. */
int8_t input_axis(double value);

/* Sets the target, in metres. */
Input input_pointing(Input input, double first, double second);

Input input_moving(Vec3 direction, uint8_t buttons);
Controls input_controls(Input input, uint8_t held_before);
