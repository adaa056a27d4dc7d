// The squash court's floor with its lines, or for the OPEN court a metre grid to judge distance by. After floor.glsl.

void main()
{
    vec2 p = position.xz, density = 1.0 / pixel_size();
    vec3 wood = albedo(p.yx * 0.36);
#ifdef OPEN
    const float POLISH = 0.6;
    vec3 colour = wood * (1.0 - 0.35 * metre_grid(0.01, density));
#else
    const float POLISH = 0.7;
#ifdef DOUBLES
    const float HALF_WIDTH = 3.81;
#else
    const float HALF_WIDTH = 3.2;
#endif
    vec2 box = vec2(HALF_WIDTH - 1.65 - abs(p.x), p.y - 2.265) * density, line = 0.05 * density;
    float behind = stripe(p.x, 0.025, density.x) + inside(max(box.x, box.y), 1.0) - inside(max(box.x + line.x, box.y + line.y), 1.0);
    float lines = stripe(p.y - 0.59, 0.025, density.y) + behind * step(0.59, p.y);
    vec3 colour = mix(mix(wood, vec3(0.8, 0.66, 0.46), 0.15), vec3(0.62, 0.025, 0.02), min(lines, 1.0));
#endif
    fragment = vec4(to_display(polished(lit(colour * baked_light()), POLISH, wood.g)), 1.0);
}
