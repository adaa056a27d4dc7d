#include "engine/audio/crowd.h"

#include "sports/interim.h"

static const double REACTION_SECONDS = 0.12;

/* A miss draws a gasp if it ends within this many metres of the ring, as seen from above. */
static const double NEAR_MISS = 1.0;

/* Applause grows with a rally up to LONG_RALLY returns, and cheering joins it from GOOD_RALLY. */
enum { GOOD_RALLY = 8, LONG_RALLY = 20 };

double crowd_murmur(Mode mode)
{
    static const double MURMURS[MODE_COUNT] = {[MODE_SHOOTOUT] = 1, [MODE_SQUASH] = 0.4, [MODE_CAVEMAN] = 0.6};
    return MURMURS[mode];
}

static void react(Cues *cues, Sound sound, double gain, double seconds_later)
{
    cues_add(cues, (Cue){.sound = sound, .gain = gain, .delay = REACTION_SECONDS + seconds_later});
}

static void react_to_basket(Cues *cues, const Event *basket, const Frame *frame, double favour)
{
    if (basket->points == 0) {
        react(cues, SOUND_GASP, 0.5 * favour, 0);
        return;
    }
    const bool on_fire = basket->seat != NO_SEAT && frame->seats[basket->seat].on_fire;
    const double thrill =
        (basket->points >= 3 ? 0.4 : 0) + (on_fire ? 0.3 : 0) + (basket->call == CALL_SWISH ? 0.1 : 0);
    react(cues, SOUND_CHEER, (0.2 + thrill) * favour, 0);
    react(cues, SOUND_APPLAUSE, (0.45 + thrill / 2) * favour, 0.1);
}

static void react_to_miss(Cues *cues, const Event *miss, double favour)
{
    const double distance = v3_floor_distance(miss->position, v3(sign_of(miss->position.x) * RIM_X, 0, 0));
    if (distance < NEAR_MISS) react(cues, SOUND_GASP, lerp(0.7, 0.3, distance / NEAR_MISS) * favour, 0);
}

static void react_to_rally(Cues *cues, const Event *point, int rally)
{
    const double length = ramp(rally, 1, LONG_RALLY), applause = lerp(0.4, 1, length);
    if (point->call == CALL_FAULT) {
        react(cues, SOUND_GASP, 0.3, 0);
    } else if (point->call == CALL_TIN || point->call == CALL_OUT || point->call == CALL_DOWN) {
        react(cues, SOUND_GASP, lerp(point->call == CALL_TIN ? 0.7 : 0.4, 1, length), 0);
        react(cues, SOUND_APPLAUSE, 0.7 * applause, 0.6);
    } else {
        react(cues, SOUND_APPLAUSE, applause, 0.1);
        if (rally >= GOOD_RALLY) react(cues, SOUND_CHEER, 0.8 * length, 0);
    }
}

void crowd_react(Cues *cues, const Event *event, const Frame *frame)
{
    if (crowd_murmur(game_mode(frame->game)) <= 0 || event->call == CALL_FRONT_WALL) return;
    const double favour = cues_concern_a_human(event, frame) ? 1 : 0.5;
    switch (event->kind) {
    case EVENT_SHOT_MADE: react_to_basket(cues, event, frame, favour); break;
    case EVENT_SHOT_MISSED: react_to_miss(cues, event, favour); break;
    case EVENT_POINT: react_to_rally(cues, event, frame->rally); break;
    case EVENT_IGNITE: react(cues, SOUND_ROAR, 0.7 * favour, 0.1); break;
    case EVENT_BLOCK: react(cues, SOUND_GASP, 0.7, 0); break;
    case EVENT_DUNK: react(cues, SOUND_CHEER, 0.7 * favour, 0); break;
    case EVENT_GAME: react(cues, SOUND_CHEER, 0.9, 0.2); break;
    case EVENT_FINISH:
        react(cues, SOUND_ROAR, 1, 0);
        react(cues, SOUND_APPLAUSE, 1, 2.5);
        break;
    default: break;
    }
}
