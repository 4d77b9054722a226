#include "Sketch.h"

namespace shaderscope {
namespace {

constexpr qint64 mostSketchedVertices = 100'000;

void shrink(std::optional<PixelRect>& rect)
{
    if (!rect)
        return;
    const auto edge = [](double pixels) { return int(std::floor(pixels / sketchScale + 0.5)); };
    const auto [x, y, width, height] = *rect;
    rect = {edge(x), edge(y), edge(double(x) + width) - edge(x), edge(double(y) + height) - edge(y)};
}

} // namespace

std::optional<QList<PlanStep>> sketchedSteps(QList<PlanStep> steps, const Camera& camera, const FrameInputs& inputs)
{
    qint64 vertices = 0;
    for (PlanStep& step : steps) {
        auto* valid = std::get_if<ValidDraw>(&step);
        if (!valid) {
            shrink(std::get<ValidClear>(step).clear.scissor);
            continue;
        }
        vertices += qint64(valid->draw.count) * valid->draw.instances;
        if (valid->draw.mode == Mode::Points || vertices > mostSketchedVertices)
            return std::nullopt;
        shrink(valid->draw.viewport);
        shrink(valid->draw.scissor);
        valid->runtime.scale = sketchScale;
        for (BoundUniform& bound : valid->uniforms)
            bound.source = evaluate(bound.source, valid->program->uniforms[bound.index].shape(), camera, inputs);
    }
    return steps;
}

} // namespace shaderscope
