// Our calls to glslang. Any thread may make them. Messages are glslang's own, by line of the text given.
#pragma once

#include "Interface.h"
#include "Language.h"
#include "Result.h"

#include <vector>

namespace shaderscope::glsl {

using Spirv = std::vector<uint32_t>;

struct Unit {
    Stage stage = Stage::Fragment;
    Version version = Version::Es100;
    QByteArray text;
    QByteArray preamble;  ///< Comes before the text and has no line numbers.
    QByteArray checkOnly; ///< Follows the preamble in check(), and not in preprocess().
};

struct Message {
    int line = 0;
    QString token; ///< The one that glslang quotes, if any.
    QString text;
    bool isSentence = false; ///< From a rule of ours, and ready to be shown.
};

struct Verdict {
    QList<Message> errors;
    Interface interface;
};

/// Judges a shader under its own version and WebGL's limits.
Verdict check(const Unit& unit);

Result<QString> preprocess(const Unit& unit);

/// From desktop GLSL, as the rewriter makes it.
Result<Spirv> toSpirv(Stage stage, const QString& source);

/// The values of gl_MaxVertexAttribs and its like.
std::optional<int> builtInConstant(QStringView name);

} // namespace shaderscope::glsl
