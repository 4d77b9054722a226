// One layer of one mip level, enlarged so that texels show.
#pragma once

#include "Texels.h"

#include <QWidget>

namespace shaderscope {

/// A cube map's faces stand upright with t = 0 at the top; other textures have it at the bottom.
inline bool isShownTopDown(const Texels& texels)
{
    return texels.kind == TextureKind::Cube;
}

/// `channel` is 0 to 3 for red to alpha alone, in grey, or -1 for the colors.
QImage imageOf(const Texels& texels, int layer, int channel);

class TexelView : public QWidget {
    Q_OBJECT

public:
    TexelView();
    void setImage(const QImage& image);
    const QImage& image() const { return m_image; }

signals:
    /// From the top left; (-1, -1) when the mouse is not over one.
    void texelHovered(QPoint texel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect imageRect() const;

    QImage m_image;
};

} // namespace shaderscope
