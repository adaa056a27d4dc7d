#include "engine/entity/court.h"

void court_add_room(World *world, double half_x, double height, double half_z, Material floor, Material wall)
{
    world_add(world, shape_wall(V3_ZERO, V3_UP, court_finish(SURFACE_FLOOR, floor)));
    world_add(world, shape_wall(v3(0, 0, -half_z), V3_Z, court_finish(SURFACE_FRONT, wall)));
    world_add(world, shape_wall(v3(0, 0, half_z), v3(0, 0, -1), court_finish(SURFACE_BACK, wall)));
    world_add(world, shape_wall(v3(-half_x, 0, 0), V3_X, court_finish(SURFACE_LEFT, wall)));
    world_add(world, shape_wall(v3(half_x, 0, 0), v3(-1, 0, 0), court_finish(SURFACE_RIGHT, wall)));
    world_add(world, shape_wall(v3(0, height, 0), v3(0, -1, 0), court_finish(SURFACE_CEILING, wall)));
}
