// Covers the viewport with a picture. With no fragment file after it, it makes a plain COPY of the albedo map.
//
// Mesa has a path for that which is several times as fast as glBlitFramebuffer. It needs a bare lookup into a BGRA
// picture, two triangles that make a rectangle, and a margin so that no lookup reaches past the picture's edge.

VARYING vec2 uv;

#ifdef VERTEX
void main()
{
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    vec2 place = vec2(corner & 1, corner >> 1);
#ifdef COPY
    uv = mix(viewport.xy, 1.0 - viewport.xy, place);
#else
    uv = place;
#endif
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
#elif defined(COPY)
void main()
{
    fragment = texture(albedo_map, uv);
}
#else
uniform sampler2D depth_map;

// The point in the world that a place in the scene shows; w is its distance ahead.
vec4 point_at(vec2 place)
{
    vec4 point = from_clip * vec4(vec3(place, textureLod(depth_map, place, 0.0).r) * 2.0 - 1.0, 1.0);
    return vec4(point.xyz, 1.0) / point.w;
}
#endif
