// One WebGL call as data. It does not depend on the moment or on the canvas's size; printing it does.
#pragma once

#include "Scene.h"

namespace shaderscope::calls {

/// gl.NAME; several are joined with |.
struct Constant {
    QStringList names;
};

/// An array of them.
struct Constants {
    QStringList names;
};

template <class Enum>
requires std::is_enum_v<Enum> Constant constant(Enum value)
{
    return {{nameOf(value)}};
}

inline Constant constant(const QString& name)
{
    return {{name}};
}

/// The JavaScript variable that holds an object or a uniform's location. Empty for null.
struct Handle {
    QString variable;
};

/// The bytes of the keyboard's texture, which resources/page/keys.js keeps.
constexpr auto keysVariable = "keys";

struct CanvasSide {
    bool height = false;
};

// What is too long for a line is declared ahead of the calls, under `variable`.
struct ShaderText {
    QString variable;
    QString source;
};

struct TypedArray {
    QString variable;
    DataType type = DataType::Float;
    Blob data;
};

/// One face or all layers of a texture: an image file, or else its texels. Without a variable, it is null.
struct Pixels {
    QString variable;
    Blob image;
    std::shared_ptr<const Texels> texels;
    int face = 0;
    int level = 0;
};

struct UniformValue {
    UniformSource source;
    UniformShape shape;
    QSize size; ///< Of the target; invalid for the canvas's.
};

using Argument = std::variant<double, bool, QString, Constant, Constants, Handle, CanvasSide, ShaderText, TypedArray,
                              Pixels, UniformValue>;

struct Call {
    QString function; ///< Its name in WebGL 2.
    QList<Argument> arguments;
    QString result; ///< The variable that it declares, if any.
    int step = -1;  ///< The one that it belongs to; in the set-up, the first that needs it.

    /// A default value when the argument is missing or of another kind.
    template <class T>
    T at(qsizetype index) const
    {
        const T* value = index < arguments.size() ? std::get_if<T>(&arguments[index]) : nullptr;
        return value ? *value : T();
    }
    int whole(qsizetype index) const { return int(at<double>(index)); }
    QString handle(qsizetype index) const { return at<Handle>(index).variable; }
    QString name(qsizetype index) const { return at<Constant>(index).names.value(0); }
    template <class Enum>
    Enum choice(qsizetype index) const
    {
        return fromName<Enum>(name(index)).value_or(namesOf(Enum{})[0].value);
    }
};

/// The names that texParameteri takes, each with its key in a Sampler.
constexpr auto samplerParameters =
    std::to_array<std::pair<const char*, const char*>>({{"TEXTURE_MIN_FILTER", "minFilter"},
                                                        {"TEXTURE_MAG_FILTER", "magFilter"},
                                                        {"TEXTURE_WRAP_S", "wrapS"},
                                                        {"TEXTURE_WRAP_T", "wrapT"},
                                                        {"TEXTURE_WRAP_R", "wrapR"},
                                                        {"TEXTURE_COMPARE_FUNC", "compare"}});

/// What describes an attribute to the vertex array; for one that is not enabled, what sets its constant.
QList<Call> callsFor(const Attribute& pointer, int location, glsl::Scalar scalar);

} // namespace shaderscope::calls
