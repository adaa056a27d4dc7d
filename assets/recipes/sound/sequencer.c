#include "sequencer.h"

#include "filter.h"
#include "recipe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_BEAT = 4, STEPS_PER_BAR = 16, STEPS_PER_SECTION = BARS_PER_SECTION * STEPS_PER_BAR, CHORD_NOTES = 4 };

enum { TUNE_SEED = 48 };

static const double TUNE_CEILING = 0.85;

/* One part being played. */
typedef struct {
    const Tune *tune;
    const Part *part;
    Clip clip;
    Random *random;
    int section, step; /* within the section */
} Player;

static void require(bool condition, const char *mistake, const char *text)
{
    if (condition) return;
    fprintf(stderr, "%s at \"%.30s\"\n", mistake, text);
    exit(EXIT_FAILURE);
}

static int read_number(const char **text)
{
    char *end = NULL;
    const long number = strtol(*text, &end, 10);
    require(end != *text, "a number is missing", *text);
    *text = end;
    return (int)number;
}

/* Reads a name such as "F#4" as a MIDI note number. */
static int read_pitch(const char **text)
{
    static const char SCALE[] = "C D EF G A B";
    *text += strspn(*text, " ");
    require(**text >= 'A' && **text <= 'G', "not a note", *text);
    int pitch = (int)(strchr(SCALE, *(*text)++) - SCALE);
    if (**text == '#' || **text == 'b') pitch += *(*text)++ == '#' ? 1 : -1;
    return pitch + 12 * (read_number(text) + 1);
}

static double step_seconds(const Tune *tune)
{
    return 60 / tune->beats_per_minute / STEPS_PER_BEAT;
}

static double time_of(const Player *player, int step)
{
    return (player->section * STEPS_PER_SECTION + step + step % 2 * player->tune->swing) * step_seconds(player->tune);
}

static void sound(const Player *player, double pitch, int steps, double force)
{
    const double at = time_of(player, player->step), seconds = time_of(player, player->step + steps) - at;
    const Note note = {pitch, max(seconds - 0.03, 0.04), force * random_between(player->random, 0.88, 1)};
    player->part->instrument(clip_from(player->clip, at), player->random, note);
}

/* Each of these plays the note at the head of the text, moves past it, and returns its steps. */
static int play_melody_note(const Player *player, const char **text)
{
    const bool rest = **text == '.';
    const int pitch = rest ? 0 : read_pitch(text);
    *text += rest ? 1 : 0;
    require(**text == ':', "a colon is missing", *text);
    ++*text;
    const int steps = read_number(text);
    require(steps > 0, "a note has no length", *text);
    if (!rest) sound(player, pitch, steps, player->step % 2 ? 0.85 : 1);
    return steps;
}

static int play_pattern_note(const Player *player, const char **text)
{
    const char *symbol = *text, *written = player->tune->chords[player->section][player->step / STEPS_PER_BAR];
    const int steps = 1 + (int)strspn(symbol + 1, "-");
    *text += steps;

    const int bass = read_pitch(&written);
    int chord[CHORD_NOTES];
    for (int n = 0; n < CHORD_NOTES; n++)
        chord[n] = read_pitch(&written);

    const double accent = player->step % STEPS_PER_BEAT == 0 ? 1 : 0.8;
    if (strchr("Xxo", *symbol)) {
        for (int n = 0; n < (player->part->notation == WRITTEN_AS_BEAT ? 1 : CHORD_NOTES); n++)
            sound(player, chord[n], steps, *symbol == 'X' ? 1 : *symbol == 'x' ? 0.65 : 0.3);
    } else if (strchr("RFO", *symbol)) {
        sound(player, bass + (*symbol == 'R' ? 0 : *symbol == 'F' ? 7 : 12), steps, accent);
    } else if (*symbol != '.') {
        require(*symbol >= '1' && *symbol <= '8', "not a pattern's symbol", symbol);
        const int place = *symbol - '1';
        sound(player, chord[place % CHORD_NOTES] + (place < CHORD_NOTES ? 0 : 12), steps, accent);
    }
    return steps;
}

static void play_section(Player *player, const char *written)
{
    const char *text = written;
    for (player->step = 0; player->step < STEPS_PER_SECTION;) {
        const bool melody = player->part->notation == WRITTEN_AS_MELODY;
        player->step += melody ? play_melody_note(player, &text) : play_pattern_note(player, &text);
        text += strspn(text, " ");
        if (*text != '|' && *text != '\0') continue;
        require(player->step % STEPS_PER_BAR == 0, "a bar has the wrong length", *text ? text : written);
        text = *text ? text + strspn(text, "| ") : written;
    }
    require(text == written, "the bars do not fill the section evenly", written);
}

static void pump(Clip clip, double beat_seconds, double depth)
{
    for (int i = 0; i < clip.length; i++) {
        const double share = fmod(seconds_at(i) / beat_seconds, 1);
        clip.samples[i] *= 1 - depth * max(ease(share, 0.6, 0.05), ease(share, 0.97, 1));
    }
}

static void add_part(Stereo dry, Stereo wet, const Tune *tune, const Part *part, Random *random, double pan)
{
    Player player = {tune, part, clip_new(seconds_at(dry.left.length)), random, 0, 0};
    for (; player.section < SECTIONS; player.section++)
        if (part->sections[player.section]) play_section(&player, part->sections[player.section]);
    room_echo(player.clip, 3 * step_seconds(tune), part->echo);
    pump(player.clip, STEPS_PER_BEAT * step_seconds(tune), part->pump);

    const double gain = decibels(part->level - (part->doubled ? 3 : 0)) / clip_loudness(player.clip);
    stereo_add(dry, player.clip, gain * (1 - part->reverb), pan);
    stereo_add(wet, player.clip, gain * part->reverb, pan);
    clip_free(player.clip);
}

static Clip finish_side(Clip dry, Clip wet, Ear ear, double seconds)
{
    room_reverberate(wet, (Room){.metres = 16, .seconds = 1.9, .treble_hz = 6000, .wet = 1.3}, ear);
    clip_add(dry, wet, 1);
    filter_clip(dry, HIGH_PASS, 30, 0.7);
    return clip_loop(dry, seconds);
}

Stereo sequencer_play(const Tune *tune)
{
    const double seconds = SECTIONS * STEPS_PER_SECTION * step_seconds(tune);
    const Stereo dry = stereo_new(seconds + LOOP_TAIL_SECONDS), wet = stereo_new(seconds + LOOP_TAIL_SECONDS);
    for (int i = 0; i < MAX_PARTS && tune->parts[i].instrument; i++) {
        const Part *part = &tune->parts[i];
        Random random = random_seeded(TUNE_SEED, (uint64_t)i);
        add_part(dry, wet, tune, part, &random, part->pan);
        if (part->doubled) add_part(dry, wet, tune, part, &random, -part->pan);
    }
    const Stereo loop = {finish_side(dry.left, wet.left, EAR_LEFT, seconds),
                         finish_side(dry.right, wet.right, EAR_RIGHT, seconds)};
    stereo_free(wet);

    /* The peaks are rounded sample by sample, which leaves the seam whole. */
    const double gain = 2 * decibels(tune->loudness) / (clip_loudness(loop.left) + clip_loudness(loop.right));
    for (int i = 0; i < loop.left.length; i++) {
        loop.left.samples[i] = TUNE_CEILING * tanh(gain * loop.left.samples[i] / TUNE_CEILING);
        loop.right.samples[i] = TUNE_CEILING * tanh(gain * loop.right.samples[i] / TUNE_CEILING);
    }
    return loop;
}
