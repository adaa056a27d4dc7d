// A cone of lit haze. It is brightest where the eye looks through the most of it, and adds its light to what is behind.

VARYING vec3 normal, to_eye;
VARYING vec4 colour; // a is how far along the beam this is

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;

void main()
{
    normal = in_normal;
    to_eye = eye.xyz - in_position;
    colour = vec4(as_shown(in_colour.rgb) * in_colour.a, in_uv.y);
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    float through = abs(dot(normalize(normal), normalize(to_eye))), left = clamp(1.0 - colour.a, 0.0, 1.0);
    float near = smoothstep(3.0, 12.0, length(to_eye));
    fragment = vec4(colour.rgb * through * through * through * left * sqrt(left) * near, 0.0);
}
#endif
