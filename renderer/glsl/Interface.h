// What a shader takes in and gives out, under the user's own names.
#pragma once

#include "Finding.h"
#include "UniformValues.h"

#include <QMap>
#include <QSet>

namespace shaderscope::glsl {

enum class Scalar { Float, Int, Uint, Bool };

inline DataType storageOf(Scalar scalar)
{
    return scalar == Scalar::Float ? DataType::Float : scalar == Scalar::Int ? DataType::Int : DataType::UnsignedInt;
}

struct SamplerType {
    std::optional<TextureKind> kind; ///< Unset for the kinds that only desktop GL has.
    bool shadow = false;
    bool operator==(const SamplerType&) const = default;
};

/// A scalar, vector, matrix or sampler, or an array of them. A struct is a variable for each of its leaves.
struct Variable {
    QString name;                  ///< "tint", "weights", "lights[1].color".
    Scalar scalar = Scalar::Float; ///< For a sampler, what it returns.
    int rows = 1;
    int columns = 1;
    int arraySize = 0; ///< 0 when it is no array.
    std::optional<SamplerType> sampler;
    QString typeName;      ///< "vec3", "float[4]".
    QString precision;     ///< Empty in desktop GLSL.
    QString interpolation; ///< "flat", "noperspective" or empty.
    QString structure; ///< Of the struct that it is a leaf of, with all names: "Light { color, Cone { angle } cone }".
    int location = -1;
    bool mentioned = false; ///< Anywhere in the code.
    bool active = false;    ///< In code that main() can reach.
    Numbers initial;        ///< A desktop uniform's initialiser.

    UniformShape shape() const { return {rows, columns, std::max(arraySize, 1)}; }
    /// "[2][1]" for a column of a matrix in an array; they count through all of it.
    QString suffixOf(int column) const
    {
        return (arraySize ? fill("[%1]", column / columns) : QString()) +
               (columns > 1 ? fill("[%1]", column % columns) : QString());
    }
    /// "lights" for "lights[1].color".
    QString rootName() const { return name.section('.', 0, 0).section('[', 0, 0); }
    bool operator==(const Variable&) const = default;
};

/// The vertex shader's name for what a fragment shader reads.
inline QString outputFeeding(const QString& input)
{
    return input == "gl_FragCoord" ? "gl_Position" : input == "gl_PointCoord" ? "gl_PointSize" : input;
}

struct UniformBlock {
    QString name;
    int size = 0;    ///< Bytes, under std140.
    QString offsets; ///< Of its members, for a message: "color 0, power 12".
    bool operator==(const UniformBlock&) const = default;
};

struct Interface {
    QList<Variable> inputs;
    QList<Variable> outputs;
    QList<Variable> uniforms;
    QList<UniformBlock> blocks; ///< The active ones.
    QSet<QString> builtIns;     ///< The gl_ variables that it mentions.
    QStringList invariants;     ///< Varyings, built-in ones too. Only in ES 1.00, where the stages must agree on them.
    QMap<QString, QString> blockPrecisions; ///< Of the members of all uniform blocks, by "Block.member".
    bool hasLoops = false;
    bool discards = false;
    bool hasDynamicIndex = false;
};

} // namespace shaderscope::glsl
