/* The band. Each player adds one note to a clip, from its start. */
#pragma once

#include "synth.h"

typedef struct {
    double pitch; /* a MIDI note number; drums ignore it */
    double seconds;
    double force; /* from 0 to 1 */
} Note;

typedef void Instrument(Clip clip, Random *random, Note note);

Instrument play_finger_bass, play_upright_bass, play_synth_bass;
Instrument play_electric_piano, play_clavinet, play_guitar, play_pad, play_pluck;
Instrument play_brass, play_whistle, play_saw_lead, play_vibraphone, play_bell;

Instrument play_kick, play_snare, play_gated_snare, play_clap, play_side_stick, play_tom;
Instrument play_hat, play_shaker, play_crash;
