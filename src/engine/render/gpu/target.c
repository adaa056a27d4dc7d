#include "engine/render/gpu/target.h"

#include <string.h>

void target_destroy(Target *target)
{
    const GLuint attachments[] = {target->colour, target->depth};
    if (target->shape.samples > 1)
        glDeleteRenderbuffers(2, attachments);
    else
        glDeleteTextures(2, attachments);
    glDeleteFramebuffers(1, &target->framebuffer);
    *target = (Target){0};
}

static GLuint attach(TargetShape shape, GLenum attachment)
{
    const bool depth = attachment == GL_DEPTH_ATTACHMENT, shadow_map = depth && !shape.has_colour;
    /* Leaving the colour's size open lets llvmpipe store it as BGRA, which shaders/screen.glsl wants. Other
     * drivers need only draw into sized formats, and resolve only between identical ones. */
    const bool bgra = !shape.deep && GLAD_GL_VERSION_3_3 && strstr((const char *)glGetString(GL_RENDERER), "llvmpipe");
    const GLenum colour_format = shape.deep ? GL_RGB10_A2 : bgra ? GL_RGBA : GL_RGBA8;
    const GLenum colour_type = shape.deep ? GL_UNSIGNED_INT_2_10_10_10_REV : GL_UNSIGNED_BYTE;
    const GLenum format = !depth ? colour_format : shadow_map ? GL_DEPTH_COMPONENT16 : GL_DEPTH_COMPONENT24;
    GLuint name;
    if (shape.samples > 1) {
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, shape.samples, format, shape.width, shape.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
        return name;
    }

    const GLint filter = depth && !shadow_map ? GL_NEAREST : GL_LINEAR;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, shape.width, shape.height, 0,
                 depth  ? GL_DEPTH_COMPONENT
                 : bgra ? GL_BGRA
                        : GL_RGBA,
                 depth ? GL_UNSIGNED_INT : colour_type, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (shadow_map) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
    return name;
}

void target_fit(Target *target, TargetShape shape, Error *failure)
{
    const TargetShape old = target->shape;
    if (old.width == shape.width && old.height == shape.height && old.samples == shape.samples &&
        old.deep == shape.deep)
        return;

    target_destroy(target);
    target->shape = shape;
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (shape.has_depth) target->depth = attach(shape, GL_DEPTH_ATTACHMENT);
    if (shape.has_colour) {
        target->colour = attach(shape, GL_COLOR_ATTACHMENT0);
    } else {
        glDrawBuffers(1, (const GLenum[]){GL_NONE});
        glReadBuffer(GL_NONE);
    }
    const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE && !*failure->text)
        error_set(failure,
                  "the graphics driver refused a framebuffer of %dx%d (status 0x%04X); try a lower --quality or a "
                  "smaller --size",
                  shape.width, shape.height, status);
}

void target_begin(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->shape.width, target->shape.height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void target_resolve(const Target *target, Target *resolved, Error *failure)
{
    const int width = target->shape.width, height = target->shape.height;
    const bool deep = target->shape.deep;
    target_fit(resolved,
               (TargetShape){width, height, .samples = 1, .has_colour = true, .has_depth = deep, .deep = deep},
               failure);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT | (deep ? GL_DEPTH_BUFFER_BIT : 0),
                      GL_NEAREST);
}
