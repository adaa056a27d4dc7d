#include "engine/replay/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void read_frame(Replay *replay)
{
    const MatchInfo *info = &replay->match_info;
    replay->to = (Frame){.time = replay->to_tick * TICK_SECONDS, .game = info->game, .seat_count = info->seat_count};
    wire_frame(&replay->reader.wire, &replay->coder, &replay->to);
}

static int read_first_tick(Wire *wire)
{
    return (int)wire_int(wire, 0, 0, MAX_TICKS);
}

/* Reads the next block up to its first frame. */
static bool enter_block(Replay *replay, Error *error)
{
    const ReadResult result = chunk_find(&replay->reader, TAG_VIEW, error);
    if (result != READ_ONE) return result == READ_ENDED && error_set(error, "%s has become shorter", replay->path.text);
    replay->to_tick = read_first_tick(&replay->reader.wire);
    frame_coder_restart(&replay->coder);
    read_frame(replay);
    return chunk_is_valid(&replay->reader, error);
}

static bool read_step(Replay *replay, Error *error)
{
    Wire *wire = &replay->reader.wire;
    if (!wire_has_more(wire) && !enter_block(replay, error)) return false;
    wire_require(wire, replay->to_tick == replay->tick);
    replay->from = replay->to;
    replay->from_tick = replay->to_tick;
    replay->to_tick += (int)wire_int(wire, 0, 1, TICKS_A_FRAME);
    read_frame(replay);
    for (Events *events = replay->due; events < replay->due + (replay->to_tick - replay->from_tick); events++) {
        WIRE_INT(wire, events->count, 0, MAX_EVENTS);
        for (int i = 0; i < events->count; i++)
            wire_event(wire, &events->items[i], &replay->to);
    }
    return chunk_is_valid(&replay->reader, error);
}

/* Gives the balls their contacts as waypoints, between the frame at `start` seconds and this one. */
static void set_waypoints(Frame *frame, double start, const Events ticks[], int tick_count)
{
    for (int ball = 0; ball < MAX_BALLS; ball++)
        frame->balls[ball].waypoint_count = 0;
    for (const Events *events = ticks; events < ticks + tick_count; events++)
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->kind != EVENT_CONTACT) continue;
            BallView *ball = &frame->balls[event->ball];
            if (ball->waypoint_count < MAX_WAYPOINTS)
                ball->waypoints[ball->waypoint_count++] =
                    (Waypoint){ramp(event->time, start, frame->time), event->position};
        }
}

bool replay_step(Replay *replay, Error *error)
{
    assert(replay->tick < replay->length);
    if (replay->tick == replay->to_tick) {
        if (!read_step(replay, error)) return false;
        set_waypoints(&replay->to, replay->from.time, replay->due, replay->to_tick - replay->from_tick);
    }
    const Events *due = &replay->due[replay->tick++ - replay->from_tick];
    replay->events.count = due->count;
    memcpy(replay->events.items, due->items, (size_t)due->count * sizeof(Event));
    replay->frame = frame_blend(&replay->from, &replay->to, ramp(replay->tick, replay->from_tick, replay->to_tick));
    set_waypoints(&replay->frame, replay->frame.time - TICK_SECONDS, due, 1);
    return true;
}

bool replay_rewind(Replay *replay, int tick, Error *error)
{
    ChunkReader *reader = &replay->reader;
    long offset = SIGNATURE_SIZE;
    ReadResult result;
    fseek(reader->file, offset, SEEK_SET);
    while ((result = chunk_find(reader, TAG_VIEW, error)) == READ_ONE && read_first_tick(&reader->wire) <= tick)
        offset = reader->offset;
    fseek(reader->file, offset, SEEK_SET);
    if (result == READ_FAILED || !enter_block(replay, error)) return false;
    replay->tick = replay->to_tick;
    replay->frame = replay->to;
    replay->events.count = 0;
    return true;
}

static bool read_head(Replay *replay, Error *error)
{
    Wire *wire = &replay->reader.wire;
    const uint64_t format = wire_unsigned(wire, 0);
    if (format > REPLAY_FORMAT)
        return error_set(error, "%s is from a newer Hardwood; this one reads replays up to format %d",
                         replay->path.text, REPLAY_FORMAT);
    wire_match_info(wire, &replay->match_info);
    wire_court_plan(wire, &replay->plan);
    return chunk_is_valid(&replay->reader, error);
}

/* Checks every chunk, and finds the replay's length and last frame. */
static bool scan_file(Replay *replay, Error *error)
{
    ChunkReader *reader = &replay->reader;
    ReadResult result = chunk_find(reader, TAG_HEAD, error);
    if (result == READ_ONE && !read_head(replay, error)) return false;
    long last_block = 0;
    while (result == READ_ONE && (result = chunk_read(reader, error)) == READ_ONE) {
        if (reader->tag == TAG_VIEW) last_block = reader->offset;
        if (reader->tag != TAG_END) continue;
        replay->whole = true;
        replay->hash = wire_fixed(&reader->wire, 0, sizeof replay->hash);
        if (!chunk_is_valid(&replay->reader, error)) return false;
    }
    if (result == READ_FAILED) return false;
    if (last_block == 0) return error_set(error, "%s is cut short before its first frame", replay->path.text);

    fseek(reader->file, last_block, SEEK_SET);
    if (!enter_block(replay, error)) return false;
    for (replay->tick = replay->to_tick; wire_has_more(&reader->wire); replay->tick = replay->to_tick)
        if (!read_step(replay, error)) return false;
    replay->length = replay->tick;
    replay->last = replay->to;
    return true;
}

Replay *replay_open(FILE *file, const char *path, Error *error)
{
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) abort();
    replay->path = phrase_format("%s", path);
    if (chunk_begin(&replay->reader, file, replay->path.text, error) && scan_file(replay, error) &&
        replay_rewind(replay, 0, error)) {
        wire_require(&replay->reader.wire, replay->tick == 0);
        if (chunk_is_valid(&replay->reader, error)) return replay;
    }
    replay_close(replay);
    return NULL;
}

Replay *replay_load(const char *path, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) error_set(error, "cannot read %s: %s", path, strerror(errno));
    return file ? replay_open(file, path, error) : NULL;
}

void replay_close(Replay *replay)
{
    if (replay) fclose(replay->reader.file);
    free(replay);
}
