// A finished frame in a GL texture, which every context of the share group can read.
#pragma once

#include "GlObject.h"
#include "Scene.h"

#include <QImage>

namespace shaderscope::gl {

enum class Precision {
    Bytes,  ///< As the plan's canvas stores colors, which may be floats when it stands for a target.
    Floats, ///< With room only up to the end of the area that is drawn.
    Band    ///< As Bytes, with that room.
};

class Picture {
public:
    /// Keeps the texture when it already fits.
    void allocate(QSize size, TextureFormat format, bool premultiplied);
    /// Takes a layer's raw values, as floats. A depth becomes a grey; colors can be scaled to a size.
    void show(const Snapshot& texture, int layer, QSize size = {});

    /// Takes a sketch's colors, smoothly enlarged.
    void enlarge(const Picture& sketch, QSize size);

    bool isExact = true; ///< Else it only stands in until the exact one is drawn.

    unsigned texture() const { return m_texture.id(); }
    QSize size() const { return m_size; }

    /// The sized format that a buffer must have to be resolved into this one.
    unsigned format() const { return m_format; }

    /// Top row first. Without alpha it has the colors as they were drawn.
    /// Changes the read framebuffer binding.
    QImage read(bool withAlpha = false) const;

    /// Red, and unless `onlyRed` green, blue and alpha, as they are stored, bottom row first. Changes the read
    /// framebuffer binding.
    QList<float> readFloats(QRect area, bool onlyRed = false) const;
    std::array<double, 4> at(QPoint pixel) const;

    /// Onto the bound draw framebuffer; rectangles count from the bottom left.
    void blit(QRect from, QRect to) const;

private:
    /// Bound to GL_READ_FRAMEBUFFER or GL_DRAW_FRAMEBUFFER.
    Object framebufferAs(unsigned target) const;

    Object m_texture;
    QSize m_size;
    unsigned m_format = 0;
    bool m_premultiplied = true;
};

} // namespace shaderscope::gl
