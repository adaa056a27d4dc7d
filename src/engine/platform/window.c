#include "engine/platform/window.h"

#include "engine/base/embedded.h"
#include "engine/base/scalar.h"
#include "engine/platform/clock.h"
#include "engine/platform/system.h"

#include <SDL.h>
#include <glad/gl.h>
#include <stb_image.h>
#include <string.h>

static const Size DEFAULT_SIZE = {1280, 720}, SMALLEST = {320, 180};

Size window_fit(Size wanted, Size room)
{
    const bool chosen = wanted.width > 0;
    if (!chosen) wanted = DEFAULT_SIZE;
    const double filling = min((double)room.width / wanted.width, (double)room.height / wanted.height);
    const double scale = min(chosen ? 1 : max(filling * 2 / 3, 1), filling);
    return (Size){(int)round(wanted.width * scale), (int)round(wanted.height * scale)};
}

static bool start_video(bool hidden, Error *error)
{
    /* Only Linux can draw with no display. The environment's SDL_VIDEODRIVER overrules this. */
    SDL_SetHint(SDL_HINT_VIDEODRIVER, hidden && strcmp(SDL_GetPlatform(), "Linux") == 0 ? "offscreen" : NULL);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return error_set(error, "no display: %s", SDL_GetError());

    /* With no display SDL falls back on a driver that shows nothing, and the game would run invisibly for ever. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_GetHint(SDL_HINT_VIDEODRIVER) && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return error_set(error, "no display to open a window on; run from a desktop, or add --headless");
    return true;
}

static void set_icon(const Window *window)
{
    const EmbeddedFile *file = embedded_file("hardwood.png");
    int width, height;
    stbi_uc *pixels = stbi_load_from_memory(file->bytes, file->size, &width, &height, NULL, 4);
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    stbi_image_free(pixels);
}

static bool create(Window *window, WindowPlan plan, Error *error)
{
    SDL_Rect room;
    Size size = plan.size.width > 0 ? plan.size : DEFAULT_SIZE;
    if (!plan.hidden && SDL_GetDisplayUsableBounds(0, &room) == 0) size = window_fit(plan.size, (Size){room.w, room.h});

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, IN_BROWSER ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        IN_BROWSER ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, IN_BROWSER ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* the scene is drawn into a target of its own */
    const Uint32 flags =
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (plan.hidden ? SDL_WINDOW_HIDDEN : 0);
    window->handle =
        SDL_CreateWindow("Hardwood", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    if (window->handle) window->context = SDL_GL_CreateContext(window->handle);
    if (!window->context || !gladLoadGL((GLADloadfunc)SDL_GL_GetProcAddress) || !(IN_BROWSER || GLAD_GL_VERSION_3_3))
        return error_set(error, "the graphics driver does not offer %s (%s)", IN_BROWSER ? "WebGL 2" : "OpenGL 3.3",
                         SDL_GetError());

    SDL_SetWindowMinimumSize(window->handle, SMALLEST.width, SMALLEST.height);
    if (IN_BROWSER) return true; /* whose page has the icon, and sets the pace */
    set_icon(window);
    SDL_GL_SetSwapInterval(plan.uncapped ? 0 : 1);
    return true;
}

bool window_open(Window *window, WindowPlan plan, Error *error)
{
    *window = (Window){.uncapped = plan.uncapped};
    if (start_video(plan.hidden, error) && create(window, plan, error)) return true;
    window_close(window);
    return false;
}

void window_close(Window *window)
{
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *window = (Window){0};
}

Size window_size(const Window *window)
{
    Size size;
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return size;
}

Size window_pixels(const Window *window)
{
    Size size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return size;
}

double window_density(void)
{
    const Window window = {.handle = SDL_GL_GetCurrentWindow()};
    return window.handle ? max(window_pixels(&window).width, 1) / max(window_size(&window).width, 1) : 1;
}

bool window_is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

/* SDL keeps its flag when an X11 window manager ends fullscreen, so the window's width is asked too. */
bool window_is_fullscreen(const Window *window)
{
    SDL_Rect display = {0};
    if (!IN_BROWSER) SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &display);
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) && window_size(window).width >= display.w;
}

void window_show_error(Window *window, const char *title, const char *text)
{
    SDL_HideWindow(window->handle); /* in fullscreen it would cover the box */
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, NULL);
}

bool window_quit_requested(void)
{
    if (!SDL_WasInit(SDL_INIT_EVENTS)) SDL_Init(SDL_INIT_EVENTS);
    return SDL_QuitRequested();
}

void window_present(Window *window)
{
    SDL_GL_SwapWindow(window->handle);
    if (window->uncapped) return;

    /* Some drivers never wait for the display. The limit is a little above its rate, so as not to fight one that does.
     */
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    const double early_by = window->presented_at + 0.9 / max(mode.refresh_rate, 60) - clock_seconds();
    if (early_by > 0) system_sleep(early_by);
    window->presented_at = clock_seconds();
}
