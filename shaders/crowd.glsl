// Spectators, who sway, and leap up with their arms raised as the excitement passes their own threshold. A LAVISH one
// has a body. Any other is an upright card, on which a shirt, arms, hair and a face are worked out for each pixel.

#if LAVISH
VARYING vec3 colour;
VARYING float shown; // negative from behind or very near, so that a camera in the stands sees through them
#else
VARYING vec2 place; // metres from the middle of the seat, at life size
flat VARYING vec3 shirt, skin, hair;
flat VARYING vec4 look; // the height of the hair's centre, its radius, the height of the hands, pixels a metre
#endif

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal; // a card's is its skin colour
layout(location = 2) in vec2 in_uv;     // the heading that it faces; how far an arm hangs below the shoulder, or a card's hair shade
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish; // a random number, and half its size

const float ARM_RADIUS = 0.055; // as in stands.c

void main()
{
    float own = in_finish.x, other = fract(own * 37.0), size = 2.0 * in_finish.y;
    float cheering = smoothstep(own * 0.85 - 0.27, own * 0.85 - 0.02, mood.y - 0.2 * (1.0 - mood.y));
    float beat = mood.x * (6.0 + 3.0 * other) + own * 40.0;
    float lift = cheering * (0.1 + 0.16 * abs(sin(beat))) + 0.012 * sin(mood.x * (1.0 + other) + own * 60.0);
    vec3 forward = vec3(sin(in_uv.x), 0.0, cos(in_uv.x)), right = vec3(forward.z, 0.0, -forward.x), up = vec3(0.0, 1.0, 0.0);
    vec3 position = in_position + right * 0.025 * sin(mood.x * (0.5 + other) + own * 90.0);
    float hazed = haze_at(in_position);
#if LAVISH
    vec3 n = in_normal;
    if (in_uv.y >= 0.0) { // an arm swings forward and up about its shoulder
        float swing = mix(0.55 + 0.35 * other, 2.75 + 0.25 * sin(beat), cheering), c = cos(swing), s = sin(swing);
        float ahead = dot(n, forward);
        n = right * dot(n, right) + forward * (ahead * c - n.y * s) + up * (ahead * s + n.y * c);
        position += (n - in_normal) * ARM_RADIUS * size + (forward * s + up * (1.0 - c)) * in_uv.y;
    }
    shown = min(dot(forward, normalize(eye.xyz - in_position)) + 0.45, distance(eye.xyz, in_position) - 2.0);
    float edge = 1.0 - abs(dot(n, normalize(eye.xyz - position)));
    float from_court = max(dot(n, normalize(forward + 0.6 * up)), 0.0);
    vec3 light = to_light(in_colour.rgb) * (0.3 + 0.85 * from_court + 0.35 * edge * edge * max(n.y, 0.0));
    colour = to_display(to_light(mix(sqrt(light), haze.rgb, hazed)));
    gl_Position = view_projection * vec4(position + up * lift, 1.0);
#else
    // The card turns part of the way to the eye, so that it is never seen edge on. It is no larger than it need be: it
    // narrows to the head until the arms go up.
    right = normalize(cross(up, 1.1 * forward + normalize(eye.xyz - in_position)));
    bool top = (gl_VertexID & 2) != 0;
    float half_width = top ? mix(0.15, 0.29, min(4.0 * cheering, 1.0)) : mix(0.31, 0.26, cheering);
    place = vec2((gl_VertexID & 1) != 0 ? half_width : -half_width, top ? mix(0.87, 0.98, cheering) : -lift);
    gl_Position = view_projection * vec4(position + (right * place.x + up * (place.y + lift)) * size, 1.0);

    shirt = mix(in_colour.rgb, haze.rgb, hazed);
    skin = mix(in_normal, haze.rgb, hazed);
    hair = mix(in_normal * in_uv.y, haze.rgb, hazed);
    float style = fract(own * 11.0);
    look = vec4(mix(0.705, 0.655, style * style), mix(0.135, 0.165, style), mix(0.38, 0.92, cheering),
                size / (gl_Position.w * viewport.w * 0.9));
#endif
}
#elif LAVISH
void main()
{
    if (shown < 0.0) discard;
    fragment = vec4(colour, 1.0);
}
#else
// The negative side of a circle. Near its edge d - r is close to (d^2 - r^2) / 2 r, which needs no square root. The
// `radius` for that division need only be near the true one.
float disc(vec2 offset, float squared_radius, float radius)
{
    return clamp(0.5 + (squared_radius - dot(offset, offset)) * (look.w * (0.5 / radius)), 0.0, 1.0);
}

void main()
{
    vec2 p = vec2(abs(place.x), place.y);
    float body = disc(max(p - vec2(0.075, 0.35), 0.0), 0.0289, 0.17);
    float arm = disc(p - vec2(0.13 + 0.115 * p.y, clamp(p.y, 0.38, look.z)), 0.0025, 0.05);
    float scalp = disc(p - vec2(0.0, look.x), look.y * look.y, 0.15);
    float face = disc(p - vec2(0.0, 0.625), 0.0156, 0.125);

    // Light from the court and above rounds the shoulders, and leaves the lap in shadow.
    vec4 figure = vec4(p.y > 0.62 ? skin : shirt * (0.38 + 1.25 * p.y - 3.5 * p.x * p.x * body), 1.0) * max(body, arm);
    figure = mix(figure, vec4(hair, 1.0), scalp);
    fragment = mix(figure, vec4(skin * (1.3 * p.y + 0.1 - 9.0 * p.x * p.x), 1.0), face);
}
#endif
