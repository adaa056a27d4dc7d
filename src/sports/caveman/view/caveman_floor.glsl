// Caveman's stone floor, after floor.glsl. Only the ICE reflects. The chalk takes only on the high spots of the stone.

void main()
{
    vec2 p = abs(position.xz), size = pixel_size();
    vec3 stone = albedo(position.xz * 0.09);
    float three = p.x > 11.01 ? p.y - 6.6 : length(p - vec2(12.425, 0.0)) - 6.75;
    float lane = max(8.2 - p.x, p.y - 2.45), court = max(p.x - 14.0, p.y - 7.5);
    float inner = min(min(abs(three), abs(lane)), min(p.x, abs(length(p) - 1.8)));
    float chalk = inside(min(abs(court), max(inner, court + 0.08)) - 0.11 * stone.g, 1.0 / max(size.x, size.y));
    float shade = court > 0.0 ? 0.62 : lane < 0.0 ? 0.66 : three < 0.0 ? 0.84 : 1.0;
    vec3 light = lit(mix(tint * stone * shade, vec3(0.92, 0.9, 0.84), chalk * stone.g));
#ifdef ICE
    light = polished(light, LAVISH != 0 ? 1.1 : 2.2, stone.g); // a lavish mirror has the bright icicles in it too
#endif
    fragment = vec4(to_display(light), 1.0);
}
