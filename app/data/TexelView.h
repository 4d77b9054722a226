// One layer of one mip level, or a cube's six faces unfolded, enlarged so that texels show.
#pragma once

#include "TexelImage.h"

#include <QWidget>

namespace shaderscope {

class TexelView : public QWidget {
    Q_OBJECT

public:
    TexelView();
    /// None, one, or six of one size in the order of a cube's faces.
    void setImages(const QList<QImage>& images);
    const QList<QImage>& images() const { return m_images; }
    QRect placeOf(qsizetype image) const;

signals:
    /// From the image's top left; (-1, -1) when the mouse is not over one.
    void texelHovered(int image, QPoint texel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QList<QImage> m_images;
};

} // namespace shaderscope
