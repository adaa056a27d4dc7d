/* How a game describes its cameras. It says what must be seen and from which directions; framing.c then finds the eye
 * that fits all of it into a window of any shape. All of it is constant data. */
#pragma once

#include "engine/match/view.h"
#include "engine/render/layout.h"

/* Yaws that look along +x, and at the front wall. */
#define ALONG_X 0.0
#define AT_FRONT (-PI / 2)

typedef struct {
    const char *name;        /* English, for tr(). The showcase has none */
    double yaw, pitch, lens; /* as in a Camera */

    /* Optional. Places the camera in its own way, at a pitch that suits the window. */
    Camera (*place)(const Frame *frame, double pitch, double aspect);
} CameraAngle;

/* Where a venue may be seen from. */
typedef struct {
    CameraAngle angles[ANGLE_COUNT]; /* ANGLE_MAIN is required, and stands in for any that is left out */

    /* The rest is optional. */
    Vec3 low, high;    /* the corners of the space that the eye keeps to, which is clear of scenery */
    double tall_pitch; /* the least pitch in a tall window, where a low camera would show mostly bare ground */
} CameraRig;

enum { MAX_SUBJECT_POINTS = 24 };

/* The points that a camera must keep in view. */
typedef struct {
    Vec3 points[MAX_SUBJECT_POINTS];
    int count;
} Subject;

void subject_add(Subject *subject, Vec3 point);

/* The corners of a rectangle on the floor, centred on the origin. */
void subject_add_floor(Subject *subject, double half_x, double half_z);

/* Finds the eye of a camera that has its yaw, pitch and lens, within the game's rig. */
void subject_frame(const Subject *subject, Camera *camera, GameId game, double aspect);

/* A small second picture: one of the rig's angles, or else a named camera of its own, which is never eased. */
typedef struct {
    Angle angle;
    const char *name; /* English, for tr() */
    Pane (*place)(const Frame *frame, double aspect);
} Inset;

/* The second and third angles. */
extern const Inset ANGLE_INSETS[];

/* What the director cuts to when play has stopped. */
typedef enum { CUT_NONE, CUT_WALK_ON, CUT_SCORER, CUT_WINNER, CUT_REPLAY, CUT_COUNT } Cut;

/* One end of a camera move round a player. */
typedef struct {
    double yaw, pitch; /* degrees: round from the shot's side, and downward */
    double size;       /* m from the middle of the picture to its top, for a player of scale 1 */
} ShotFraming;

/* A shot is taken from the side that the game's camera is on, or for a replay from its `replay_angle`. A replay widens
 * to hold the ball's flight. */
typedef struct {
    double delay, seconds; /* from its cause to its start, and its length. With no length it is left out */
    ShotFraming from, to;
    double lens;
    double shift;    /* sets the player aside, in half widths, clear of banners. It may be mirrored */
    bool from_ahead; /* it is taken from the side that the player faces instead */
} CameraShot;

struct GameCameras {
    const CameraRig *rig;
    void (*list_subject)(Subject *subject, const Frame *frame, Angle angle);

    /* The rest is optional. */
    Angle replay_angle;  /* of an instant replay */
    const Inset *insets; /* a row of zeros ends them */
    int default_inset;   /* from 1 */
    bool is_quick;       /* the cameras follow three times as fast, because players steer by them */

    const CameraShot *shots[CUT_COUNT]; /* each replaces the default in director.c */

    /* How far to push in on a seat while the ball is live: 0.5 makes it half as large again. It replaces the default,
     * which follows a high leap. */
    double (*push_in)(const Frame *frame, int seat);

    /* Turns a camera from its angle's yaw and pitch, before its eye is found. Never called for the showcase. */
    void (*aim)(Camera *camera, const Frame *frame, Angle angle);

    /* Shares out the picture in its own way. Returns how many panes it wrote, or 0 for the default. */
    int (*lay_out)(const Frame *frame, Angle angle, double aspect, Pane panes[MAX_PANES]);
};
