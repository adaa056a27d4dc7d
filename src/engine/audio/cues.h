/* Chooses what an event sounds like: which sounds, how loud, how high and from where. It touches no device and draws
 * no random numbers. */
#pragma once

#include "engine/audio/audio.h"
#include "engine/audio/sound.h"
#include "engine/match/view.h"

enum { MAX_CUES = 4 };

typedef struct {
    Cue items[MAX_CUES];
    int count;
} Cues;

/* The event's own sounds, followed by the crowd's answer. `frame` is the frame of the event's tick. */
Cues cues_for_event(const Event *event, const Frame *frame, Listener listener);

void cues_add(Cues *cues, Cue cue);

/* Whether the event's seat is played by a person, whose deeds are heard above the computer's. */
bool cues_concern_a_human(const Event *event, const Frame *frame);

struct GameSounds {
    char unused;
};
