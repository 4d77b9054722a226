// The versions of GLSL that users write, and the words that each of them has.
#pragma once

#include "Scanner.h"

namespace shaderscope::glsl {

enum class Version { Es100, Es300, Desktop330 };

/// "GLSL ES 1.00".
QString versionName(Version version);

/// The line that selects a version, with its line break.
QString versionLine(Version version);

/// Those that shaders can ask for in WebGL 1 alone, without their GL_.
inline constexpr std::array webGl1Extensions{"OES_standard_derivatives", "EXT_shader_texture_lod", "EXT_frag_depth",
                                             "EXT_draw_buffers"};

struct VersionDirective {
    std::optional<Version> version = Version::Es100; ///< Unset for one that is not supported.
    SourcePlace place;                               ///< Line 0 when there is no directive.
    bool first = true;                               ///< Only comments precede it.
};

VersionDirective findVersion(const QList<Token>& tokens);

enum class WordKind { Name, Control, Qualifier, Type, Literal, BuiltInFunction, BuiltInVariable };

/// A word that the version lacks is a Name, free for the user to declare.
WordKind classify(QStringView word, Version version);

/// With the types, and without the built-in functions and variables.
QList<QStringView> keywordsOf(Version version);

} // namespace shaderscope::glsl
