#include "engine/replay/recorder.h"

#include "engine/replay/chunk.h"
#include "engine/replay/stamp.h"
#include "engine/replay/view_track.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A block ends early at this size, which leaves room for one more frame and the fullest lists of events. */
enum { FULL_BLOCK = LARGEST_CHUNK / 4, LARGEST_INPUT = 32 };

struct Recorder {
    FILE *file;
    Phrase path; /* for errors */
    int failure; /* the errno of the first write that failed */
    int seat_count;

    int block_ticks;
    Wire view, inputs;
    FrameCoder coder;
    Input last_inputs[MAX_SEATS];
    Events pending[TICKS_A_FRAME]; /* of the ticks since the last frame */
    int pending_ticks;

    uint8_t view_bytes[LARGEST_CHUNK], input_bytes[(TICKS_A_BLOCK + 1) * MAX_SEATS * LARGEST_INPUT];
};

static void flush(Recorder *recorder)
{
    if ((fflush(recorder->file) != 0 || ferror(recorder->file)) && !recorder->failure) recorder->failure = errno;
}

static void begin_block(Recorder *recorder, int tick, Frame frame)
{
    recorder->block_ticks = 0;
    recorder->view = wire_writing(recorder->view_bytes, sizeof recorder->view_bytes);
    recorder->inputs = wire_writing(recorder->input_bytes, sizeof recorder->input_bytes);
    memset(recorder->last_inputs, 0, sizeof recorder->last_inputs);
    wire_int(&recorder->view, tick, 0, INT32_MAX);
    frame_coder_restart(&recorder->coder);
    wire_frame(&recorder->view, &recorder->coder, &frame);
}

static void end_block(Recorder *recorder, const Game *game)
{
    wire_fixed(&recorder->inputs, game_hash(game), sizeof(uint64_t));
    chunk_write(recorder->file, TAG_VIEW, &recorder->view);
    chunk_write(recorder->file, TAG_INPUTS, &recorder->inputs);
    flush(recorder);
}

Recorder *recorder_open(FILE *file, const char *path, const MatchInfo *info, const Game *game, const Frame *frame)
{
    assert(file && game->match.tick == 0);
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) abort();
    recorder->file = file;
    recorder->path = phrase_format("%s", path);
    recorder->seat_count = info->seat_count;
    fwrite(REPLAY_SIGNATURE, 1, SIGNATURE_SIZE, file);

    MatchInfo header = *info;
    CourtPlan plan = *game_rules(info->game)->court;
    Wire wire = wire_writing(recorder->view_bytes, sizeof recorder->view_bytes);
    wire_unsigned(&wire, REPLAY_FORMAT);
    wire_match_info(&wire, &header);
    wire_court_plan(&wire, &plan);
    chunk_write(file, TAG_HEAD, &wire);

    Setup setup = game->match.setup;
    wire = wire_writing(recorder->view_bytes, sizeof recorder->view_bytes);
    wire_setup(&wire, &setup);
    chunk_write(file, TAG_SETUP, &wire);
    flush(recorder);

    begin_block(recorder, 0, *frame);
    return recorder;
}

bool recorder_stamp(Recorder *recorder, uint64_t stamp)
{
    assert(recorder->block_ticks == 0);
    stamp_write(recorder->file, stamp);
    flush(recorder);
    return !recorder->failure;
}

static void write_step(Recorder *recorder, Frame frame)
{
    Wire *wire = &recorder->view;
    wire_int(wire, recorder->pending_ticks, 1, TICKS_A_FRAME);
    wire_frame(wire, &recorder->coder, &frame);
    for (Events *events = recorder->pending; events < recorder->pending + recorder->pending_ticks; events++) {
        WIRE_INT(wire, events->count, 0, MAX_EVENTS);
        for (int i = 0; i < events->count; i++)
            wire_event(wire, &events->items[i], &frame);
    }
    recorder->pending_ticks = 0;
}

void recorder_tick(Recorder *recorder, const Input inputs[], const Game *game, const Frame *frame, const Events *events)
{
    assert(recorder->pending_ticks < TICKS_A_FRAME);
    for (int seat = 0; seat < recorder->seat_count; seat++) {
        Input input = inputs[seat];
        wire_input(&recorder->inputs, &input, recorder->last_inputs[seat]);
        recorder->last_inputs[seat] = input;
    }
    Events *pending = &recorder->pending[recorder->pending_ticks++];
    pending->count = events->count;
    memcpy(pending->items, events->items, (size_t)events->count * sizeof(Event));
    recorder->block_ticks++;
    if (recorder->pending_ticks < TICKS_A_FRAME) return;

    write_step(recorder, *frame);
    if (recorder->block_ticks < TICKS_A_BLOCK && recorder->view.used < FULL_BLOCK) return;
    end_block(recorder, game);
    begin_block(recorder, game->match.tick, *frame);
}

bool recorder_close(Recorder *recorder, const Game *game, const Frame *frame, Error *error)
{
    if (recorder->pending_ticks > 0) write_step(recorder, *frame);
    if (recorder->block_ticks > 0 || game->match.tick == 0) end_block(recorder, game);

    Wire wire = wire_writing(recorder->view_bytes, sizeof recorder->view_bytes);
    wire_fixed(&wire, game_hash(game), sizeof(uint64_t));
    chunk_write(recorder->file, TAG_END, &wire);
    flush(recorder);
    if (fclose(recorder->file) != 0 && !recorder->failure) recorder->failure = errno;
    const bool written = !recorder->failure || error_set(error, "cannot write the replay %s: %s", recorder->path.text,
                                                         strerror(recorder->failure));
    free(recorder);
    return written;
}
