// The default floor, after floor.glsl: the colour of its vertices, with a faint grid.

void main()
{
    vec3 colour = tint * (0.4 - 0.15 * metre_grid(0.01, 1.0 / pixel_size()));
    fragment = vec4(to_display(polished(lit(colour), 0.6, LEVEL)), 1.0);
}
