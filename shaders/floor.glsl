// What every floor shares: the vertex stage, and functions for the fragment file that follows and has its main().
// Court lines are worked out there for each pixel, so they are exact and sharp at any distance.

VARYING vec3 position;
VARYING vec3 shadow_place;
VARYING vec3 tint;   // the vertex colour, with its light baked in
VARYING vec2 finish; // the baked light alone, if the vertices are white; and how strongly the floor mirrors from here
VARYING vec3 from_lamp;
flat VARYING vec3 lamp_colour, ambient_light, direct_light;
flat VARYING vec2 pixel_to_mirror;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 3) in vec4 in_colour;

void main()
{
    position = in_position;
    shadow_place = (to_shadow_map * vec4(in_position, 1.0)).xyz;
    float grazing = 1.0 - normalize(eye.xyz - in_position).y;
    finish = vec2(in_colour.r * in_colour.r, 0.12 + 0.5 * grazing * grazing * grazing * grazing); // Fresnel
    tint = to_light(in_colour.rgb);
    from_lamp = in_position - lamp.xyz;
    lamp_colour = lamp_light.rgb * lamp.w;
    direct_light = sun_light.rgb * sun.y;
    ambient_light = SHADOW_TAPS > 0 ? sky_light.rgb : sky_light.rgb + direct_light;
    pixel_to_mirror = viewport.zw;
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
uniform sampler2D mirror_map;
uniform sampler2D depth_map;

// A pixel's footprint along x and z, in metres. Its inverse is the `density` that stripe() and inside() take.
vec2 pixel_size()
{
    return fwidth(position.xz) + 1e-5;
}

vec3 albedo(vec2 uv)
{
    return to_light(texture(albedo_map, uv).rgb);
}

float baked_light()
{
    return finish.x;
}

// How much of the pixel is on a line of a grid of metre squares.
float metre_grid(float half_width, vec2 density)
{
    vec2 cell = fract(position.xz + 0.5) - 0.5;
    return max(stripe(cell.x, half_width, density.x), stripe(cell.y, half_width, density.y));
}

// A colour under the sky and the sun, with shadows.
vec3 lit(vec3 colour)
{
#if SHADOW_TAPS > 0
    return colour * (ambient_light + direct_light * sunlit(shadow_place));
#else
    return colour * ambient_light;
#endif
}

// The light that falls here from the first ball.
vec3 ball_light()
{
    return lamp_colour / (0.25 + dot(from_lamp, from_lamp));
}

vec3 mirrored(vec2 place, float polish)
{
#if MIRROR_TAPS <= 1
    vec3 seen = from_target(texture(mirror_map, place).rgb);
#else
    // Varnish blurs a thing more the higher it is above the floor.
    vec4 source = from_clip * vec4(vec3(place, texture(depth_map, place).r) * 2.0 - 1.0, 1.0);
    vec2 spread = vec2(0.0012, 0.0045) * (0.25 + min(abs(source.y / source.w), 3.5)) / polish;
    vec3 seen = vec3(0.0);
    for (int i = 0; i < MIRROR_TAPS; i++)
        seen += from_target(texture(mirror_map, place + spiral(i, MIRROR_TAPS) * spread).rgb) / float(MIRROR_TAPS);
    seen /= 1.0 + 0.3 * min(seen, 1.5); // or pale walls would wash the floor out
#endif
    return seen;
}

const float LEVEL = 0.45;

// Adds the reflection. A `height` other than LEVEL, such as a texture's green, makes it waver from plank to plank.
vec3 polished(vec3 light, float polish, float height)
{
#if MIRROR_TAPS > 0
    vec2 place = gl_FragCoord.xy * pixel_to_mirror;
    place.y += (height - LEVEL) * 0.008;
    light = light * (1.0 - 0.7 * finish.y) + mirrored(place, polish) * finish.y * polish;
#endif
#if LAVISH
    // A broad sheen, from floodlights on the far side. Darker grain is rougher.
    vec3 flood = normalize(vec3(-eye.x, 0.5 * length(eye.xz) + 1.0, -eye.z));
    float sheen = pow(max(normalize(normalize(eye.xyz - position) + flood).y, 0.0), 40.0) * smoothstep(0.1, 0.9, height);
    light *= 0.86 + 0.6 * sun_light.rgb * sheen * min(polish, 1.0);
#endif
    return light;
}
#endif
