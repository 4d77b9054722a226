// Makes GL textures, and copies and reads their layers.
#pragma once

#include "GlObject.h"
#include "Scene.h"

namespace shaderscope::gl {

/// With the texels' bytes, or without any, with undefined content. It is left bound.
Result<Object> makeTexture(const Texels& texels);

/// One mip level of a texture of that shape. A shape without bytes is read as floats, unless it stores bytes.
Texels readTexture(unsigned id, const Texels& shape, int level);

/// To the framebuffer that is bound at `binding`. A color goes to attachment `index`.
void attach(unsigned binding, const Snapshot& texture, int layer, int index = 0);

/// Copies what fits from a layer to the bound draw framebuffer's buffer of the same kind, at the bottom left.
/// With a size, it is scaled to that.
void blitLayer(const Snapshot& from, int layer, QSize size = {});

/// Fills the bound draw framebuffer as WebGL starts one: zeros, and a depth of 1.
void clearToStart();

} // namespace shaderscope::gl
