#include "engine/render/framing.h"

#include "sports/interim.h"

/* Looking up the court for basketball, and at the front wall for the rest. */
#define ALONG_X 0.0
#define AT_FRONT (-PI / 2)

/* The shares of the picture's half height and half width that subjects may fill. The HUD has the top. */
static const double FILL_TOP = 0.76, FILL_BOTTOM = 0.86, FILL_SIDE = 0.92;

static const double TALL = 9.0 / 16;

typedef struct {
    const char *name;
    double yaw, pitch, lens;
} Placement;

typedef struct {
    Placement settings[PLAYER_ANGLES + 1];
    Vec3 low, high;    /* the space that the eye keeps to, which is clear of scenery */
    double tall_pitch; /* the least, in a tall window, where a low camera would show mostly bare ground */
} Rig;

static const Rig HALF_COURT = {{{"Broadcast", ALONG_X, 19 * DEGREES, 0.36},
                                {"Sideline", AT_FRONT + 0.5, 20 * DEGREES, 0.42},
                                {"Rafters", ALONG_X, 46 * DEGREES, 0.56},
                                {"Orbit", ALONG_X, 26 * DEGREES, 0.5},
                                {"", ALONG_X - 0.5, 9 * DEGREES, 0.36}},
                               {-17, 1.2, -11.2},
                               {17.5, 10.2, 11.2},
                               0};

static const Rig WHOLE_COURT = {{{"Sideline", AT_FRONT, 17 * DEGREES, 0.5},
                                 {"Behind the ball", ALONG_X, 8 * DEGREES, 0.5},
                                 {"Rafters", AT_FRONT, 48 * DEGREES, 0.6},
                                 {"Orbit", ALONG_X, 16 * DEGREES, 0.55},
                                 {"", ALONG_X - 0.9, 9 * DEGREES, 0.42}},
                                {-17.5, 1.2, -11.2},
                                {17.5, 10.2, 11.2},
                                0};

static const Rig SQUASH_COURT = {{{"Back wall", AT_FRONT, 19 * DEGREES, 0.5},
                                  {"Overhead", AT_FRONT, 66 * DEGREES, 0.45},
                                  {"Front wall", -AT_FRONT, 20 * DEGREES, 0.5},
                                  {"Orbit", AT_FRONT, 26 * DEGREES, 0.5},
                                  {"", AT_FRONT - 0.16, 13 * DEGREES, 0.48}},
                                 {-12, 2.8, -12},
                                 {12, 16, 11},
                                 52 * DEGREES};

static const Rig OPEN_COURT = {{{"Behind", AT_FRONT, 15 * DEGREES, 0.5},
                                {"Overhead", AT_FRONT, 66 * DEGREES, 0.45},
                                {"Corner", AT_FRONT - 0.5, 20 * DEGREES, 0.5},
                                {"Orbit", AT_FRONT, 26 * DEGREES, 0.5},
                                {"", AT_FRONT - 0.3, 10 * DEGREES, 0.48}},
                               {-18, 1, -18},
                               {18, 40, 18},
                               42 * DEGREES};

static const Rig CUBE = {{{"Table", AT_FRONT, 35 * DEGREES, 0.42},
                          {"Overhead", AT_FRONT, 80 * DEGREES, 0.4},
                          {"Low", AT_FRONT, 19 * DEGREES, 0.45},
                          {"Orbit", AT_FRONT, 30 * DEGREES, 0.45},
                          {"", AT_FRONT - 0.55, 23 * DEGREES, 0.45}},
                         {-30, 1, -30},
                         {30, 30, 30},
                         0};

static const Rig TUNNEL = {{{"Paddle", AT_FRONT, 0, 0.42},
                            {"High", AT_FRONT, 22 * DEGREES, 0.4},
                            {"Corner", AT_FRONT - 0.45, 10 * DEGREES, 0.4},
                            {"Orbit", AT_FRONT, 14 * DEGREES, 0.45},
                            {"", AT_FRONT - 0.35, 8 * DEGREES, 0.45}},
                           {-30, 1, -30},
                           {30, 30, 30},
                           0};

