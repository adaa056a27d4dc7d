/* The player's choices about the picture. */
#pragma once

#include <stdbool.h>

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;
typedef enum { TEXTURES_ALL, TEXTURES_BALL, TEXTURES_OFF } Texturing;

/* The wedge is for two screens that meet at a right angle, each showing half of the window, seen with red-cyan glasses.
 */
typedef enum { STEREO_OFF, STEREO_ANAGLYPH, STEREO_SIDE_BY_SIDE, STEREO_WEDGE } Stereo;

typedef struct {
    Quality quality;
    bool shadows, reflections, helper_shadows;
    Texturing texturing;
    Stereo stereo;
    double shake; /* from 0 to 1 */
} VideoSettings;

typedef enum { FILTER_NEAREST, FILTER_BILINEAR, FILTER_TRILINEAR } Filter;

/* What a quality level spends. */
typedef struct {
    double scene_scale;  /* of the window's width and height; text is always drawn at full size */
    double mirror_scale; /* of the scene's */
    int samples;
    int shadow_size, shadow_taps, mirror_taps;
    int roundness; /* the sides of a head */
    Filter filter;
    float anisotropy;
    bool mirrors_hall; /* its stands, walls and ceiling, which are dark, and fill most of the mirror */
} QualityPreset;

static inline QualityPreset quality_preset(Quality quality)
{
    static const QualityPreset BUDGETS[QUALITY_COUNT] = {
        [QUALITY_LOW] = {0.75, 0.5, 1, 1024, 1, 1, 12, FILTER_NEAREST, .anisotropy = 1, .mirrors_hall = false},
        [QUALITY_MEDIUM] = {0.9, 0.5, 4, 1024, 1, 1, 20, FILTER_BILINEAR, .anisotropy = 1, .mirrors_hall = false},
        [QUALITY_HIGH] = {1, 1, 4, 4096, 16, 16, 32, FILTER_TRILINEAR, .anisotropy = 8, .mirrors_hall = true},
    };
    return BUDGETS[quality];
}
