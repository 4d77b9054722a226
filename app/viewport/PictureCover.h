// Another picture of the canvas in place of the real one, at the viewport's zoom, with a caption.
#pragma once

#include "Viewport.h"

namespace shaderscope {

class PictureCover : public QWidget {
    Q_OBJECT

public:
    explicit PictureCover(Viewport& viewport);

    /// `key` is a strip of colors to stand before the caption, or null. A null picture shows only the caption.
    void present(const QImage& picture, const QString& caption, const QImage& key = {});
    const QString& caption() const { return m_caption; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Viewport& m_viewport;
    QImage m_picture;
    QString m_caption;
    QImage m_key;
};

} // namespace shaderscope
