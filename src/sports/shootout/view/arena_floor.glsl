// The arena's maple floor, after floor.glsl. The lines are at their regulation distances, in metres.

vec3 paint_court(vec2 p, vec2 size, vec2 density, vec3 wood)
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

void main()
{
    vec2 size = pixel_size();
    vec3 wood = albedo(position.xz * 0.25);
    vec3 light = lit(paint_court(position.xz, size, 1.0 / size, wood) * baked_light());
    fragment = vec4(to_display(polished(light, 1.0, wood.g)), 1.0);
}
