#include "engine/render/gpu/textures.h"

#include "engine/base/embedded.h"

#include <assert.h>
#include <stb_image.h>
#include <string.h>

void textures_destroy(Textures *textures)
{
    glDeleteTextures(textures->count, textures->loaded);
    *textures = (Textures){0};
}

void textures_configure(Textures *textures, Quality quality, Texturing texturing)
{
    if (quality != textures->quality || texturing != textures->texturing) textures_destroy(textures);
    textures->quality = quality;
    textures->texturing = texturing;
}

void texture_bind(TextureUnit unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

static void average_into_first(stbi_uc *pixels, int count)
{
    for (int channel = 0; channel < 4; channel++) {
        long sum = 0;
        for (int i = 0; i < count; i++)
            sum += pixels[4 * i + channel];
        pixels[channel] = (stbi_uc)(sum / count);
    }
}

static GLuint load(const Textures *textures, Texture source)
{
    const EmbeddedFile *file = embedded_file(source.file);
    int width, height;
    stbi_uc *pixels = stbi_load_from_memory(file->bytes, file->size, &width, &height, NULL, 4);
    assert(pixels);
    if (textures->texturing == TEXTURES_OFF ||
        (textures->texturing == TEXTURES_BALL && source.kind != TEXTURE_OF_BALL)) {
        average_into_first(pixels, width * height);
        width = height = 1;
    }

    const QualityPreset preset = quality_preset(textures->quality);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    const Filter filter = source.kind == TEXTURE_OF_BALL                                      ? FILTER_TRILINEAR
                          : source.kind == TEXTURE_FAINT && preset.filter != FILTER_TRILINEAR ? FILTER_NEAREST
                                                                                              : preset.filter;
    static const GLint MIN_FILTERS[] = {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, MIN_FILTERS[filter]);
    if (GLAD_GL_EXT_texture_filter_anisotropic)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, preset.anisotropy);
    stbi_image_free(pixels);
    return texture;
}

void textures_use(Textures *textures, Texture texture)
{
    if (!texture.file) return;
    int slot = 0;
    while (slot < textures->count && strcmp(textures->files[slot], texture.file) != 0)
        slot++;
    if (slot == textures->count) {
        assert(slot < MAX_TEXTURES);
        textures->files[textures->count++] = texture.file;
        textures->loaded[slot] = load(textures, texture);
    }
    texture_bind(UNIT_ALBEDO, textures->loaded[slot]);
}
