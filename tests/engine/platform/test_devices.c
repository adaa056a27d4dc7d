#include "support/test.h"

#include "engine/platform/devices.h"
#include "engine/platform/labels.h"
#include "engine/platform/window.h"

#include <SDL.h>

static Signal key(Devices *devices, SDL_Keysym keysym, bool down)
{
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = keysym}});
    Signal signal;
    assert_true(devices_poll(devices, &signal));
    SDL_Quit();
    return signal;
}

TEST(a_tap_shorter_than_a_frame_counts_for_one_tick)
{
    Devices devices = devices_create();
    devices.all[1].keys[INPUT_A] = KEY_ENTER;
    key(&devices, (SDL_Keysym){.scancode = SDL_SCANCODE_RETURN}, true);
    key(&devices, (SDL_Keysym){.scancode = SDL_SCANCODE_RETURN}, false);
    assert_true(devices_key_is_down(&devices, KEY_ENTER) && devices_was_tapped(&devices, 1 << 1, INPUT_A));
    assert_false(devices_was_tapped(&devices, 1 << 0, INPUT_A));
    devices_forget_taps(&devices);
    assert_false(devices_key_is_down(&devices, KEY_ENTER));
}

TEST(keys_are_numbered_as_sdl_numbers_them)
{
    const Key keys[] = {KEY_Z,   KEY_0,      KEY_SPACE, KEY_RIGHT_BRACKET, KEY_APOSTROPHE, KEY_SLASH,
                        KEY_F12, KEY_DELETE, KEY_UP,    KEYPAD_ENTER,      KEYPAD_0};
    const char *const names[] = {"Z", "0", "Space", "]", "'", "/", "F12", "Delete", "Up", "Keypad Enter", "Keypad 0"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        assert_string_equal(key_name(keys[i]).text, names[i]);
}

TEST(a_key_that_the_layout_calls_backspace_goes_back)
{
    Devices devices = devices_create();
    assert_int_equal(key(&devices, (SDL_Keysym){SDL_SCANCODE_CAPSLOCK, .sym = SDLK_BACKSPACE}, true).kind, SIGNAL_BACK);
}

TEST(nintendos_pads_have_nintendos_labels)
{
    assert_string_equal(pad_part_label(&(Device){.type = SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO}, PAD_BOTTOM), "B");
    assert_string_equal(pad_part_label(&(Device){.type = SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR}, PAD_BOTTOM),
                        "B");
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
        cmocka_unit_test(keys_are_numbered_as_sdl_numbers_them),
        cmocka_unit_test(a_key_that_the_layout_calls_backspace_goes_back),
        cmocka_unit_test(nintendos_pads_have_nintendos_labels),
        cmocka_unit_test(a_window_fits_its_display_and_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
