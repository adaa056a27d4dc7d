#include "engine/entity/launcher.h"

Launcher launcher_loaded(int count)
{
    assert(count <= MAX_BALLS);
    Launcher launcher = {.count = count};
    for (int ball = 0; ball < count; ball++)
        launcher.queue[ball] = ball;
    return launcher;
}

void launcher_load(Launcher *launcher, int ball)
{
    assert(ball_is_valid(ball) && !launcher_holds(launcher, ball));
    launcher->queue[(launcher->first + launcher->count++) % MAX_BALLS] = ball;
}

int launcher_ball_at(const Launcher *launcher, int index)
{
    assert(index >= 0 && index < launcher->count);
    return launcher->queue[(launcher->first + index) % MAX_BALLS];
}

bool launcher_holds(const Launcher *launcher, int ball)
{
    for (int index = 0; index < launcher->count; index++)
        if (launcher_ball_at(launcher, index) == ball) return true;
    return false;
}

void launcher_take_back(Launcher *launcher, int ball, StepContext step)
{
    launcher_load(launcher, ball);
    ADD_EVENT(step, .kind = EVENT_QUEUED, .seat = NO_SEAT, .ball = ball);
}

int launcher_next(const Launcher *launcher)
{
    return launcher->count > 0 ? launcher->queue[launcher->first] : NO_BALL;
}

int launcher_fire(Launcher *launcher, Ball balls[], Vec3 muzzle, Vec3 velocity, StepContext step)
{
    assert(launcher->count > 0);
    const int ball = launcher->queue[launcher->first];
    launcher->first = (launcher->first + 1) % MAX_BALLS;
    launcher->count--;

    ball_place(&balls[ball], muzzle, velocity);
    ADD_EVENT(step, .kind = EVENT_LAUNCH, .seat = NO_SEAT, .ball = ball, .position = muzzle, .velocity = velocity);
    return ball;
}

void launcher_hash(Hash *hash, const Launcher *launcher)
{
    HASH_NUMBERS(hash, launcher->first, launcher->count);
    for (int i = 0; i < MAX_BALLS; i++)
        hash_int(hash, launcher->queue[i]);
}
