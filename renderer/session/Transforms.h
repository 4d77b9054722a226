// The operations of a transform stack: what their arguments mean, and the matrix that they make.
#pragma once

#include "Uniform.h"

#include <QSize>
#include <glm/mat4x4.hpp>

namespace shaderscope {

struct Parameter {
    const char* name; ///< Untranslated, in the context "Text".
    double initial;
    double step; ///< A change that is just visible, for dragging.
};

/// Angles are degrees. An aspect, width or height of 0 stands for the canvas's.
QList<Parameter> parametersOf(Operation operation);

/// With an entry for each parameter in both lists: missing arguments are the initial ones, missing rates are 0.
Transform completed(Transform transform);

glm::dmat4 matrixOf(const TransformStack& stack, double time, QSize canvas);

} // namespace shaderscope
