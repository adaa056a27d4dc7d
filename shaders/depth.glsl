// Writes depth alone, for the shadow map and before a see-through player.

#ifdef VERTEX
layout(location = 0) in vec3 in_position;

void main()
{
    gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
void main()
{
    fragment = vec4(0.0);
}
#endif
