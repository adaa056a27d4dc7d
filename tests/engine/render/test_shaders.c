/* Checks the engine's shaders, and those of every venue, with glslang. */
#include "support/test.h"

#include "engine/base/embedded.h"
#include "engine/render/post_process.h"
#include "engine/render/scene.h"

#include <stdio.h>
#include <string.h>

static const Shader *shaders[MAX_PROGRAMS] = {&DEPTH_SHADER,  &SOLID_SHADER,          &TEXTURED_SOLID_SHADER,
                                              &BAKED_SHADER,  &TEXTURED_BAKED_SHADER, &PLAIN_FLOOR_SHADER,
                                              &SPRITE_SHADER, &CROWD_SHADER,          &SKY_SHADER,
                                              &BEAM_SHADER,   &CANVAS_SHADER,         &GLYPH_SHADER};
static int shader_count;

static void list_shader(const Shader *shader)
{
    for (int i = 0; i < shader_count; i++)
        if (shaders[i] == shader) return;
    assert_in_range(shader_count, 0, MAX_PROGRAMS - 1);
    if (shader) shaders[shader_count++] = shader;
}

static void list_venue_shaders(const Setup *setup)
{
    static Game game;
    static Frame frame;
    Venue venue = {0};
    game_start(&game, setup);
    game_draw(&game, &frame);
    frame_scene(&frame)->build_venue(&venue, &frame);
    list_shader(venue.floor.shader);
    list_shader(venue.walls.shader);
    list_shader(venue.panels.shader);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        mesh_free(venue_mesh(&venue, layer));
}

/* Builds each game's venue, with each twist, and with every choice of each setting that changes its court. */
static int list_shaders(void **state)
{
    (void)state;
    while (shaders[shader_count])
        shader_count++;
    for (int i = 0; i < POST_SHADER_COUNT; i++)
        list_shader(&POST_SHADERS[i]);
    for (int i = 0; i < game_count(); i++) {
        const Sport *sport = game_sport(game_at(i)->id);
        const Setup initial = setup_default(game_at(i)->id, game_at(i)->min_seats, 1);
        for (Setup setup = initial; setup.twist < TWIST_COUNT; setup.twist++)
            if (game_has_twist(game_at(i)->id, setup.twist)) list_venue_shaders(&setup);
        for (int option = 0; option < sport->setting_count; option++) {
            const Setting *setting = &sport->settings[option];
            if (!setting->is_visible || !setting->choices) continue;
            Setup setup = initial;
            for (int choice = 0; choice < setting_choice_count(setting); choice++) {
                setup.options[option] = choice;
                list_venue_shaders(&setup);
            }
        }
    }
    return 0;
}

TEST(every_shader_file_is_among_those_checked)
{
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->name; file++) {
        bool checked = !strstr(file->name, ".glsl") || strcmp(file->name, "common.glsl") == 0;
        for (int i = 0; i < shader_count; i++)
            checked |= strcmp(file->name, shaders[i]->file) == 0 ||
                       (shaders[i]->fragment_file && strcmp(file->name, shaders[i]->fragment_file) == 0);
        if (!checked) fail_msg("no shader uses %s", file->name);
    }
}

static void write_stage(ShaderOptions options, const Shader *shader, GLenum stage, const char *version)
{
    char preamble[SHADER_PREAMBLE_SIZE];
    const char *parts[SHADER_PARTS];
    programs_source(options, shader, stage, preamble, parts);
    FILE *file = fopen(stage == GL_VERTEX_SHADER ? "shader.vert" : "shader.frag", "w");
    assert_non_null(file);
    fprintf(file, "#version %s\n", version);
    for (int part = 0; part < SHADER_PARTS; part++)
        fputs(parts[part], file);
    fclose(file);
}

TEST(every_shader_validates_and_links_for_desktop_and_browser)
{
    for (int variant = 0; variant < 3; variant++) {
        const QualityPreset preset = quality_preset(variant == 2 ? QUALITY_HIGH : QUALITY_LOW);
        const ShaderOptions options = {variant ? preset.shadow_taps : 0, variant ? preset.mirror_taps : 0,
                                       preset.lavish};
        for (int id = 0; id < shader_count; id++)
            for (int browser = 0; browser < 2; browser++) {
                write_stage(options, shaders[id], GL_VERTEX_SHADER, browser ? "300 es" : "330 core");
                write_stage(options, shaders[id], GL_FRAGMENT_SHADER, browser ? "300 es" : "330 core");
                if (system("glslangValidator -l shader.vert shader.frag >log || ! cat log") != 0)
                    fail_msg("%s", shaders[id]->fragment_file ? shaders[id]->fragment_file : shaders[id]->file);
            }
    }
}

/* Section 4.5.3 allows the statement for int and float alone. Mesa and glslang let the rest pass. */
TEST(no_desktop_shader_gives_a_sampler_a_precision)
{
    static const char *const COMMAND =
        "glslangValidator -E shader.frag >expanded && grep -q 'precision.*sampler' expanded";
    for (int id = 0; id < shader_count; id++)
        for (int browser = 0; browser < 2; browser++) {
            write_stage((ShaderOptions){.shadow_taps = 1}, shaders[id], GL_FRAGMENT_SHADER,
                        browser ? "300 es" : "330 core");
            assert_int_equal(system(COMMAND) == 0, browser);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shader_file_is_among_those_checked),
        cmocka_unit_test(every_shader_validates_and_links_for_desktop_and_browser),
        cmocka_unit_test(no_desktop_shader_gives_a_sampler_a_precision),
    };
    return cmocka_run_group_tests(tests, list_shaders, NULL);
}
