// The squash court's plaster walls, with their lines. Their light is baked into their vertices.

VARYING vec2 uv;
VARYING vec3 shadow_place;
VARYING vec2 light; // ambient, direct
VARYING vec2 above; // the middle of the out line, and of the service line

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;

void main()
{
    uv = in_uv;
    shadow_place = (to_shadow_map * vec4(in_position, 1.0)).xyz;
    light = in_colour.r * in_colour.r * vec2(1.0, 0.3 * step(0.05, dot(in_normal, sun.xyz)));
    float out_line = mix(4.57, 2.13, in_position.z / 9.75 + 0.5);
    above = in_position.y - 0.025 - vec2(out_line, in_normal.z > 0.5 ? 1.78 : -9.0);
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    float density = 1.0 / fwidth(above.x);
    vec3 colour = to_light(texture(albedo_map, uv).rgb);
    colour *= above.x < 0.0 ? vec3(1.0) : vec3(0.035, 0.075, 0.11); // out of court is painted dark
    colour = mix(colour, vec3(0.62, 0.025, 0.02), stripe(min(abs(above.x), abs(above.y)), 0.025, density));
    float reaching = light.x + light.y * (sunlit(shadow_place) - 1.0);
    fragment = vec4(to_display(colour * reaching * (sky_light.rgb + sun_light.rgb)), 1.0);
}
#endif
