// Contact shade, after screen.glsl: screen-space ambient occlusion. The taps turn from pixel to pixel in a 4 by 4 pattern,
// which composite.glsl averages.

const int TAPS = 12;
const float RADIUS = 0.55; // m

// The step to the neighbour on whichever side is on the same surface.
vec3 slope(vec2 place, vec4 here, vec2 pixel)
{
    vec4 after = point_at(place + pixel) - here, before = here - point_at(place - pixel);
    return abs(after.w) < abs(before.w) ? after.xyz : before.xyz;
}

void main()
{
    vec2 size = vec2(textureSize(depth_map, 0)), place = (floor(gl_FragCoord.xy) + 0.5) / size;
    vec4 here = point_at(place);
    vec3 normal = normalize(cross(slope(place, here, vec2(1.0 / size.x, 0.0)), slope(place, here, vec2(0.0, 1.0 / size.y))) + 1e-12);

    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float turn = float(cell.x * 4 + cell.y) * 2.39996, shade = 0.0;
    vec2 reach = RADIUS * lens.xy / here.w * (0.7 + 0.02 * float(cell.x + 4 * cell.y));
    for (int i = 0; i < TAPS; i++) {
        vec2 tap = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * spiral(i, TAPS);
        vec2 pixel = clamp(floor((place + tap * length(tap) * reach) * size), vec2(0.0), size - 1.0);
        vec3 offset = point_at((pixel + 0.5) / size).xyz - here.xyz;
        float apart = length(offset) + 0.02;
        shade += max(dot(offset, normal) / apart - 0.15, 0.0) * (1.0 - smoothstep(RADIUS, 2.0 * RADIUS, apart));
    }
    fragment = vec4(vec3(1.0 / (1.0 + 4.5 * shade / float(TAPS))), 1.0);
}
