// The squash court's walls of plaster or BLOCKS, with their lines, or for the OPEN court a metre grid. Their light is
// baked in.

VARYING vec2 uv;
VARYING vec3 shadow_place;
VARYING vec2 light; // ambient, direct
VARYING vec3 plaster; // under full light
VARYING vec2 above; // the middle of the out line, and of the service line

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;

void main()
{
    uv = in_uv;
    plaster = sky_light.rgb + sun_light.rgb;
#if !LAVISH
    plaster *= to_light(textureLod(albedo_map, uv, 3.0).rgb); // its pattern is so faint that the vertices can carry it
#endif
    shadow_place = (to_shadow_map * vec4(in_position, 1.0)).xyz;
    light = in_colour.r * in_colour.r * vec2(1.0, 0.3 * step(0.05, dot(in_normal, sun.xyz)));
    float out_line = mix(4.57, 2.13, in_position.z / 9.75 + 0.5);
    above = in_position.y - 0.025 - vec2(out_line, in_normal.z > 0.5 ? 1.78 : -9.0);
#ifdef OPEN
    above.y = in_position.y - 0.5; // the top of a painted band
#endif
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    vec3 colour = plaster;
#if LAVISH
    colour *= to_light(texture(albedo_map, uv).rgb);
#endif
#ifdef OPEN
    vec2 cell = fract(uv * 3.0 + 0.5) - 0.5, density = 1.0 / (3.0 * fwidth(uv) + 1e-6);
    colour *= mix(vec3(1.04, 0.98, 0.88), vec3(0.08, 0.42, 0.4), inside(above.y, density.y));
    colour *= 1.0 - vec3(0.4, 0.22, 0.2) * max(stripe(cell.x, 0.008, density.x), stripe(cell.y, 0.008, density.y));
#else
#ifdef BLOCKS
    vec2 blocks = uv * vec2(4.0, 9.0), sharpness = 1.0 / (fwidth(blocks) + 1e-6);
    vec2 joint = fract(vec2(blocks.x + 0.5 * floor(blocks.y), blocks.y) + 0.5) - 0.5;
    colour *= mix(vec3(1.0, 0.86, 0.68), vec3(0.95, 0.5, 0.3), inside(blocks.y - 3.0, sharpness.y));
    colour *= 1.0 - 0.22 * max(stripe(joint.x, 0.012, sharpness.x), stripe(joint.y, 0.028, sharpness.y));
#endif
    colour *= above.x < 0.0 ? vec3(1.0) : vec3(0.035, 0.075, 0.11); // out of court is painted dark
    float density = 1.0 / (fwidth(above.x) + 1e-6);
    colour = mix(colour, vec3(0.78, 0.031, 0.025), stripe(min(abs(above.x), abs(above.y)), 0.025, density));
#endif
    float reaching = light.x + light.y * (sunlit(shadow_place) - 1.0);
    fragment = vec4(to_display(colour * reaching), 1.0);
}
#endif
