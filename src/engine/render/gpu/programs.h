/* The cache of shader programs, which the renderer owns. Each is compiled when it is first used, and all share one
 * block of uniforms. */
#pragma once

#include "engine/base/error.h"

#include <cglm/struct.h>
#include <glad/gl.h>

/* Names embedded GLSL files. A Shader must be a constant, because its address identifies its program. */
typedef struct {
    const char *file;          /* holds both stages, and follows common.glsl */
    const char *fragment_file; /* optional: follows `file`, in the fragment stage alone */
    const char *variant;       /* optional: a macro to define */
} Shader;

/* The engine's own. */
extern const Shader DEPTH_SHADER, SOLID_SHADER, TEXTURED_SOLID_SHADER, BAKED_SHADER, TEXTURED_BAKED_SHADER, SKY_SHADER,
    PLAIN_FLOOR_SHADER, SPRITE_SHADER, CROWD_SHADER, BEAM_SHADER, CANVAS_SHADER, GLYPH_SHADER;

enum { MAX_PROGRAMS = 128 };

/* The most light that a lavish scene's target holds, where white is 1.8. */
enum { HDR_RANGE = 8 };

/* The texture unit of each sampler. */
typedef enum { UNIT_ALBEDO, UNIT_SHADOW, UNIT_MIRROR, UNIT_DEPTH, UNIT_BLOOM, UNIT_OCCLUSION, UNIT_COUNT } TextureUnit;

/* Matches the block Scene in shaders/common.glsl. */
typedef struct {
    mat4s view_projection, to_shadow_map, from_clip;
    vec4s eye, sun, sun_light, sky_light, ground_light, haze, haze_reach, viewport, lens, lamp, lamp_light;
    float seconds, excitement, opacity, unused;
} SceneUniforms;

/* The macros that a program is compiled with. */
typedef struct {
    int shadow_taps, mirror_taps; /* 0 turns the effect off */
    bool lavish;
} ShaderOptions;

typedef struct {
    struct {
        const Shader *shader;
        int shadow_taps;
        GLuint name;
    } compiled[MAX_PROGRAMS];
    int count;
    GLuint uniforms;
    ShaderOptions options;
    Error failure; /* empty, until the driver refuses a program */
} Programs;

void programs_create(Programs *programs);
void programs_destroy(Programs *programs);

/* A change empties the cache, and returns true. */
bool programs_configure(Programs *programs, ShaderOptions options);

void programs_set_scene(const Programs *programs, const SceneUniforms *scene);
void programs_use(Programs *programs, const Shader *shader);

/* The same shader with no lookup in the shadow map, for where no shadow falls. */
void programs_use_unshadowed(Programs *programs, const Shader *shader);

enum { SHADER_PARTS = 4, SHADER_PREAMBLE_SIZE = 160 };

/* The text of one stage after its #version line. The first part is written into `preamble`. */
void programs_source(ShaderOptions options, const Shader *shader, GLenum stage, char preamble[SHADER_PREAMBLE_SIZE],
                     const char *parts[SHADER_PARTS]);
