/* Takes each game's picture for the menus, with no HUD, into the current folder; cmake/screenshots.sh runs it. It waits
 * for a moment of play and frames that, so the pictures outlast changes to the rules. Arguments pick games by name. */
#include "app/rig.h"

#include "engine/render/scene.h"

#include <string.h>

static const Size SIZE = {640, 360};
static const double LENS = 0.45;
static const double LONGEST_WAIT = 90; /* seconds */

typedef enum {
    AT_ONCE,
    AS_IT_LEAVES, /* a ball is `gap` metres from the player who sent it */
    AT_LEAP_TOP,  /* of a jump that is over `gap` metres high */
} Trigger;

typedef struct {
    const char *arguments;
    double after; /* seconds of play */
    Trigger trigger;
    double gap;
    double yaw, pitch; /* degrees: round from behind the player, and downward */
    double size;       /* metres from the middle of the picture to its top */
} Card;

static const Card CARDS[] = {
    {"shootout --game arcade --seats hard", 9, AS_IT_LEAVES, 2.2, 135, 0, 1.15},
    {"shootout --game contest --seats hard --set player0.character=juno", 9, AS_IT_LEAVES, 2.3, -115, 2, 1.25},
    {"shootout --game horse --seats hard,hard,hard --set player0.character=moss", 3, AS_IT_LEAVES, 2.9, 28, -3, 1.9},
    {"shootout --game classic", 1, AT_ONCE, 0, 0, 0, 0},
    {"shootout --game practice --seats hard", 6, AT_ONCE, 0, 0, 0, 0},
    {"squash --game match --seats hard,hard", 7, AS_IT_LEAVES, 1.7, 140, 14, 1.2},
    {"squash --game doubles --seats hard,hard,hard,hard", 8, AS_IT_LEAVES, 1.9, 150, 22, 1.7},
    {"squash --game open --seats hard,hard 2 6", 12, AT_ONCE, 0, 0, 0, 0},
    {"pong --game versus --seats hard,hard", 8, AS_IT_LEAVES, 2.4, 120, 12, 1.6},
    {"pong --game teams --seats hard,hard,hard,hard", 8, AS_IT_LEAVES, 3, -135, 24, 3},
    {"pong --game wall --seats hard", 8, AS_IT_LEAVES, 4, 50, 26, 2.8},
    {"pong --game tunnel --seats hard,hard", 6, AT_ONCE, 0, 0, 0, 0},
    {"caveman --seats hard,hard,hard,hard", 10, AT_LEAP_TOP, 1, 100, 6, 2.3},
    {"caveman --game ladder --seats hard --set player0.caveman=rex", 4, AS_IT_LEAVES, 2.8, -130, 4, 1.8},
};

/* The seat whose moment it is, or NO_SEAT. */
static int find_seat(const Card *card, const Viewer *viewer)
{
    const Frame *frame = &viewer->now;
    for (int seat = 0; seat < frame->seat_count && card->trigger == AT_LEAP_TOP; seat++) {
        const double height = frame->seats[seat].player.position.y;
        if (height > card->gap && height < viewer->before.seats[seat].player.position.y) return seat;
    }
    for (int number = 0; number < MAX_BALLS && card->trigger == AS_IT_LEAVES; number++) {
        const BallView *ball = &frame->balls[number];
        if (!ball->visible || ball->carried || ball->seat == NO_SEAT || frame->phase != PHASE_PLAY) continue;
        const Vec3 player = frame->seats[ball->seat].player.position;
        if (v3_distance(viewer->before.balls[number].position, player) < card->gap &&
            v3_distance(ball->position, player) >= card->gap)
            return ball->seat;
    }
    return card->trigger == AT_ONCE ? 0 : NO_SEAT;
}

/* Looks between the player and their ball. Markers, and players who stand in the way, are left out. */
static Camera close_up(const Card *card, Frame *frame, int seat)
{
    const PlayerView *player = &frame->seats[seat].player;
    Vec3 middle = v3_add_scaled(player->position, V3_UP, 1.15 * player_style_scale(&frame_scene(frame)->players));
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++)
        if (ball->visible && ball->seat == seat && v3_distance(ball->position, player->position) < card->gap + 0.5)
            middle = v3_lerp(middle, ball->position, 0.4);
    Camera camera = {.yaw = atan2(player->facing.z, player->facing.x) + card->yaw * DEGREES,
                     .pitch = card->pitch * DEGREES,
                     .lens = LENS,
                     .focus = card->size / LENS};
    camera.eye = v3_add_scaled(middle, camera_forward(&camera), -camera.focus);
    frame->marker_count = 0;
    for (SeatView *other = frame->seats; other < frame->seats + frame->seat_count; other++)
        other->player.visible &=
            &other->player == player || v3_distance(other->player.position, camera.eye) > 0.9 * camera.focus;
    return camera;
}

static bool take(const Card *card, Error *error)
{
    static const DrawList NO_HUD = {.width = 1, .height = 1, .scale = 1};
    App *app = rig_open(phrase_format("%s --set video.shake=0", card->arguments).text);
    Viewer *viewer = &app->flow.live.viewer;
    int seat = NO_SEAT;
    RenderFrame shot = rig_compose(SIZE, 0);
    for (int tick = 0; seat == NO_SEAT && tick < TICKS(LONGEST_WAIT); tick++) {
        app_advance(app, TICK_SECONDS);
        shot = rig_compose(SIZE, TICK_SECONDS);
        if (viewer->now.time > card->after) seat = find_seat(card, viewer);
    }
    if (seat == NO_SEAT) return error_set(error, "its moment never came");

    Pane pane = {.camera = shot.panes[0].camera, .area = WHOLE_PICTURE};
    pane.camera.lens *= 0.62;
    if (card->trigger != AT_ONCE) pane.camera = close_up(card, &viewer->frame, seat);
    for (int other = 0; other < MAX_SEATS; other++)
        viewer->scene_state.opacities[other] = 1;
    shot.panes = &pane;
    shot.pane_count = 1;
    shot.overlay = &NO_HUD;
    shot.video.quality = QUALITY_HIGH;
    uint8_t *pixels = renderer_capture(app->renderer, &shot);
    const bool saved = file_write_png(game_picture(shot.frame->game).text, SIZE.width, SIZE.height, pixels, error);
    free(pixels);
    return rig_close(NULL) == 0 && saved;
}

int main(int count, char **words)
{
    for (const Card *card = CARDS; card < CARDS + COUNT_OF(CARDS); card++) {
        bool wanted = count == 1;
        for (int i = 1; i < count; i++)
            wanted |= strstr(card->arguments, words[i]) != NULL;
        Error error = {0};
        if (!wanted || take(card, &error)) continue;
        fprintf(stderr, "%s: %s\n", card->arguments, error.text);
        return 1;
    }
    return 0;
}
