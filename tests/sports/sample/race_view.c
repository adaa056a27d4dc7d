#include "engine/audio/cues.h"
#include "engine/hud/parts.h"
#include "engine/input/controls.h"
#include "engine/render/cameras.h"
#include "engine/render/scene.h"
#include "sports/sample/race.h"

static void list_subject(Subject *subject, const Frame *frame, Angle angle)
{
    (void)frame, (void)angle;
    subject_add_floor(subject, RACE_HALF_FLOOR, RACE_HALF_FLOOR);
}

static void build_venue(Venue *venue, const Frame *frame)
{
    (void)frame;
    venue_add_floor(venue, RACE_HALF_FLOOR + 1, RACE_HALF_FLOOR + 1, 1, NULL);
}

static const CameraRig RIG = {
    .angles = {[ANGLE_MAIN] = {.name = N_("Above"), .yaw = AT_FRONT, .pitch = 40 * DEGREES, .lens = 0.4}}};

static const GameView GAMES[] = {{
    .title = N_("Race"),
    .caption = N_("First to three spots"),
    .name = N_("Race"),
    .tips = {N_("Run to the ring")},
    .lessons = {N_("A ring appears on the floor."), N_("Reach it first for a point."), N_("Three points win.")},
    .cameras = &(const GameCameras){.rig = &RIG, .list_subject = list_subject},
    .scene = &(const GameScene){.build_venue = build_venue},
    .hud = &(const GameHud){.draw = hud_draw_basic, .list_stats = hud_list_points, .actions = {.move = N_("Run")}},
    .sounds = &(const GameSounds){.tune = MENU_TUNE_FILE},
    .controls = &DEFAULT_CONTROLS,
    .record = {.grading = GRADED_BY_OPPONENT, .format = N_PLURAL("%d clear", "%d clear")},
}};

const SportView RACE_VIEW = {.title = N_("Race"),
                             .caption = N_("Run for the ring"),
                             .accent = 0x5cf29b,
                             .games = GAMES,
                             .game_count = COUNT_OF(GAMES)};
