// Spectators. Each is one upright card, on which a head, hair, shirt and arms are worked out for each pixel.

VARYING vec2 place; // metres from the middle of the seat
VARYING vec3 shirt;
VARYING vec3 skin;
VARYING vec4 look; // the hair's shade, the hairline, how far the arms are up, a pixel's size

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal; // x is how brightly it is lit
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish; // two random numbers

void main()
{
    float own = in_finish.x, other = in_finish.y;
    float roused = smoothstep(own * 0.8, own * 0.8 + 0.25, mood.y);
    float hop = abs(sin(mood.x * (6.0 + 3.0 * other) + own * 40.0));
    float lift = roused * (0.08 + 0.2 * hop) + 0.012 * sin(mood.x * (1.0 + other) + own * 60.0);
    gl_Position = view_projection * vec4(in_position + vec3(0.0, lift * step(0.1, in_uv.y), 0.0), 1.0);

    place = vec2(in_uv.x, in_uv.y - lift * step(in_uv.y, 0.1));
    shirt = in_colour.rgb * in_normal.x;
    skin = mix(vec3(0.98, 0.78, 0.64), vec3(0.45, 0.28, 0.19), other) * in_normal.x;
    float kind = fract(own * 17.0);
    look = vec4(0.12 + 0.6 * kind * kind * kind, 0.68 + 0.1 * fract(own * 29.0), roused, gl_Position.w * viewport.w * 0.9);
}
#else
void main()
{
    vec2 p = vec2(abs(place.x), place.y);
    float size = look.w;
    float head = inside(length(p - vec2(0.0, 0.66)) - 0.155, size);
    float body = inside(length(vec2(max(p.x - 0.07, 0.0), max(p.y - 0.36, 0.0))) - 0.16, size);
    float hand_height = mix(0.12, 0.86, look.z);
    float arm = inside(length(vec2(p.x - 0.235, p.y - clamp(p.y, min(0.36, hand_height), max(0.36, hand_height)))) - 0.045, size);
    float eye_dot = inside(length(p - vec2(0.055, 0.655)) - 0.02, size);
    float hair = inside(look.y - 0.9 * p.x * p.x / 0.155 + 0.04 - p.y, size);

    vec3 face = skin * mix(1.0 - 0.7 * eye_dot, look.x, hair);
    vec3 colour = mix(mix(skin * arm, shirt * (0.45 + 1.1 * p.y), body), face, head);
    fragment = vec4(colour, max(max(head, body), arm));
}
#endif
