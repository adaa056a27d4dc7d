/* The shootout's part of a Frame, and the commands that `classic` and `practice` take. Each game fills only the fields
 * that it uses. */
#pragma once

#include "sports/basketball/rules/court.h"
#include "sports/shootout/rules/sport.h"

enum { CONTEST_STATIONS = 7, RACK_BALLS = 5, HORSE_LETTERS = 5, MAX_ARC_POINTS = 64, MAX_CHARTED = 100 };

typedef struct {
    Vec3 position, along;
    int size, taken;
    int worth[RACK_BALLS];
} RackView;

/* Replays store these numbers. Those below CALLED_SHOT_COUNT can be called at horse. */
typedef enum {
    SHOT_JUMP,
    SHOT_BANK,
    SHOT_SWISH,
    SHOT_BOUNCE,
    SHOT_FADEAWAY,
    SHOT_NO_METER,
    SHOT_LAYUP,
    SHOT_DUNK,
    SHOT_TIP,
    SHOT_KIND_COUNT
} ShotKind;
enum { CALLED_SHOT_COUNT = SHOT_LAYUP };

/* Why the leader at horse may not shoot their call from where they stand. Replays store these numbers. */
typedef enum { BAR_NONE, BAR_OUT_OF_RANGE, BAR_ALREADY_MADE, BAR_COUNT } CallBar;

typedef struct {
    Vec3 eye;
    double yaw, pitch; /* it looks along v3_heading(yaw), and down */
    double lens;       /* the tangent of half its field of view */
} Viewpoint;

typedef struct {
    float x, z;
    bool made;
} ChartedShot;

/* Classic's screen, as fractions: the player's view above, and under it the roof camera and the panel. */
#define CLASSIC_VIEW_HEIGHT 0.62
#define CLASSIC_ROOF_WIDTH 0.44

/* The limits of a shot that is aimed by hand, in m/s. */
#define SLOWEST_SHOT 4.0
#define FASTEST_SHOT 16.0

/* What a panel or a key asks of `classic` or `practice`, as an Input's command. Lengths are in millimetres, angles in
 * hundredths of a degree, and a speed in millimetres a second. */
typedef enum {
    CMD_NONE,
    CMD_FORWARD, /* these six act on the player or the camera, whichever is chosen */
    CMD_RIGHT,
    CMD_RAISE,
    CMD_TURN_RIGHT,
    CMD_TILT_UP,
    CMD_ZOOM_IN, /* in hundredths */
    CMD_CHOOSE,  /* 0 for the player, 1 for the camera */
    CMD_AIM_RIGHT,
    CMD_AIM_UP,
    CMD_SET_SPEED,
    CMD_ADD_SPEED,
    CMD_SHOOT,
    CMD_DEMONSTRATE, /* 0 to 2 */
    CMD_ADD_CREDIT,
    CMD_SWITCH_AIM,
    CMD_SWITCH_ARC,
    CMD_RESET_BALL,
    CMD_SAME_SPOT,
    CMD_NEW_GAME, /* the app acts on these two, and no game sees them */
    CMD_QUIT,
} ShootoutCommand;

typedef struct {
    ShootoutVenue venue;
    double hoop_shift; /* m along z, of the hoop at +x */

    RackView racks[CONTEST_STATIONS];
    int rack_count;
    int money_rack; /* the station of the rack that is all money balls */
    int tie_breaks; /* begun so far, in a replay from rules version 1 */
    bool sudden_death;
    bool safe[MAX_SEATS];           /* from blocks and shoulders */
    bool signature_shot[MAX_BALLS]; /* it was shot with its seat's signature armed */

    ShotKind called_shot;
    CallBar bar;
    int stake;     /* in letters */
    bool matching; /* the shot has been set, and is being matched */

    Vec3 arc[MAX_ARC_POINTS];
    int arc_count;

    Viewpoint eyes, roof;
    bool camera_chosen;
    double speed, elevation, side;

    double power, power_share, backspin; /* backspin in turns a second */
    bool along_camera;
    Vec3 hoop;            /* the one that is aimed at */
    double release_speed; /* of the last shot */
    Vec3 entry;           /* its velocity as it came down to the rim, or zero if it never did */
    ChartedShot chart[MAX_CHARTED];
    int charted;

    int letters[MAX_SEATS], credits[MAX_SEATS]; /* at horse, and in classic */
} ShootoutFrame;

#define shootout_frame(frame) STORAGE_AS(ShootoutFrame, (frame)->sport)
