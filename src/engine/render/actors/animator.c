#include "engine/render/actors/animator.h"

#include "engine/base/tick.h"
#include "engine/render/scene.h"

static const double EASING_RATE = 28, TURNING_RATE = 12; /* 1/s */
static const double LONGEST_GAP = 0.1;                   /* seconds between frames */

/* A planted foot steps when the pose wants it this many metres away. */
static const double STEP_DISTANCE = 0.16, STEP_HEIGHT = 0.08, STEP_SECONDS = 0.11;

/* Loose hair is a damped spring, whose rest is DRAG seconds behind the neck. */
static const double TRAIL_STIFFNESS = 190, TRAIL_DAMPING = 9, TRAIL_DRAG = 0.035, LONGEST_TRAIL = 0.2;

static double heading_of(Vec3 way)
{
    return atan2(way.z, way.x);
}

/* The nearest ball that this seat is not carrying, or NULL. Its own shot counts as nearer. */
static const BallView *ball_to_watch(const Frame *frame, int seat)
{
    const PlayerView *player = &frame->seats[seat].player;
    const BallView *watched = NULL;
    double nearest = INFINITY;
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++) {
        if (!ball->visible) continue;
        if (ball->carried && ball->seat == seat) return NULL;
        const double distance = v3_distance(ball->position, player->position) * (ball->seat == seat ? 0.1 : 1);
        if (distance < nearest) watched = ball;
        nearest = min(nearest, distance);
    }
    return watched;
}

/* The head turns most of the way, as far as a neck allows, and the eyes do the rest. */
static void watch(Pose *pose, Vec3 point)
{
    static const double WIDEST = 70 * DEGREES;
    const Vec3 way = v3_unit_or(v3_sub(point, pose->neck), pose->facing);
    const double aside = remainder(heading_of(way) - heading_of(pose->facing), 2 * PI);
    const double turn = clamp(0.75 * aside, -WIDEST, WIDEST) * ease(fabs(aside), PI, 0.8 * PI);
    const Vec3 gaze = v3_at_height(v3_heading(heading_of(pose->facing) + turn), clamp(0.8 * way.y, -0.35, 0.7));
    pose->gaze = v3_lerp(pose->gaze, gaze, pose->watching);
    pose->glance = v3_scale(way, pose->watching);
}

/* Plays it with whichever hand is free, unless the player is running. */
static void walk_on(Pose *pose, Pose standing, const PlayerView *player, double seconds)
{
    standing.watching = 0;
    motion_play(&standing, &pose->reactions->walk_on, seconds);
    const Vec3 ball = v3_sub(player->focus, player->position);
    const int busy = v3_floor_distance(pose->hands[1], ball) < v3_floor_distance(pose->hands[0], ball);
    if (player->action == ACTION_CARRY) pose_pin_hand(&standing, busy, pose->hands[busy], 1);
    *pose = pose_blend(pose, &standing, ease(v3_length(player->velocity), 2, 0.5));
}

static Pose eased(const Pose *last, const Pose *goal, double seconds)
{
    Pose pose = pose_blend(last, goal, 1 - exp(-EASING_RATE * seconds));
    pose.tumble = goal->tumble;
    pose.twirl = goal->twirl;
    pose.sink = goal->sink;
    pose.trail = last->trail;
    if (goal->hands_pinned) pose.tool = goal->tool;
    for (int limb = 0; limb < 2; limb++) {
        if (goal->hands_pinned) pose.hands[limb] = goal->hands[limb];
        pose.feet[limb] = goal->feet[limb];
    }
    return pose;
}

/* A foot on the floor stays put until the pose wants it a step away. A raised one catches up with the pose. */
static void plant_feet(Animator *animator, Pose *pose, const PlayerView *player, double scale, double seconds)
{
    const bool upright = fabs(remainder(pose->tumble, 2 * PI)) + fabs(remainder(pose->twirl, 2 * PI)) < 0.01;
    const bool grounded = upright && pose->sink > -0.01 && player->position.y < player->ground + 0.01;
    for (int limb = 0; limb < 2; limb++) {
        FootLock *foot = &animator->feet[limb];
        const Vec3 wanted = v3_flat(v3_add_scaled(player->position, pose->feet[limb], scale));
        const Vec3 behind = animator->started ? v3_sub(foot->place, wanted) : V3_ZERO;
        const double patience = STEP_DISTANCE * (animator->feet[1 - limb].step > 0 ? 2.5 : 1);
        if (!grounded || pose->feet[limb].y > 0.005) {
            foot->offset = v3_scale(foot->offset, exp(-EASING_RATE * seconds));
            foot->step = 0;
        } else if (foot->step > 0 || v3_length(behind) > patience) {
            const double left = foot->step > 0 ? foot->step : 1;
            foot->step = max(left - seconds / STEP_SECONDS, 0);
            foot->offset = v3_scale(left < 1 ? foot->offset : v3_limit(behind, 4 * STEP_DISTANCE), foot->step / left);
            pose->feet[limb].y += STEP_HEIGHT * sin(PI * foot->step);
        } else {
            foot->offset = behind;
        }
        foot->place = v3_add(wanted, foot->offset);
        pose->feet[limb] = v3_add_scaled(pose->feet[limb], foot->offset, 1 / scale);
    }
}

