// One layer of one mip level, enlarged so that texels show.
#pragma once

#include "TexelImage.h"

#include <QWidget>

namespace shaderscope {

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
