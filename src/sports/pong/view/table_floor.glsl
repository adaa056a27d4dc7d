// The top of pong's cube, after floor.glsl: a grid and a centre circle, which the ball lights.

void main()
{
    vec2 p = position.xz, size = pixel_size();
    float radius = length(p), ring = stripe(radius - 1.5, 0.02, radius / (dot(abs(p), size) + 1e-6));
    vec3 colour = vec3(0.004, 0.005, 0.018) + vec3(0.04, 0.05, 0.2) * metre_grid(0.008, 1.0 / size) + vec3(0.1, 0.16, 0.5) * ring;
    vec3 light = lit(colour * baked_light());
    light += (colour * 5.0 + 0.05) * ball_light();
    fragment = vec4(to_display(polished(light, 1.3, LEVEL)), 1.0);
}
