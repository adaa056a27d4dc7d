/* A display with two pixels to each of the window's units. */
#include "app/rig.h"

#include "app/screens/screens.h"

#include <glad/gl.h>

/* This takes the place of SDL's own. */
void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h)
{
    SDL_GetWindowSize(window, w, h);
    *w *= 2;
    *h *= 2;
}

static int tear_down(void **state)
{
    return rig_close(state);
}

TEST(the_picture_fills_the_pixels_and_the_pointer_lines_up)
{
    App *app = rig_open("");
    rig_run(0.5);
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_true(viewport[2] == 640 && viewport[3] == 360);

    const Menu menu = ui_menu(&app->ui, ui_top(&app->ui));
    const Rect card = menu_row_rect(&menu, sport_index(&PONG_SPORT));
    rig_point((card.x + card.width - 10) / app->overlay.width, (card.y + 10) / app->overlay.height, 0);
    rig_run(0.02);
    assert_int_equal(selection_game(&app->flow.selection), GAME_VERSUS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_picture_fills_the_pixels_and_the_pointer_lines_up, NULL, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
