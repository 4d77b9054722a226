#include "Likeness.h"

#include "Result.h"

namespace shaderscope {

QString Likeness::words() const
{
    return fill(matches() ? Text::tr("The picture matches the browser's in %1% of its pixels.")
                          : Text::tr("The picture differs from the browser's: only %1% of its pixels agree."),
                QString::number(std::floor(share * 1000) / 10));
}

Likeness likenessOf(const QImage& one, const QImage& other)
{
    constexpr int tolerance = 8;
    if (one.isNull() || one.size() != other.size())
        return {};
    Likeness likeness{0, one.convertToFormat(QImage::Format_RGB32)};
    const QImage second = other.convertToFormat(QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(likeness.difference.bits());
    const auto* others = reinterpret_cast<const QRgb*>(second.constBits());
    const qsizetype count = qsizetype(one.width()) * one.height();
    for (qsizetype i = 0; i < count; ++i) {
        const QRgb a = pixels[i];
        const QRgb b = others[i];
        const bool agrees = std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                      std::abs(qBlue(a) - qBlue(b))}) <= tolerance;
        const int gray = qGray(a) / 4;
        pixels[i] = agrees ? qRgb(gray, gray, gray) : qRgb(255, 80, 255);
        likeness.share += agrees ? 1 : 0;
    }
    likeness.share /= double(count);
    return likeness;
}

} // namespace shaderscope
