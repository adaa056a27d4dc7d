#include "app/watcher.h"

#include "engine/platform/files.h"

#include <string.h>

Sighting watcher_read(const char *path)
{
    Sighting seen = {.time = 0};
    Error error;
    char *lines = file_read_text(path, 1 << 22, &error);
    assert_non_null(lines);

    const cJSON *events = events_named(lines, "player"), *event;
    int count = 0;
    cJSON_ArrayForEach (event, events) {
        const int seat = (int)number_in(event, "seat");
        if (count++ >= 2) seen.travelled[seat] += v3_floor_distance(seen.players[seat], vector_in(event, "pos"));
        seen.players[seat] = vector_in(event, "pos");
        seen.time = number_in(event, "t");
    }
    events = events_named(lines, "ball");
    if (events->child) {
        seen.ball = vector_in(events->child->prev, "pos");
        seen.ball_velocity = vector_in(events->child->prev, "vel");
    }
    for (int shots = 0; shots < 2; shots++) {
        events = events_named(lines, shots ? "shot" : "contact");
        cJSON_ArrayForEach (event, events)
            if (shots || (cJSON_HasObjectItem(event, "seat") &&
                          strcmp(cJSON_GetObjectItem(event, "with")->valuestring, "player") != 0))
                seen.plays[(int)number_in(event, "seat")]++;
    }
    free(lines);
    return seen;
}

bool watcher_is_satisfied(const Sighting *sighting)
{
    return sighting->plays[0] > 0 && sighting->plays[1] > 0 && sighting->travelled[0] > 0.5 &&
           sighting->travelled[1] > 0.5;
}

int watcher_pong_direction(const Sighting *sighting, int seat)
{
    const Vec3 paddle = sighting->players[seat];
    const double seconds = (paddle.z - sighting->ball.z) / (sighting->ball_velocity.z + 1e-9);
    const double goal = seconds > 0 && seconds < 2 ? sighting->ball.x + sighting->ball_velocity.x * seconds : 0;
    return fabs(goal - paddle.x) < 0.5 ? 0 : goal < paddle.x ? 1 : -1;
}