static void swing_trail(Animator *animator, Pose *pose, const PlayerView *player, double seconds)
{
    const Vec3 neck = v3_add(player->position, v3_add_scaled(pose->neck, V3_UP, -pose->sink));
    const int steps = (int)ceil(seconds * TICKS_PER_SECOND);
    for (int step = 0; step < steps; step++) {
        const Vec3 rest = v3_limit(v3_scale(v3_sub(animator->neck, neck), TRAIL_DRAG / seconds), LONGEST_TRAIL);
        const Vec3 pull = v3_add_scaled(v3_scale(v3_sub(rest, pose->trail), TRAIL_STIFFNESS), animator->trail_velocity,
                                        -TRAIL_DAMPING);
        animator->trail_velocity = v3_add_scaled(animator->trail_velocity, pull, seconds / steps);
        pose->trail = v3_add_scaled(pose->trail, animator->trail_velocity, seconds / steps);
    }
    animator->neck = neck;
}

/* The player as the sport's hook is to see them. */
static PlayerView performing(Animator *animator, PlayerView player, Performance performance, double seconds)
{
    if (performance.kind == PERFORM_CELEBRATION) {
        player.action = ACTION_CELEBRATE;
        player.phase = performance.seconds;
    }
    const double facing = heading_of(player.facing);
    const double wanted = !performance.is_posed && player.action == ACTION_CELEBRATE
                              ? heading_of(v3_sub(performance.camera, player.position)) - facing
                              : 0;
    animator->turned +=
        remainder(wanted - animator->turned, 2 * PI) * (animator->started ? 1 - exp(-TURNING_RATE * seconds) : 1);
    player.facing = v3_heading(facing + animator->turned);
    return player;
}

void animator_advance(Animator *animator, Pose *pose, const Frame *frame, int seat, Performance performance)
{
    const SeatView *view = &frame->seats[seat];
    const PlayerStyle *style = &frame_scene(frame)->players;
    if (animator->cut != view->player.cut || frame->time < animator->time)
        *animator = (Animator){.cut = view->player.cut};
    const double seconds = animator->started ? min(frame->time - animator->time, LONGEST_GAP) : 0;
    const PlayerView player = performing(animator, view->player, performance, seconds);
    const double scale = player_style_scale(style), speed = v3_length(v3_flat(player.velocity));
    animator->strides += speed * seconds / (scale * pose_stride_length(speed));

    const int character = view->look.character;
    const Physique physique = game_sport(frame->game)->character_setting ? (Physique){0} : athlete_physique(character);
    Pose standing = pose_stand(&player, physique, frame->time + 0.4 * seat, animator->strides);
    animator->reactions = (style->reactions ? style->reactions : REACTIONS)[character];
    if (view->look.celebration > 0) animator->reactions.celebration = CELEBRATIONS[view->look.celebration];
    standing.reactions = &animator->reactions;
    if (player.action != ACTION_READY && player.action != ACTION_CARRY) standing.effort = 0.8;
    Pose goal = standing;
    if (style->pose)
        style->pose(&goal, &player);
    else
        pose_react(&goal, &player);
    if (performance.kind == PERFORM_WALK_ON) walk_on(&goal, standing, &player, performance.seconds);
    const BallView *ball = ball_to_watch(frame, seat);
    if (ball && !performance.is_posed) watch(&goal, v3_scale(v3_sub(ball->position, player.position), 1 / scale));

    *pose = animator->started ? eased(pose, &goal, seconds) : goal;
    plant_feet(animator, pose, &player, scale, seconds);
    swing_trail(animator, pose, &player, seconds);
    animator->time = frame->time;
    animator->started = true;
}
