#include "app/window_driver.h"

#include "engine/platform/files.h"

#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t game;

void xdotool(const char *format, ...)
{
    char commands[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(commands, sizeof commands, format, arguments);
    va_end(arguments);
    assert_int_equal(shell("timeout 60 xdotool %s", commands).status, 0);
}

void window_driver_start(const char *arguments)
{
    assert_int_equal(shell("rm -rf data").status, 0);
    const Path command = path_format(
        "exec '%s' %s --seed 1 --quality low --size 640x360 --data-dir data --sample 0.05 --events " WINDOW_LOG,
        HARDWOOD_BINARY, arguments);
    game = fork();
    if (game == 0) {
        execl("/bin/sh", "sh", "-c", command.text, (char *)NULL);
        _exit(127);
    }
    xdotool("search --sync --onlyvisible --name Hardwood windowfocus --sync");
    window_driver_catch_up();
}

/* A screenshot is the sign that keys are being read. */
void window_driver_catch_up(void)
{
    assert_int_equal(shell("rm -rf data/screenshots").status, 0);
    for (int tries = 0; !file_exists("data/screenshots"); tries++) {
        assert_in_range(tries, 0, 600);
        xdotool(tries % 20 == 0 ? "key F12 sleep 0.1" : "sleep 0.1");
    }
}

int window_driver_stop(void **state)
{
    (void)state;
    int status;
    kill(game, SIGTERM);
    return waitpid(game, &status, 0) == game && status == 0 ? 0 : -1;
}

Sighting window_driver_wait(double seconds)
{
    const double until = watcher_read(WINDOW_LOG).time + seconds;
    for (int tries = 0; tries < 3000; tries++) {
        SDL_Delay(20);
        const Sighting seen = watcher_read(WINDOW_LOG);
        if (seen.time >= until) return seen;
    }
    fail_msg("the game stood still");
    abort();
}
