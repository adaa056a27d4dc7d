// Upscales the finished scene to the window. With no GPU this is three times as fast as glBlitFramebuffer, because
// Mesa has a quick path for a bare texture lookup into a BGRA picture. Any arithmetic here would lose it.

VARYING vec2 uv;

#ifdef VERTEX
void main()
{
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
void main()
{
    fragment = texture(albedo_map, uv);
}
#endif
