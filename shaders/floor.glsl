// The playing surface of the BASKETBALL court, the SQUASH court or the pong TABLE. Lines are worked out for each pixel
// from the regulation figures, so they are exact and sharp at any distance. Its light is baked into its vertices.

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
    glow = vec2(in_colour.r * in_colour.r, 0.07 + 0.6 * grazing * grazing * grazing * grazing); // Fresnel
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
uniform sampler2D mirror_map;
uniform sampler2D mirror_depth;

// `size` is a pixel's footprint along x and z.
#if defined(BASKETBALL)
const float POLISH = 1.0;

vec3 surface(vec2 p, vec2 size, vec3 wood)
{
    p = abs(p);
    vec2 from_hoop = p - vec2(12.425, 0.0), from_line = p - vec2(8.2, 0.0);
    float to_hoop = length(from_hoop);

    // Three circles never overlap, so each pixel tests only the one that it could be on.
    vec2 radial = p.x < 4.0 ? p : from_line;
    float radius = length(radial), round_size = dot(abs(radial), size) / radius;
    float arc_size = dot(abs(from_hoop), size) / to_hoop;

    float on_court = inside(p.x - 14.0, size.x) * inside(p.y - 7.5, size.y);
    float in_lane = inside(8.2 - p.x, size.x) * inside(p.y - 2.45, size.y);
    bool corner = p.x > 11.01;
    float three = corner ? p.y - 6.575 : to_hoop - 6.725, three_size = corner ? size.y : arc_size;

    float lines = stripe(three, 0.025, three_size) + stripe(p.x, 0.025, size.x);
    lines += stripe(radius - 1.775, 0.025, round_size) * step(p.x, 8.2);
    lines += stripe(to_hoop - 1.275, 0.025, arc_size) * step(p.x, 12.8);
    lines += in_lane - inside(8.25 - p.x, size.x) * inside(p.y - 2.4, size.y);
    lines = lines * on_court + inside(p.x - 14.05, size.x) * inside(p.y - 7.55, size.y) - on_court;

    float grain = 0.55 + 0.9 * wood.g;
    vec3 colour = wood * mix(vec3(1.0), vec3(0.78, 0.6, 0.44), inside(three, three_size));
    colour = mix(colour, vec3(0.02, 0.085, 0.3) * grain, max(in_lane, inside(radius - 1.8, round_size) * step(p.x, 4.0)));
    colour = mix(vec3(0.014, 0.035, 0.12) * grain, colour, on_court);
    return mix(colour, vec3(0.95), min(lines, 1.0));
}
#elif defined(SQUASH)
const float POLISH = 0.75;

vec3 surface(vec2 p, vec2 size, vec3 wood)
{
    p.x = abs(p.x);
    float behind = inside(0.59 - p.y, size.y);
    float box = inside(1.55 - p.x, size.x) * inside(p.y - 2.265, size.y) - inside(1.6 - p.x, size.x) * inside(p.y - 2.215, size.y);
    float lines = stripe(p.y - 0.59, 0.025, size.y) + behind * (stripe(p.x, 0.025, size.x) + box);
    return mix(mix(wood, vec3(0.8, 0.66, 0.46), 0.3), vec3(0.62, 0.025, 0.02), min(lines, 1.0));
}
#else
const float POLISH = 2.6;

vec3 surface(vec2 p, vec2 size, vec3 wood)
{
    vec2 cell = fract(p + 0.5) - 0.5;
    float radius = length(p), grid = max(stripe(cell.x, 0.008, size.x), stripe(cell.y, 0.008, size.y));
    float ring = stripe(radius - 1.5, 0.02, dot(abs(p), size) / max(radius, 0.01));
    return vec3(0.005, 0.006, 0.02) * (0.6 + wood.g) + vec3(0.04, 0.05, 0.2) * grid + vec3(0.1, 0.16, 0.5) * ring;
}
#endif

vec3 mirrored(vec2 place)
{
#if MIRROR_TAPS == 1
    vec3 seen = to_light(texture(mirror_map, place).rgb);
#else
    // Varnish blurs a thing more the higher it is above the floor.
    vec4 source = from_mirror * vec4(vec3(place, texture(mirror_depth, place).r) * 2.0 - 1.0, 1.0);
    vec2 spread = vec2(0.0012, 0.0045) * (0.25 + min(abs(source.y / source.w), 3.5)) / POLISH;
    vec3 seen = vec3(0.0);
    for (int i = 0; i < MIRROR_TAPS; i++)
        seen += to_light(texture(mirror_map, place + spiral(i, MIRROR_TAPS) * spread).rgb) / float(MIRROR_TAPS);
#endif
    return seen * (1.0 + 2.5 * seen * seen); // gives lamps back some of what tone mapping took
}

void main()
{
    vec2 p = position.xz;
#ifdef SQUASH
    vec3 wood = to_light(texture(albedo_map, p.yx * 0.36).rgb);
#else
    vec3 wood = to_light(texture(albedo_map, p * 0.25).rgb);
#endif
    vec3 colour = surface(p, fwidth(p) + 1e-5, wood);
    vec3 light = colour * glow.x * (sky_light.rgb + sun_light.rgb * sun.y * sunlit(shadow_place));
#ifdef TABLE
    vec3 to_lamp = position - lamp.xyz;
    light += (colour * 5.0 + 0.05) * lamp_light.rgb * lamp.w / (0.25 + dot(to_lamp, to_lamp));
#endif
#if MIRROR_TAPS > 0
    vec2 place = (gl_FragCoord.xy - viewport.xy) * viewport.zw;
    place.y += (wood.g - 0.45) * 0.03 * (1.0 - POLISH / 2.6); // no two planks lie quite level
    light = light * (1.0 - 0.6 * glow.y) + mirrored(place) * glow.y * POLISH;
#endif
    fragment = vec4(to_display(light), 1.0);
}
#endif
