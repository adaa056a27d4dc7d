#include "engine/match/frame.h"

#include "engine/match/sport.h"

int list_leaders(const int standings[], int seat_count, int leaders[MAX_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        if (count > 0 && standings[seat] > standings[leaders[0]]) count = 0;
        if (count == 0 || standings[seat] == standings[leaders[0]]) leaders[count++] = seat;
    }
    return count;
}

int frame_list_winners(const Frame *frame, int seats[MAX_SEATS])
{
    int results[MAX_SEATS];
    for (int seat = 0; seat < frame->seat_count; seat++)
        results[seat] = frame_result(frame, seat);
    seats[0] = frame->winner;
    return frame->winner != NO_SEAT ? 1 : list_leaders(results, frame->seat_count, seats);
}

bool frame_is_winner(const Frame *frame, int seat)
{
    return frame->winner == seat || (game_rules(frame->game)->has_teams && frame->winner == mate_of(seat));
}

int frame_sides(const Frame *frame)
{
    return game_rules(frame->game)->has_teams ? TEAMS : frame->seat_count;
}

int frame_result(const Frame *frame, int seat)
{
    assert(seat_is_valid(seat));
    return game_rules(frame->game)->counts_games ? frame->seats[seat].games : frame->seats[seat].score;
}

void frame_add_marker(Frame *frame, Marker marker)
{
    assert(marker.seat == NO_SEAT || seat_is_valid(marker.seat));
    assert(frame->marker_count < MAX_MARKERS);
    frame->markers[frame->marker_count++] = marker;
}

static Vec3 position_along_path(Vec3 start, const BallView *ball, double share)
{
    Waypoint before = {0, start}, after = {1, ball->position};
    for (int i = 0; i < ball->waypoint_count; i++) {
        if (ball->waypoints[i].share > share) {
            after = ball->waypoints[i];
            break;
        }
        before = ball->waypoints[i];
    }
    if (after.share <= before.share) return after.position;
    return v3_lerp(before.position, after.position, ramp(share, before.share, after.share));
}

static void blend_ball(BallView *ball, const BallView *from, double share)
{
    if (!from->visible || from->cut != ball->cut) return;
    ball->position = position_along_path(from->position, ball, share);
    ball->orientation = quat_lerp(from->orientation, ball->orientation, share);
    ball->size = lerp(from->size, ball->size, share);
}

static void blend_player(PlayerView *player, const PlayerView *from, double share)
{
    if (!from->visible || from->cut != player->cut) return;
    player->position = v3_lerp(from->position, player->position, share);
    player->velocity = v3_lerp(from->velocity, player->velocity, share);
    player->facing = v3_unit_or(v3_lerp(from->facing, player->facing, share), player->facing);
    player->stride = lerp(from->stride, player->stride, share);
    if (from->action != player->action) return;
    player->phase = lerp(from->phase, player->phase, share);
    player->focus = v3_lerp(from->focus, player->focus, share);
    player->meter.fill = lerp(from->meter.fill, player->meter.fill, share);
}

Frame frame_blend(const Frame *from, const Frame *to, double share)
{
    Frame frame = *to;
    frame.time = lerp(from->time, to->time, share);
    const double early = to->time - frame.time;
    frame.phase_seconds = max(to->phase_seconds - early, 0);
    const Sport *sport = game_sport(frame.game);
    if (sport->blend) sport->blend(&frame, from, share);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        blend_ball(&frame.balls[ball], &from->balls[ball], share);
    for (int seat = 0; seat < frame.seat_count; seat++) {
        SeatView *view = &frame.seats[seat];
        view->call.age = max(view->call.age - early, 0);
        blend_player(&view->player, &from->seats[seat].player, share);
        view->bat.position = v3_lerp(from->seats[seat].bat.position, view->bat.position, share);
        view->bat.facing = v3_lerp(from->seats[seat].bat.facing, view->bat.facing, share);
    }
    return frame;
}
