#include "ValueImage.h"

#include "Variants.h"

namespace shaderscope {
namespace {

void findExtremes(ValueImage& image)
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    std::array least{infinity, infinity, infinity, infinity};
    std::array greatest{-infinity, -infinity, -infinity, -infinity};
    for (const float* pixel = image.values.constData(); pixel < image.values.constData() + image.values.size();
         pixel += 4) {
        for (int i = 0; i < image.components && pixel[3] != untouched; ++i) {
            least[i] = pixel[i] < least[i] && pixel[i] > -infinity ? pixel[i] : least[i];
            greatest[i] = pixel[i] > greatest[i] && pixel[i] < infinity ? pixel[i] : greatest[i];
        }
    }
    const int shown = std::min(image.components, 3);
    const float lowest = *std::min_element(least.begin(), least.begin() + shown);
    const float highest = *std::max_element(greatest.begin(), greatest.begin() + shown);
    if (lowest > highest)
        return;
    image.least = Numbers(least.begin(), least.begin() + image.components);
    image.greatest = Numbers(greatest.begin(), greatest.begin() + image.components);
    if (const bool isColor = shown > 1 && lowest > -0.001 && highest < 1.001; !isColor)
        std::tie(image.lowest, image.highest) = std::pair(lowest, highest);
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
    ValueImage image{size, components, std::move(values), 0, 1, QImage(size, QImage::Format_RGB32)};
    findExtremes(image);
    if (range)
        std::tie(image.lowest, image.highest) = *range;
    const double scale = image.highest > image.lowest ? 255 / (image.highest - image.lowest) : 0;
    std::array<QRgb, 256> ramp{};
    for (size_t i = 0; i < ramp.size(); ++i)
        ramp[i] = rampColor(double(i) / 255);
    const float* pixel = image.values.constData();
    for (int y = 0; y < image.picture.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.picture.scanLine(size.height() - 1 - y));
        for (int x = 0; x < size.width(); ++x, pixel += 4) {
            const auto level = [&](int i) {
                return i < shown
                           ? int(std::clamp(scale > 0 ? (pixel[i] - image.lowest) * scale + 0.5 : 160, 0.0, 255.0))
                           : 0;
            };
            const bool isBad = pixel[3] != untouched && !std::all_of(pixel, pixel + components,
                                                                     [](float value) { return std::isfinite(value); });
            image.badPixels += isBad ? 1 : 0;
            if (pixel[3] == untouched)
                line[x] = (x + y) % 8 == 0 ? qRgb(58, 60, 66) : qRgb(28, 29, 33);
            else if (isBad)
                line[x] = qRgb(255, 0, 255);
            else
                line[x] = shown == 1 ? ramp[level(0)] : qRgb(level(0), level(1), level(2));
        }
    }
    return image;
}

} // namespace shaderscope
