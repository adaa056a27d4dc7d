/* What shootout and caveman both draw: the two nets, the handling of the ball, and their effects. */
#pragma once

#include "engine/render/scene.h"
#include "sports/basketball/rules/court.h"
#include "sports/basketball/rules/events.h"
#include "sports/basketball/view/net.h"

/* The hoop at -x, then the one at +x. */
typedef struct {
    Net nets[2];
    double rattles[2]; /* from 1 down to 0 after a dunk */
} Hoops;

/* A sport that keeps more in its Effects puts the Hoops first. */
#define effects_hoops(effects) STORAGE_AS(Hoops, (effects)->sport)

/* For a floor's LayerStyle. */
#define STONE_TEXTURE .texture = {.file = "stone.png", .kind = TEXTURE_FAINT}

/* Dribbling and shooting. `ball` is measured as a Pose's points are. */
void basketball_pose(Pose *pose, const PlayerView *player, Vec3 ball);

/* The effects of the events that both have. */
void basketball_show_event(Effects *effects, const Event *event);

/* Hooks for a GameScene. */
void basketball_hang_nets(Effects *effects);
void basketball_tick_nets(Effects *effects, const Frame *frame);
void basketball_show_bounce(Effects *effects, const Frame *frame, const Event *event, Vec3 point, double impact);
void basketball_add_nets(Actors *actors, const Scene *scene);

/* The shadow map covers half of the court, so this follows the ball, in steps. */
Vec3 basketball_shadow_centre(const Frame *frame);
