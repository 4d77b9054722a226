// Literals that can be changed by hand: a number, a vec2 of numbers, or a color.
#pragma once

#include "Scanner.h"

namespace shaderscope::assist {

struct Tunable {
    enum class Kind { Number, Pair, Color };

    Kind kind = Kind::Number;
    int offset = 0;
    QString text; ///< All of it: "-0.5", "vec3(1, 0.5, 0)".
    QString type; ///< "float", "int", "uint", "vec2", "vec3" or "vec4".
    Numbers values;
    double white = 1;                 ///< More for a bright light's color, and 255 for bytes.
    bool isBytes = false;             ///< A color that is divided by 255.
    bool followsMinus = false;        ///< With no space, so that a negative value would make "--".
    QList<std::pair<int, int>> spans; ///< Of its numbers in the text. There is one where that fills a whole vector.

    int end() const { return offset + int(text.size()); }
    bool isWhole() const { return type.endsWith("int"); }
    /// A change that suits the size of its values.
    double step() const;
    /// Its text with these values. Those that did not change stay as they were written.
    QString with(const Numbers& changed) const;
};

/// In the tokens of one line, with each vector before its numbers.
QList<Tunable> tunablesIn(const QString& line, const QList<glsl::Token>& tokens);

} // namespace shaderscope::assist
