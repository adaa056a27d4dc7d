/* Builds a character's mesh from smooth shapes on a pose: the six athletes, and the parts from which a sport can make a
 * cast of its own. Everything is added to the caller's mesh, in the world's coordinates. */
#pragma once

#include "engine/render/actors/pose.h"
#include "engine/render/geometry/solids.h"

#define HEAD_RADIUS 0.27

enum { LEAST_ROUNDNESS_FOR_A_FACE = 10 };

/* One seat's player, as it is to be built. */
typedef struct {
    const Frame *frame;
    int seat;
    Look look;
    Vec3 position;
    const Pose *pose;
} Character;

/* `roundness` is the number of sides round the head. Below 10 there is no face, which suits shadows and reflections. */
void athlete_build(Mesh *mesh, const Character *character, int roundness);
Physique athlete_physique(int character);

typedef struct {
    Mesh *mesh;
    const Character *character;
    int sides, thin_sides;
    bool detailed; /* it has a face and small parts */
    Paint skin, kit, trim, hair;

    /* In the world. The axes' x is to the character's left. */
    Axes chest, face;
    Vec3 head;
} BodyBuilder;

/* `skin` and `hair` are 0xRRGGBB. */
BodyBuilder body_begin(Mesh *mesh, const Character *character, int roundness, uint32_t skin, uint32_t hair);

/* A point of the pose, in the world. */
static inline Vec3 body_place(const BodyBuilder *body, Vec3 in_pose)
{
    return v3_add(body->character->position, in_pose);
}

/* A point along the axes of the head, in the world. Behind the ears it trails, the more the further out it is. */
static inline Vec3 body_on_head(const BodyBuilder *body, Vec3 place)
{
    const double looseness = place.z < 0 ? ramp(v3_length(place), 0.22, 0.7) : 0;
    return v3_add_scaled(v3_add(body->head, axes_apply(body->face, place)), body->character->pose->trail, looseness);
}

/* An ellipsoid along the axes of the head. */
void body_add_to_head(const BodyBuilder *body, Vec3 place, Vec3 radii, int sides, Paint paint);

/* Eyes and brows, raised by this many metres. They blink, follow the glance, and show joy and effort. */
void body_add_eyes(const BodyBuilder *body, double raised);

/* Eyes and brows, with a human's ears, nose and mouth. */
void body_add_face(const BodyBuilder *body);

/* A cap of hair, tipped back off the face. */
void body_add_scalp(const BodyBuilder *body);

/* A limb's three joints. Out of reach, its bones stretch. Limb 0 is the right one. */
typedef struct {
    Vec3 root, joint, end;
} Limb;

/* Adds a bare arm, and returns it. An athlete's thickness is 1. */
Limb body_add_arm(const BodyBuilder *body, int limb, double thickness);

/* Adds nothing: it only finds the joints. */
Limb body_leg(const BodyBuilder *body, int limb);

/* An ellipsoid along the axes of a foot. */
void body_add_to_foot(const BodyBuilder *body, int limb, Vec3 place, Vec3 radii, Paint paint);

/* A Look's outfits, in the order of the setting's choices. */
enum { OUTFIT_PLAIN, OUTFIT_SHADES, OUTFIT_CAP, OUTFIT_CAPE, OUTFIT_CROWN };

typedef struct {
    double eyes, hat; /* m higher than on a bald athlete */
    double girth;     /* an average body's is 1 */
} OutfitFit;

/* Adds the Look's outfit, if it has one. */
void body_add_outfit(const BodyBuilder *body, OutfitFit fit);
