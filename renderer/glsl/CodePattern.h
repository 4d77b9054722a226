// Translated code with its numbers taken out, so that they can change without the driver's compiler.
#pragma once

#include "Interface.h"

namespace shaderscope::glsl {

struct Literal {
    Scalar scalar = Scalar::Float;
    quint32 bits = 0;
    QByteArray text;
    bool operator==(const Literal&) const = default;
};

/// An array of uvec4 with the bits of the literals that are live.
constexpr auto numbersUniform = "webgl_numbers";
constexpr int mostLiveNumbers = 128; ///< In one program.

/// Two sources that differ only in numbers have the same shape, through macros and constants too. That ends where a
/// number decides more than a value: the size of an array, say, or whether a loop needs a guard.
struct CodePattern {
    static constexpr char mark = '@';

    QByteArray shape; ///< With a mark in place of each literal.
    QList<Literal> literals;

    /// `marked` has the mark and then an index into `literals` wherever one stands.
    static CodePattern of(const QByteArray& marked, const QList<Literal>& literals);

    /// `live` gives some literals, by their index, a place in numbersUniform to be read from.
    QByteArray code(const QMap<int, int>& live = {}) const;
    bool operator==(const CodePattern&) const = default;
};

} // namespace shaderscope::glsl
