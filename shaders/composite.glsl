// Finishes a LAVISH scene, after screen.glsl: contact shade, depth of field where there is BLUR, bloom and tone mapping.

uniform sampler2D bloom_map;
uniform sampler2D occlusion_map;

const float BLOOM = 1.1, VIGNETTE = 0.42, CONTRAST = 0.25;

vec3 light_at(vec2 place)
{
    return from_target(textureLod(albedo_map, place, 0.0).rgb);
}

// Contact shade belongs to ambient light, so it spares what glows.
vec3 shaded(vec3 light, float occlusion)
{
    return light * mix(occlusion, 1.0, smoothstep(1.2, 2.2, max(light.r, max(light.g, light.b))));
}

#ifdef BLUR
const int BLUR_TAPS = 48;
const float WIDEST_BLUR = 0.013; // of the picture's height

// From 0 to 1. A subject is sharp through its whole depth.
float blur_at(float ahead)
{
    return clamp(abs(1.0 - lens.z / ahead) * 2.2 - 0.4, 0.0, 1.0);
}

// Each tap counts if its own blur reaches this far. One from behind may spread no further than this pixel does.
vec3 defocused(vec2 place)
{
    float ahead = point_at(place).w, blur = blur_at(ahead);
    vec4 sum = vec4(shaded(light_at(place), texture(occlusion_map, place).r), 1.0) * 1e-3;
    for (int i = 0; i < BLUR_TAPS; i++) {
        vec2 offset = spiral(i, BLUR_TAPS), tap = place + offset * WIDEST_BLUR * vec2(lens.x / lens.y, 1.0);
        float tap_ahead = point_at(tap).w, reach = tap_ahead > ahead ? min(blur_at(tap_ahead), blur) : blur_at(tap_ahead);
        sum += vec4(shaded(light_at(tap), textureLod(occlusion_map, tap, 0.0).r), 1.0) * smoothstep(-0.1, 0.0, reach - length(offset));
    }
    return sum.rgb / sum.a;
}
#endif

void main()
{
    vec2 pixel = 1.0 / vec2(textureSize(albedo_map, 0)), place = gl_FragCoord.xy * viewport.zw;
    float occlusion = 0.0;
    for (int i = 0; i < 4; i++)
        occlusion += texture(occlusion_map, place + (vec2(i & 1, i >> 1) * 2.0 - 0.5) * pixel).r / 4.0;
    vec3 light = shaded(light_at(place), occlusion);
#ifdef BLUR
    light = mix(light, defocused(place), smoothstep(0.05, 0.3, blur_at(point_at(place).w)));
#endif
    light += BLOOM * from_target(texture(bloom_map, place).rgb);
    light *= 1.0 - VIGNETTE * 2.0 * dot(place - 0.5, place - 0.5);

    // Light past white spills into the other channels, as on film. Dither hides the bands in a dark sky.
    light += 0.12 * max(max(light.r, max(light.g, light.b)) - WHITE, 0.0);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    vec3 shown = tone_map(light * 1.1);
    fragment = vec4(mix(shown, smoothstep(-0.08, 1.0, shown), CONTRAST) + dither / 255.0, 1.0);
}
