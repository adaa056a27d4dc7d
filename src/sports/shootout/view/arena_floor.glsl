// The court's floor, after floor.glsl: the arena's maple, or a variant. The lines are at their regulation distances, in
// metres.

// The paint outside the court and in the lanes; and factors on the texture, inside and outside the three-point line.
#if defined(ROOFTOP)
const vec3 SURROUND = vec3(0.045, 0.04, 0.07), LANE = vec3(0.2, 0.04, 0.2);
const vec3 TWOS = vec3(0.04, 0.2, 0.25), THREES = vec3(0.1, 0.11, 0.22);
#elif defined(ISLAND)
const vec3 SURROUND = vec3(0.5, 0.36, 0.19), LANE = vec3(0.03, 0.09, 0.3);
const vec3 TWOS = vec3(0.04, 0.62, 1.3), THREES = vec3(0.06, 0.4, 1.25);
#elif defined(ICE)
const vec3 SURROUND = vec3(0.05, 0.14, 0.3), LANE = vec3(0.06, 0.24, 0.5);
const vec3 TWOS = vec3(0.42, 0.68, 0.95), THREES = vec3(0.62, 0.84, 1.0);
#else
const vec3 SURROUND = vec3(0.014, 0.035, 0.12), LANE = vec3(0.02, 0.085, 0.3);
const vec3 TWOS = vec3(0.78, 0.6, 0.44), THREES = vec3(1.0);
#endif

// Of two lines, the nearer. Each is a distance from its middle, and a pixel's footprint across it.
vec2 nearer(vec2 a, vec2 b)
{
    return a.x < b.x ? a : b;
}

// Only the nearest line is drawn: of the nearest arc, line across and line along the court.
vec3 paint_court(vec2 p, vec2 size, vec3 wood)
{
    p = abs(p);
    vec2 from_key = p - vec2(8.2, 0.0);
    bool centre = p.x < 3.0, key = p.x < 8.2 && dot(from_key, from_key) < 4.5, corner = p.x > 11.01;
    vec2 radial = p - vec2(centre ? 0.0 : key ? 8.2 : 12.425, 0.0);
    float radius = length(radial);
    vec2 arc = centre || key ? vec2(1.775, 1.0 / 1.775) : radius < 3.0 ? vec2(1.275, 1.0 / 1.275) : vec2(6.725, 1.0 / 6.725);
    bool has_arc = p.x < (radius < 3.0 ? 12.8 : 11.01);

    float across = centre ? 0.0 : corner ? 14.025 : 8.225, across_ends = corner || centre ? 7.55 : 2.45;
    float along = p.y < 4.5 ? 2.425 : p.y < 7.05 ? 6.575 : 7.525, along_starts = p.y < 4.5 ? 8.2 : p.y < 7.05 ? 11.01 : -1.0;
    vec2 line = vec2(has_arc ? abs(radius - arc.x) : 9.0, dot(abs(radial), size) * arc.y + 1e-5);
    line = nearer(line, vec2(p.y < across_ends ? abs(p.x - across) : 9.0, size.x));
    line = nearer(line, vec2(p.x > along_starts && p.x < 14.05 ? abs(p.y - along) : 9.0, size.y));

    // The edges of the paint and the stain lie under the lines, so they need no smoothing.
    bool outside = p.x > 14.025 || p.y > 7.525;
    bool painted = outside || (p.x > 8.225 && p.y < 2.425) || (centre && radius < 1.775);
    bool stained = !centre && (corner ? p.y < 6.575 : radius < 6.725);
    vec3 paint = (outside ? SURROUND : LANE) * (0.55 + 0.9 * wood.g);
    return mix(painted ? paint : wood * (stained ? TWOS : THREES), vec3(0.95), stripe(line.x, 0.025, 1.0 / line.y));
}

void main()
{
    vec3 wood = albedo(position.xz * 0.25);
    vec3 light = lit(paint_court(position.xz, pixel_size(), wood) * baked_light());
#if !defined(ROOFTOP) && !defined(ISLAND)
    light = polished(light, 1.0, wood.g);
#endif
    fragment = vec4(to_display(light), 1.0);
}
