/* Makes the files in sounds/ and music/, under the working folder: those that are named, or else all. */
#include "encode.h"
#include "filter.h"
#include "recipe.h"
#include "sequencer.h"

#include "engine/audio/cues.h"

#include <stdlib.h>
#include <string.h>

/* Below full scale, as the decoded sound overshoots a little. */
static const double PEAK = 0.77;

static const double EFFECT_QUALITY = 3, CROWD_QUALITY = 0, TUNE_QUALITY = 1.5;

static bool loops(const Recipe *recipe)
{
    for (Ambience ambience = 0; ambience < AMBIENCE_COUNT; ambience++)
        if (strcmp(recipe->file, AMBIENCES[ambience]->file) == 0) return true;
    return false;
}

/* Turns one side of a raw take into what is heard in the room. */
static Clip finish(Clip side, const Recipe *recipe, Ear ear)
{
    clip_saturate(side, recipe->drive);
    room_reverberate(side, *recipe->room, ear);
    filter_clip(side, HIGH_PASS, 30, 0.7);
    if (loops(recipe)) return clip_loop(side, recipe->seconds);
    clip_fade_out(side, 0.3 * recipe->seconds);
    return side;
}

static void add_take(Stereo file, const Recipe *recipe, int number)
{
    Random random = random_seeded(recipe->seed, (uint64_t)number);
    Stereo take = stereo_new(recipe->seconds + (loops(recipe) ? LOOP_TAIL_SECONDS : 0));
    if (recipe->stereo) {
        recipe->stereo(take, &random);
        take.left = finish(take.left, recipe, EAR_LEFT);
        take.right = finish(take.right, recipe, EAR_RIGHT);
        clip_scale(take.right, clip_loudness(take.left) / clip_loudness(take.right));
    } else {
        /* The game cuts the takes apart at their edges, and the encoder smears a blow a little way before itself. */
        recipe->mono(clip_from(take.left, 0.003), &random);
        take.left = finish(take.left, recipe, EAR_LEFT);
    }
    const double gain = PEAK / max(clip_peak(take.left), clip_peak(take.right));
    const double at = seconds_at(number * take.left.length);
    clip_add(clip_from(file.left, at), take.left, gain);
    clip_add(clip_from(file.right, at), take.right, gain);
    stereo_free(take);
}

static const Recipe *recipe_for(const Sound *sound)
{
    static const Recipe *const LISTS[] = {BASKETBALL_RECIPES, SQUASH_RECIPES,  PONG_RECIPES,    SIGNAL_RECIPES,
                                          CROWD_RECIPES,      CAVEMAN_RECIPES, AMBIENCE_RECIPES};
    for (int list = 0; list < COUNT_OF(LISTS); list++)
        for (const Recipe *recipe = LISTS[list]; recipe->file; recipe++)
            if (strcmp(recipe->file, sound->file) == 0) return recipe;
    return NULL;
}

static bool make_sound(const Sound *sound, Error *error)
{
    const Recipe *recipe = recipe_for(sound);
    if (!recipe) return error_set(error, "%s has no recipe", sound->file);
    const Stereo file = stereo_new(seconds_at(sound->takes * samples_in(recipe->seconds)));
    for (int take = 0; take < sound->takes; take++)
        add_take(file, recipe, take);
    const bool written = encode_ogg("sounds", sound->file, (Clip[]){file.left, file.right}, recipe->stereo ? 2 : 1,
                                    recipe->stereo ? CROWD_QUALITY : EFFECT_QUALITY, error);
    stereo_free(file);
    return written;
}

static bool make_tune(const Tune *tune, Error *error)
{
    const Stereo loop = sequencer_play(tune);
    const bool written = encode_ogg("music", tune->file, (Clip[]){loop.left, loop.right}, 2, TUNE_QUALITY, error);
    stereo_free(loop);
    return written;
}

static bool is_wanted(const char *file, char *const names[])
{
    bool wanted = !*names;
    for (; *names; names++)
        wanted |= strcmp(*names, file) == 0;
    return wanted;
}

static bool make_all(char *const names[], Error *error)
{
    static const Tune *const TUNES[] = {&MENU_TUNE, &SHOOTOUT_TUNE, &SQUASH_TUNE, &PONG_TUNE, &CAVEMAN_TUNE};
    const SoundSet sounds = cues_all_sounds();
    for (int i = 0; i < sounds.count; i++)
        if (is_wanted(sounds.items[i]->file, names) && !make_sound(sounds.items[i], error)) return false;
    for (int i = 0; i < COUNT_OF(TUNES); i++)
        if (is_wanted(TUNES[i]->file, names) && !make_tune(TUNES[i], error)) return false;
    return true;
}

int main(int count, char *arguments[])
{
    (void)count;
    Error error;
    if (make_all(arguments + 1, &error)) return EXIT_SUCCESS;
    error_print(&error);
    return EXIT_FAILURE;
}
