/* How a game turns a player's actions into an Input. Directions on the screen become directions on the court. */
#pragma once

#include "engine/input/action_map.h"
#include "engine/match/view.h"
#include "engine/render/camera.h"

/* What a control may ask of the program instead of the game. */
typedef enum { REQUEST_NONE, REQUEST_NEW_GAME, REQUEST_QUIT, REQUEST_ORBIT_CAMERA } Request;

/* One press or click. Commands are queued, and go to the game one a tick, so that none is lost. All zeros is none. */
typedef struct {
    int id, value; /* as in an Input */
    Request request;
    bool repeats;                      /* while it is held */
    int (*value_at)(double pointer_x); /* for a slider, which then follows the mouse */
} Command;

typedef struct {
    int action;
    bool shifted;
    int earlier; /* presses of that action in this match */
} Press;

/* The menu that a right click opens. */
typedef struct {
    bool shows_settings; /* of the picture and the sound, in place of rows */
    int count;
    struct {
        const char *label;
        Command command;
    } rows[4];
} Popup;

/* What one human seat is doing on one tick, and what it sees. */
typedef struct {
    const Frame *frame;
    int seat;
    double actions[MAX_INPUT_ACTIONS]; /* 0 at rest, and 1 for each key or full tilt */
    Command command;                   /* it is added to the Input afterwards */

    /* This machine's values of the sport's settings, and this player's. */
    double options[MAX_OPTIONS], player_options[MAX_SEAT_OPTIONS];

    const Pane *panes, *pane; /* all, and the seat's own */
    int pane_count;
    double aspect;

    struct {
        double x, y;     /* from 0 to 1 across and down */
        bool has_moved;  /* ever */
        bool is_in_hand; /* this is the first human, and they have used nothing else since */
        bool is_down;
    } mouse;
} InputContext;

struct GameControls {
    const ActionMap *map;
    Input (*read)(const InputContext *context);

    /* Optional, for games with commands. */
    Command (*press)(const Frame *frame, Press press);
    Command (*click)(double pointer_x, double pointer_y);
    const Popup *(*right_click)(double pointer_x, double pointer_y); /* may return NULL */
};

/* DEFAULT_ACTIONS, for moving across the floor, or dragging a bat across it. */
extern const GameControls DEFAULT_CONTROLS;

Input controls_read_default(const InputContext *context);

static inline double controls_axis(const InputContext *context, int plus, int minus)
{
    return context->actions[plus] - context->actions[minus];
}

/* The direction on the floor, no longer than 1, for a tilt to the right and up the pane. */
Vec3 controls_on_floor(const Pane *pane, double right, double up);

/* Where the line through the mouse pointer, or through the place that a finger drags to, meets a plane. */
Vec3 controls_pointed_at(const InputContext *context, Vec3 on_plane, Vec3 normal);
