// The playing surface of the BASKETBALL court, SQUASH, the OPEN court, the pong TABLE, or caveman's EARTH or ICE. Lines
// are worked out for each pixel from the regulation figures, so they are exact and sharp at any distance. Its light is
// baked in.

#if defined(EARTH) || defined(ICE)
#define WILDS
VARYING vec3 tint; // its colour and its baked light together
#endif

VARYING vec3 position;
VARYING vec3 shadow_place;
VARYING vec2 glow; // the baked light, and how strongly the floor mirrors from here

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 3) in vec4 in_colour;

void main()
{
    position = in_position;
    shadow_place = (to_shadow_map * vec4(in_position, 1.0)).xyz;
    float grazing = 1.0 - normalize(eye.xyz - in_position).y;
    glow = vec2(in_colour.r * in_colour.r, 0.12 + 0.5 * grazing * grazing * grazing * grazing); // Fresnel
#ifdef WILDS
    tint = to_light(in_colour.rgb);
#endif
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
uniform sampler2D mirror_map;
uniform sampler2D mirror_depth;

// `size` is a pixel's footprint along x and z, and `density` its inverse.
#if defined(BASKETBALL)
const float POLISH = 1.0;

vec3 surface(vec2 p, vec2 size, vec2 density, vec3 wood)
{
    p = abs(p);
    vec2 from_hoop = p - vec2(12.425, 0.0), radial = p.x < 4.0 ? p : p - vec2(8.2, 0.0); // the centre or the key
    float to_hoop = length(from_hoop), radius = length(radial);
    float round_density = radius / (dot(abs(radial), size) + 1e-9);
    float arc_density = to_hoop / (dot(abs(from_hoop), size) + 1e-9);

    // Each of these is the distance to a line's outer edge, in pixels.
    vec2 court = (p - vec2(14.05, 7.55)) * density, lane = vec2(8.2 - p.x, p.y - 2.45) * density, line = 0.05 * density;
    float on_court = inside(max(court.x + line.x, court.y + line.y), 1.0), in_lane = inside(max(lane.x, lane.y), 1.0);
    bool corner = p.x > 11.01;
    float three = corner ? p.y - 6.575 : to_hoop - 6.725, three_density = corner ? density.y : arc_density;

    float lines = stripe(three, 0.025, three_density) + stripe(p.x, 0.025, density.x);
    lines += p.x < 8.2 ? stripe(radius - 1.775, 0.025, round_density) : 0.0;
    lines += p.x < 12.8 ? stripe(to_hoop - 1.275, 0.025, arc_density) : 0.0;
    lines += in_lane - inside(max(lane.x + line.x, lane.y + line.y), 1.0);
    lines = lines * on_court + inside(max(court.x, court.y), 1.0) - on_court;

    // The edges of the paint and the stain lie under the lines, so they need no smoothing.
    vec3 paint = mix(vec3(0.014, 0.035, 0.12), vec3(0.02, 0.085, 0.3), on_court) * (0.55 + 0.9 * wood.g);
    bool painted = on_court < 0.5 || in_lane > 0.5 || (radius < 1.775 && p.x < 4.0);
    return mix(painted ? paint : three < 0.0 ? wood * vec3(0.78, 0.6, 0.44) : wood, vec3(0.95), min(lines, 1.0));
}
#elif defined(WILDS)
const float POLISH = 2.2; // of the ice; earth reflects nothing

// The chalk is thick, and takes only on the high spots of the stone.
vec3 surface(vec2 p, vec2 size, vec2 density, vec3 stone)
{
    p = abs(p);
    float three = p.x > 11.01 ? p.y - 6.6 : length(p - vec2(12.425, 0.0)) - 6.75;
    float lane = max(8.2 - p.x, p.y - 2.45), court = max(p.x - 14.0, p.y - 7.5);
    float inner = min(min(abs(three), abs(lane)), min(p.x, abs(length(p) - 1.8)));
    float chalk = inside(min(abs(court), max(inner, court + 0.08)) - 0.11 * stone.g, min(density.x, density.y));
    float shade = court > 0.0 ? 0.62 : lane < 0.0 ? 0.66 : three < 0.0 ? 0.84 : 1.0;
    return mix(tint * stone * shade, vec3(0.92, 0.9, 0.84), chalk * stone.g);
}
#elif defined(SQUASH)
const float POLISH = 0.7;

vec3 surface(vec2 p, vec2 size, vec2 density, vec3 wood)
{
    vec2 box = vec2(1.55 - abs(p.x), p.y - 2.265) * density, line = 0.05 * density;
    float behind = stripe(p.x, 0.025, density.x) + inside(max(box.x, box.y), 1.0) - inside(max(box.x + line.x, box.y + line.y), 1.0);
    float lines = stripe(p.y - 0.59, 0.025, density.y) + behind * step(0.59, p.y);
    return mix(mix(wood, vec3(0.8, 0.66, 0.46), 0.15), vec3(0.62, 0.025, 0.02), min(lines, 1.0));
}
#elif defined(OPEN)
const float POLISH = 0.6;

vec3 surface(vec2 p, vec2 size, vec2 density, vec3 wood)
{
    vec2 cell = fract(p + 0.5) - 0.5; // a metre grid, to judge distance by
    return wood * (1.0 - 0.35 * max(stripe(cell.x, 0.01, density.x), stripe(cell.y, 0.01, density.y)));
}
#else
const float POLISH = 1.3;

vec3 surface(vec2 p, vec2 size, vec2 density, vec3 wood)
{
    vec2 cell = fract(p + 0.5) - 0.5;
    float radius = length(p), grid = max(stripe(cell.x, 0.008, density.x), stripe(cell.y, 0.008, density.y));
    float ring = stripe(radius - 1.5, 0.02, radius / (dot(abs(p), size) + 1e-6));
    return vec3(0.004, 0.005, 0.018) + vec3(0.04, 0.05, 0.2) * grid + vec3(0.1, 0.16, 0.5) * ring;
}
#endif

vec3 mirrored(vec2 place)
{
#if MIRROR_TAPS <= 1
    vec3 seen = to_light(texture(mirror_map, place).rgb);
#else
    // Varnish blurs a thing more the higher it is above the floor.
    vec4 source = from_mirror * vec4(vec3(place, texture(mirror_depth, place).r) * 2.0 - 1.0, 1.0);
    vec2 spread = vec2(0.0012, 0.0045) * (0.25 + min(abs(source.y / source.w), 3.5)) / POLISH;
    vec3 seen = vec3(0.0);
    for (int i = 0; i < MIRROR_TAPS; i++)
        seen += to_light(texture(mirror_map, place + spiral(i, MIRROR_TAPS) * spread).rgb) / float(MIRROR_TAPS);
#endif
    return seen;
}

void main()
{
    vec2 p = position.xz;
#if defined(BASKETBALL)
    vec3 wood = to_light(texture(albedo_map, p * 0.25).rgb);
#elif defined(WILDS)
    vec3 wood = to_light(texture(albedo_map, p * 0.09).rgb);
#elif defined(SQUASH) || defined(OPEN)
    vec3 wood = to_light(texture(albedo_map, p.yx * 0.36).rgb);
#else
    vec3 wood = vec3(0.45);
#endif
    vec2 size = fwidth(p) + 1e-5;
    vec3 colour = surface(p, size, 1.0 / size, wood);
#ifdef WILDS
    const float baked = 1.0; // it is in the tint
#else
    float baked = glow.x;
#endif
    vec3 light = colour * baked * (sky_light.rgb + sun_light.rgb * sun.y * sunlit(shadow_place));
#ifdef TABLE
    vec3 to_lamp = position - lamp.xyz;
    light += (colour * 5.0 + 0.05) * lamp_light.rgb * lamp.w / (0.25 + dot(to_lamp, to_lamp));
#endif
#if MIRROR_TAPS > 0 && !defined(EARTH)
    vec2 place = (gl_FragCoord.xy - viewport.xy) * viewport.zw;
    place.y += (wood.g - 0.45) * 0.008; // no two planks lie quite level
    light = light * (1.0 - 0.7 * glow.y) + mirrored(place) * glow.y * POLISH;
#endif
    fragment = vec4(to_display(light), 1.0);
}
#endif
