// The primitives of a draw, over all its instances, from the positions that the driver computed.
#pragma once

#include "ClipSpace.h"
#include "DrawOrder.h"
#include "Subject.h"

namespace shaderscope {

struct Primitive {
    int instance = 0;
    qint64 index = 0;                 ///< Within its instance.
    std::array<qint64, 3> vertices{}; ///< In winding order, with the one that flat varyings come from last.
    ClipCorners corners;
    double pointSize = 1;
};

/// Fails when the draw is too large to read back, or the driver cannot.
Result<> forEachPrimitive(const Subject& subject, const ValidDraw& valid,
                          const std::function<void(const Primitive&)>& visit);

enum class Fate { NotANumber, Clipped, Degenerate, Culled, Kept };

struct Tally {
    std::array<qint64, 5> counts{}; ///< By fate.
    unsigned sidesOfAll = ~0U;      ///< Those that every corner lies outside of.
    glm::dvec4 lowest{std::numeric_limits<double>::infinity()};
    glm::dvec4 highest{-std::numeric_limits<double>::infinity()};
    qint64 badVertex = -1; ///< The last whose position is NaN or infinite.
    int badInstance = 0;
    size_t fingerprint = 0;                     ///< Of all positions.
    QList<std::pair<ClipCorners, Fate>> sample; ///< Some thousands, spread over the draw.

    qint64 of(Fate fate) const { return counts[size_t(fate)]; }
    qint64 total() const;
};

Result<Tally> tallyOf(const Subject& subject, const ValidDraw& valid);

} // namespace shaderscope
