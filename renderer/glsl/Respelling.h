// glslang refuses a few things that browsers accept. This says them another way, and keeps every token on its line.
#pragma once

#include "Glslang.h"

namespace shaderscope::glsl {

struct Respelling {
    Stage stage = Stage::Fragment;
    Version version = Version::Es100;
    Dialect dialect = Dialect::WebGl;
    bool allHighp = false;      ///< For a function whose prototype has other precisions than its body.
    QStringList ownNames;       ///< That glslang keeps for extensions which WebGL lacks, such as "average".
    bool marksSelfUses = false; ///< Of macros, for respellRareForms().
};

Unit unitFor(const QString& source, const QList<Token>& tokens, const Respelling& how);

/// The forms that take expanded macros to find, and are too rare to look for before glslang has refused a shader.
/// Gives the unit a new text, made from its old one preprocessed.
void respellRareForms(Unit& unit, QString preprocessed, const Respelling& how);

} // namespace shaderscope::glsl
