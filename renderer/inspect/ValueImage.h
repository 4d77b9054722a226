// Numbers for each pixel of a canvas, and a picture of them with a range that fits.
#pragma once

#include "Uniform.h"

#include <QColor>
#include <QImage>

namespace shaderscope {

struct ValueImage {
    QSize size;
    int components = 1;
    QList<float> values; ///< Four for each pixel, bottom row first. The last is `untouched` where there is no value.
    double lowest = 0;   ///< The range that the colors stand for.
    double highest = 1;
    QImage picture; ///< Hatched where there is no value, and magenta where it is NaN or infinite.
    Numbers least;  ///< Of each component's finite values; empty when there are none.
    Numbers greatest;
    qsizetype badPixels = 0; ///< Where a component is NaN or infinite.

    /// Empty where there is no value.
    Numbers at(QPoint pixel) const;
};

/// One component goes from dark to light along rampColor(); several are red, green and blue. Without a `range`,
/// that of the values is used, or 0 to 1 for vectors that lie within it.
ValueImage pictured(QSize size, int components, QList<float> values,
                    std::optional<std::pair<double, double>> range = {});

/// `share` is from 0 to 1.
QRgb rampColor(double share);

} // namespace shaderscope
