// The top of pong's cube, after floor.glsl: a grid and a centre circle in the vertices' colour, which the ball lights.

void main()
{
    vec2 p = position.xz, size = pixel_size();
    float radius = length(p), ring = stripe(radius - 1.5, 0.02, radius / (dot(abs(p), size) + 1e-6));
    vec3 colour = tint * (0.02 + 0.2 * metre_grid(0.008, 1.0 / size) + 0.55 * ring);
    vec3 light = lit(colour);
    light += (colour * 5.0 + 0.05) * ball_light();
    fragment = vec4(to_display(polished(light, 1.3, LEVEL)), 1.0);
}
