#include "engine/render/gpu/programs.h"

#include "engine/base/embedded.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

const Shader DEPTH_SHADER = {.file = "depth.glsl"};
const Shader SOLID_SHADER = {.file = "solid.glsl"};
const Shader TEXTURED_SOLID_SHADER = {.file = "solid.glsl", .variant = "TEXTURED"};
const Shader BAKED_SHADER = {.file = "baked.glsl"};
const Shader TEXTURED_BAKED_SHADER = {.file = "baked.glsl", .variant = "TEXTURED"};
const Shader SKY_SHADER = {.file = "baked.glsl", .variant = "SKY"};
const Shader PLAIN_FLOOR_SHADER = {.file = "floor.glsl", .fragment_file = "plain_floor.glsl"};
const Shader SPRITE_SHADER = {.file = "sprite.glsl"};
const Shader CROWD_SHADER = {.file = "crowd.glsl"};
const Shader BEAM_SHADER = {.file = "beam.glsl"};
const Shader CANVAS_SHADER = {.file = "canvas.glsl"};
const Shader GLYPH_SHADER = {.file = "canvas.glsl", .variant = "TEXTURED"};

void programs_create(Programs *programs)
{
    *programs = (Programs){0};
    glGenBuffers(1, &programs->uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, programs->uniforms);
}

static void empty_cache(Programs *programs)
{
    while (programs->count > 0)
        glDeleteProgram(programs->compiled[--programs->count].name);
}

void programs_destroy(Programs *programs)
{
    empty_cache(programs);
    glDeleteBuffers(1, &programs->uniforms);
}

bool programs_configure(Programs *programs, ShaderOptions options)
{
    const ShaderOptions old = programs->options;
    if (options.shadow_taps == old.shadow_taps && options.mirror_taps == old.mirror_taps &&
        options.lavish == old.lavish)
        return false;
    empty_cache(programs);
    programs->options = options;
    return true;
}

void programs_set_scene(const Programs *programs, const SceneUniforms *scene)
{
    glBindBuffer(GL_UNIFORM_BUFFER, programs->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *scene, scene, GL_STREAM_DRAW);
}

void programs_source(ShaderOptions options, const Shader *shader, GLenum stage, char preamble[SHADER_PREAMBLE_SIZE],
                     const char *parts[SHADER_PARTS])
{
    snprintf(preamble, SHADER_PREAMBLE_SIZE,
             "#define %s\n#define %s\n#define SHADOW_TAPS %d\n#define MIRROR_TAPS %d\n#define LAVISH %d\n"
             "#define HDR_RANGE %d.0\n",
             stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", shader->variant ? shader->variant : "PLAIN",
             options.shadow_taps, options.mirror_taps, options.lavish, HDR_RANGE);
    parts[0] = preamble;
    parts[1] = (const char *)embedded_file("common.glsl")->bytes;
    parts[2] = (const char *)embedded_file(shader->file)->bytes;
    const bool continues = stage == GL_FRAGMENT_SHADER && shader->fragment_file;
    parts[3] = continues ? (const char *)embedded_file(shader->fragment_file)->bytes : "";
}

enum { LOG_SIZE = 4096 };

/* The whole log goes to standard error at once, and as much as fits into the failure. */
static void report_failure(Programs *programs, const Shader *shader, char *log)
{
    if (*programs->failure.text) return;
    fprintf(stderr, "%s\n", log);
    for (char *end = log; (end = strpbrk(end, "\r\n\t"));)
        *end = ' ';
    error_set(&programs->failure, "the graphics driver refused the shader %s: %s",
              shader->fragment_file ? shader->fragment_file : shader->file, log);
}

static void attach_stage(Programs *programs, const Shader *shader, ShaderOptions options, GLuint program, GLenum stage)
{
    char preamble[SHADER_PREAMBLE_SIZE];
    const char *parts[1 + SHADER_PARTS] = {GLAD_GL_VERSION_3_3 ? "#version 330 core\n" : "#version 300 es\n"};
    programs_source(options, shader, stage, preamble, parts + 1);

    const GLuint object = glCreateShader(stage);
    glShaderSource(object, 1 + SHADER_PARTS, parts, NULL);
    glCompileShader(object);
    GLint compiled = GL_FALSE;
    glGetShaderiv(object, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(object, sizeof log, NULL, log);
        report_failure(programs, shader, log);
    }
    glAttachShader(program, object);
    glDeleteShader(object); /* it lives on with the program */
}

static GLuint compile(Programs *programs, const Shader *shader, ShaderOptions options)
{
    const GLuint program = glCreateProgram();
    attach_stage(programs, shader, options, program, GL_VERTEX_SHADER);
    attach_stage(programs, shader, options, program, GL_FRAGMENT_SHADER);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        report_failure(programs, shader, log);
        return program;
    }

    static const char *const SAMPLERS[UNIT_COUNT] = {"albedo_map", "shadow_map", "mirror_map",
                                                     "depth_map",  "bloom_map",  "occlusion_map"};
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), unit);
    return program;
}

static void use(Programs *programs, const Shader *shader, int shadow_taps)
{
    int slot = 0;
    while (slot < programs->count &&
           (programs->compiled[slot].shader != shader || programs->compiled[slot].shadow_taps != shadow_taps))
        slot++;
    if (slot == programs->count) {
        assert(slot < MAX_PROGRAMS);
        ShaderOptions options = programs->options;
        options.shadow_taps = shadow_taps;
        programs->compiled[slot].shader = shader;
        programs->compiled[slot].shadow_taps = shadow_taps;
        programs->compiled[programs->count++].name = compile(programs, shader, options);
    }
    glUseProgram(programs->compiled[slot].name);
}

void programs_use(Programs *programs, const Shader *shader)
{
    use(programs, shader, programs->options.shadow_taps);
}

void programs_use_unshadowed(Programs *programs, const Shader *shader)
{
    use(programs, shader, 0);
}
