// The arithmetic between gl_Position and the pixels: clipping, facing, the viewport, and interpolation.
#pragma once

#include "Session.h"

#include <QPolygonF>
#include <QSize>
#include <QVarLengthArray>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace shaderscope {

/// The clip-space corners of a point, a line, a triangle, or what clipping leaves of one.
using ClipCorners = QVarLengthArray<glm::dvec4, 9>;

enum class Facing { Front, Back, Degenerate };
constexpr auto namesOf(Facing)
{
    return std::to_array<Named<Facing>>(
        {{Facing::Front, "front"}, {Facing::Back, "back"}, {Facing::Degenerate, "degenerate"}});
}

Facing facingOf(const ClipCorners& triangle, Winding frontFace);
bool isCulled(Facing facing, const CullState& cull);

/// Bit i is set when a position lies outside the side sideNames[i] of the clip volume.
inline constexpr std::array sideNames{QT_TRANSLATE_NOOP("Text", "left"),   QT_TRANSLATE_NOOP("Text", "right"),
                                      QT_TRANSLATE_NOOP("Text", "bottom"), QT_TRANSLATE_NOOP("Text", "top"),
                                      QT_TRANSLATE_NOOP("Text", "near"),   QT_TRANSLATE_NOOP("Text", "far"),
                                      QT_TRANSLATE_NOOP("Text", "behind")};
constexpr unsigned behindCamera = 1U << 6;
unsigned sidesOutside(const glm::dvec4& clip);

/// The part inside the clip volume, or inside those of its sides that `sides` has bits for. Empty for none.
ClipCorners clipped(ClipCorners corners, unsigned sides = ~0U);

/// Where a draw puts clip space.
struct WindowMapping {
    WindowMapping(const Draw& draw, QSize canvas);

    /// Pixels from the bottom left, and depth.
    glm::dvec3 toWindow(const glm::dvec4& clip) const;
    glm::dvec2 toNdc(glm::dvec2 window) const;

    PixelRect viewport;
    std::array<double, 2> depthRange;
};

/// The part of a primitive that is in the clip volume, in canvas pixels.
QPolygonF outlineOf(const ClipCorners& corners, const WindowMapping& mapping);

/// How much each corner counts at a place. They add up to 1, and are negative outside.
struct Weights {
    Numbers perspective;
    Numbers screen; ///< Those of the corners as they lie on the screen, which ignore their distance.
};

Weights weightsAt(const ClipCorners& corners, const WindowMapping& mapping, glm::dvec2 window);

} // namespace shaderscope
