/* A framebuffer to draw into off screen. A Target owns its attachments. */
#pragma once

#include "engine/base/error.h"

#include <glad/gl.h>

typedef struct {
    int width, height;
    int samples; /* more than 1 smooths edges, and then it can only be copied from, not sampled */
    bool has_colour, has_depth;
    bool deep; /* 10 bits a colour. Unlike floats, GL 3.3 and WebGL 2 both promise to draw into and multisample these */
} TargetShape;

/* Starts as all zeros. */
typedef struct {
    TargetShape shape;
    GLuint framebuffer;
    GLuint colour, depth; /* textures, or renderbuffers if it is multisampled */
} Target;

/* Makes it anew unless it already has this shape. A target with depth alone is set up as a shadow map. `failure` is
 * set, if it is still empty, when the driver cannot draw into it. */
void target_fit(Target *target, TargetShape shape, Error *failure);
void target_destroy(Target *target);

/* Starts drawing into the whole of it, cleared. */
void target_begin(const Target *target);

/* Averages the samples of a multisampled target into another, which is given its size. A deep one keeps its depth. */
void target_resolve(const Target *target, Target *resolved, Error *failure);
