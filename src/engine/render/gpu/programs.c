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
const Shader PLAIN_FLOOR_SHADER = {.file = "floor.glsl", .fragment_file = "plain_floor.glsl"};
const Shader SPRITE_SHADER = {.file = "sprite.glsl"};
const Shader CROWD_SHADER = {.file = "crowd.glsl"};
const Shader UPSCALE_SHADER = {.file = "upscale.glsl"};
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
        glDeleteProgram(programs->compiled[--programs->count]);
}

void programs_destroy(Programs *programs)
{
    empty_cache(programs);
    glDeleteBuffers(1, &programs->uniforms);
}

void programs_configure(Programs *programs, int shadow_taps, int mirror_taps)
{
    if (shadow_taps != programs->shadow_taps || mirror_taps != programs->mirror_taps) empty_cache(programs);
    programs->shadow_taps = shadow_taps;
    programs->mirror_taps = mirror_taps;
}

void programs_set_scene(const Programs *programs, const SceneUniforms *scene)
{
    glBindBuffer(GL_UNIFORM_BUFFER, programs->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *scene, scene, GL_STREAM_DRAW);
}

void programs_source(const Programs *programs, const Shader *shader, GLenum stage, char preamble[SHADER_PREAMBLE_SIZE],
                     const char *parts[SHADER_PARTS])
{
    snprintf(preamble, SHADER_PREAMBLE_SIZE, "#define %s\n#define %s\n#define SHADOW_TAPS %d\n#define MIRROR_TAPS %d\n",
             stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", shader->variant ? shader->variant : "PLAIN",
             programs->shadow_taps, programs->mirror_taps);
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

static void attach_stage(Programs *programs, const Shader *shader, GLuint program, GLenum stage)
{
    char preamble[SHADER_PREAMBLE_SIZE];
    const char *parts[1 + SHADER_PARTS] = {GLAD_GL_VERSION_3_3 ? "#version 330 core\n" : "#version 300 es\n"};
    programs_source(programs, shader, stage, preamble, parts + 1);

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

static GLuint compile(Programs *programs, const Shader *shader)
{
    const GLuint program = glCreateProgram();
    attach_stage(programs, shader, program, GL_VERTEX_SHADER);
    attach_stage(programs, shader, program, GL_FRAGMENT_SHADER);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        report_failure(programs, shader, log);
        return program;
    }

    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "albedo_map"), UNIT_ALBEDO);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW);
    glUniform1i(glGetUniformLocation(program, "mirror_map"), UNIT_MIRROR);
    glUniform1i(glGetUniformLocation(program, "mirror_depth"), UNIT_MIRROR_DEPTH);
    return program;
}

void programs_use(Programs *programs, const Shader *shader)
{
    int slot = 0;
    while (slot < programs->count && programs->shaders[slot] != shader)
        slot++;
    if (slot == programs->count) {
        assert(slot < MAX_PROGRAMS);
        programs->shaders[programs->count++] = shader;
        programs->compiled[slot] = compile(programs, shader);
    }
    glUseProgram(programs->compiled[slot]);
}
