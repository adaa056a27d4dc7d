/* A venue is the part of the picture that never moves: the floor, the surroundings and the light. A sport builds one
 * with these helpers, and the renderer's cache owns it. */
#pragma once

#include "engine/match/frame.h"
#include "engine/render/geometry/solids.h"
#include "engine/render/geometry/sprites.h"
#include "engine/render/gpu/batch.h"
#include "engine/render/gpu/textures.h"

typedef enum {
    LAYER_FLOOR,
    LAYER_WALLS,      /* drawn with the venue's `walls` style */
    LAYER_PROPS,      /* lit for each pixel; these cast and take shadows */
    LAYER_BACKDROP,   /* baked */
    LAYER_PANELS,     /* baked, and drawn with its `panels` style */
    LAYER_SIGNS,      /* from the sheet of signs */
    LAYER_SCOREBOARD, /* from the live scoreboard */
    LAYER_STANDS,     /* baked, and left out of insets and cheap mirrors, as are the panels and crowd */
    LAYER_CROWD,
    LAYER_SKY, /* baked, with no haze */
    LAYER_BEAMS,
    LAYER_GLOWS, /* sprites far from play, which anything may pass in front of */
    LAYER_GLASS, /* sprites in the way of play, drawn last */
    LAYER_TINT,  /* large panes of plain colour, which would be slow as sprites */
    LAYER_COUNT
} Layer;

/* The colours are linear light, not sRGB. */
typedef struct {
    Vec3 sun; /* toward the key light */
    Vec3 sun_light, sky_light, ground_light;
    Vec3 shadow_centre;
    double shadow_reach; /* from there to the edge of the shadow map */
} Lighting;

/* Fades the baked layers and the crowd toward a colour, by distance from the origin. What glows shines through. */
typedef struct {
    Colour colour;     /* its alpha is how much it hides at `end`; 0 is clear air */
    double start, end; /* m */
} Haze;

/* How a layer is drawn. A floor's shader is floor.glsl, with a `fragment_file` that paints it. */
typedef struct {
    const Shader *shader;
    Texture texture;
} LayerStyle;

typedef struct {
    bool lavish; /* set before it is built: it is for `high`, and can afford more */
    Lighting lighting;
    Haze haze;
    Colour background;
    LayerStyle floor, walls, panels;
    bool matte;            /* its floor reflects nothing, so there is no mirror pass */
    bool faint_reflection; /* its floor's grain hides the blocks in an unfiltered one, which `low` then uses */
    Batch layers[LAYER_COUNT];
} Venue;

/* Holds one venue for each `build_venue` function. Starts as all zeros. */
typedef struct {
    struct CachedVenue {
        void (*build)(Venue *venue, const Frame *frame);
        uint64_t hash;
        Venue venue;
    } slots[MAX_GAMES];
    int builds; /* how many it has built */
} VenueCache;

/* Returns the frame's venue, which it builds and uploads if it is new, or its hash or `lavish` has changed. */
const Venue *venue_for(VenueCache *cache, const Frame *frame, bool lavish);
void venue_cache_destroy(VenueCache *cache);

static inline Mesh *venue_mesh(Venue *venue, Layer layer)
{
    return &venue->layers[layer].mesh;
}

/* A ring of colour all the way round the origin. */
typedef struct {
    double radius, height;
    uint32_t rgb;
} Band;

/* Shades from each band to the next, for ground and sky. */
void venue_add_bands(Venue *venue, const Band bands[], int count);

/* Adds a level floor about the origin, with its light baked in every `cell` metres. `light` may be NULL. */
void venue_add_floor(Venue *venue, double half_x, double half_z, double cell,
                     double (*light)(Vec3 position, Vec3 normal));

/* A bright panel with a halo. It faces along right x up, which reach from its centre to its edges. */
void venue_add_lamp(Venue *venue, Vec3 centre, Vec3 right, Vec3 up, Colour colour);

/* A cone of lit haze, which fades out on its way from a lamp to `end`, where it has this radius. The colour's alpha is
 * its strength. Only a lavish venue has beams. */
void venue_add_beam(Venue *venue, Vec3 lamp, Vec3 end, double radius, Colour colour);

/* Paint for a baked layer, which shows its colour as it is. */
static inline Paint paint_baked(Colour colour, double glow)
{
    return (Paint){colour, .glow = glow};
}
