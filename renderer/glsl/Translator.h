// SPIR-V to the GLSL 3.30 that a driver gets.
#pragma once

#include "CodePattern.h"
#include "Module.h"
#include "Runtime.h"

namespace shaderscope::glsl {

struct Translation {
    QByteArray code;
    QSet<QString> active; ///< The user's names of the inputs, outputs and uniforms that main() can reach.
    QList<UniformBlock> blocks;
    CodePattern pattern;
};

/// An array index that is out of range is moved into range, as in a browser.
Result<Spirv> withIndicesClamped(Spirv spirv);

Result<Translation> translate(const Module& module, Stage stage, Runtime runtime);

/// The name that the driver knows for a user's variable or block, such as "lights[1].color".
QByteArray driverName(const QString& name);

} // namespace shaderscope::glsl
