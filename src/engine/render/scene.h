/* How a game describes what is drawn: its venue, ball, players and effects. The engine draws balls, players, common
 * markers and common effects by itself, and a sport adds the rest through these hooks. All of it is constant data.
 *
 * Behind the menus, hooks are given a frame whose sport storage is all zeros. */
#pragma once

#include "engine/base/hash.h"
#include "engine/match/view.h"
#include "engine/render/actors/actors.h"
#include "engine/render/actors/body_builder.h"
#include "engine/render/actors/motion.h"
#include "engine/render/venue/venue.h"

/* All of it is optional: zeros give a plain white ball with no trail. */
typedef struct {
    const char *texture; /* an embedded PNG, which is a map of the globe */
    double tint;         /* from 0 to 1: how much of its player's colour it takes */
    double glow;
    double min_radius; /* m; a smaller ball is drawn at this size */
    TrailStyle trail;
    bool always_trails; /* even when it is nobody's */

    /* Adds sprites round a ball, which is drawn with this centre and radius. */
    void (*decorate)(Actors *actors, const Scene *scene, const BallView *ball, Vec3 centre, double radius);
} BallStyle;

/* All of it is optional: zeros give the athletes, who stand, run, celebrate and sulk. */
typedef struct {
    double scale;       /* of the whole body; 0 is as 1 */
    double ring_radius; /* m, of the ring on the floor */

    PoseHook *pose;
    void (*build)(Mesh *mesh, const Character *character, int roundness); /* in place of athlete_build */

    /* Adds sprites. Its pose has the hands and tool where they are seen. */
    void (*decorate)(Actors *actors, const Scene *scene, const Character *character);

    /* For a cast of its own, by a Look's character. Without them it has the athletes'. */
    const Reactions *reactions;
} PlayerStyle;

static inline double player_style_scale(const PlayerStyle *style)
{
    return style->scale > 0 ? style->scale : 1;
}

/* All of it is optional. These hooks alone may change the sport's storage in Effects, which starts as all zeros. */
typedef struct {
    Vec3 confetti_offset; /* of a winner's confetti, from above the origin */

    void (*start)(Effects *effects);
    void (*tick)(Effects *effects, const Frame *frame); /* after that tick's events */
    void (*show_event)(Effects *effects, const Frame *frame, const Event *event);

    /* A hard contact, other than a player's hit. The ball touched at `point`, and its velocity changed by `impact`. */
    void (*show_bounce)(Effects *effects, const Frame *frame, const Event *event, Vec3 point, double impact);
} EffectStyle;

/* Walls round the origin, in metres. */
typedef struct {
    double half_x, half_z, height;
} Room;

struct GameScene {
    /* Fills a venue that has default light and layer styles. Games with the same function share the result. */
    void (*build_venue)(Venue *venue, const Frame *frame);

    /* The rest is optional. */
    BallStyle ball;
    PlayerStyle players;
    EffectStyle effects;

    /* Hashes all that build_venue reads from a frame. The venue is built again when that changes. */
    void (*hash_venue)(Hash *hash, const Frame *frame);

    Vec3 (*shadow_centre)(const Frame *frame); /* replaces the venue's, where the shadow map must follow play */
    bool (*is_timed)(const Frame *frame);      /* the scoreboard shows the frame's clock, and not the time played */

    /* Balls are drawn inside these walls, and helper shadows fall on the front one too. */
    Room (*room)(const Frame *frame);

    /* Called for each pane, in this order. Later sprites cover earlier ones. */
    void (*add_marker)(Actors *actors, const Scene *scene, const Marker *marker); /* of a kind of its own */
    void (*add_actors)(Actors *actors, const Scene *scene);                       /* before the players and balls */
    void (*add_foreground)(Actors *actors, const Scene *scene);                   /* after them */
};

static inline const GameScene *frame_scene(const Frame *frame)
{
    return game_view(frame->game)->scene;
}
