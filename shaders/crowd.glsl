// Spectators. Each is one upright card, on which a head, hair, shirt and arms are worked out for each pixel.

VARYING vec2 place; // metres from the middle of the seat
VARYING vec3 shirt;
VARYING vec3 skin;
VARYING vec4 look; // the hair's shade, the hairline, the height of the hands, pixels a metre

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal; // x is how brightly it is lit
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish; // two random numbers

void main()
{
    float own = in_finish.x, other = in_finish.y;
    float cheering = smoothstep(own * 0.8, own * 0.8 + 0.25, mood.y);
    float hop = abs(sin(mood.x * (6.0 + 3.0 * other) + own * 40.0));
    float lift = cheering * (0.08 + 0.2 * hop) + 0.012 * sin(mood.x * (1.0 + other) + own * 60.0);
    gl_Position = view_projection * vec4(in_position + vec3(0.0, lift * step(0.1, in_uv.y), 0.0), 1.0);

    place = vec2(in_uv.x, in_uv.y - lift * step(in_uv.y, 0.1));
    shirt = in_colour.rgb * in_normal.x;
    skin = mix(vec3(0.98, 0.78, 0.64), vec3(0.45, 0.28, 0.19), other) * in_normal.x;
    float kind = fract(own * 17.0);
    look = vec4(0.12 + 0.6 * kind * kind * kind, 0.68 + 0.1 * fract(own * 29.0), mix(0.12, 0.86, cheering),
                1.0 / (gl_Position.w * viewport.w * 0.9));
}
#else
// The negative side of a circle. Near its edge d - r is close to (d^2 - r^2) / 2 r, which needs no square root.
float disc(vec2 offset, float radius)
{
    return inside((dot(offset, offset) - radius * radius) * (0.5 / radius), look.w);
}

void main()
{
    vec2 p = vec2(abs(place.x), place.y);
    float head = disc(p - vec2(0.0, 0.66), 0.155);
    float body = disc(max(p - vec2(0.07, 0.36), 0.0), 0.16);
    float arm = disc(p - vec2(0.235, clamp(p.y, min(0.36, look.z), max(0.36, look.z))), 0.045);
    float eye_dot = disc(p - vec2(0.055, 0.655), 0.02);
    float hair = inside(look.y - 5.8 * p.x * p.x + 0.04 - p.y, look.w);

    float bare = mix(arm * (1.0 - body), mix(1.0 - 0.7 * eye_dot, look.x, hair), head);
    fragment = vec4(skin * bare + shirt * (0.45 + 1.1 * p.y) * body * (1.0 - head), max(max(head, body), arm));
}
#endif
