// Players, balls and equipment, lit for each pixel. TEXTURED multiplies in the albedo map, whose alpha is gloss.

VARYING vec3 normal;
VARYING vec3 to_eye;
VARYING vec3 albedo;
VARYING vec2 finish; // gloss, glow
VARYING vec3 shadow_place;
VARYING vec2 uv;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish;

void main()
{
    normal = in_normal;
    to_eye = normalize(eye.xyz - in_position);
    albedo = to_light(in_colour.rgb);
    finish = in_finish.xy;
    uv = in_uv;
    // Looking the shadow up from a little outside the surface keeps it from shadowing itself.
    shadow_place = (to_shadow_map * vec4(in_position + in_normal * 0.04, 1.0)).xyz;
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    vec3 colour = albedo;
    float gloss = finish.x;
#ifdef TEXTURED
    vec4 texel = texture(albedo_map, uv);
    colour *= to_light(texel.rgb);
    gloss *= texel.a;
#endif
    vec3 n = normalize(normal);
    float lit = sunlit(shadow_place);
    float facing = max(dot(n, to_eye), 0.0);
    float diffuse = clamp(dot(n, sun.xyz) * 0.8 + 0.2, 0.0, 1.0);
    vec3 ambient = mix(ground_light.rgb, sky_light.rgb, n.y * 0.5 + 0.5) * (0.7 + 0.65 * facing);

    // Schlick's approximation of pow().
    float aligned = max(dot(n, normalize(to_eye + sun.xyz)), 0.0), sharpness = 10.0 + 70.0 * gloss;
    float highlight = aligned / (sharpness - sharpness * aligned + aligned);
    float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing) * (0.6 + 0.4 * n.y);

    vec3 light = colour * (ambient + sun_light.rgb * diffuse * lit + 4.0 * finish.y) +
                 sun_light.rgb * highlight * highlight * gloss * lit + sky_light.rgb * rim * (0.25 + 0.5 * gloss);
    fragment = vec4(to_display(light), 1.0) * mood.z;
}
#endif
