/* The cache of textures, which the renderer owns. Each is decoded when it is first used. */
#pragma once

#include "engine/render/gpu/programs.h"
#include "engine/render/video_settings.h"

/* A faint pattern looks the same unfiltered, which with no GPU is much faster. A ball's is always filtered in full. */
typedef enum { TEXTURE_BOLD, TEXTURE_FAINT, TEXTURE_OF_BALL } TextureKind;

typedef struct {
    const char *file; /* an embedded PNG, or NULL for none. A file must always be given the same kind */
    TextureKind kind;
} Texture;

enum { MAX_TEXTURES = 64 };

/* Starts as all zeros. */
typedef struct {
    const char *files[MAX_TEXTURES];
    GLuint loaded[MAX_TEXTURES];
    int count;
    Quality quality;
    Texturing texturing;
} Textures;

void textures_destroy(Textures *textures);

/* A change empties the cache. */
void textures_configure(Textures *textures, Quality quality, Texturing texturing);

/* Binds it as the albedo map. One that is turned off is a single texel of its average colour. */
void textures_use(Textures *textures, Texture texture);

void texture_bind(TextureUnit unit, GLuint texture);
