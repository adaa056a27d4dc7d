/* A set is the part of a mode's picture that never moves: its floor, its surroundings and its light. */
#pragma once

#include "engine/match/frame.h"
#include "engine/render/geometry/solids.h"
#include "engine/render/geometry/sprites.h"
#include "engine/render/gpu/batch.h"
#include "engine/render/gpu/textures.h"
#include "sports/interim.h"

typedef enum {
    LAYER_FLOOR,
    LAYER_WALLS,      /* plaster, which takes shadows */
    LAYER_PROPS,      /* lit for each pixel; these cast and take shadows */
    LAYER_BACKDROP,   /* baked */
    LAYER_PANELS,     /* baked and textured */
    LAYER_SIGNS,      /* from the sheet of signs */
    LAYER_SCOREBOARD, /* from the live scoreboard */
    LAYER_STANDS,     /* baked */
    LAYER_CROWD,
    LAYER_GLOWS, /* sprites far from play, which anything may pass in front of */
    LAYER_GLASS, /* sprites in the way of play, drawn last */
    LAYER_TINT,  /* large panes of plain colour, which would be slow as sprites */
    LAYER_COUNT
} Layer;

/* Amounts of light, not sRGB. */
typedef struct {
    Vec3 sun; /* toward the key light */
    Vec3 sun_light, sky_light, ground_light;
    Vec3 shadow_centre;
    double shadow_reach; /* from there to the edge of the shadow map */
} Lighting;

/* Starts as all zeros. */
typedef struct {
    bool built;
    Lighting lighting;
    Colour background;
    ProgramId floor_program, wall_program;
    TextureId floor_texture;
    bool matte;        /* its floor reflects nothing */
    SquashCourt court; /* that it was built for */
    Terrain terrain;   /* the same */
    Batch layers[LAYER_COUNT];
} Venue;

/* One for each mode, and one for the open court. */
enum { VENUE_COUNT = MODE_COUNT + 1 };

/* Returns the frame's set, which it builds if it is new or its court has changed. */
const Venue *venue_for(Venue venues[VENUE_COUNT], const Frame *frame);
void venue_destroy(Venue *venue);

static inline Mesh *venue_mesh(Venue *venue, Layer layer)
{
    return &venue->layers[layer].mesh;
}

void arena_build(Venue *venue);
void squash_court_build(Venue *venue);
void cube_build(Venue *venue);
void caveman_court_build(Venue *venue, Terrain terrain);
void open_court_build(Venue *venue, const SquashCourt *court);

Lighting squash_court_lighting(void);

/* A ring of colour all the way round the origin. */
typedef struct {
    double radius, height;
    uint32_t rgb;
} Band;

/* Shades from each band to the next, for ground and sky. */
void venue_add_bands(Venue *venue, const Band bands[], int count);

/* Adds a level floor about the origin, with its light baked in every `cell` metres. */
void venue_add_floor(Venue *venue, double half_x, double half_z, double cell,
                     double (*light)(Vec3 position, Vec3 normal));

/* A bright panel with a halo. It faces along right x up, which reach from its centre to its edges. */
void venue_add_lamp(Venue *venue, Vec3 centre, Vec3 right, Vec3 up, Colour colour);

/* Scenery that gives its own light. */
static inline Paint paint_lit(Colour colour, double glow)
{
    return (Paint){colour, .glow = glow};
}
