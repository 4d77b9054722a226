// One shader from the user's source to code for the driver, with a browser's verdict on the way.
#pragma once

#include "Assembly.h"
#include "CodePattern.h"
#include "Language.h"

#include <QHash>

#include <memory>

namespace shaderscope::glsl {

/// A shader before any hook is added, for the debugger.
struct DebugForm {
    Stage stage = Stage::Fragment;
    Version version = Version::Es100;
    std::vector<uint32_t> spirv; ///< Its line numbers count the tokens of `preprocessed`.
    QString preprocessed;
    QList<int> lines; ///< Of the assembly, for each token; 0 in what nobody wrote.
    Assembly assembly;
};

struct CompiledShader {
    Stage stage = Stage::Fragment;
    Version version = Version::Es100;
    Findings errors; ///< They name no shader. The members below are only filled when there are none.
    Interface interface;
    QHash<QString, SourcePlace> places; ///< Of global names.
    QByteArray code;
    CodePattern pattern;
    QList<SourcePlace> guardedLoops;
    Findings notes; ///< They name no shader.
    std::shared_ptr<const DebugForm> form;
};

/// Takes milliseconds, and tens of them on first use: not for the GUI thread.
/// Its places are in the user's files.
CompiledShader compile(const Assembly& assembly, Stage stage, Dialect dialect);

inline CompiledShader compile(const QString& source, Stage stage, Dialect dialect = Dialect::WebGl)
{
    return compile(Assembly{source}, stage, dialect);
}

/// The vertex shader of the Fragment dialect. It covers the canvas from an attribute "position" in clip space, and
/// feeds each varying that the fragment shader declares.
QString vertexShaderFor(const CompiledShader& fragment);

/// Builds the tables that the first compile() would otherwise wait for.
void warmUp();

} // namespace shaderscope::glsl
