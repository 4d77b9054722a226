// GLSL's built-in functions and variables, and the uniforms that playgrounds feed, each with a description.
#pragma once

#include "Language.h"

namespace shaderscope::assist {

struct ReferenceEntry {
    QString name;
    QString type;        ///< What it is or returns. genType stands for a float or a vector of floats.
    QString declaration; ///< "genType sin(genType angle)", "vec4 gl_FragCoord".
    QStringList parameters;
    const char* description; ///< Untranslated.
    std::optional<Stage> stage;

    QString translatedDescription() const;
};

/// One for each overload that is worth showing.
QList<ReferenceEntry> builtInsOf(glsl::Version version);
QList<ReferenceEntry> builtInsNamed(QStringView name, glsl::Version version);

/// Those that Shadertoy's code has without declaring them.
const QList<ReferenceEntry>& shadertoyUniforms();
/// Those that any shader gets by declaring them.
const QList<ReferenceEntry>& conventionalUniforms();

} // namespace shaderscope::assist
