#include "app/steering.h"

static bool is_first_human(const LineUp *line_up, int seat)
{
    for (int earlier = 0; earlier < seat; earlier++)
        if (line_up->seats[earlier] == LEVEL_HUMAN) return false;
    return true;
}

/* Where the line through the pointer meets a plane. */
static Vec3 pointed_at(const Cockpit *cockpit, const Pane *pane, Vec3 on_plane, Vec3 normal)
{
    const Vec3 eye = pane->camera.eye, ray = pane_ray(pane, cockpit->aspect, cockpit->devices->pointer.x, cockpit->devices->pointer.y);
    const double gap = v3_dot(v3_sub(on_plane, eye), normal);
    return v3_add_scaled(eye, ray, fabs(gap) / greater(v3_dot(ray, normal) * sign_of(gap), 0.02));
}

/* The mouse is the first human's, from when it moves until they use something else. */
static Input tunnel_input(const Cockpit *cockpit, const Pane *pane, int seat, Hands hands)
{
    const Vec3 right = camera_right(&pane->camera);
    const Input input = input_moving(v3_limit(v3(sign_of(right.x) * hands.move.x, hands.move.y, 0), 1), hands.buttons);
    if (!is_first_human(cockpit->line_up, seat) || !devices_prefer_pointer(cockpit->devices, seating_devices(cockpit->line_up, seat)))
        return input;
    const Vec3 target = pointed_at(cockpit, pane, v3_scale(table_side(seat), TUNNEL_HALF_Z), V3_Z);
    return input_pointing(input, target.x, target.y);
}

static Vec3 across_the_floor(const Pane *pane, Tilt tilt)
{
    return v3_limit(v3_add_scaled(v3_scale(camera_right(&pane->camera), tilt.x), v3_heading(pane->camera.yaw), tilt.y), 1);
}

Input steering_input(const Cockpit *cockpit, int seat)
{
    const Hands hands = devices_read(cockpit->devices, seating_devices(cockpit->line_up, seat));
    const Pane *pane = &cockpit->panes[layout_pane_of_seat(cockpit->panes, cockpit->pane_count, seat)];
    if (cockpit->line_up->game == GAME_TUNNEL) return tunnel_input(cockpit, pane, seat, hands);
    return input_moving(across_the_floor(pane, hands.move), hands.buttons);
}
