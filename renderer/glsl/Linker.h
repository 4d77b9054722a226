// Joins a vertex and a fragment shader under WebGL's rules, so that link errors are the same on every driver.
#pragma once

#include "Compiler.h"

#include <tl/expected.hpp>

namespace shaderscope::glsl {

/// Equal programs draw the same, whatever comments or local names their sources differ in.
struct LinkedProgram {
    Version version = Version::Es100;
    QByteArray vertexCode;
    QByteArray fragmentCode;
    QList<Variable> attributes; ///< All that are declared. Those that are not active have location -1.
    QList<Variable> uniforms;   ///< All that are declared, once each.
    QList<Variable> varyings;   ///< The vertex shader's outputs.
    QList<UniformBlock> blocks;
    std::optional<Scalar> colorOutput; ///< What the fragment shader writes to location 0, if anything.
    unsigned floatOutputs = 0;         ///< A bit for each location that it writes floats to.
    QSet<QString> builtIns;
    bool fragmentLoops = false;
    bool discards = false;
    std::array<QList<SourcePlace>, 2> guardedLoops; ///< By stage.
    std::array<CodePattern, 2> patterns;

    bool isGuarded() const { return !guardedLoops[0].isEmpty() || !guardedLoops[1].isEmpty(); }
    bool operator==(const LinkedProgram&) const = default;
};

/// Both shaders are free of errors. Findings name `program` and the stage at fault.
tl::expected<LinkedProgram, Findings> link(const CompiledShader& vertex, const CompiledShader& fragment,
                                           const QString& program);

} // namespace shaderscope::glsl
