/* The game's own PNG textures, each decoded when it is first used. */
#pragma once

#include "engine/render/gpu/programs.h"
#include "engine/render/picture.h"

typedef enum {
    TEXTURE_MAPLE,
    TEXTURE_PLASTER,
    TEXTURE_PANELS,
    TEXTURE_STONE,
    TEXTURE_BASKETBALL,
    TEXTURE_SQUASH_BALL,
    TEXTURE_PONG_BALL,
    TEXTURE_COUNT
} TextureId;

/* Starts as all zeros. */
typedef struct {
    GLuint loaded[TEXTURE_COUNT];
    Quality quality;
    Texturing texturing;
} Textures;

void textures_destroy(Textures *textures);

/* A change has the textures loaded again. */
void textures_configure(Textures *textures, Quality quality, Texturing texturing);

/* Binds it as the albedo map. One that is turned off is a single texel of its average colour. */
void textures_use(Textures *textures, TextureId id);

void texture_bind(TextureUnit unit, GLuint texture);
