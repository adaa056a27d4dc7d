#include "engine/audio/contact.h"

#include "sports/interim.h"

/* Impact speeds are changes of velocity along the normal, in metres a second. */
static const double SILENT_BELOW = 0.1;

typedef struct {
    Sound sound;
    double full_speed; /* the impact speed at which it is loudest */
} Voicing;

/* A rally climbs the A minor pentatonic scale of the pong tune, in semitones, one note for every two returns. */
static const double RALLY_NOTES[] = {0, 3, 5, 7, 10, 12, 15, 17, 19};

static Voicing hall_voicing(Surface surface)
{
    switch (surface) {
    case SURFACE_FLOOR: return (Voicing){SOUND_HALL_FLOOR, 14};
    case SURFACE_RIM: return (Voicing){SOUND_RIM, 8};
    case SURFACE_BOARD: return (Voicing){SOUND_BOARD, 9};
    case SURFACE_POLE: return (Voicing){SOUND_POLE, 8};
    case SURFACE_BALL: return (Voicing){SOUND_BASKETBALLS, 8};
    case SURFACE_PLAYER:
    case SURFACE_RACKET:
    case SURFACE_PADDLE: return (Voicing){SOUND_CATCH, 8};
    default: return (Voicing){SOUND_HALL_WALL, 12};
    }
}

static Voicing squash_voicing(Surface surface, double height)
{
    switch (surface) {
    case SURFACE_FLOOR: return (Voicing){SOUND_SQUASH_FLOOR, 11};
    case SURFACE_FRONT: return height < TIN_TOP ? (Voicing){SOUND_TIN, 16} : (Voicing){SOUND_PLASTER, 32};
    case SURFACE_BACK: return (Voicing){SOUND_GLASS, 14};
    case SURFACE_RACKET: return (Voicing){SOUND_RACKET, 30};
    case SURFACE_PLAYER:
    case SURFACE_BALL: return (Voicing){SOUND_BODY, 15};
    default: return (Voicing){SOUND_PLASTER, 28};
    }
}

static Voicing pong_voicing(Surface surface)
{
    switch (surface) {
    case SURFACE_PADDLE: return (Voicing){SOUND_PADDLE, 16};
    case SURFACE_POLE: return (Voicing){SOUND_POST, 14};
    case SURFACE_BALL: return (Voicing){SOUND_PONG_BALLS, 10};
    default: return (Voicing){SOUND_PONG_WALL, 14};
    }
}

static Voicing voicing_of(const Event *contact, Mode mode, bool has_tin)
{
    if (mode_has_hoops(mode)) return hall_voicing(contact->surface);
    if (mode == MODE_SQUASH) return squash_voicing(contact->surface, has_tin ? contact->position.y : INFINITY);
    return pong_voicing(contact->surface);
}

static Cue paddle_cue(double force, double power, int rally)
{
    if (power >= 1) return (Cue){.sound = SOUND_SMASH, .gain = 1};
    const int step = (int)clamp(floor(rally / 2.0), 0, COUNT_OF(RALLY_NOTES) - 1);
    return (Cue){.sound = SOUND_PADDLE, .gain = lerp(0.6, 1, force), .pitch = RALLY_NOTES[step]};
}

Cue contact_cue(const Event *contact, const Frame *frame)
{
    const Voicing voicing = voicing_of(contact, game_mode(frame->game), frame->game != GAME_OPEN);
    const double speed = fabs(v3_dot(v3_sub(contact->velocity, contact->velocity_in), contact->normal));
    const double force = ramp(speed, 0, voicing.full_speed);

    if (voicing.sound == SOUND_PADDLE) return paddle_cue(force, contact->power, frame->rally);
    if (voicing.sound == SOUND_RACKET) {
        const double quality = lerp(force, clamp(contact->power, 0, 1), 0.7);
        return (Cue){.sound = SOUND_RACKET, .gain = lerp(0.35, 1, quality), .muffle = 0.6 * (1 - quality)};
    }
    if (speed < SILENT_BELOW) return (Cue){.gain = 0};

    /* Pressure really grows in step with speed; a lower power keeps gentle touches above the music. A gentle touch
     * also lasts longer, which makes it duller. */
    return (Cue){.sound = voicing.sound, .gain = pow(force, 0.7), .muffle = 0.8 * square(1 - force)};
}
