/* Reverberation and echo. */
#pragma once

#include "clip.h"

typedef struct {
    double metres;    /* the usual distance between its walls */
    double seconds;   /* that sound takes to fall by 60 dB */
    double treble_hz; /* above which it falls faster */
    double wet;       /* the reverberation's amplitude for a steady noise of amplitude 1, roughly */
} Room;

/* The two ears hear different reflections. */
typedef enum { EAR_LEFT, EAR_RIGHT } Ear;

void room_reverberate(Clip clip, Room room, Ear ear);

/* Adds repeats, each darker than the last and `feedback` times as loud. */
void room_echo(Clip clip, double seconds, double feedback);
