// Players, balls and equipment. TEXTURED multiplies in the albedo map, whose alpha is gloss. What changes slowly over a
// surface is lit at its vertices, which leaves the shadow and the highlight for each pixel.

VARYING vec3 ambient, direct; // the light that leaves it in shadow, and what the sun adds
VARYING vec3 rim;
VARYING vec3 off_highlight; // the normal less the half vector, scaled to be 1 long at the highlight's edge
VARYING vec3 shadow_place;
VARYING vec2 uv;
VARYING vec3 normal, to_eye;
VARYING vec4 material; // albedo, gloss
flat VARYING vec4 glint; // the highlight's light; and opacity

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish;

void main()
{
    vec3 albedo = to_light(in_colour.rgb), n = in_normal, v = normalize(eye.xyz - in_position);
    float gloss = in_finish.x, facing = max(dot(n, v), 0.0), edge = 1.0 - facing;
    ambient = albedo * (mix(ground_light.rgb, sky_light.rgb, n.y * 0.5 + 0.5) * (0.7 + 0.65 * facing) + 4.0 * in_finish.y);
    direct = albedo * sun_light.rgb * clamp(dot(n, sun.xyz) * 0.8 + 0.2, 0.0, 1.0);
    rim = sky_light.rgb * edge * edge * edge * edge * (0.6 + 0.4 * n.y) * (0.25 + 0.5 * gloss);
#ifndef TEXTURED
    ambient += rim;
#endif
    off_highlight = (n - normalize(v + sun.xyz)) * sqrt(5.0 + 35.0 * gloss);
    glint = vec4(sun_light.rgb * gloss, mood.z);
    uv = in_uv;
    normal = n;
    to_eye = v;
    material = vec4(albedo, gloss);
    // Looking the shadow up from a little outside the surface keeps it from shadowing itself.
    shadow_place = (to_shadow_map * vec4(in_position + n * 0.04, 1.0)).xyz;
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
#if LAVISH
// A cool light from behind and above picks out the silhouette. Gloss tells the materials apart: cloth and fur have a
// soft sheen of their own colour, skin is warm where the light grazes it, and lacquer and metal mirror a ring of lamps.
vec3 lavish_light(vec3 albedo, float gloss, float lit)
{
    vec3 n = normalize(normal), v = normalize(to_eye), mirrored = reflect(-v, n);
    float edge = 1.0 - clamp(dot(n, v), 0.0, 1.0), to_sun = dot(n, sun.xyz);
    float matte = 1.0 - smoothstep(0.2, 0.5, gloss), shiny = smoothstep(0.35, 0.9, gloss);

    vec3 back_light = mix(sun_light.rgb, 2.2 * sky_light.rgb, 0.6) * smoothstep(0.42, 0.8, edge) * smoothstep(-0.45, 0.6, n.y);
    vec3 sheen = sky_light.rgb * albedo * edge * edge * 0.6;
    vec3 scattered = sun_light.rgb * albedo * albedo.r * vec3(0.22, 0.06, 0.03) * (1.0 - smoothstep(0.0, 0.5, abs(to_sun)));
    float lamps = (1.0 - smoothstep(0.04, 0.14, abs(mirrored.y - 0.62))) * smoothstep(-0.2, 0.5, sin(6.0 * atan(mirrored.x, mirrored.z + 1e-5)));
    vec3 surroundings = mix(ground_light.rgb, sky_light.rgb, smoothstep(-0.1, 0.1, mirrored.y)) + sun_light.rgb * 14.0 * lamps * lit;
    return back_light * (0.25 + 1.3 * albedo) + (sheen + scattered) * matte +
           surroundings * shiny * (0.05 + 0.3 * pow(edge, 4.0)) * mix(vec3(1.0), albedo, 0.5);
}
#endif

void main()
{
    float lit = sunlit(shadow_place), highlight = 1.0 / (1.0 + dot(off_highlight, off_highlight));
    vec3 light = ambient + direct * lit;
    vec4 surface = vec4(1.0);
#ifdef TEXTURED
    surface = texture(albedo_map, uv);
    surface.rgb = to_light(surface.rgb);
    light = light * surface.rgb + rim;
#endif
    light += glint.rgb * (highlight * highlight * surface.a * lit);
#if LAVISH
    light += lavish_light(material.rgb * surface.rgb, material.a * surface.a, lit);
#endif
    fragment = vec4(to_display(light), 1.0) * glint.a;
}
#endif
