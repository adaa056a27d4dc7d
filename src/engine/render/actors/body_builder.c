#include "engine/render/actors/body_builder.h"

static const double ARM_BONE = 0.26, LEG_BONE = 0.3; /* each limb has two */
enum { LEAST_ROUNDNESS_FOR_A_FACE = 10 };

BodyBuilder body_begin(Mesh *mesh, const Character *character, int roundness, uint32_t skin, uint32_t hair)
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
        .skin = {HEX(skin), .gloss = 0.15, .glow = 0.02},
        .kit = {theme_kit_colour(character->look.kit), .gloss = 0.22, .glow = 0.02},
        .trim = {HEX(0xf4f4f8), .gloss = 0.3},
        .hair = {HEX(hair), .gloss = 0.3},
        .chest = chest,
        .face = face,
        .head = v3_add_scaled(v3_add(character->position, pose->neck), face.y, HEAD_RADIUS - 0.02),
    };
}

void body_add_to_head(const BodyBuilder *body, Vec3 place, Vec3 radii, int sides, Paint paint)
{
    solid_ellipsoid(body->mesh, body_on_head(body, place), body->face, radii, sides, paint);
}

void body_add_eyes(const BodyBuilder *body, double raised)
{
    const double joy = body->character->pose->joy, back = 0.35 * raised;
    const double open = fmod(body->character->frame->time + 1.3 * body->character->look.badge, 3.7) < 0.12 ? 0.15 : 1;
    for (int side = -1; side <= 1; side += 2) {
        body_add_to_head(body, v3(side * 0.098, raised, 0.228 - back), v3(0.058, 0.072 * open, 0.03 + back / 2),
                         body->thin_sides + 2, (Paint){COLOUR_WHITE, .gloss = 0.5, .glow = 0.08});
        body_add_to_head(body, v3(side * 0.092, raised - 0.003, 0.25 - back / 2), v3(0.032, 0.044 * open, 0.018),
                         body->thin_sides, (Paint){HEX(0x16101c), .gloss = 1});
        solid_limb(body->mesh, body_on_head(body, v3(side * 0.05, raised + 0.095 + 0.02 * fabs(joy), 0.245 - 2 * back)),
                   body_on_head(body, v3(side * 0.145, raised + 0.1 + 0.018 * joy, 0.205 - 2 * back)), 0.013, 0.01, 4,
                   body->hair);
    }
}

void body_add_face(const BodyBuilder *body)
{
    const double joy = body->character->pose->joy;
    body_add_eyes(body, 0);
    for (int side = -1; side <= 1; side += 2) {
        body_add_to_head(body, v3(side * 0.268, -0.025, 0), v3(0.03, 0.055, 0.04), body->thin_sides, body->skin);
        solid_limb(body->mesh, body_on_head(body, v3(0, -0.125 - 0.012 * joy, 0.232)),
                   body_on_head(body, v3(side * 0.07, -0.125 + 0.028 * joy, 0.226)), 0.012 + 0.02 * ramp(joy, 0.5, 1),
                   0.01, 4, (Paint){HEX(0x5a1a1a), .gloss = 0.2});
    }
    body_add_to_head(body, v3(0, -0.055, 0.262), v3(0.034, 0.028, 0.03), body->thin_sides, body->skin);
}

void body_add_scalp(const BodyBuilder *body)
{
    const double shell = HEAD_RADIUS + 0.018;
    const Axes tipped = axes_from(axes_apply(body->face, v3(0, 1, -0.62)), body->face.z);
    solid_band(body->mesh, body->head, tipped, v3(shell, shell, shell), -0.08, PI / 2, body->sides, body->hair);
}

/* Two-bone inverse kinematics. The joint is pushed out toward `bulge`. */
static Limb limb_between(Vec3 root, Vec3 end, double bone, Vec3 bulge)
{
    const Vec3 span = v3_sub(end, root);
    const double slack = sqrt(max(square(bone) - v3_dot(span, span) / 4, 0));
    return (Limb){
        root,
        v3_add_scaled(v3_lerp(root, end, 0.5), v3_unit_or(v3_across(bulge, v3_unit_or(span, V3_UP)), V3_ZERO), slack),
        end};
}

Limb body_add_arm(const BodyBuilder *body, int limb, double thickness)
{
    const Pose *pose = body->character->pose;
    const double left = -limb_side(limb);
    const Vec3 shoulder =
        v3_add(body_place(body, pose->neck), axes_apply(body->chest, v3(left * 0.2 * sqrt(thickness), -0.09, 0)));
    const Limb arm = limb_between(shoulder, body_place(body, pose->hands[limb]), ARM_BONE,
                                  axes_apply(body->chest, v3(left, -0.6, -0.7)));
    solid_limb(body->mesh, arm.root, arm.joint, 0.07 * thickness, 0.055 * thickness, body->thin_sides, body->skin);
    solid_limb(body->mesh, arm.joint, arm.end, 0.055 * thickness, 0.048 * thickness, body->thin_sides, body->skin);
    solid_sphere(body->mesh, arm.end, 0.078 * thickness, body->thin_sides + 2, body->skin);
    return arm;
}

Limb body_leg(const BodyBuilder *body, int limb)
{
    const Pose *pose = body->character->pose;
    const double left = -limb_side(limb);
    return limb_between(v3_add_scaled(body_place(body, pose->hips), body->chest.x, left * 0.095),
                        v3_add(body_place(body, pose->feet[limb]), v3(0, 0.11, 0)), LEG_BONE,
                        v3_add_scaled(body->chest.z, body->chest.x, left * 0.25));
}

void body_add_to_foot(const BodyBuilder *body, int limb, Vec3 place, Vec3 radii, Paint paint)
{
    const Vec3 foot = body->character->pose->feet[limb];
    const Axes axes = axes_from(v3_add_scaled(V3_UP, body->chest.z, 2 * foot.y), body->chest.z);
    solid_ellipsoid(body->mesh, v3_add(body_place(body, foot), axes_apply(axes, place)), axes, radii,
                    body->thin_sides + 2, paint);
}