static const Rig CAVEMAN_COURT = {{{"Sideline", AT_FRONT, 25 * DEGREES, 0},
                                   {"Close", AT_FRONT, 21 * DEGREES, 0.42},
                                   {"Pterodactyl", AT_FRONT, 48 * DEGREES, 0.45},
                                   {"Orbit", AT_FRONT, 22 * DEGREES, 0.5},
                                   {"", AT_FRONT, 15 * DEGREES, 0.4}},
                                  {-17, 1.5, -9},
                                  {17, 30, 30},
                                  42 * DEGREES};

static const Rig *const RIGS[GAME_COUNT] = {
    [GAME_ARCADE] = &HALF_COURT,  [GAME_CONTEST] = &HALF_COURT,    [GAME_HORSE] = &HALF_COURT,
    [GAME_CLASSIC] = &HALF_COURT, [GAME_PRACTICE] = &WHOLE_COURT,  [GAME_SQUASH_MATCH] = &SQUASH_COURT,
    [GAME_OPEN] = &OPEN_COURT,    [GAME_VERSUS] = &CUBE,           [GAME_WALL] = &CUBE,
    [GAME_TUNNEL] = &TUNNEL,      [GAME_CAVEMAN] = &CAVEMAN_COURT, [GAME_LADDER] = &CAVEMAN_COURT,
};

const char *framing_angle_name(GameId game, Angle angle)
{
    return RIGS[game]->settings[angle].name;
}

Orbit orbit_turned(Orbit orbit, double yaw, double pitch)
{
    return (Orbit){orbit.yaw + yaw, clamp(orbit.pitch + pitch, -14 * DEGREES, 45 * DEGREES)};
}

typedef struct {
    Vec3 points[24];
    int count;
} Subject;

static void include(Subject *subject, Vec3 point)
{
    subject->points[subject->count++] = point;
}

static void include_rectangle(Subject *subject, double half_x, double half_z)
{
    for (int corner = 0; corner < 4; corner++)
        include(subject, v3(corner & 1 ? half_x : -half_x, 0, corner & 2 ? half_z : -half_z));
}

/* The ball's spot, the hoop and the top of a shot between them. The orbit camera goes round the ball alone. */
static void include_practice(Subject *subject, const Frame *frame, Angle angle)
{
    const Vec3 spot = frame->seats[0].player.position, hoop = any_shootout(frame)->hoop;
    const double room = angle == ANGLE_ORBIT ? 3 : 1.6;
    for (int corner = 0; corner < 4; corner++)
        include(subject, v3_add_scaled(spot, v3_heading(corner * PI / 2), room));
    include(subject, angle == ANGLE_ORBIT ? v3_at_height(spot, 4.5) : v3_at_height(v3_lerp(spot, hoop, 0.6), 6.2));
    if (angle != ANGLE_ORBIT) include(subject, v3(1.2 * hoop.x, 0, 0));
}

/* A little ahead of the ball, toward the nearer hoop. */
static double middle_of_play(const Frame *frame)
{
    const int holder = any_caveman(frame)->holder;
    return clamp(1.12 * (holder == NO_SEAT ? frame->balls[0].position.x : frame->seats[holder].player.position.x),
                 -BASKETBALL_HALF_X, BASKETBALL_HALF_X);
}

/* The eye stays over the half-way line, and follows the ball by shifting its lens. So the sidelines stay level, and a
 * line across the court at x always leans in by atan(x cos(pitch) / height). That sets the height. */
static Camera from_the_sideline(const Frame *frame, double pitch, double aspect)
{
    static const double END_LEAN = 10 * DEGREES;
    static const double HALF_HEIGHT = 6.1, LEAST_HALF_WIDTH = 8, REACH = 16.4, RAISED = 2.35; /* m */
    const double distance = (BASKETBALL_HALF_X / tan(END_LEAN) - RAISED) / tan(pitch);
    const double half_height = max(HALF_HEIGHT, LEAST_HALF_WIDTH / aspect), half_width = half_height * aspect,
                 travel = max(REACH - half_width, 0);
    Camera camera = {.yaw = AT_FRONT,
                     pitch,
                     half_height / distance,
                     -clamp(middle_of_play(frame), -travel, travel) / half_width,
                     distance};
    camera.eye = v3_add_scaled(v3_scale(camera_up(&camera), RAISED), camera_forward(&camera), -distance);
    return camera;
}

