#include "engine/render/gpu/programs.h"

#include "engine/base/embedded.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *file, *variant;
} RECIPES[PROGRAM_COUNT] = {
    [PROGRAM_DEPTH] = {"depth.glsl", "PLAIN"},
    [PROGRAM_SOLID] = {"solid.glsl", "PLAIN"},
    [PROGRAM_SOLID_TEXTURED] = {"solid.glsl", "TEXTURED"},
    [PROGRAM_BACKDROP] = {"backdrop.glsl", "PLAIN"},
    [PROGRAM_BACKDROP_TEXTURED] = {"backdrop.glsl", "TEXTURED"},
    [PROGRAM_BASKETBALL_FLOOR] = {"floor.glsl", "BASKETBALL"},
    [PROGRAM_SQUASH_FLOOR] = {"floor.glsl", "SQUASH"},
    [PROGRAM_EARTH_FLOOR] = {"floor.glsl", "EARTH"},
    [PROGRAM_ICE_FLOOR] = {"floor.glsl", "ICE"},
    [PROGRAM_TABLE] = {"floor.glsl", "TABLE"},
    [PROGRAM_WALL] = {"wall.glsl", "PLAIN"},
    [PROGRAM_OPEN_FLOOR] = {"floor.glsl", "OPEN"},
    [PROGRAM_OPEN_WALL] = {"wall.glsl", "OPEN"},
    [PROGRAM_SPRITE] = {"sprite.glsl", "PLAIN"},
    [PROGRAM_CROWD] = {"crowd.glsl", "PLAIN"},
    [PROGRAM_STRETCH] = {"stretch.glsl", "PLAIN"},
    [PROGRAM_CANVAS] = {"canvas.glsl", "PLAIN"},
    [PROGRAM_GLYPHS] = {"canvas.glsl", "TEXTURED"},
};

void programs_create(Programs *programs)
{
    *programs = (Programs){0};
    glGenBuffers(1, &programs->uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, programs->uniforms);
}

static void forget_compiled(Programs *programs)
{
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        glDeleteProgram(programs->compiled[id]);
        programs->compiled[id] = 0;
    }
}

void programs_destroy(Programs *programs)
{
    forget_compiled(programs);
    glDeleteBuffers(1, &programs->uniforms);
}

void programs_configure(Programs *programs, int shadow_taps, int mirror_taps)
{
    if (shadow_taps != programs->shadow_taps || mirror_taps != programs->mirror_taps) forget_compiled(programs);
    programs->shadow_taps = shadow_taps;
    programs->mirror_taps = mirror_taps;
}

void programs_set_scene(const Programs *programs, const SceneUniforms *scene)
{
    glBindBuffer(GL_UNIFORM_BUFFER, programs->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *scene, scene, GL_STREAM_DRAW);
}

void programs_source(const Programs *programs, ProgramId id, GLenum stage, char preamble[SHADER_PREAMBLE_SIZE],
                     const char *parts[SHADER_PARTS])
{
    snprintf(preamble, SHADER_PREAMBLE_SIZE, "#define %s\n#define %s\n#define SHADOW_TAPS %d\n#define MIRROR_TAPS %d\n",
             stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", RECIPES[id].variant, programs->shadow_taps,
             programs->mirror_taps);
    parts[0] = preamble;
    parts[1] = (const char *)embedded_file("common.glsl")->bytes;
    parts[2] = (const char *)embedded_file(RECIPES[id].file)->bytes;
}

enum { LOG_SIZE = 4096 };

/* The whole log goes to standard error at once, and as much as fits into the failure. */
static void refuse(Programs *programs, ProgramId id, char *log)
{
    if (*programs->failure.text) return;
    fprintf(stderr, "%s\n", log);
    for (char *end = log; (end = strpbrk(end, "\r\n\t"));)
        *end = ' ';
    error_set(&programs->failure, "the graphics driver refused the shader %s: %s", RECIPES[id].file, log);
}

static void attach_stage(Programs *programs, ProgramId id, GLuint program, GLenum stage)
{
    char preamble[SHADER_PREAMBLE_SIZE];
    const char *parts[1 + SHADER_PARTS] = {GLAD_GL_VERSION_3_3 ? "#version 330 core\n" : "#version 300 es\n"};
    programs_source(programs, id, stage, preamble, parts + 1);

    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1 + SHADER_PARTS, parts, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        refuse(programs, id, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader); /* it lives on with the program */
}

static GLuint compile(Programs *programs, ProgramId id)
{
    const GLuint program = glCreateProgram();
    attach_stage(programs, id, program, GL_VERTEX_SHADER);
    attach_stage(programs, id, program, GL_FRAGMENT_SHADER);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        refuse(programs, id, log);
        return program;
    }

    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "albedo_map"), UNIT_ALBEDO);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW);
    glUniform1i(glGetUniformLocation(program, "mirror_map"), UNIT_MIRROR);
    glUniform1i(glGetUniformLocation(program, "mirror_depth"), UNIT_MIRROR_DEPTH);
    return program;
}

void programs_use(Programs *programs, ProgramId id)
{
    if (!programs->compiled[id]) programs->compiled[id] = compile(programs, id);
    glUseProgram(programs->compiled[id]);
}
