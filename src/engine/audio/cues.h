/* How a game describes its sound, and what an event then sounds like: which sounds, how loud, how high and from where.
 * A GameSounds is constant data that its sport owns. Nothing here touches a device or draws a random number. */
#pragma once

#include "engine/audio/audio.h"
#include "engine/match/view.h"

/* An event, and the frame of its tick. */
typedef struct {
    const Event *event;
    const Frame *frame;
} CueContext;

enum { ANY_SURFACE = -1 };

/* What a ball sounds like when it touches a surface. It is louder and brighter the harder it hits. */
typedef struct {
    Surface surface;
    const Sound *sound;
    double full_speed; /* it is loudest at this change of velocity along the normal, in m/s */

    /* The rest is optional. `shape` gives the gain, pitch and muffle instead, for a `force` from 0 to 1. */
    bool (*when)(CueContext context);
    Cue (*shape)(CueContext context, double force);
} ContactSound;

/* One of the sounds of a kind of event. */
typedef struct {
    EventKind kind;
    const Sound *sound;
    double gain;

    /* The rest is optional. */
    double pitch, muffle, delay; /* as in a Cue */
    bool positional;             /* it is heard from the event's position */
    double bot_cut, bot_pitch;   /* unless the event's seat is a human's: the share of gain lost, and semitones added */
    bool (*when)(CueContext context);
    void (*adjust)(Cue *cue, CueContext context);
} EventSound;

/* The usual `bot_cut` of what a player does, and of the crowd's answer, so that a human's deeds stand out. */
#define BOT_ACTION_CUT 0.45
#define BOT_CROWD_CUT 0.5

/* A jingle waits this many seconds for the sound of what caused it. */
#define JINGLE_DELAY 0.45

/* A row with no sound ends each table. What a table leaves out is looked up in `base`, and last in the defaults in
 * cues.c. A contact plays the first row that fits it. An event plays all the rows for its kind in the first table that
 * has any. */
struct GameSounds {
    const char *tune; /* an embedded file, such as MENU_TUNE_FILE */

    /* The rest is optional. */
    double murmur;                            /* the crowd's, up to 1; at 0 there is no crowd */
    Ambience (*ambience)(const Frame *frame); /* of its venue, which is heard at full strength in place of the murmur */
    const ContactSound *contacts;
    const EventSound *events;
    const EventSound *crowd; /* its reactions, which come a moment later */
    const GameSounds *base;  /* tables that several games share; its tune and murmur are not used */
};

enum { MAX_CUES = 8 };

typedef struct {
    Cue items[MAX_CUES];
    int count;
} Cues;

/* The event's own sounds, followed by the crowd's. `frame` is the frame of the event's tick. */
Cues cues_for_event(const Event *event, const Frame *frame, Listener listener);

/* Whether it is match point, or the last seconds of a clock. */
bool cues_is_tense(const Frame *frame);

/* Adds every sound that a game might play. */
void cues_list_sounds(const GameSounds *sounds, SoundSet *set);

/* Those of every game, and of the menus. */
SoundSet cues_all_sounds(void);
