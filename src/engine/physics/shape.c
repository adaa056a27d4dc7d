#include "engine/physics/shape.h"

#include "engine/base/tick.h"

static Vec3 magnitudes(Vec3 v)
{
    return v3(fabs(v.x), fabs(v.y), fabs(v.z));
}

static Shape with_bounds(Shape shape)
{
    const double all_round = shape.radius + shape.rounding;
    shape.bounds =
        bounds_around(shape.centre, v3_add(magnitudes(shape.half_size), v3(all_round, all_round, all_round)));
    return shape;
}

Shape shape_wall(Vec3 point, Vec3 facing, Finish finish)
{
    assert(fabs(facing.x + facing.y + facing.z) == 1);
    const Bounds behind = {
        {facing.x < 0 ? point.x : -UNBOUNDED, facing.y < 0 ? point.y : -UNBOUNDED, facing.z < 0 ? point.z : -UNBOUNDED},
        {facing.x > 0 ? point.x : UNBOUNDED, facing.y > 0 ? point.y : UNBOUNDED, facing.z > 0 ? point.z : UNBOUNDED},
    };
    return (Shape){.kind = SHAPE_WALL, .bounds = behind, .centre = point, .axis = facing, .finish = finish};
}

Shape shape_box(Vec3 centre, Vec3 half_size, double rounding, Finish finish)
{
    assert(rounding >= 0 && half_size.x >= rounding && half_size.y >= rounding && half_size.z >= rounding);
    const Vec3 core = v3_sub(half_size, v3(rounding, rounding, rounding));
    return with_bounds(
        (Shape){.kind = SHAPE_BOX, .centre = centre, .half_size = core, .rounding = rounding, .finish = finish});
}

Shape shape_capsule(Vec3 from, Vec3 to, double radius, Finish finish)
{
    const Vec3 half = v3_scale(v3_sub(to, from), 0.5);
    return with_bounds((Shape){
        .kind = SHAPE_CAPSULE, .centre = v3_add(from, half), .half_size = half, .rounding = radius, .finish = finish});
}

Shape shape_disc(Vec3 centre, Vec3 axis, double radius, double half_thickness, Finish finish)
{
    Shape disc = shape_torus(centre, axis, radius - half_thickness, half_thickness, finish);
    disc.kind = SHAPE_DISC;
    return disc;
}

Shape shape_torus(Vec3 centre, Vec3 axis, double radius, double tube_radius, Finish finish)
{
    assert(radius > 0 && tube_radius >= 0);
    return with_bounds((Shape){.kind = SHAPE_TORUS,
                               .centre = centre,
                               .axis = axis,
                               .radius = radius,
                               .rounding = tube_radius,
                               .finish = finish});
}

Shape shape_moving(Shape shape, Quat orientation, Vec3 velocity, Vec3 spin)
{
    assert(shape.kind != SHAPE_WALL && shape.kind != SHAPE_TORUS);
    shape.moves = true;
    shape.orientation = orientation;
    shape.velocity = velocity;
    shape.spin = spin;
    const double reach =
        v3_length(shape.half_size) + shape.radius + shape.rounding + v3_length(velocity) * TICK_SECONDS;
    shape.bounds = bounds_around(shape.centre, v3(reach, reach, reach));
    return shape;
}

static Gap gap_to_point(Vec3 point, Vec3 nearest, Vec3 fallback)
{
    const Vec3 away = v3_sub(point, nearest);
    const double distance = v3_length(away);
    return (Gap){distance, distance > 0 ? v3_scale(away, 1 / distance) : fallback};
}

static Gap gap_to_box(Vec3 half, Vec3 point)
{
    const Vec3 beyond = v3_sub(magnitudes(point), half);
    if (beyond.x > 0 || beyond.y > 0 || beyond.z > 0) {
        const Vec3 nearest = {clamp(point.x, -half.x, half.x), clamp(point.y, -half.y, half.y),
                              clamp(point.z, -half.z, half.z)};
        return gap_to_point(point, nearest, V3_UP);
    }
    if (beyond.x >= beyond.y && beyond.x >= beyond.z) return (Gap){beyond.x, v3(sign_of(point.x), 0, 0)};
    if (beyond.y >= beyond.z) return (Gap){beyond.y, v3(0, sign_of(point.y), 0)};
    return (Gap){beyond.z, v3(0, 0, sign_of(point.z))};
}

static Gap gap_to_line(Vec3 half, Vec3 point)
{
    const double squared = v3_dot(half, half);
    const double along = squared > 0 ? clamp(v3_dot(point, half) / squared, -1, 1) : 0;
    return gap_to_point(point, v3_scale(half, along), V3_X);
}

static Gap gap_to_ring(Vec3 axis, double radius, Vec3 point)
{
    /* From the axis itself the whole ring is equally near, and any direction across it will do. */
    const Vec3 any = v3_unit_or(v3_across(V3_X, axis), V3_Z);
    return gap_to_point(point, v3_scale(v3_unit_or(v3_across(point, axis), any), radius), axis);
}

/* `point` is measured from the shape's centre, along the shape's own axes. */
static Gap gap_to_core(const Shape *shape, Vec3 point)
{
    switch (shape->kind) {
    case SHAPE_BOX: return gap_to_box(shape->half_size, point);
    case SHAPE_CAPSULE: return gap_to_line(shape->half_size, point);
    case SHAPE_DISC: return gap_to_point(point, v3_limit(v3_across(point, shape->axis), shape->radius), shape->axis);
    case SHAPE_TORUS: return gap_to_ring(shape->axis, shape->radius, point);
    case SHAPE_WALL: break;
    }
    return (Gap){v3_dot(point, shape->axis), shape->axis};
}

static Vec3 from_centre(const Shape *shape, Vec3 point, double seconds)
{
    return v3_sub(point, v3_add_scaled(shape->centre, shape->velocity, seconds));
}

Gap shape_gap(const Shape *shape, Vec3 point, double seconds)
{
    Gap gap;
    if (shape->moves) {
        const Quat turned = quat_turn(shape->orientation, v3_scale(shape->spin, seconds));
        gap = gap_to_core(shape, quat_rotate(quat_inverse(turned), from_centre(shape, point, seconds)));
        gap.normal = quat_rotate(turned, gap.normal);
    } else {
        gap = gap_to_core(shape, v3_sub(point, shape->centre));
    }
    gap.distance -= shape->rounding;
    return gap;
}

Vec3 shape_velocity_at(const Shape *shape, Vec3 point, double seconds)
{
    if (!shape->moves) return V3_ZERO;
    return v3_add(shape->velocity, v3_cross(shape->spin, from_centre(shape, point, seconds)));
}
