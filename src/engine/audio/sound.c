#include "engine/audio/sound.h"

#include <assert.h>

const Sound SOUND_BODY = {.file = "body.ogg", .takes = 2, .level = 0.4, .detune = 0.06};
const Sound SOUND_LAUNCHER = {.file = "launcher.ogg", .takes = 3, .level = 0.25, .detune = 0.04};
const Sound SOUND_SWING = {.file = "swing.ogg", .takes = 3, .level = 0.25, .detune = 0.08};
const Sound SOUND_SQUEAK = {.file = "squeak.ogg", .takes = 5, .level = 0.12, .detune = 0.09};

const Sound SOUND_COUNTDOWN = {.file = "countdown.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.2};
const Sound SOUND_GO = {.file = "go.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.32};
const Sound SOUND_BUZZER = {.file = "buzzer.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.5};
const Sound SOUND_POINT = {.file = "point.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.2};
const Sound SOUND_GAME = {.file = "game.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.5};
const Sound SOUND_FANFARE = {.file = "fanfare.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.8};
const Sound SOUND_PROGRESS = {.file = "progress.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.25};
const Sound SOUND_STAR = {.file = "star.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.45};

const Sound SOUND_READY = {.file = "signature_ready.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.25};
const Sound SOUND_SPEED = {.file = "signature_speed.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.5};
const Sound SOUND_POWER = {.file = "signature_power.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.6};
const Sound SOUND_TOUCH = {.file = "signature_touch.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.45};

const Sound SOUND_MURMUR = {.file = "murmur.ogg", .takes = 1, .bus = BUS_CROWD, .level = 0.11};
const Sound SOUND_GASP = {.file = "gasp.ogg", .takes = 2, .bus = BUS_CROWD, .level = 0.45, .detune = 0.04};
const Sound SOUND_APPLAUSE = {.file = "applause.ogg", .takes = 2, .bus = BUS_CROWD, .level = 0.5, .detune = 0.05};
const Sound SOUND_CHEER = {.file = "cheer.ogg", .takes = 2, .bus = BUS_CROWD, .level = 0.5, .detune = 0.04};
const Sound SOUND_ROAR = {.file = "roar.ogg", .takes = 1, .bus = BUS_CROWD, .level = 0.6, .detune = 0.03};

#define LOOP(name, gain)                                              \
    &(const Sound)                                                    \
    {                                                                 \
        .file = (name), .takes = 1, .bus = BUS_CROWD, .level = (gain) \
    }

const Sound *const AMBIENCES[AMBIENCE_COUNT] = {[AMBIENCE_CROWD] = &SOUND_MURMUR,
                                                [AMBIENCE_CITY] = LOOP("city.ogg", 0.1),
                                                [AMBIENCE_SURF] = LOOP("surf.ogg", 0.14),
                                                [AMBIENCE_BIRDS] = LOOP("birds.ogg", 0.06),
                                                [AMBIENCE_CRICKETS] = LOOP("crickets.ogg", 0.04)};

const Sound MENU_SOUNDS[MENU_SOUND_COUNT] = {
    [MENU_SOUND_MOVE] = {.file = "menu_move.ogg", .takes = 2, .bus = BUS_SIGNAL, .level = 0.25, .detune = 0.01},
    [MENU_SOUND_CHANGE] = {.file = "menu_change.ogg", .takes = 2, .bus = BUS_SIGNAL, .level = 0.25, .detune = 0.01},
    [MENU_SOUND_ACCEPT] = {.file = "menu_accept.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.3},
    [MENU_SOUND_BACK] = {.file = "menu_back.ogg", .takes = 1, .bus = BUS_SIGNAL, .level = 0.3},
};

int sound_set_add(SoundSet *set, const Sound *sound)
{
    for (int i = 0; i < set->count; i++)
        if (set->items[i] == sound) return i;
    assert(set->count < MAX_SOUNDS && sound->takes > 0);
    set->items[set->count] = sound;
    return set->count++;
}

Cue cue_vary(Cue cue, int last_take, Random *random)
{
    static const double LEAST_GAIN = 0.88;
    const Sound *sound = cue.sound;
    cue.take = sound->takes > 1 ? (last_take + 1 + random_below(random, sound->takes - 1)) % sound->takes : 0;
    cue.gain *= random_between(random, LEAST_GAIN, 1);
    cue.pitch += 12 * log2(1 + random_between(random, -sound->detune, sound->detune));
    return cue;
}
