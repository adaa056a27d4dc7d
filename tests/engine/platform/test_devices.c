#include "support/test.h"

#include "engine/platform/devices.h"
#include "engine/platform/window.h"

static Signal key(Devices *devices, SDL_Scancode code, bool down)
{
    const SDL_Event event = {.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {.scancode = code}}};
    return devices_take_event(devices, &event);
}

TEST(a_tap_shorter_than_a_frame_counts_for_one_tick)
{
    Devices devices = {.keys[1][CONTROL_A] = SDL_SCANCODE_RETURN};
    key(&devices, SDL_SCANCODE_RETURN, true);
    key(&devices, SDL_SCANCODE_RETURN, false);
    assert_int_equal(devices_read(&devices, 1 << 1).buttons, 1);
    assert_int_equal(devices_read(&devices, 1 << 0).buttons, 0);
    devices_forget_taps(&devices);
    assert_int_equal(devices_read(&devices, 1 << 1).buttons, 0);
}

TEST(a_key_that_the_layout_calls_backspace_goes_back)
{
    Devices devices = {.uses = 0};
    const SDL_Event event = {
        .key = {SDL_KEYDOWN, .state = true, .keysym = {SDL_SCANCODE_CAPSLOCK, .sym = SDLK_BACKSPACE}}};
    assert_int_equal(devices_take_event(&devices, &event).kind, SIGNAL_BACK);
}

TEST(nintendos_pads_have_nintendos_labels)
{
    assert_string_equal(bindings_pad_label(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO, PAD_BOTTOM), "B");
#if SDL_VERSION_ATLEAST(2, 24, 0)
    assert_string_equal(bindings_pad_label(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR, PAD_BOTTOM), "B");
#endif
}

TEST(a_window_fits_its_display_and_keeps_its_shape)
{
    assert_int_equal(window_fit((Size){0, 0}, (Size){1024, 768}).height, 576);
    assert_int_equal(window_fit((Size){0, 0}, (Size){3840, 2160}).width, 2560);
    assert_int_equal(window_fit((Size){3840, 2160}, (Size){1920, 1200}).height, 1080);
    assert_int_equal(window_fit((Size){640, 360}, (Size){1920, 1080}).width, 640);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_shorter_than_a_frame_counts_for_one_tick),
        cmocka_unit_test(a_key_that_the_layout_calls_backspace_goes_back),
        cmocka_unit_test(nintendos_pads_have_nintendos_labels),
        cmocka_unit_test(a_window_fits_its_display_and_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
