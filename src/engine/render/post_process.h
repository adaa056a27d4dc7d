/* Takes the drawn scene to the window: a plain scaled copy, or for a lavish scene contact shade, depth of field, bloom
 * and tone mapping. A PostProcess owns the targets for those. */
#pragma once

#include "engine/render/gpu/programs.h"
#include "engine/render/gpu/target.h"
#include "engine/render/renderer.h"

enum { BLOOM_LEVELS = 6 };

/* Starts as all zeros. */
typedef struct {
    Target resolved, occlusion;
    Target bloom_down[BLOOM_LEVELS], bloom_up[BLOOM_LEVELS - 1]; /* each half the size of the last */
    GLuint no_vertices;                                          /* an empty vertex array: the shader makes its own */
} PostProcess;

enum { POST_SHADER_COUNT = 7 };
extern const Shader POST_SHADERS[POST_SHADER_COUNT];

void post_process_destroy(PostProcess *post);

/* Fills the framebuffer from `scene`, which holds the request's panes. `failure` is as for target_fit. */
void post_process_draw(PostProcess *post, Programs *programs, const RenderFrame *request, const Target *scene,
                       GLuint framebuffer, Error *failure);
