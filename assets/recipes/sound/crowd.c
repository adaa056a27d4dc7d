/* The crowd: dozens of spectators, each with their own seat, voice and timing. */
#include "recipe.h"
#include "spectator.h"

static const Room STANDS = {.metres = 19, .seconds = 1.5, .treble_hz = 5000, .wet = 1.1};
static const Room GALLERY = {.metres = 13, .seconds = 1.1, .treble_hz = 6000, .wet = 0.7};

/* What one spectator does, over at most `seconds`. */
typedef void Behaviour(Clip clip, Random *random, double seconds);

static void fill_stands(Stereo take, Random *random, int people, Behaviour *behaviour, double seconds, double gain)
{
    for (int person = 0; person < people; person++) {
        const Clip clip = clip_new(seconds_at(take.left.length));
        behaviour(clip, random, seconds);
        const double distance = random_between(random, 1, 2.6);
        stereo_add(take, clip, gain / distance, lerp(-0.95, 0.95, (person + 0.5) / people));
        clip_free(clip);
    }
}

/* Phrases of nonsense that fall in pitch. They wrap round, so that every moment of the loop is as busy. */
static void chat(Clip clip, Random *random, double seconds)
{
    const Throat throat = throat_random(random);
    const double first = random_between(random, 0, seconds);
    double at = 0;
    while (at < seconds) {
        const int syllables = 3 + random_below(random, 8);
        for (int n = 0; n < syllables && at < seconds; n++) {
            Utterance syllable = {.effort = 0.15, .breath = 0.25};
            syllable.seconds = random_between(random, 0.12, 0.3);
            syllable.gain = random_between(random, 0.4, 1);
            syllable.from = (Vowel)random_below(random, VOWEL_COUNT);
            syllable.to = (Vowel)random_below(random, VOWEL_COUNT);
            syllable.start = syllable.peak = 3 - 5.0 * n / syllables + random_spread(random, 1.5);
            syllable.end = syllable.peak + random_spread(random, 2);
            const Clip from = clip_from(clip, fmod(first + at, seconds));
            spectator_utter(from, random, throat, syllable);
            if (random_chance(random, 0.2))
                add_hiss(from, random, (Hiss){.hz = 4500, .q = 1.5, .decay = 0.02, .gain = 0.008, .attack = 0.03});
            at += 0.85 * syllable.seconds;
        }
        at += random_between(random, 0.15, 0.8);
    }
}

/* A sharp breath in, then a sinking "ooh". */
static void groan(Clip clip, Random *random, double seconds)
{
    const Throat throat = throat_random(random);
    const double at = random_between(random, 0, 0.16), peak = random_between(random, 5, 12);
    spectator_utter(clip_from(clip, at / 2), random, throat,
                    (Utterance){0.3, 0.9, VOWEL_AH, VOWEL_AW, .effort = 0.7, .breath = 1});
    const Vowel vowel = random_chance(random, 0.6) ? VOWEL_OH : VOWEL_AW;
    const double length = seconds * random_between(random, 0.55, 1);
    spectator_utter(clip_from(clip, 0.08 + at), random, throat,
                    (Utterance){length, 1, VOWEL_OO, vowel, peak - 3, peak, peak - 8, 0.4, 0.3});
}

/* "Yeah", "hey", "whoa" and "woo", for as long as the breath lasts. */
static void yell(Clip clip, Random *random, double seconds)
{
    static const Vowel WORDS[][2] = {
        {VOWEL_EE, VOWEL_AH}, {VOWEL_EE, VOWEL_EH}, {VOWEL_EH, VOWEL_AH}, {VOWEL_OO, VOWEL_AW}, {VOWEL_OH, VOWEL_OO}};
    const Throat throat = throat_random(random);
    double at = 0.35 * square(random_between(random, 0, 1));
    do {
        const Vowel *word = WORDS[random_below(random, COUNT_OF(WORDS))];
        const double length = min(random_between(random, 0.8, 2.2), seconds - at);
        const double peak = random_between(random, 8, 17),
                     gain = (word[1] == VOWEL_OO ? 0.5 : 1) * (1 - square(at / seconds));
        spectator_utter(clip_from(clip, at), random, throat,
                        (Utterance){length, gain, word[0], word[1], peak - 4, peak, peak - 5, 1, 0.35});
        at += length * random_between(random, 0.75, 1);
    } while (at < seconds - 0.9);
}

static void clap(Clip clip, Random *random, double seconds)
{
    const double at = random_between(random, 0.04, 0.4);
    spectator_clap(clip_from(clip, at), random, (seconds - at) * random_between(random, 0.5, 1), 1);
}

static void whistle(Clip clip, Random *random, double seconds)
{
    spectator_whistle(clip_from(clip, random_between(random, 0.25, seconds)), random, 1);
}

static void murmur(Stereo take, Random *random)
{
    fill_stands(take, random, 48, chat, seconds_at(take.left.length) - LOOP_TAIL_SECONDS, 1);
}

static void gasp(Stereo take, Random *random)
{
    fill_stands(take, random, 70, groan, 1.25, 1);
}

static void applause(Stereo take, Random *random)
{
    fill_stands(take, random, 45, clap, 2.6, 1);
}

static void cheer(Stereo take, Random *random)
{
    fill_stands(take, random, 90, yell, 2.2, 1);
    fill_stands(take, random, 2, whistle, 0.9, 0.45);
}

static void roar(Stereo take, Random *random)
{
    fill_stands(take, random, 140, yell, 4.6, 1);
    fill_stands(take, random, 50, clap, 4.6, 0.7);
    fill_stands(take, random, 6, whistle, 2.8, 0.55);
}

const Recipe CROWD_RECIPES[] = {
    {.file = "murmur.ogg", .seed = 40, .seconds = 9, .room = &STANDS, .drive = 0.3, .stereo = murmur},
    {.file = "gasp.ogg", .seed = 41, .seconds = 1.9, .room = &STANDS, .drive = 0.5, .stereo = gasp},
    {.file = "applause.ogg", .seed = 42, .seconds = 3, .room = &GALLERY, .drive = 1.5, .stereo = applause},
    {.file = "cheer.ogg", .seed = 43, .seconds = 2.8, .room = &STANDS, .drive = 0.7, .stereo = cheer},
    {.file = "roar.ogg", .seed = 44, .seconds = 5.2, .room = &STANDS, .drive = 0.9, .stereo = roar},
    {0},
};
