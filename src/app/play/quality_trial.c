#include "app/play/quality_trial.h"

#include "engine/base/median.h"

/* Seconds a frame. A step up costs up to three times as much, and should still fit a 60 Hz display. */
static const double TOO_SLOW = 0.015, ROOM_TO_SPARE = 0.004;

QualityTrial quality_trial_start(bool software)
{
    return (QualityTrial){.quality = software ? QUALITY_LOW : QUALITY_HIGH};
}

void quality_trial_resize(QualityTrial *trial, int pixels)
{
    if (pixels != trial->pixels) *trial = (QualityTrial){trial->quality, .pixels = pixels};
}

bool quality_trial_add(QualityTrial *trial, double seconds)
{
    trial->seconds[trial->count++] = seconds;
    if (trial->count < TRIAL_FRAMES) return false;
    const double typical = median_of(trial->seconds, TRIAL_FRAMES);
    trial->count = 0;
    if (typical > TOO_SLOW && trial->quality > QUALITY_LOW) {
        trial->quality--;
        trial->came_down = true;
        return false;
    }
    trial->settled = typical > ROOM_TO_SPARE || trial->came_down || trial->quality == QUALITY_HIGH;
    if (!trial->settled) trial->quality++;
    return trial->settled;
}
