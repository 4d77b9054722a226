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

glm::dmat4 viewMatrix(const Camera& camera)
{
    glm::dmat4 view = glm::translate(glm::dmat4(1), {0, 0, -camera.distance});
    view = glm::rotate(view, glm::radians(camera.pitch), {1, 0, 0});
    view = glm::rotate(view, glm::radians(-camera.yaw), {0, 1, 0});
    return glm::translate(view, -glm::dvec3(camera.target[0], camera.target[1], camera.target[2]));
}

Numbers builtInNumbers(BuiltIn builtIn, UniformShape shape, const Camera& camera, const FrameInputs& inputs)
{
    const double width = inputs.size.width();
    const double height = inputs.size.height();
    const auto projection = [&] {
        return glm::perspective(glm::radians(camera.fov), width / height, camera.distance / 100, camera.distance * 100);
    };
    switch (builtIn) {
    case BuiltIn::Time: return {inputs.time};
    case BuiltIn::TimeDelta: return {inputs.timeDelta};
    case BuiltIn::Frame: return {double(inputs.frame)};
    case BuiltIn::Resolution: return {width, height, 1};
    case BuiltIn::Mouse: return {inputs.mouse.x(), inputs.mouse.y(), inputs.mouseDown ? 1.0 : 0.0};
    case BuiltIn::Date: {
        const QDate day = inputs.date.date();
        return {double(day.year()), day.month() - 1.0, double(day.day()),
                inputs.date.time().msecsSinceStartOfDay() / 1000.0};
    }
    case BuiltIn::Model: return matrixNumbers(glm::dmat4(1), shape);
    case BuiltIn::View:
    case BuiltIn::ModelView: return matrixNumbers(viewMatrix(camera), shape);
    case BuiltIn::Projection: return matrixNumbers(projection(), shape);
    case BuiltIn::ViewProjection:
    case BuiltIn::ModelViewProjection: return matrixNumbers(projection() * viewMatrix(camera), shape);
    case BuiltIn::NormalMatrix: return matrixNumbers(glm::dmat4(glm::dmat3(viewMatrix(camera))), shape);
    case BuiltIn::CameraPosition: break;
    }
    const glm::dvec4 eye = glm::inverse(viewMatrix(camera))[3];
    return {eye.x, eye.y, eye.z, 1};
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

Numbers evaluate(const UniformSource& source, UniformShape shape, const Camera& camera, const FrameInputs& inputs)
{
    Numbers numbers =
        std::visit(Overloaded{[](const Numbers& constant) { return constant; },
                              [&](BuiltIn builtIn) { return builtInNumbers(builtIn, shape, camera, inputs); },
                              [&](const TransformStack& stack) {
                                  return matrixNumbers(matrixOf(stack, inputs.time, inputs.size), shape, stack.planar);
                              },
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
    std::visit(Overloaded{[](const Numbers&) {},
                          [&](BuiltIn builtIn) {
                              using enum BuiltIn;
                              time |= builtIn == Time || builtIn == TimeDelta || builtIn == Frame || builtIn == Date;
                              mouse |= builtIn == Mouse;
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
