#include "ValueImage.h"

#include "Variants.h"

namespace shaderscope {
namespace {

std::pair<double, double> fittingRange(const QList<float>& values, int shown)
{
    float lowest = std::numeric_limits<float>::infinity();
    float highest = -lowest;
    for (const float* pixel = values.constData(); pixel < values.constData() + values.size(); pixel += 4) {
        for (int i = 0; i < shown && pixel[3] != untouched; ++i) {
            if (std::isfinite(pixel[i])) {
                lowest = std::min(lowest, pixel[i]);
                highest = std::max(highest, pixel[i]);
            }
        }
    }
    const bool isColor = shown > 1 && lowest > -0.001 && highest < 1.001;
    return isColor || lowest > highest ? std::pair(0.0, 1.0) : std::pair<double, double>(lowest, highest);
}

} // namespace

QRgb rampColor(double share)
{
    // Lightness rises all the way, so the order survives any kind of color blindness.
    constexpr std::array<std::array<double, 3>, 5> stops{
        {{40, 30, 110}, {45, 100, 170}, {40, 165, 155}, {150, 205, 85}, {255, 235, 110}}};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const size_t from = std::min(size_t(place), stops.size() - 2);
    const auto mixed = [&](size_t channel) {
        return int(std::lerp(stops[from][channel], stops[from + 1][channel], place - double(from)));
    };
    return qRgb(mixed(0), mixed(1), mixed(2));
}

Numbers ValueImage::at(QPoint pixel) const
{
    if (!QRect({}, size).contains(pixel))
        return {};
    const float* first = values.constData() + 4 * (qsizetype(pixel.y()) * size.width() + pixel.x());
    return first[3] == untouched ? Numbers() : Numbers(first, first + components);
}

ValueImage pictured(QSize size, int components, QList<float> values, std::optional<std::pair<double, double>> range)
{
    const int shown = std::min(components, 3);
    const auto [lowest, highest] = range ? *range : fittingRange(values, shown);
    ValueImage image{size, components, std::move(values), lowest, highest, QImage(size, QImage::Format_RGB32)};
    const double scale = highest > lowest ? 255 / (highest - lowest) : 0;
    std::array<QRgb, 256> ramp{};
    for (size_t i = 0; i < ramp.size(); ++i)
        ramp[i] = rampColor(double(i) / 255);
    const float* pixel = image.values.constData();
    for (int y = 0; y < image.picture.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.picture.scanLine(size.height() - 1 - y));
        for (int x = 0; x < size.width(); ++x, pixel += 4) {
            const auto level = [&](int i) {
                return i < shown ? int(std::clamp((pixel[i] - image.lowest) * scale + 0.5, 0.0, 255.0)) : 0;
            };
            if (pixel[3] == untouched)
                line[x] = (x + y) % 8 == 0 ? qRgb(58, 60, 66) : qRgb(28, 29, 33);
            else if (!std::all_of(pixel, pixel + shown, [](float value) { return std::isfinite(value); }))
                line[x] = qRgb(255, 0, 255);
            else
                line[x] = shown == 1 ? ramp[level(0)] : qRgb(level(0), level(1), level(2));
        }
    }
    return image;
}

} // namespace shaderscope
