/* Graphics drivers that are stricter or slower than Mesa, mocked by replacing glad's function pointers. */
#include "app/rig.h"

#include "app/screens/screens.h"

#include <glad/gl.h>
#include <string.h>

static const double REFRESH = 1 / 60.0; /* seconds */

static char message_box[sizeof(Error)];
static double now, seconds_a_drawing;
static bool swap_is_pending;
static int swaps;

/* These three take the place of the real ones. */
int SDL_ShowSimpleMessageBox(Uint32 flags, const char *title, const char *message, SDL_Window *window)
{
    (void)flags, (void)title, (void)window;
    snprintf(message_box, sizeof message_box, "%s", message);
    return 0;
}

void SDL_GL_SwapWindow(SDL_Window *window)
{
    (void)window;
    swap_is_pending = true;
    swaps++;
}

Uint64 SDL_GetPerformanceCounter(void)
{
    return (Uint64)(now * (double)SDL_GetPerformanceFrequency());
}

static void assert_fails_visibly(App *app, const char *words)
{
    message_box[0] = '\0';
    app->ui.fade = 0;
    assert_false(app_frame(app, 0.01));
    Error error;
    assert_false(app_save_picture(app, "blank.png", &error));
    assert_false(app_close(app, &error));
    assert_non_null(strstr(error.text, words));
    assert_string_equal(message_box, error.text);
    SDL_Quit();
}

static PFNGLSHADERSOURCEPROC real_shader_source;

static void GLAD_API_PTR give_bad_source(GLuint shader, GLsizei count, const GLchar *const *parts, const GLint *lengths)
{
    (void)count;
    real_shader_source(shader, 2, (const GLchar *[]){parts[0], "#error words_of_the_compiler\n"}, lengths);
}

TEST(a_refused_shader_ends_the_game_with_the_compilers_words)
{
    App *app = rig_open("pong");
    real_shader_source = glShaderSource;
    glShaderSource = give_bad_source;
    assert_fails_visibly(app, "words_of_the_compiler");
}

static void GLAD_API_PTR attach_nothing(GLuint program, GLuint shader)
{
    (void)program, (void)shader;
}

TEST(a_program_that_does_not_link_ends_the_game)
{
    App *app = rig_open("pong");
    glAttachShader = attach_nothing;
    assert_fails_visibly(app, "refused the shader");
}

static GLenum GLAD_API_PTR refuse_framebuffer(GLenum target)
{
    (void)target;
    return GL_FRAMEBUFFER_UNSUPPORTED;
}

TEST(a_refused_framebuffer_ends_the_game)
{
    App *app = rig_open("pong");
    glCheckFramebufferStatus = refuse_framebuffer;
    assert_fails_visibly(app, "0x8CDD");
}

typedef enum { WAITS_IN_CLEAR, WAITS_IN_DRAW, WAITS_IN_READ, WAIT_COUNT } Wait;

static Wait wait_in;

static void reach(Wait call)
{
    if (call != wait_in || !swap_is_pending) return;
    now += REFRESH;
    swap_is_pending = false;
}

static bool window_is_bound(void)
{
    GLint framebuffer;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return framebuffer == 0;
}

static void GLAD_API_PTR mock_clear(GLbitfield mask)
{
    (void)mask;
    reach(WAITS_IN_CLEAR);
}

static void GLAD_API_PTR mock_draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices)
{
    (void)mode, (void)count, (void)type, (void)indices;
    if (window_is_bound()) reach(WAITS_IN_DRAW);
}

/* The renderer calls this to put the scene in the window. The first such call after a swap takes a drawing's time. */
static void GLAD_API_PTR mock_draw_arrays(GLenum mode, GLint first, GLsizei count)
{
    static int swaps_at_last_drawing = -1;
    (void)mode, (void)first, (void)count;
    if (!window_is_bound()) return;
    reach(WAITS_IN_DRAW);
    if (swaps != swaps_at_last_drawing) now += seconds_a_drawing;
    swaps_at_last_drawing = swaps;
}

static void GLAD_API_PTR mock_read(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                                   void *to)
{
    (void)x, (void)y, (void)width, (void)height, (void)format, (void)type, (void)to;
    reach(WAITS_IN_READ);
}

static App *open_on_auto(void)
{
    App *app = rig_open("pong");
    app->saves.settings.values[SETTING_QUALITY] = QUALITY_AUTO;
    glClear = mock_clear;
    glDrawElements = mock_draw_elements;
    glDrawArrays = mock_draw_arrays;
    glReadPixels = mock_read;
    return app;
}

static Quality quality_chosen(App *app, double seconds)
{
    seconds_a_drawing = seconds;
    app->trial = quality_trial_start(false);
    for (int frame = 0; !app->trial.settled; frame++) {
        assert_in_range(frame, 0, 10 * TRIAL_FRAMES);
        assert_true(app_frame(app, REFRESH));
    }
    assert_int_equal(app->saves.settings.values[SETTING_QUALITY], QUALITY_AUTO);
    return app->trial.quality;
}

TEST(auto_quality_times_the_drawing_and_not_the_wait_for_the_display)
{
    App *app = open_on_auto();
    for (wait_in = 0; wait_in < WAIT_COUNT; wait_in++)
        assert_int_equal(quality_chosen(app, 0.002), QUALITY_HIGH);
    assert_int_equal(quality_chosen(app, 0.03), QUALITY_LOW);
    assert_string_equal(shell("grep -rs '\"low\"' data --include=settings.json").out, "");
}

TEST(auto_quality_follows_the_frame_time_in_play)
{
    App *app = open_on_auto();
    assert_int_equal(quality_chosen(app, 0.002), QUALITY_HIGH);
    seconds_a_drawing = 0.03;
    for (int frame = 0; app->trial.quality == QUALITY_HIGH; frame++) {
        assert_in_range(frame, 0, 3 * TRIAL_FRAMES * TRIAL_FRAME_GAP);
        assert_true(app_frame(app, REFRESH));
    }
}

TEST(a_paused_picture_is_not_drawn_again_on_auto)
{
    App *app = open_on_auto();
    quality_chosen(app, 0.002);
    flow_pause(&app->flow);
    rig_run(1);
    swaps = 0;
    assert_true(app_frame(app, REFRESH));
    assert_int_equal(swaps, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_shader_ends_the_game_with_the_compilers_words),
        cmocka_unit_test(a_program_that_does_not_link_ends_the_game),
        cmocka_unit_test(a_refused_framebuffer_ends_the_game),
        cmocka_unit_test_teardown(auto_quality_times_the_drawing_and_not_the_wait_for_the_display, rig_close),
        cmocka_unit_test_teardown(auto_quality_follows_the_frame_time_in_play, rig_close),
        cmocka_unit_test_teardown(a_paused_picture_is_not_drawn_again_on_auto, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
