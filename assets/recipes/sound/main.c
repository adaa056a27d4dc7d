/* Makes every file in sounds/ and music/, under the working folder. */
#include "encode.h"
#include "filter.h"
#include "recipe.h"
#include "sequencer.h"
#include "sports/interim.h"

#include <stdlib.h>

/* Below full scale, as the decoded sound overshoots a little. */
static const double PEAK = 0.77;

static const double EFFECT_QUALITY = 3, CROWD_QUALITY = 0, TUNE_QUALITY = 1.5;

/* Turns one side of a raw take into what is heard in the room. */
static Clip finish(Clip side, const Recipe *recipe, Ear ear)
{
    clip_saturate(side, recipe->drive);
    room_reverberate(side, *recipe->room, ear);
    filter_clip(side, HIGH_PASS, 30, 0.7);
    if (recipe->sound == SOUND_MURMUR) return clip_loop(side, recipe->seconds);
    clip_fade_out(side, 0.3 * recipe->seconds);
    return side;
}

static void add_take(Stereo file, const Recipe *recipe, int number)
{
    Random random = random_seeded(recipe->sound, (uint64_t)number);
    Stereo take = stereo_new(recipe->seconds + (recipe->sound == SOUND_MURMUR ? LOOP_TAIL_SECONDS : 0));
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

static bool make_sound(const Recipe *recipe, Error *error)
{
    const SoundInfo *info = &SOUNDS[recipe->sound];
    const Stereo file = stereo_new(seconds_at(info->takes * samples_in(recipe->seconds)));
    for (int take = 0; take < info->takes; take++)
        add_take(file, recipe, take);
    const bool written = encode_ogg("sounds", info->file, (Clip[]){file.left, file.right}, recipe->stereo ? 2 : 1,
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

static bool make_all(Error *error)
{
    const Recipe *const books[] = {BASKETBALL_RECIPES, SQUASH_RECIPES,  PONG_RECIPES, SIGNAL_RECIPES,
                                   CROWD_RECIPES,      CAVEMAN_RECIPES, NULL};
    for (int book = 0; books[book]; book++)
        for (const Recipe *recipe = books[book]; recipe->seconds > 0; recipe++)
            if (!make_sound(recipe, error)) return false;
    return make_tune(&MENU_TUNE, error) && make_tune(&SHOOTOUT_TUNE, error) && make_tune(&SQUASH_TUNE, error) &&
           make_tune(&PONG_TUNE, error) && make_tune(&CAVEMAN_TUNE, error);
}

int main(void)
{
    Error error;
    if (make_all(&error)) return EXIT_SUCCESS;
    error_print(&error);
    return EXIT_FAILURE;
}
