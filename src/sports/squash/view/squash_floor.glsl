// The squash court's floor with its lines, bare or PAINTED in its vertices' colour, or for the OPEN court a metre grid
// to judge distance by. After floor.glsl.

void main()
{
    vec2 p = position.xz, density = 1.0 / pixel_size();
    vec3 wood = albedo(p.yx * 0.36);
#ifdef OPEN
    const float POLISH = 0.6;
    vec3 colour = wood * (1.0 - 0.35 * metre_grid(0.01, density)) * baked_light();
#else
    const float POLISH = 0.7;
#if defined(DOUBLES) || defined(PAINTED_DOUBLES)
    const float HALF_WIDTH = 3.81;
#else
    const float HALF_WIDTH = 3.2;
#endif
    vec2 box = vec2(HALF_WIDTH - 1.65 - abs(p.x), p.y - 2.265) * density, line = 0.05 * density;
    float behind = stripe(p.x, 0.025, density.x) + inside(max(box.x, box.y), 1.0) - inside(max(box.x + line.x, box.y + line.y), 1.0);
    float lines = stripe(p.y - 0.59, 0.025, density.y) + behind * step(0.59, p.y);
#if defined(PAINTED) || defined(PAINTED_DOUBLES)
    vec3 colour = mix(tint * (0.7 + 0.7 * wood.g), vec3(0.9), min(lines, 1.0));
#else
    vec3 colour = mix(mix(wood, vec3(0.8, 0.66, 0.46), 0.15), vec3(0.62, 0.025, 0.02), min(lines, 1.0)) * baked_light();
#endif
#endif
    fragment = vec4(to_display(polished(lit(colour), POLISH, wood.g)), 1.0);
}
