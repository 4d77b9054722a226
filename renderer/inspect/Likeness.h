// How far two pictures of the same frame agree.
#pragma once

#include <QImage>

namespace shaderscope {

struct Likeness {
    double share = 0;  ///< Of the pixels whose red, green and blue agree within 8 of 255; 0 for different sizes.
    QImage difference; ///< The first picture in faint gray, with the others in magenta.

    /// Rasterizers place edges and samples differently, so a few pixels may differ.
    bool matches() const { return share >= 0.98; }
    /// A sentence, for a picture beside a browser's.
    QString words() const;
};

Likeness likenessOf(const QImage& one, const QImage& other);

} // namespace shaderscope
