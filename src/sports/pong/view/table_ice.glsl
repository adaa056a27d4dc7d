// The top of pong's cube with the ice twist, after floor.glsl: blue ice with cracks, and frost toward the edges.

void main()
{
    vec2 p = position.xz, density = 1.0 / pixel_size();
    vec2 bent = vec2(p.x + 0.6 * p.y, p.y - 0.4 * p.x) * 0.37;
    vec2 cell = fract(bent + 0.5 * abs(fract(bent.yx * 1.3) - 0.5)) - 0.5;
    float crack = max(stripe(cell.x, 0.003, 2.0 * density.x), stripe(cell.y, 0.003, 2.0 * density.y));
    float frost = smoothstep(3.0, 7.0, length(p));
    vec3 colour = mix(vec3(0.015, 0.07, 0.15), vec3(0.14, 0.27, 0.4), max(frost, 0.7 * crack));
    fragment = vec4(to_display(polished(lit(colour) + colour * ball_light(), 1.3, LEVEL)), 1.0);
}
