#include "UniformValues.h"

#include "Result.h"
#include "Transforms.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace shaderscope {
namespace {

Numbers matrixNumbers(const glm::dmat4& matrix, UniformShape shape, bool planar = false)
{
    const auto index = [&](int i, int size) { return planar && size == 3 && i == 2 ? 3 : i; };
    Numbers numbers;
    for (int column = 0; column < shape.columns; ++column) {
        for (int row = 0; row < shape.rows; ++row)
            numbers.append(matrix[index(column, shape.columns)][index(row, shape.rows)]);
    }
    return numbers;
}

Numbers builtInNumbers(BuiltIn builtIn, UniformShape shape, const Camera& camera, const FrameInputs& inputs)
{
    const double width = inputs.size.width();
    const double height = inputs.size.height();
    const auto matrix = [&](BuiltIn which) { return matrixOf(stackOf(which, camera), 0, inputs.size); };
    switch (builtIn) {
    case BuiltIn::Time: return {inputs.time};
    case BuiltIn::TimeDelta: return {inputs.timeDelta};
    case BuiltIn::FrameRate: return {1 / inputs.timeDelta};
    case BuiltIn::Frame: return {double(inputs.frame)};
    case BuiltIn::Resolution: return {width, height, 1};
    case BuiltIn::Mouse: return {inputs.mouse.x(), inputs.mouse.y(), inputs.mouseDown ? 1.0 : 0.0};
    case BuiltIn::MouseShare:
        return {inputs.mouse.x() / inputs.canvasSize().width(), inputs.mouse.y() / inputs.canvasSize().height()};
    case BuiltIn::MouseDrag: return {inputs.drag.begin(), inputs.drag.end()};
    case BuiltIn::Date: {
        const QDate day = inputs.date.date();
        return {double(day.year()), day.month() - 1.0, double(day.day()),
                inputs.date.time().msecsSinceStartOfDay() / 1000.0};
    }
    case BuiltIn::CameraPosition: break;
    default: return matrixNumbers(matrix(builtIn), shape);
    }
    const glm::dvec4 eye = glm::inverse(matrix(BuiltIn::View))[3];
    return {eye.x, eye.y, eye.z, 1};
}

Numbers sizeNumbers(const TextureSize& sizes, UniformShape shape, QSize canvas)
{
    Numbers numbers;
    for (const auto& [width, height, depth] : sizes.found) {
        const bool follows = width == TextureSize::ofCanvas;
        numbers += Numbers{double(follows ? canvas.width() : width), double(follows ? canvas.height() : height),
                           double(depth), 0}
                       .first(shape.rows);
    }
    return numbers;
}

Numbers recorded(const Series& series, double time)
{
    if (series.frames.isEmpty())
        return {};
    const auto count = double(series.frames.size());
    const double frame = std::fmod(std::floor(time * series.fps + 1e-6), count);
    return series.frames.value(qsizetype(frame < 0 ? frame + count : frame));
}

} // namespace

FrameInputs FrameInputs::drawingTo(QSize target) const
{
    FrameInputs changed = *this;
    changed.size = target.isValid() ? target : canvasSize();
    changed.canvas = target.isValid() ? canvasSize() : QSize();
    return changed;
}

TransformStack stackOf(BuiltIn builtIn, const Camera& camera)
{
    using enum Operation;
    const QList<Transform> projection{{Perspective, {camera.fov, 0, camera.distance / 100, camera.distance * 100}}};
    const QList<Transform> view{{Translate, {0, 0, -camera.distance}},
                                {Rotate, {camera.pitch, 1, 0, 0}},
                                {Rotate, {-camera.yaw, 0, 1, 0}},
                                {Translate, {-camera.target[0], -camera.target[1], -camera.target[2]}}};
    switch (builtIn) {
    case BuiltIn::View:
    case BuiltIn::ModelView: return {view};
    case BuiltIn::Projection: return {projection};
    case BuiltIn::ViewProjection:
    case BuiltIn::ModelViewProjection: return {projection + view};
    case BuiltIn::NormalMatrix: return {view.sliced(1, 2)};
    default: return {};
    }
}

Numbers evaluate(const UniformSource& source, UniformShape shape, const Camera& camera, const FrameInputs& inputs)
{
    Numbers numbers =
        std::visit(Overloaded{[](const Numbers& constant) { return constant; },
                              [&](BuiltIn builtIn) { return builtInNumbers(builtIn, shape, camera, inputs); },
                              [&](const TransformStack& stack) {
                                  return matrixNumbers(matrixOf(stack, inputs.time, inputs.size), shape, stack.planar);
                              },
                              [&](const TextureSize& sizes) { return sizeNumbers(sizes, shape, inputs.canvasSize()); },
                              [&](const Series& series) { return recorded(series, inputs.time); }},
                   source);
    numbers.resize(shape.components());
    return numbers;
}

bool isMatrix(BuiltIn builtIn)
{
    return builtIn >= BuiltIn::Model && builtIn <= BuiltIn::NormalMatrix;
}

void Dependencies::add(const UniformSource& source)
{
    std::visit(Overloaded{[](const Numbers&) {}, [](const TextureSize&) {},
                          [&](BuiltIn builtIn) {
                              using enum BuiltIn;
                              time |= builtIn <= Frame || builtIn == Date;
                              mouse |= builtIn >= Mouse && builtIn <= MouseDrag;
                              camera |= builtIn == CameraPosition || (isMatrix(builtIn) && builtIn != Model);
                          },
                          [&](const TransformStack& stack) {
                              for (const Transform& transform : stack.transforms)
                                  time |= transform.perSecond.count(0.0) < transform.perSecond.size();
                          },
                          [&](const Series& series) { time |= series.frames.size() > 1; }},
               source);
}

} // namespace shaderscope
