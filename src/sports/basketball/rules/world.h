/* The places where games are played, as worlds for the physics: their fixed shapes, their materials and their ball.
 * Every shape's tag is a Surface, and its owner a seat or NO_SEAT. */
#pragma once

#include "engine/physics/world.h"
#include "sports/squash/rules/frame.h"

#define GRAVITY 9.81
#define PONG_BALL_RADIUS 0.17

/* From the liveliest to the match ball. */
typedef enum { SQUASH_BALL_BLUE, SQUASH_BALL_RED, SQUASH_BALL_DOUBLE_YELLOW, SQUASH_BALL_COUNT } SquashBall;

/* The hall, with both hoops. */
void basketball_hall_world(World *world);

/* The same, with its walls at the court's edges. */
void basketball_fenced_world(World *world);

/* For aiming: nothing but the plane of the board at the end with this sign. */
void basketball_board_world(World *world, double end);

/* The closed court. */
void squash_world(World *world, SquashBall ball);

/* It has no air, and its bounces lose nothing until a rule makes them. Its walls end at the court's edges and height.
 */
void open_court_world(World *world, const SquashCourt *court, double gravity, bool grips);

/* The pong table, with no gravity and no floor: the ball glides. Its sides are open until they are walled. */
void table_bare_world(World *world, bool corner_posts);
void table_add_wall(World *world, int seat, double distance);

/* It has no gravity either. Its end walls are far behind the goals, where no ball goes. */
void tunnel_world(World *world);
