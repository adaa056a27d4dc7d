// Goes before every shader. One file holds both stages, which VERTEX and FRAGMENT tell apart.
// Everything here is valid in GLSL 330 and in GLSL ES 300.
//
// llvmpipe reads a uniform afresh for each pixel, at several times the cost of a varying. So a fragment stage that `low`
// or `medium` uses reads none: its vertex stage passes on what it needs, `flat` where that is constant.

// GLSL 330 allows no precision statement for a sampler. ES needs one, and would read a depth at 8 bits without it.
#ifdef GL_ES
precision highp float;
precision highp sampler2D;
precision highp sampler2DShadow;
#endif

#ifdef VERTEX
#define VARYING out
invariant gl_Position; // a see-through player is drawn by two programs, whose depths must match
#else
#define VARYING in
layout(location = 0) out vec4 fragment;
#endif

// Matches SceneUniforms in src/engine/render/gpu/programs.h.
layout(std140) uniform Scene {
    mat4 view_projection;
    mat4 to_shadow_map;
    mat4 from_clip;    // back to the world, from the whole of the mirror or of the finished scene
    vec4 eye;
    vec4 sun;          // toward the key light; w is the spacing of taps in the shadow map
    vec4 sun_light;
    vec4 sky_light;    // ambient, from above
    vec4 ground_light; // and from below
    vec4 haze;         // its colour, and its opacity where it is thickest
    vec4 haze_reach;   // where it starts and where it is thickest, in metres from the origin
    vec4 viewport;     // the margin that a copy leaves out of its source, 1 / width, 1 / height
    vec4 lens;         // the share of the target's width and height that a metre fills at a metre; the sharp distance
    vec4 lamp;         // the first ball, as a point light; w is its brightness
    vec4 lamp_light;
    vec4 mood;         // seconds, the crowd's excitement, opacity
};

// Colours are stored as the square root of light, which is within a few percent of sRGB and far cheaper.
vec3 to_light(vec3 stored)
{
    return stored * stored;
}

const float WHITE = 1.8; // the light that fills the display's range

// Nearly linear in the shadows, with a parabola for a shoulder in place of clipping.
// Multisampling extrapolates past the edge of a triangle, where light can be negative and would have no square root.
vec3 tone_map(vec3 light)
{
    vec3 exposure = clamp(light * (1.0 / WHITE), 0.0, 1.0);
    return sqrt(exposure * (2.0 - exposure));
}

// to_display() turns light into what the scene's target holds, and from_target() turns it back. as_shown() does the same
// for a colour that should appear just as it is. A LAVISH target holds light up to HDR_RANGE, and is tone-mapped later.
#if LAVISH
vec3 to_display(vec3 light) { return sqrt(clamp(light / HDR_RANGE, 0.0, 1.0)); }
vec3 from_target(vec3 stored) { return stored * stored * HDR_RANGE; }
vec3 as_shown(vec3 colour) { return to_display(WHITE * (1.0 - sqrt(max(1.0 - colour * colour, 0.0)))); }
#else
vec3 to_display(vec3 light) { return tone_map(light); }
vec3 from_target(vec3 stored) { return stored * stored; }
vec3 as_shown(vec3 colour) { return colour; }
#endif

// How much of a point's colour the venue's haze replaces.
float haze_at(vec3 position)
{
    return haze.a * clamp((length(position) - haze_reach.x) / (haze_reach.y - haze_reach.x + 1e-3), 0.0, 1.0);
}

// The signed distance to a seat's badge (circle, diamond, square or triangle) of about unit radius.
float badge_distance(vec2 p, float badge)
{
    vec2 a = abs(p);
    float rounded = badge < 0.5 ? length(p) - 1.0 : (a.x + a.y - 1.2) * 0.7071;
    float angular = badge < 2.5 ? max(a.x, a.y) - 0.88 : max(a.x * 0.866 + p.y * 0.5, -p.y) - 0.62;
    return badge < 1.5 ? rounded : angular;
}

uniform sampler2D albedo_map;

#ifdef FRAGMENT
uniform sampler2DShadow shadow_map;

// Points spread evenly over the unit disc.
vec2 spiral(int index, int count)
{
    float angle = float(index) * 2.39996;
    return vec2(cos(angle), sin(angle)) * sqrt((float(index) + 0.5) / float(count));
}

// How much of the key light reaches a point, given in the shadow map's space.
float sunlit(vec3 place)
{
#if SHADOW_TAPS == 0
    return 1.0;
#elif SHADOW_TAPS == 1
    return texture(shadow_map, place);
#else
    float sum = 0.0;
    for (int i = 0; i < SHADOW_TAPS; i++)
        sum += texture(shadow_map, place + vec3(spiral(i, SHADOW_TAPS) * sun.w * sqrt(float(SHADOW_TAPS)) * 0.75, 0.0));
    return sum / float(SHADOW_TAPS);
#endif
}

// How much of a pixel lies on a line, at this distance from its middle. `density` is pixels for each unit across it.
float stripe(float from_middle, float half_width, float density)
{
    return min(clamp(0.5 + (half_width - abs(from_middle)) * density, 0.0, 1.0), 2.0 * half_width * abs(density));
}

// The same for the negative side of an edge.
float inside(float from_edge, float density)
{
    return clamp(0.5 - from_edge * density, 0.0, 1.0);
}
#endif
