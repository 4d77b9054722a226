#include "Primitives.h"

#include "Capture.h"
#include "DrawParts.h"

#include <QtEndian>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <numeric>

namespace shaderscope {
namespace {

constexpr int verticesPerCapture = 1 << 17;
constexpr qint64 primitivesPerPause = 1 << 14;
constexpr qsizetype mostSampled = 4096;

bool isBad(const glm::dvec4& corner)
{
    return !std::isfinite(corner.x + corner.y + corner.z + corner.w);
}

Fate fateOf(const ClipCorners& corners, const CullState& cull)
{
    unsigned sidesOfAll = ~0U;
    unsigned sidesOfAny = 0;
    for (const glm::dvec4& corner : corners) {
        if (isBad(corner))
            return Fate::NotANumber;
        sidesOfAll &= sidesOutside(corner);
        sidesOfAny |= sidesOutside(corner);
    }
    if (sidesOfAll || (sidesOfAny && clipped(corners).isEmpty()))
        return Fate::Clipped;
    if (corners.size() < 3)
        return corners.size() == 2 && corners[0] == corners[1] ? Fate::Degenerate : Fate::Kept;
    const Facing facing = facingOf(corners, cull.frontFace);
    return facing == Facing::Degenerate ? Fate::Degenerate : isCulled(facing, cull) ? Fate::Culled : Fate::Kept;
}

} // namespace

Result<> forEachPrimitive(const Subject& subject, const ValidDraw& valid,
                          const std::function<void(const Primitive&)>& visit)
{
    const DrawOrder order(subject.scene.session, valid.draw);
    if (order.highest() < 0 || valid.draw.instances == 0)
        return {};
    Result<gl::VertexRun> run = gl::runOver(order, 0);
    if (!run)
        return failure(run.error());
    const int corners = cornersOf(valid.draw.mode);
    const int together = gl::instancesPerPart(valid, verticesPerCapture / run->count);
    qint64 visited = 0;
    for (qint64 first = 0; first < valid.draw.instances && subject.lab.proceed(); first += together) {
        run->instance = int(first);
        run->instances = int(std::min<qint64>(together, valid.draw.instances - first));
        const auto channels =
            gl::capturePositions(valid, *run, subject.plan().camera, subject.inputs, subject.lab.objects());
        if (!channels)
            return failure(channels.error());
        const gl::Channel& positions = channels->first();
        for (int instance = 0; instance < run->instances && !subject.lab.report().abandoned; ++instance) {
            Primitive primitive{run->instance + instance, 0, {}, ClipCorners(corners)};
            order.forEachPrimitive([&](const std::array<qint64, 3>& vertices) {
                primitive.vertices = vertices;
                for (int i = 0; i < corners; ++i) {
                    const qint64 at = qint64(instance) * run->count + vertices[i] - run->first;
                    primitive.corners[i] =
                        qFromUnaligned<glm::vec4>(positions.data.bytes().constData() + at * positions.stride);
                    if (corners == 1 && channels->size() > 1)
                        primitive.pointSize = channels->last().at(at, 0);
                }
                visit(primitive);
                ++primitive.index;
                return ++visited % primitivesPerPause != 0 || subject.lab.proceed();
            });
        }
    }
    return {};
}

qint64 Tally::total() const
{
    return std::accumulate(counts.begin(), counts.end(), qint64(0));
}

Result<Tally> tallyOf(const Subject& subject, const ValidDraw& valid)
{
    Tally tally;
    const qint64 every = qint64(valid.draw.count) * valid.draw.instances / mostSampled + 1;
    qint64 seen = 0;
    const auto count = [&](const Primitive& primitive) {
        const Fate fate = fateOf(primitive.corners, valid.draw.cull);
        ++tally.counts[size_t(fate)];
        tally.fingerprint =
            qHashBits(primitive.corners.data(), primitive.corners.size() * sizeof(glm::dvec4), tally.fingerprint);
        if (fate == Fate::NotANumber) {
            tally.badVertex =
                primitive.vertices[std::ranges::find_if(primitive.corners, isBad) - primitive.corners.begin()];
            tally.badInstance = primitive.instance;
        }
        if (seen++ % every == 0)
            tally.sample.append({primitive.corners, fate});
        for (const glm::dvec4& corner : fate == Fate::NotANumber ? ClipCorners() : primitive.corners) {
            tally.sidesOfAll &= sidesOutside(corner);
            tally.lowest = glm::min(tally.lowest, corner);
            tally.highest = glm::max(tally.highest, corner);
        }
    };
    return forEachPrimitive(subject, valid, count).map([&] { return tally; });
}

} // namespace shaderscope
