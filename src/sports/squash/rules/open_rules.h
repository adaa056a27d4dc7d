/* The open court's settings, read from a Setup, and its energy rule: a bounce multiplies a ball's squared speed by the
 * ball's energy factor and by that of what it hit. */
#pragma once

#include "sports/squash/rules/frame.h"

#define OPEN_TOP_SPEED 80.0 /* m/s */

/* Mixed mirrors the ball about a racket's face. Physical takes the bounce in the moving racket's frame. */
typedef enum { RESPONSE_MIXED, RESPONSE_PHYSICAL } Response;

typedef struct {
    SquashCourt court;
    double gravity;
    double ball_energy, wall_energy, ground_energy;
    double gain; /* of a racket 60 cm wide */
    double widths[MAX_SEATS];
    Response response;
    bool spin;   /* walls and floor grip the ball */
    int seconds; /* 0 for no limit */
} OpenRules;

/* A launcher that would be outside the court is moved to its edge. */
OpenRules open_rules_of(const Setup *setup);

/* In proportion to its speed, and from 1 to 10. */
double open_rules_gain(const OpenRules *rules, int seat);

/* Applies the energy rule to an impact. Returns false if the ball would not get away from a racket that kept moving. */
bool open_rules_rebound(const OpenRules *rules, Impact *impact);

/* The court with no rackets, whose bounces obey the rule. `rules` must outlive it. */
void open_rules_world(OpenRules *rules, World *world);
