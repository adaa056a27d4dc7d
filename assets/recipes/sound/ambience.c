/* What is heard round a venue in the open. Each is a loop, made of swells and calls that overlap. */
#include "recipe.h"

static const Room OUTDOORS = {.metres = 30, .seconds = 0.8, .treble_hz = 3000, .wet = 0.15};

#define LOOP_SECONDS 7.0

/* Spreads `count` copies evenly through the loop, each somewhere between the ears. */
static void scatter(Stereo take, Random *random, int count, void (*add)(Clip clip, Random *random))
{
    for (int i = 0; i < count; i++) {
        const Clip one = clip_new(LOOP_TAIL_SECONDS);
        add(one, random);
        clip_fade_out(one, 0.5);
        const double at = (i + random_between(random, 0, 0.6)) * LOOP_SECONDS / count;
        stereo_add((Stereo){clip_from(take.left, at), clip_from(take.right, at)}, one, 1,
                   random_between(random, -0.7, 0.7));
        clip_free(one);
    }
}

static void rumble(Clip clip, Random *random)
{
    add_hiss(clip, random, (Hiss){.hz = 160, .q = 0.6, .attack = 1.2, .decay = 0.9, .gain = 0.3});
}

static void passing_car(Clip clip, Random *random)
{
    add_hiss(clip, random, (Hiss){.hz = 1100, .to_hz = 450, .q = 1.2, .attack = 1.3, .decay = 0.5, .gain = 0.2});
}

static void wave(Clip clip, Random *random)
{
    add_hiss(clip, random, (Hiss){.hz = 500, .to_hz = 3200, .q = 0.5, .attack = 0.9, .decay = 0.8, .gain = 0.6});
}

static void breeze(Clip clip, Random *random)
{
    add_hiss(clip, random, (Hiss){.hz = 600, .q = 0.6, .attack = 1.2, .decay = 0.9, .gain = 0.05});
}

static void bird(Clip clip, Random *random)
{
    const double hz = random_between(random, 2600, 4200), bend = random_between(random, -5, 6);
    for (int chirp = random_below(random, 4) + 1; chirp >= 0; chirp--)
        add_tone(clip_from(clip, 0.13 * chirp),
                 (Tone){.hz = hz, .gain = 0.4, .attack = 0.01, .decay = 0.03, .bend = bend, .bend_decay = 0.03});
}

static void cricket(Clip clip, Random *random)
{
    const double hz = random_between(random, 4300, 4700);
    for (int pulse = 0; pulse < 4; pulse++)
        add_tone(clip_from(clip, 0.035 * pulse), (Tone){.hz = hz, .gain = 0.3, .attack = 0.006, .decay = 0.007});
}

static void city(Stereo take, Random *random)
{
    scatter(take, random, 12, rumble);
    scatter(take, random, 3, passing_car);
}

static void surf(Stereo take, Random *random)
{
    scatter(take, random, 8, rumble);
    scatter(take, random, 2, wave);
}

static void birds(Stereo take, Random *random)
{
    scatter(take, random, 12, breeze);
    scatter(take, random, 7, bird);
}

static void crickets(Stereo take, Random *random)
{
    scatter(take, random, 12, breeze);
    scatter(take, random, 30, cricket);
}

const Recipe AMBIENCE_RECIPES[] = {
    {.file = "city.ogg", .seed = 300, .seconds = LOOP_SECONDS, .room = &OUTDOORS, .drive = 0.2, .stereo = city},
    {.file = "surf.ogg", .seed = 301, .seconds = LOOP_SECONDS, .room = &OUTDOORS, .drive = 0.2, .stereo = surf},
    {.file = "birds.ogg", .seed = 302, .seconds = LOOP_SECONDS, .room = &OUTDOORS, .drive = 0.2, .stereo = birds},
    {.file = "crickets.ogg", .seed = 303, .seconds = LOOP_SECONDS, .room = &OUTDOORS, .drive = 0.2, .stereo = crickets},
    {0},
};
