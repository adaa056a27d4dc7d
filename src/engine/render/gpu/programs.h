/* The shader programs. Each is compiled when it is first used, and all share one block of uniforms. */
#pragma once

#include "engine/base/error.h"

#include <cglm/struct.h>
#include <glad/gl.h>

typedef enum {
    PROGRAM_DEPTH,
    PROGRAM_SOLID,
    PROGRAM_SOLID_TEXTURED,
    PROGRAM_BACKDROP,
    PROGRAM_BACKDROP_TEXTURED,
    PROGRAM_BASKETBALL_FLOOR,
    PROGRAM_SQUASH_FLOOR,
    PROGRAM_OPEN_FLOOR,
    PROGRAM_EARTH_FLOOR,
    PROGRAM_ICE_FLOOR,
    PROGRAM_TABLE,
    PROGRAM_WALL,
    PROGRAM_OPEN_WALL,
    PROGRAM_SPRITE,
    PROGRAM_CROWD,
    PROGRAM_STRETCH,
    PROGRAM_CANVAS,
    PROGRAM_GLYPHS,
    PROGRAM_COUNT
} ProgramId;

/* Where each sampler looks. */
typedef enum { UNIT_ALBEDO, UNIT_SHADOW, UNIT_MIRROR, UNIT_MIRROR_DEPTH } TextureUnit;

/* Matches the block Scene in shaders/common.glsl. */
typedef struct {
    mat4s view_projection, to_shadow_map, from_mirror;
    vec4s eye, sun, sun_light, sky_light, ground_light, viewport, lamp, lamp_light;
    float seconds, excitement, opacity, unused;
} SceneUniforms;

typedef struct {
    GLuint compiled[PROGRAM_COUNT];
    GLuint uniforms;
    int shadow_taps, mirror_taps; /* 0 turns the effect off */
    Error failure;                /* empty, until the driver refuses a program */
} Programs;

void programs_create(Programs *programs);
void programs_destroy(Programs *programs);

/* A change has the programs compiled again. */
void programs_configure(Programs *programs, int shadow_taps, int mirror_taps);

void programs_set_scene(const Programs *programs, const SceneUniforms *scene);
void programs_use(Programs *programs, ProgramId id);

enum { SHADER_PARTS = 3, SHADER_PREAMBLE_SIZE = 160 };

/* The text of one stage after its #version line. The first part is written into `preamble`. */
void programs_source(const Programs *programs, ProgramId id, GLenum stage, char preamble[SHADER_PREAMBLE_SIZE],
                     const char *parts[SHADER_PARTS]);
