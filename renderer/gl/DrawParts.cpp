#include "DrawParts.h"

#include <numeric>

namespace shaderscope::gl {
namespace {

/// How many vertices two neighbouring parts share, or nothing where a cut would change the picture.
std::optional<int> overlapOf(const ValidDraw& valid)
{
    if (valid.restarts || valid.program->builtIns.contains("gl_PrimitiveID"))
        return std::nullopt;
    switch (valid.draw.mode) {
    case Mode::LineLoop:
    case Mode::TriangleFan: return std::nullopt;
    case Mode::LineStrip: return 1;
    case Mode::TriangleStrip: return 2;
    default: return 0;
    }
}

} // namespace

DrawPart wholeOf(const Draw& draw)
{
    return {0, draw.count, 0, draw.instances};
}

int instancesPerPart(const ValidDraw& valid, int wanted)
{
    qint64 period = 1;
    for (const BoundAttribute& attribute : valid.attributes) {
        if (attribute.pointer.enabled && attribute.pointer.divisor > 0)
            period = std::min<qint64>(std::lcm(period, attribute.pointer.divisor), valid.draw.instances);
    }
    return int(std::max<qint64>(wanted / period, 1) * period);
}

QList<DrawPart> partsOf(const ValidDraw& valid, int vertices)
{
    const Draw& draw = valid.draw;
    if (qint64(draw.count) * draw.instances <= vertices)
        return {wholeOf(draw)};

    const qint64 instancesEach = instancesPerPart(valid, vertices / draw.count);
    // GL draws instance after instance, so only a single one can be cut. Sixes keep whole primitives and their winding.
    const std::optional<int> overlap = instancesEach == 1 ? overlapOf(valid) : std::nullopt;
    const int advance = overlap ? std::max(vertices / 6, 1) * 6 : draw.count;

    QList<DrawPart> parts;
    for (qint64 first = 0; first < draw.instances; first += instancesEach) {
        for (int skipped = 0; skipped < draw.count; skipped += advance) {
            parts.append({skipped, std::min(advance + overlap.value_or(0), draw.count - skipped), int(first),
                          int(std::min(instancesEach, draw.instances - first))});
        }
    }
    return parts;
}

} // namespace shaderscope::gl
