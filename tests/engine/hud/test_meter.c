#include "support/test.h"

#include "engine/hud/parts.h"

static Frame frame;
static DrawList list;

static Vec3 to_middle(const void *context, Vec3 point)
{
    (void)context, (void)point;
    return v3(0.5, 0.5, 1);
}

/* Draws the meter, and returns its one shape of this colour that is at least this wide. */
static Draw shape_of(double fill, Colour colour, double least_width)
{
    frame.seats[0].player.meter = (Meter){true, fill, 0.9};
    draw_list_begin(&list, 640, 360);
    calls_draw_meter(&list, &(Hud){&frame, .project = to_middle}, 0);
    Draw found = {0};
    int count = 0;
    for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++) {
        if (draw->left.r != colour.r || draw->left.g != colour.g || draw->left.b != colour.b) continue;
        if (draw->rect.width < least_width) continue;
        found = *draw;
        count++;
    }
    assert_int_equal(count, 1);
    return found;
}

TEST(the_window_is_a_wide_box_that_fills_as_the_bar_enters_it_in_every_kit)
{
    frame.seat_count = 1;
    for (int kit = 0; kit < KIT_COUNT; kit++) {
        frame.seats[0].look.kit = kit;
        const Rect early = shape_of(0.85, theme_kit_colour(kit), 0).rect;
        const Draw waiting = shape_of(0.85, COLOUR_WHITE, 3 * early.width);
        assert_true(waiting.outline > 0);
        assert_true(early.y > waiting.rect.y + waiting.rect.height);

        const Rect timely = shape_of(0.91, theme_kit_colour(kit), 0).rect;
        const Draw lit = shape_of(0.91, COLOUR_WHITE, 3 * timely.width);
        assert_true(lit.outline == 0);
        assert_true(rect_holds(lit.rect, timely.x, timely.y));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_is_a_wide_box_that_fills_as_the_bar_enters_it_in_every_kit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
