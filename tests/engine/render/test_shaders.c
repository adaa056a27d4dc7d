#include "support/test.h"

#include "engine/render/gpu/programs.h"
#include "engine/render/picture.h"

#include <stdio.h>

static void write_stage(const Programs *programs, ProgramId id, GLenum stage, const char *version)
{
    char preamble[SHADER_PREAMBLE_SIZE];
    const char *parts[SHADER_PARTS];
    programs_source(programs, id, stage, preamble, parts);
    FILE *file = fopen(stage == GL_VERTEX_SHADER ? "shader.vert" : "shader.frag", "w");
    assert_non_null(file);
    fprintf(file, "#version %s\n%s%s%s", version, parts[0], parts[1], parts[2]);
    fclose(file);
}

TEST(every_shader_validates_and_links_for_desktop_and_browser)
{
    for (int variant = 0; variant < 3; variant++) {
        const QualityPreset preset = quality_preset(variant == 2 ? QUALITY_HIGH : QUALITY_LOW);
        const Programs programs = {.shadow_taps = variant ? preset.shadow_taps : 0,
                                   .mirror_taps = variant ? preset.mirror_taps : 0};
        for (ProgramId id = 0; id < PROGRAM_COUNT; id++)
            for (int browser = 0; browser < 2; browser++) {
                write_stage(&programs, id, GL_VERTEX_SHADER, browser ? "300 es" : "330 core");
                write_stage(&programs, id, GL_FRAGMENT_SHADER, browser ? "300 es" : "330 core");
                if (system("glslangValidator -l shader.vert shader.frag >log || ! cat log") != 0)
                    fail_msg("program %d", id);
            }
    }
}

/* Section 4.5.3 allows the statement for int and float alone. Mesa and glslang let the rest pass. */
TEST(no_desktop_shader_gives_a_sampler_a_precision)
{
    static const char *const COMMAND =
        "glslangValidator -E shader.frag >expanded && grep -q 'precision.*sampler' expanded";
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++)
        for (int browser = 0; browser < 2; browser++) {
            write_stage(&(Programs){.shadow_taps = 1}, id, GL_FRAGMENT_SHADER, browser ? "300 es" : "330 core");
            assert_int_equal(system(COMMAND) == 0, browser);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shader_validates_and_links_for_desktop_and_browser),
        cmocka_unit_test(no_desktop_shader_gives_a_sampler_a_precision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
