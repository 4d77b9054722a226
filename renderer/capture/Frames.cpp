#include "Frames.h"

#include "Copies.h"
#include "Limits.h"

namespace shaderscope::capture {
namespace {

/// A texture's layer; without a texture, the canvas's color (0) or its depth and stencil (1).
using Plane = std::pair<const Store*, int>;

struct Planes {
    QList<Plane> colors;
    std::optional<Plane> depth;
};

Planes planesOf(const Destination& destination)
{
    if (destination.isCanvas)
        return {{{nullptr, 0}}, Plane{nullptr, 1}};
    const auto planeOf = [&](const StorePtr& store) {
        return Plane{store.get(), store->kind == TextureKind::Flat ? 0 : destination.layer};
    };
    Planes planes{{}, destination.depth ? std::optional(planeOf(destination.depth)) : std::nullopt};
    std::ranges::transform(destination.colors, std::back_inserter(planes.colors), planeOf);
    return planes;
}

/// Goes back through the steps, and knows whose content is still to be accounted for.
class Needs {
public:
    QSet<Plane> open{{nullptr, 0}};

    QList<Plane> neededOf(const LoggedStep& logged) const
    {
        Planes planes = planesOf(logged.destination);
        if (planes.depth)
            planes.colors.append(*planes.depth);
        planes.colors.removeIf([&](const Plane& plane) { return !open.contains(plane); });
        return planes.colors;
    }

    void take(const LoggedStep& logged)
    {
        const Planes planes = planesOf(logged.destination);
        if (const Clear* clear = std::get_if<Clear>(&logged.step)) {
            for (const Plane& color : clear->color && clear->colorMask == Clear().colorMask && !clear->scissor
                                          ? planes.colors
                                          : QList<Plane>())
                open.remove(color);
            if (planes.depth && !clear->scissor && clear->depth &&
                (clear->stencil || !m_stencilled.contains(*planes.depth)))
                open.remove(*planes.depth);
            return;
        }
        const Draw& draw = std::get<Draw>(logged.step);
        if (planes.depth && (draw.depth.enabled || draw.stencil.enabled))
            open.insert(*planes.depth);
        if (planes.depth && draw.stencil.enabled)
            m_stencilled.insert(*planes.depth);
        for (const UsedTexture& used : logged.textures) {
            for (int layer = 0; layer < used.store->size[2]; ++layer)
                open.insert({used.store.get(), layer});
        }
    }

private:
    QSet<Plane> m_stencilled;
};

/// A session's targets start empty, so one that the page had filled gets a step that fills it.
void addFillings(KeptFrame& kept, Needs needs)
{
    for (const Played& played : QList(kept.steps)) {
        for (const StorePtr& color : played.logged.destination.colors) {
            if (color->uploads.isEmpty() || color->kind != TextureKind::Flat || color->size[0] == 0 ||
                !needs.open.remove({color.get(), 0}))
                continue;
            const auto [width, height, layers] = color->size;
            kept.steps.prepend(copyOf(std::make_shared<const Store>(*color), {0, 0, width, height}, {false, {color}},
                                      {0, 0, width, height}));
            ++kept.earlier;
        }
    }
}

qsizetype startOf(const Replay& replay, qsizetype frame)
{
    return replay.frames.value(frame - 1).end;
}

bool isSameValue(const Numbers& one, const Numbers& other)
{
    return std::ranges::equal(one, other,
                              [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

} // namespace

KeptFrame keepLastFrame(const Replay& replay)
{
    KeptFrame kept;
    Needs needs;
    const qsizetype start = startOf(replay, replay.frames.size() - 1);
    QSet<Plane> written; // By the frame itself.
    bool isCanvasSettled = false;
    for (qsizetype i = startOf(replay, replay.frames.size()) - 1; i >= 0 && !kept.isCut; --i) {
        const Played& played = replay.steps[i];
        const bool isWiped = played.logged.destination.isCanvas && isCanvasSettled;
        const QList<Plane> needed = needs.neededOf(played.logged);
        if (isWiped || (i < start && needed.isEmpty()))
            continue;
        if (i >= start) {
            for (const Plane& plane : planesOf(played.logged.destination).colors)
                written.insert(plane);
        } else {
            kept.buildsUp |= std::ranges::any_of(needed, [&](const Plane& plane) { return written.contains(plane); });
            kept.isCut = ++kept.earlier >= limits::earlierSteps;
        }
        kept.steps.prepend(played);
        needs.take(played.logged);
        isCanvasSettled |= played.startsBlank;
    }
    addFillings(kept, needs);
    return kept;
}

qsizetype framesAlike(const KeptFrame& kept, const Replay& replay, qsizetype first)
{
    const QList<Played> own = kept.steps.mid(kept.earlier);
    qsizetype frame = first;
    for (; frame < replay.frames.size() && replay.frames[frame].size == replay.frames[first - 1].size; ++frame) {
        const QList<Played> later =
            replay.steps.mid(startOf(replay, frame), replay.frames[frame].end - startOf(replay, frame));
        if (!std::ranges::equal(own, later, {}, &Played::logged, &Played::logged))
            break;
    }
    return frame - first;
}

bool addSeries(KeptFrame& kept, const Replay& replay, qsizetype first, qsizetype count, double fps)
{
    bool moves = false;
    for (qsizetype step = 0; step < kept.steps.size() - kept.earlier; ++step) {
        for (Uniform& uniform : kept.steps[kept.earlier + step].uniforms) {
            Series series{fps, {std::get<Numbers>(uniform.source)}};
            for (qsizetype frame = first; frame < first + count; ++frame) {
                const Uniform* later = named(replay.steps[startOf(replay, frame) + step].uniforms, uniform.name);
                series.frames.append(later ? std::get<Numbers>(later->source) : Numbers());
            }
            if (std::ranges::all_of(series.frames, std::bind_front(isSameValue, series.frames.first())))
                continue;
            uniform.source = series;
            moves = true;
        }
    }
    return moves;
}

} // namespace shaderscope::capture
