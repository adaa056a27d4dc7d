#include "engine/render/actors/body_builder.h"

static const double ARM_BONE = 0.26, LEG_BONE = 0.3; /* each limb has two */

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
    static const double BLINK_EVERY = 3.1, BLINK_SECONDS = 0.11;
    const Pose *pose = body->character->pose;
    const double back = 0.35 * raised, glad = max(pose->joy, 0), sad = max(-pose->joy, 0) * (1 - pose->effort);
    const bool blinks =
        fmod(body->character->frame->time + 0.7 * body->character->seat + 1, BLINK_EVERY) < BLINK_SECONDS;
    const double open = blinks ? 0.12 : 1 + 0.12 * glad - 0.35 * pose->effort - 0.3 * sad;
    const double aside = 0.026 * v3_dot(pose->glance, body->face.x);
    const double up = open * (0.03 * v3_dot(pose->glance, body->face.y) - 0.02 * sad);
    const double inner = 0.095 + 0.025 * glad + 0.03 * sad - 0.05 * pose->effort,
                 outer = 0.1 + 0.02 * glad - 0.035 * sad;
    for (int side = -1; side <= 1; side += 2) {
        body_add_to_head(body, v3(side * 0.098, raised, 0.228 - back), v3(0.06, 0.074 * open, 0.03 + back / 2),
                         body->thin_sides + 2, (Paint){COLOUR_WHITE, .gloss = 0.5, .glow = 0.08});
        body_add_to_head(body, v3(side * 0.092 + aside, raised + up, 0.256 - back / 2), v3(0.037, 0.046 * open, 0.016),
                         body->thin_sides, (Paint){HEX(0x16101c), .gloss = 1});
        solid_limb(body->mesh, body_on_head(body, v3(side * 0.045, raised + inner, 0.285 - 0.3 * inner - 2 * back)),
                   body_on_head(body, v3(side * 0.15, raised + outer, 0.215 - 2 * back)), 0.017, 0.012, 4, body->hair);
    }
}

/* A line that curves with joy. Great joy opens it, and effort bares the teeth. */
static void add_mouth(const BodyBuilder *body)
{
    const Pose *pose = body->character->pose;
    const Paint dark = {HEX(0x5a1a1a), .gloss = 0.2};
    const Axes chin = axes_from(axes_apply(body->face, v3(0, 1, 0.45)), body->face.z);
    if (pose->effort > 0.6) {
        solid_ellipsoid(body->mesh, body_on_head(body, v3(0, -0.13, 0.222)), chin, v3(0.09, 0.036, 0.025),
                        body->thin_sides, (Paint){COLOUR_WHITE, .gloss = 0.5, .glow = 0.08});
    } else if (pose->joy > 0.6) {
        solid_band(body->mesh, body_on_head(body, v3(0, -0.098, 0.228)), chin, v3(0.1, 0.095 * pose->joy, 0.04),
                   -PI / 2, 0, body->thin_sides + 2, dark);
    } else {
        for (int side = -1; side <= 1; side += 2)
            solid_limb(body->mesh, body_on_head(body, v3(0, -0.125 - 0.014 * pose->joy, 0.236)),
                       body_on_head(body, v3(side * 0.07, -0.125 + 0.034 * pose->joy, 0.226 + 0.015 * pose->joy)),
                       0.013, 0.01, 4, dark);
    }
}

void body_add_face(const BodyBuilder *body)
{
    body_add_eyes(body, 0);
    add_mouth(body);
    for (int side = -1; side <= 1; side += 2)
        body_add_to_head(body, v3(side * 0.268, -0.025, 0), v3(0.03, 0.055, 0.04), body->thin_sides, body->skin);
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
    const double across = POSE_SHOULDER * sqrt(thickness) * (1 + pose->physique.shoulders);
    const Vec3 shoulder = v3_add(body_place(body, pose->neck), axes_apply(body->chest, v3(left * across, -0.09, 0)));
    const Limb arm = limb_between(shoulder, body_place(body, pose->hands[limb]), ARM_BONE,
                                  axes_apply(body->chest, v3(left, -0.6, -0.35)));
    thickness *= 1 + pose->physique.limbs;
    solid_limb(body->mesh, arm.root, arm.joint, 0.07 * thickness, 0.055 * thickness, body->thin_sides, body->skin);
    solid_limb(body->mesh, arm.joint, arm.end, 0.055 * thickness, 0.048 * thickness, body->thin_sides, body->skin);
    solid_sphere(body->mesh, arm.end, 0.078 * thickness, body->thin_sides + 2, body->skin);
    return arm;
}

Limb body_leg(const BodyBuilder *body, int limb)
{
    const Pose *pose = body->character->pose;
    const double left = -limb_side(limb);
    return limb_between(
        v3_add_scaled(body_place(body, pose->hips), body->chest.x, left * 0.095 * (1 + pose->physique.girth)),
        v3_add(body_place(body, pose->feet[limb]), v3(0, 0.11, 0)), LEG_BONE * (1 + 1.2 * pose->physique.legs),
        v3_add_scaled(body->chest.z, body->chest.x, left * 0.25));
}

void body_add_to_foot(const BodyBuilder *body, int limb, Vec3 place, Vec3 radii, Paint paint)
{
    const Vec3 foot = body->character->pose->feet[limb];
    const Axes axes = axes_from(v3_add_scaled(V3_UP, body->chest.z, 2 * foot.y), body->chest.z);
    solid_ellipsoid(body->mesh, v3_add(body_place(body, foot), axes_apply(axes, place)), axes, radii,
                    body->thin_sides + 2, paint);
}
