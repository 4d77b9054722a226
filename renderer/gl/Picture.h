// A finished frame in a GL texture, which every context of the share group can read.
#pragma once

#include "GlObject.h"

#include <QImage>

namespace shaderscope::gl {

class Picture {
public:
    /// Keeps the texture when it already fits.
    void allocate(QSize size, bool hasAlpha, bool premultiplied);

    unsigned texture() const { return m_texture.id(); }
    QSize size() const { return m_size; }

    /// The sized format that a buffer must have to be resolved into this one.
    unsigned format() const;

    /// Top row first. Without alpha it has the colors as they were drawn.
    /// Changes the read framebuffer binding.
    QImage read(bool withAlpha = false) const;

    /// Onto the bound draw framebuffer; rectangles count from the bottom left.
    void blit(QRect from, QRect to) const;

private:
    Object readFramebuffer() const;

    Object m_texture;
    QSize m_size;
    bool m_hasAlpha = false;
    bool m_premultiplied = true;
};

} // namespace shaderscope::gl
