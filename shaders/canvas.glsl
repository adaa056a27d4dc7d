// The HUD and the menus: rounded boxes and badges, or with TEXTURED, glyphs and pictures.
// Positions are in pixels from the top left.

VARYING vec2 place;
VARYING vec4 colour;
flat VARYING vec4 form; // half the width and height, the corners' radius or -1 - badge, the width of a hollow shape's edge

#ifdef VERTEX
layout(location = 0) in vec3 in_position; // z is the width of a hollow shape's edge
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;

void main()
{
    place = in_uv;
    form = vec4(in_normal, in_position.z);
    colour = vec4(in_colour.rgb, 1.0) * in_colour.a;
    gl_Position = vec4((in_position.xy * viewport.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
void main()
{
#ifdef TEXTURED
    vec4 texel = texture(albedo_map, place);
    fragment = colour * (form.x > 0.0 ? texel : texel.rrrr); // a picture has a width, and a glyph none
#else
    vec2 beyond = abs(place) - form.xy + form.z;
    float box = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - form.z;
    float d = form.z < 0.0 ? badge_distance(place * vec2(1.0, -1.0) / form.x, -1.0 - form.z) * form.x : box;
    fragment = colour * (form.w > 0.0 ? stripe(d + form.w * 0.5, form.w * 0.5, 1.0) : inside(d, 1.0));
#endif
}
#endif
