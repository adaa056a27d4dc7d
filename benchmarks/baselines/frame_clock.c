/* Preloaded into an SDL2 program, this appends the time of each frame that is shown to the file $FRAME_CLOCK, in
 * seconds of the monotonic clock. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void SDL_GL_SwapWindow(void *window)
{
    static void (*swap)(void *);
    static FILE *log;
    if (!swap) {
        swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
        log = fopen(getenv("FRAME_CLOCK"), "a");
    }
    swap(window);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    fprintf(log, "%ld.%09ld\n", now.tv_sec, now.tv_nsec);
    fflush(log);
}
