#include "ClipSpace.h"

#include <glm/geometric.hpp>

#include <numeric>

namespace shaderscope {
namespace {

/// Positive inside.
double distanceInside(const glm::dvec4& clip, int side)
{
    return clip.w + (side % 2 ? -clip[side / 2] : clip[side / 2]);
}

glm::dvec3 withoutDepth(const glm::dvec4& clip)
{
    return {clip.x, clip.y, clip.w};
}

Numbers summingToOne(Numbers weights)
{
    const double sum = std::accumulate(weights.cbegin(), weights.cend(), 0.0);
    for (double& weight : weights)
        weight = weight / sum + 0.0;
    return weights;
}

} // namespace

Facing facingOf(const ClipCorners& triangle, Winding frontFace)
{
    // In x, y and w the sign holds for a triangle that reaches behind the camera too. Differences keep a zero exact.
    const glm::dvec3 first = withoutDepth(triangle[0]);
    const double area =
        glm::dot(first, glm::cross(withoutDepth(triangle[1]) - first, withoutDepth(triangle[2]) - first));
    if (area == 0 || !std::isfinite(area))
        return Facing::Degenerate;
    return (area > 0) == (frontFace == Winding::CounterClockwise) ? Facing::Front : Facing::Back;
}

bool isCulled(Facing facing, const CullState& cull)
{
    return cull.enabled && cull.face != (facing == Facing::Front ? Face::Back : Face::Front);
}

unsigned sidesOutside(const glm::dvec4& clip)
{
    unsigned sides = clip.w <= 0 ? behindCamera : 0;
    for (int side = 0; side < 6; ++side)
        sides |= distanceInside(clip, side) < 0 ? 1U << side : 0;
    return sides;
}

ClipCorners clipped(ClipCorners corners, unsigned sides)
{
    for (int side = 0; side < 6; ++side) {
        if (!(sides & 1U << side))
            continue;
        ClipCorners inside;
        for (qsizetype i = 0; i < corners.size(); ++i) {
            const glm::dvec4& from = corners[i];
            const glm::dvec4& to = corners[(i + 1) % corners.size()];
            const double here = distanceInside(from, side);
            const double there = distanceInside(to, side);
            if (here >= 0)
                inside.append(from);
            if ((here >= 0) != (there >= 0) && (corners.size() > 2 || i == 0))
                inside.append(from + (to - from) * (here / (here - there)));
        }
        corners = inside;
    }
    const bool hasPlace = std::ranges::any_of(corners, [](const glm::dvec4& corner) { return corner.w > 0; });
    return hasPlace ? corners : ClipCorners();
}

WindowMapping::WindowMapping(const Draw& draw, QSize canvas)
    : viewport(draw.viewport.value_or(PixelRect{0, 0, canvas.width(), canvas.height()})),
      depthRange{std::clamp(draw.depth.range[0], 0.0, 1.0), std::clamp(draw.depth.range[1], 0.0, 1.0)}
{
}

glm::dvec3 WindowMapping::toWindow(const glm::dvec4& clip) const
{
    const glm::dvec3 unit = glm::dvec3(clip) / clip.w * 0.5 + 0.5;
    return {viewport[0] + unit.x * viewport[2], viewport[1] + unit.y * viewport[3],
            std::lerp(depthRange[0], depthRange[1], unit.z)};
}

glm::dvec2 WindowMapping::toNdc(glm::dvec2 window) const
{
    return (window - glm::dvec2(viewport[0], viewport[1])) / glm::dvec2(viewport[2], viewport[3]) * 2.0 - 1.0;
}

QPolygonF outlineOf(const ClipCorners& corners, const WindowMapping& mapping)
{
    QPolygonF outline;
    for (const glm::dvec4& corner : corners.size() == 1 ? corners : clipped(corners)) {
        if (const glm::dvec3 place = mapping.toWindow(corner); corner.w > 0)
            outline.append({place.x, place.y});
    }
    return outline;
}

// All of it in x, y and w, with no division by w, so that it holds for corners behind the camera.
Weights weightsAt(const ClipCorners& corners, const WindowMapping& mapping, glm::dvec2 window)
{
    const glm::dvec2 ndc = mapping.toNdc(window);
    const auto fromPlace = [&](qsizetype i) {
        const glm::dvec4& corner = corners[i % corners.size()];
        return (glm::dvec2(corner) - ndc * corner.w) * glm::dvec2(mapping.viewport[2], mapping.viewport[3]);
    };
    Numbers perspective{1};
    if (corners.size() == 2) { // The place is projected onto the line.
        const glm::dvec2 along = fromPlace(1) * corners[0].w - fromPlace(0) * corners[1].w;
        perspective = {glm::dot(fromPlace(1), along), -glm::dot(fromPlace(0), along)};
    } else if (corners.size() == 3) {
        perspective.resize(3);
        for (qsizetype i = 0; i < 3; ++i)
            perspective[i] = fromPlace(i + 1).x * fromPlace(i + 2).y - fromPlace(i + 1).y * fromPlace(i + 2).x;
    }
    Numbers screen = perspective;
    for (qsizetype i = 0; i < corners.size(); ++i)
        screen[i] *= corners[i].w;
    return {summingToOne(perspective), summingToOne(screen)};
}

} // namespace shaderscope