static Subject subject_of(const Frame *frame, Angle angle)
{
    Subject subject = {.count = 0};
    if (game_mode(frame->game) == MODE_SQUASH) {
        const SquashCourt *court = &any_squash(frame)->court;
        include_rectangle(&subject, court->half_x - 0.2, court->half_z - 0.25);
        include(&subject, v3(0, frame->game == GAME_OPEN ? court->height : FRONT_OUT_LINE - 0.3, -court->half_z));
    } else if (game_mode(frame->game) == MODE_CAVEMAN) {
        include_rectangle(&subject, angle == ANGLE_SHOWCASE ? 3.5 : 6, angle == ANGLE_SHOWCASE ? 4.5 : 6.5);
        include(&subject, v3(0, 4.5, -4));
        for (int i = 0; i < subject.count; i++)
            subject.points[i].x += clamp(middle_of_play(frame), -9, 9);
    } else if (frame->game == GAME_PRACTICE) {
        include_practice(&subject, frame, angle);
    } else if (frame->game == GAME_TUNNEL) {
        include_rectangle(&subject, TUNNEL_HALF_X, TUNNEL_HALF_Z);
        for (int corner = 0; corner < 4; corner++)
            include(&subject, v3_at_height(subject.points[corner], TUNNEL_HEIGHT));
    } else if (game_mode(frame->game) == MODE_PONG) {
        const double half = TABLE_HALF + (frame->counts_lives ? TABLE_POST_RADIUS : 0.1);
        include_rectangle(&subject, half, half);
        include(&subject, v3(0, 4, 0)); /* sets the table low in the picture, under its horizon */
    } else {
        include(&subject, v3(BOARD_X, BOARD_TOP + 0.9, 0));
        include(&subject, v3(RIM_X - THREE_POINT_RADIUS - 0.8, 0, 0));
        for (int side = -1; side <= 1 && angle != ANGLE_SHOWCASE; side += 2)
            include(&subject, v3(RIM_X - 3, 0, side * THREE_POINT_CORNER));
        for (int i = 0; i < any_shootout(frame)->rack_count && angle != ANGLE_SHOWCASE; i++)
            include(&subject, v3_add(v3_flat(any_shootout(frame)->racks[i].position), v3(-1.2, 0, 0)));
        for (int seat = 0; seat < frame->seat_count; seat++) {
            if (!frame->seats[seat].player.visible) continue;
            const Vec3 feet = v3_flat(frame->seats[seat].player.position);
            include(&subject, v3_add(feet, v3(-0.8, 0, sign_of(feet.z) * 0.8)));
            include(&subject, v3_add(feet, v3(0, 2.6, sign_of(feet.z) * 0.8)));
        }
    }
    return subject;
}

/* Slides the four sides of the view inward until each pair holds the subject, and puts the eye where they meet. */
static void frame_subject(Camera *camera, const Subject *subject, double aspect)
{
    const Vec3 right = camera_right(camera), up = camera_up(camera), forward = camera_forward(camera);
    const double side = camera->lens * aspect * (FILL_SIDE - camera->shift * 0.8);
    const double top = camera->lens * FILL_TOP, bottom = camera->lens * FILL_BOTTOM;
    double left_edge = INFINITY, right_edge = -INFINITY, bottom_edge = INFINITY, top_edge = -INFINITY, depth = 0;
    for (int i = 0; i < subject->count; i++) {
        const Vec3 point = subject->points[i];
        const double x = v3_dot(point, right), y = v3_dot(point, up), z = v3_dot(point, forward);
        left_edge = min(left_edge, x + side * z);
        right_edge = max(right_edge, x - side * z);
        bottom_edge = min(bottom_edge, y + bottom * z);
        top_edge = max(top_edge, y - top * z);
        depth += z / subject->count;
    }
    const double z = min((left_edge - right_edge) / (2 * side), (bottom_edge - top_edge) / (top + bottom));
    const double x = (left_edge + right_edge) / 2, y = (bottom_edge - bottom * z + top_edge + top * z) / 2;
    camera->eye = v3_add_scaled(v3_add_scaled(v3_scale(right, x), up, y), forward, z);
    camera->focus = depth - z;
}

