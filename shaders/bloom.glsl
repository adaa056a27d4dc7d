// One step of the bloom, after screen.glsl. The BRIGHT parts of the scene are halved in size again and again, and on the
// way back UP each size is mixed with the blur of those below it.

uniform sampler2D bloom_map;

vec3 blurred(sampler2D map)
{
    vec2 texel = 1.0 / vec2(textureSize(map, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 offset = vec2(i % 3 - 1, i / 3 - 1);
        vec3 light = from_target(texture(map, uv + offset * texel).rgb);
#ifdef BRIGHT
        light *= smoothstep(0.9, 2.2, max(light.r, max(light.g, light.b)));
#endif
        sum += light * (2.0 - abs(offset.x)) * (2.0 - abs(offset.y)) / 16.0;
    }
    return sum;
}

void main()
{
#ifdef UP
    vec3 light = mix(from_target(texture(albedo_map, uv).rgb), blurred(bloom_map), 0.72);
#else
    vec3 light = blurred(albedo_map);
#endif
    fragment = vec4(to_display(light), 1.0);
}
