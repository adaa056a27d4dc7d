// Flat, soft-edged shapes in the world: marks on the floor, trails, sparks, glows and cords.

VARYING vec2 place;
VARYING vec4 colour;
flat VARYING vec3 form; // badge, half the width of a hollow shape's edge, 1 / softness or 0 if it is crisp

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_colour;
layout(location = 4) in vec4 in_finish;

void main()
{
    place = in_uv;
    form = vec3(in_normal.x, in_normal.y * 0.5, in_normal.z > 0.0 ? 1.0 / in_normal.z : 0.0);
    // Alpha is premultiplied, so a sprite that glows adds its light and hides nothing.
    colour = vec4(as_shown(in_colour.rgb), 1.0 - in_finish.y) * in_colour.a;
#if LAVISH
    colour.rgb *= 1.0 + 0.4 * in_finish.y; // so that it blooms
#endif
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    float d = badge_distance(place, form.x);
    float density = (length(place) + 1e-4) / (dot(fwidth(place), abs(place)) + 1e-6);
    float soft = clamp(-d * form.z, 0.0, 1.0);
    float cover = stripe(d + form.y, form.y, density);
    fragment = colour * (form.z > 0.0 ? soft * soft : cover);
}
#endif