/* A lone player looks from behind their paddle. Two face each other across the screen, and more look straight on. */
static void seat_pong_players(Camera *camera, const Frame *frame, Angle angle)
{
    int humans = 0, lone = 0;
    for (int seat = 0; seat < frame->seat_count; seat++)
        if (frame->seats[seat].human && humans++ == 0) lone = seat;
    const Vec3 side = table_side(lone);
    if (humans == 1) camera->yaw += atan2(-side.z, -side.x) - AT_FRONT;
    if (humans > 1 && frame->seat_count == 2 && frame->game != GAME_TUNNEL) camera->yaw -= PI / 2;
    if (angle == ANGLE_MAIN && frame->seat_count + humans > 3 && frame->game != GAME_TUNNEL)
        camera->pitch = (humans > 1 && frame->seat_count > 2 ? 60 : 42) * DEGREES;
}

/* Where the rig holds the eye closer than it would like, the lens widens to keep the subject in. */
static void keep_within(Camera *camera, const Rig *rig, const Subject *subject, double aspect)
{
    const Vec3 forward = camera_forward(camera), eye = camera->eye;
    const double overshoots[] = {
        (clamp(eye.x, rig->low.x, rig->high.x) - eye.x) * forward.x / (square(forward.x) + 0.02),
        (min(eye.y, rig->high.y) - eye.y) * forward.y / (square(forward.y) + 0.02),
        (clamp(eye.z, rig->low.z, rig->high.z) - eye.z) * forward.z / (square(forward.z) + 0.02),
    };
    const double closer = clamp(max(max(overshoots[0], overshoots[1]), overshoots[2]), 0, camera->focus / 2);
    const Vec3 moved = v3_add_scaled(eye, forward, closer);
    camera->eye = v3(clamp(moved.x, rig->low.x, rig->high.x), clamp(moved.y, rig->low.y, rig->high.y),
                     clamp(moved.z, rig->low.z, rig->high.z));
    camera->focus -= closer;

    double needed = 1;
    for (int i = 0; i < subject->count; i++) {
        const Vec3 seen = camera_project(camera, aspect, subject->points[i]);
        needed = max(needed, max(fabs(2 * seen.x - 1 - camera->shift), fabs(2 * seen.y - 1)));
    }
    camera->lens *= min(needed, 2);
}

Camera framing_camera(const Frame *frame, Angle angle, Orbit orbit, double aspect)
{
    const Rig *rig = RIGS[frame->game];
    const Placement *setting = &rig->settings[angle];
    const double pitch = lerp(setting->pitch, max(setting->pitch, rig->tall_pitch), ramp(aspect, 1.1, TALL));
    if (game_mode(frame->game) == MODE_CAVEMAN && angle == ANGLE_MAIN) return from_the_sideline(frame, pitch, aspect);
    Camera camera = {.yaw = setting->yaw, .pitch = pitch, .lens = setting->lens * max(1.35 / aspect, 1)};
    if (angle == ANGLE_SHOWCASE) {
        camera.yaw += 0.1 * sin(frame->time * 0.2);
        camera.shift = 0.4;
    } else if (game_mode(frame->game) == MODE_PONG) {
        seat_pong_players(&camera, frame, angle);
    }
    if (frame->game == GAME_PRACTICE && angle == ANGLE_SECOND) {
        const Vec3 ahead = v3_sub(any_shootout(frame)->hoop, frame->seats[0].player.position);
        camera.yaw = atan2(ahead.z, ahead.x);
    }
    if (angle == ANGLE_ORBIT) {
        camera.yaw += orbit.yaw;
        camera.pitch += orbit.pitch;
    }

    const Subject subject = subject_of(frame, angle);
    frame_subject(&camera, &subject, aspect);
    keep_within(&camera, rig, &subject, aspect);
    return camera;
}

/* Squash has only the one view that shows a whole rally, and classic only its own. */
Angle framing_replay_angle(GameId game)
{
    if (game_mode(game) == MODE_SQUASH || game == GAME_CLASSIC) return ANGLE_MAIN;
    return game_mode(game) == MODE_PONG ? ANGLE_THIRD : ANGLE_SECOND;
}
