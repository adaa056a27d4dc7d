#include "engine/render/actors/body_builder.h"

static const double ARM_BONE = 0.26, LEG_BONE = 0.3; /* each limb has two */
enum { LEAST_ROUNDNESS_FOR_A_FACE = 10 };

BodyBuilder body_builder_for(Mesh *mesh, const Character *character, int roundness, uint32_t skin, uint32_t hair)
{
    const Pose *pose = character->pose;
    const Axes chest = axes_from(v3_sub(pose->neck, pose->hips), pose->facing);
    const Vec3 gaze = v3_unit_or(pose->gaze, chest.z);
    const Axes face = axes_from(v3_across(v3_add(chest.y, V3_UP), gaze), gaze);
    return (BodyBuilder){
        .mesh = mesh,
        .character = character,
        .sides = roundness,
        .thin_sides = (roundness + 1) / 2,
        .detailed = roundness >= LEAST_ROUNDNESS_FOR_A_FACE,
        .skin = {HEX(skin), 0.15, 0.02},
        .kit = {theme_kit_colour(character->look.kit), 0.22, 0.02},
        .trim = {HEX(0xf4f4f8), 0.3, 0},
        .hair = {HEX(hair), 0.3, 0},
        .chest = chest,
        .face = face,
        .head = v3_add_scaled(v3_add(character->position, pose->neck), face.y, HEAD_RADIUS - 0.02),
    };
}

void body_builder_add_to_head(const BodyBuilder *body_builder, Vec3 place, Vec3 radii, int sides, Paint paint)
{
    solid_ellipsoid(body_builder->mesh, body_builder_on_head(body_builder, place), body_builder->face, radii, sides,
                    paint);
}

void body_builder_add_eyes(const BodyBuilder *body_builder, double raised)
{
    const double joy = body_builder->character->pose->joy, back = 0.35 * raised;
    const double open =
        fmod(body_builder->character->time + 1.3 * body_builder->character->look.badge, 3.7) < 0.12 ? 0.15 : 1;
    for (int side = -1; side <= 1; side += 2) {
        body_builder_add_to_head(body_builder, v3(side * 0.098, raised, 0.228 - back),
                                 v3(0.058, 0.072 * open, 0.03 + back / 2), body_builder->thin_sides + 2,
                                 (Paint){COLOUR_WHITE, 0.5, 0.08});
        body_builder_add_to_head(body_builder, v3(side * 0.092, raised - 0.003, 0.25 - back / 2),
                                 v3(0.032, 0.044 * open, 0.018), body_builder->thin_sides,
                                 (Paint){HEX(0x16101c), 1, 0});
        solid_limb(
            body_builder->mesh,
            body_builder_on_head(body_builder, v3(side * 0.05, raised + 0.095 + 0.02 * fabs(joy), 0.245 - 2 * back)),
            body_builder_on_head(body_builder, v3(side * 0.145, raised + 0.1 + 0.018 * joy, 0.205 - 2 * back)), 0.013,
            0.01, 4, body_builder->hair);
    }
}

void body_builder_add_face(const BodyBuilder *body_builder)
{
    const double joy = body_builder->character->pose->joy;
    body_builder_add_eyes(body_builder, 0);
    for (int side = -1; side <= 1; side += 2) {
        body_builder_add_to_head(body_builder, v3(side * 0.268, -0.025, 0), v3(0.03, 0.055, 0.04),
                                 body_builder->thin_sides, body_builder->skin);
        solid_limb(body_builder->mesh, body_builder_on_head(body_builder, v3(0, -0.125 - 0.012 * joy, 0.232)),
                   body_builder_on_head(body_builder, v3(side * 0.07, -0.125 + 0.028 * joy, 0.226)),
                   0.012 + 0.02 * ramp(joy, 0.5, 1), 0.01, 4, (Paint){HEX(0x5a1a1a), 0.2, 0});
    }
    body_builder_add_to_head(body_builder, v3(0, -0.055, 0.262), v3(0.034, 0.028, 0.03), body_builder->thin_sides,
                             body_builder->skin);
}

void body_builder_add_scalp(const BodyBuilder *body_builder)
{
    const double shell = HEAD_RADIUS + 0.018;
    const Axes tipped = axes_from(axes_apply(body_builder->face, v3(0, 1, -0.62)), body_builder->face.z);
    solid_band(body_builder->mesh, body_builder->head, tipped, v3(shell, shell, shell), -0.08, PI / 2,
               body_builder->sides, body_builder->hair);
}

/* The joint is pushed out toward `bulge`. */
static Limb limb_between(Vec3 root, Vec3 end, double bone, Vec3 bulge)
{
    const Vec3 span = v3_sub(end, root);
    const double slack = sqrt(max(square(bone) - v3_dot(span, span) / 4, 0));
    return (Limb){
        root,
        v3_add_scaled(v3_lerp(root, end, 0.5), v3_unit_or(v3_across(bulge, v3_unit_or(span, V3_UP)), V3_ZERO), slack),
        end};
}

Limb body_builder_add_arm(const BodyBuilder *body_builder, int limb, double thickness)
{
    const Pose *pose = body_builder->character->pose;
    const double left = limb == 0 ? -1 : 1;
    const Vec3 shoulder = v3_add(body_builder_place(body_builder, pose->neck),
                                 axes_apply(body_builder->chest, v3(left * 0.2 * sqrt(thickness), -0.09, 0)));
    const Limb arm = limb_between(shoulder, body_builder_place(body_builder, pose->hands[limb]), ARM_BONE,
                                  axes_apply(body_builder->chest, v3(left, -0.6, -0.7)));
    solid_limb(body_builder->mesh, arm.root, arm.joint, 0.07 * thickness, 0.055 * thickness, body_builder->thin_sides,
               body_builder->skin);
    solid_limb(body_builder->mesh, arm.joint, arm.end, 0.055 * thickness, 0.048 * thickness, body_builder->thin_sides,
               body_builder->skin);
    solid_sphere(body_builder->mesh, arm.end, 0.078 * thickness, body_builder->thin_sides + 2, body_builder->skin);
    return arm;
}

Limb body_builder_leg(const BodyBuilder *body_builder, int limb)
{
    const Pose *pose = body_builder->character->pose;
    const double left = limb == 0 ? -1 : 1;
    return limb_between(
        v3_add_scaled(body_builder_place(body_builder, pose->hips), body_builder->chest.x, left * 0.095),
        v3_add(body_builder_place(body_builder, pose->feet[limb]), v3(0, 0.11, 0)), LEG_BONE,
        v3_add_scaled(body_builder->chest.z, body_builder->chest.x, left * 0.25));
}

void body_builder_add_to_foot(const BodyBuilder *body_builder, int limb, Vec3 place, Vec3 radii, Paint paint)
{
    const Vec3 foot = body_builder->character->pose->feet[limb];
    const Axes axes = axes_from(v3_add_scaled(V3_UP, body_builder->chest.z, 2 * foot.y), body_builder->chest.z);
    solid_ellipsoid(body_builder->mesh, v3_add(body_builder_place(body_builder, foot), axes_apply(axes, place)), axes,
                    radii, body_builder->thin_sides + 2, paint);
}
