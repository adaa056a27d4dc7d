#include "app/play/quality_trial.h"

#include "engine/base/median.h"
#include "engine/base/scalar.h"

/* Seconds a frame, for a 60 Hz display. The gap between them keeps a machine near the limit from going up and down. */
static const double TOO_SLOW = 0.015, QUICK_ENOUGH = 0.012;
static const double UNTRIED_STEP = 3; /* how many times slower a step up is taken to be */

/* In play, one slow round is forgiven. The wait before a step up doubles with each step down. */
enum { ROUNDS_BEFORE_STEP_DOWN = 2, ROUNDS_BEFORE_STEP_UP = 4, MOST_DOUBLINGS = 16 };

QualityTrial quality_trial_start(bool software)
{
    return (QualityTrial){.quality = software ? QUALITY_LOW : QUALITY_HIGH};
}

bool quality_trial_wants_frame(QualityTrial *trial, int pixels)
{
    if (pixels != trial->pixels) *trial = (QualityTrial){trial->quality, .pixels = pixels};
    trial->frames = (trial->frames + 1) % TRIAL_FRAME_GAP;
    return !trial->settled || trial->frames == 0;
}

static void change_quality(QualityTrial *trial, Quality quality)
{
    trial->quality = quality;
    trial->kept_up = false;
    trial->slow_rounds = trial->quick_rounds = 0;
}

static void judge_round(QualityTrial *trial, double typical)
{
    /* A quality that used to keep up met a load, which may have passed since and would overstate the step. */
    double *slower_above = &trial->slower_above[trial->quality];
    if (trial->too_slow > 0)
        *slower_above = clamp(trial->too_slow / typical, 1, trial->above_kept_up ? UNTRIED_STEP : INFINITY);
    trial->too_slow = 0;

    const bool slow = trial->quality > QUALITY_LOW && typical > TOO_SLOW;
    const bool quick =
        trial->quality < QUALITY_HIGH && typical * (*slower_above > 0 ? *slower_above : UNTRIED_STEP) < QUICK_ENOUGH;
    trial->kept_up |= !slow;
    trial->slow_rounds = slow ? trial->slow_rounds + 1 : 0;
    trial->quick_rounds = quick ? trial->quick_rounds + 1 : 0;
    if (trial->slow_rounds >= (trial->settled ? ROUNDS_BEFORE_STEP_DOWN : 1)) {
        trial->too_slow = typical;
        trial->above_kept_up = trial->kept_up;
        trial->steps_down = min_int(trial->steps_down + 1, MOST_DOUBLINGS);
        change_quality(trial, trial->quality - 1);
    } else if (trial->quick_rounds >= (trial->settled ? ROUNDS_BEFORE_STEP_UP << trial->steps_down : 1)) {
        change_quality(trial, trial->quality + 1);
    } else {
        trial->settled = true;
    }
}

bool quality_trial_add(QualityTrial *trial, double seconds)
{
    trial->seconds[trial->count++] = seconds;
    if (trial->count == TRIAL_FRAMES) {
        trial->count = 0;
        judge_round(trial, median_of(trial->seconds, TRIAL_FRAMES));
    }
    return trial->settled;
}
