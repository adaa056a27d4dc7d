// Scenery whose light is baked into its vertices. TEXTURED multiplies in the albedo map, and the SKY has no haze.

VARYING vec4 colour;
VARYING vec2 uv;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish;

void main()
{
    vec3 paint = in_colour.rgb;
#ifndef SKY
    paint = mix(paint, haze.rgb, haze_at(in_position) * step(in_finish.y, 0.0));
#endif
    colour = vec4(to_display(to_light(paint) * (1.0 + 4.0 * in_finish.y)), 1.0) * in_colour.a;
    uv = in_uv;
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    fragment = colour;
#ifdef TEXTURED
    fragment *= texture(albedo_map, uv);
#endif
}
#endif
