#include "Transforms.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace shaderscope {
namespace {

glm::dmat4 multiplied(const glm::dmat4& matrix, Operation operation, const Numbers& a, QSize canvas)
{
    const auto vector = [&](int first) { return glm::dvec3(a[first], a[first + 1], a[first + 2]); };
    const auto orElse = [](double value, double fallback) { return value == 0 ? fallback : value; };
    const double width = canvas.width();
    const double height = canvas.height();
    switch (operation) {
    case Operation::Perspective:
        return matrix * glm::perspective(glm::radians(a[0]), orElse(a[1], width / height), a[2], a[3]);
    case Operation::Ortho: return matrix * glm::ortho(a[0], a[1], a[2], a[3], a[4], a[5]);
    case Operation::LookAt: return matrix * glm::lookAt(vector(0), vector(3), vector(6));
    case Operation::Translate: return glm::translate(matrix, vector(0));
    case Operation::Rotate:
        return vector(1) == glm::dvec3(0) ? matrix : glm::rotate(matrix, glm::radians(a[0]), vector(1));
    case Operation::Scale: return glm::scale(matrix, vector(0));
    case Operation::PixelsToClip: return matrix * glm::ortho(0.0, orElse(a[0], width), orElse(a[1], height), 0.0);
    case Operation::InverseTranspose: break;
    }
    return glm::transpose(glm::inverse(matrix));
}

} // namespace

QList<Parameter> parametersOf(Operation operation)
{
    const char* near = QT_TRANSLATE_NOOP("Text", "near");
    const char* far = QT_TRANSLATE_NOOP("Text", "far");
    switch (operation) {
    case Operation::Perspective:
        return {{QT_TRANSLATE_NOOP("Text", "fov"), 45, 0.2},
                {QT_TRANSLATE_NOOP("Text", "aspect"), 0, 0.01},
                {near, 0.1, 0.01},
                {far, 100, 1}};
    case Operation::Ortho:
        return {{QT_TRANSLATE_NOOP("Text", "left"), -1, 0.01},
                {QT_TRANSLATE_NOOP("Text", "right"), 1, 0.01},
                {QT_TRANSLATE_NOOP("Text", "bottom"), -1, 0.01},
                {QT_TRANSLATE_NOOP("Text", "top"), 1, 0.01},
                {near, -1, 0.01},
                {far, 1, 0.01}};
    case Operation::LookAt:
        return {{QT_TRANSLATE_NOOP("Text", "eye x"), 0, 0.02}, {"y", 0, 0.02}, {"z", 5, 0.02},
                {QT_TRANSLATE_NOOP("Text", "at x"), 0, 0.02},  {"y", 0, 0.02}, {"z", 0, 0.02},
                {QT_TRANSLATE_NOOP("Text", "up x"), 0, 0.01},  {"y", 1, 0.01}, {"z", 0, 0.01}};
    case Operation::Translate: return {{"x", 0, 0.01}, {"y", 0, 0.01}, {"z", 0, 0.01}};
    case Operation::Rotate:
        return {{QT_TRANSLATE_NOOP("Text", "angle"), 0, 1}, {"x", 0, 0.01}, {"y", 0, 0.01}, {"z", 1, 0.01}};
    case Operation::Scale: return {{"x", 1, 0.01}, {"y", 1, 0.01}, {"z", 1, 0.01}};
    case Operation::PixelsToClip:
        return {{QT_TRANSLATE_NOOP("Text", "width"), 0, 1}, {QT_TRANSLATE_NOOP("Text", "height"), 0, 1}};
    case Operation::InverseTranspose: break;
    }
    return {};
}

Transform completed(Transform transform)
{
    const QList<Parameter> parameters = parametersOf(transform.operation);
    for (qsizetype i = transform.arguments.size(); i < parameters.size(); ++i)
        transform.arguments.append(parameters[i].initial);
    transform.arguments.resize(parameters.size());
    transform.perSecond.resize(parameters.size());
    return transform;
}

glm::dmat4 matrixOf(const TransformStack& stack, double time, QSize canvas)
{
    glm::dmat4 matrix(1);
    for (const Transform& written : stack.transforms) {
        Transform transform = completed(written);
        for (qsizetype i = 0; i < transform.arguments.size(); ++i)
            transform.arguments[i] += transform.perSecond[i] * time;
        matrix = multiplied(matrix, transform.operation, transform.arguments, canvas);
    }
    return matrix;
}

} // namespace shaderscope
