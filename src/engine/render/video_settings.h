/* The player's video settings, and what each quality level costs. Plain values, with no OpenGL. */
#pragma once

#include <stdbool.h>

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;
typedef enum { TEXTURES_ALL, TEXTURES_BALL, TEXTURES_OFF } Texturing;

/* The wedge is for two screens at a right angle, each showing half of the window, seen with red-cyan glasses. */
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
    double scene_scale;  /* of the window's width and height, so over 1 supersamples; text is drawn at full size */
    double mirror_scale; /* of the scene's */
    int samples;
    int shadow_size, shadow_taps, mirror_taps;
    int roundness; /* the most sides that a head has */
    Filter filter;
    float anisotropy;
    bool lavish; /* HDR light and post-processing, beams, a crowd with bodies, and the whole hall in the mirror */
} QualityPreset;

static inline QualityPreset quality_preset(Quality quality)
{
    /* clang-format off */
    static const QualityPreset PRESETS[QUALITY_COUNT] = {
        [QUALITY_LOW] = {.scene_scale = 0.75, .mirror_scale = 0.5, .samples = 1, .shadow_size = 1024,
            .shadow_taps = 1, .mirror_taps = 1, .roundness = 12, .filter = FILTER_NEAREST, .anisotropy = 1},
        [QUALITY_MEDIUM] = {.scene_scale = 1.15, .mirror_scale = 0.4, .samples = 1, .shadow_size = 1024,
            .shadow_taps = 1, .mirror_taps = 1, .roundness = 16, .filter = FILTER_BILINEAR, .anisotropy = 1},
        [QUALITY_HIGH] = {.scene_scale = 1, .mirror_scale = 1, .samples = 4, .shadow_size = 4096,
            .shadow_taps = 16, .mirror_taps = 16, .roundness = 32, .filter = FILTER_TRILINEAR, .anisotropy = 8,
            .lavish = true},
    };
    /* clang-format on */
    return PRESETS[quality];
}
