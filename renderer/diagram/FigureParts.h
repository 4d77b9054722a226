// What the parts of a state figure are made from, and the parts.
#pragma once

#include "StateFigure.h"

namespace shaderscope::diagram {

struct FigureSource {
    const calls::Script& script;
    const Moment& moment;
    const calls::Cast cast;
    const calls::GlState gl;
    const calls::GlState atStep; ///< When the step runs. It decides what is shown, so that stepping moves nothing.

    const Session& session() const { return script.scene->session; }
    calls::Origin originOf(const QString& variable) const { return script.origins.value(variable); }
    FieldRef field(const QString& path) const { return fieldOfStep(moment.step, path); }
    /// An empty one for a clear, and for a program that has never linked.
    glsl::LinkedProgram program() const;
    /// The index in the vertex array of the attribute at a location, or -1.
    qsizetype attributeAt(int location) const { return originOf(cast.vertexArray).attributes.value(location, -1); }
    /// The units that the draw binds or reads.
    QList<std::pair<int, TextureKind>> units() const;
    Box boxOf(const QString& variable, Column column, const QString& kind, const QString& help, bool exists) const;
};

inline QString slotKey(int location)
{
    return fill("slot %1", location);
}

inline QString unitKey(int unit, TextureKind kind)
{
    return fill("unit %1 %2", unit, nameOf(kind));
}

inline QString pointKey(int point)
{
    return fill("point %1", point);
}

/// A row that holds an object, with its link.
Row bindingRow(Figure& figure, Row row, const QString& variable);

/// A row of a field of `object`, which stands out when it differs from that of `initial`.
template <class T>
Row fieldRow(const QString& key, const QString& label, const T& object, const T& initial, const QString& path)
{
    const FieldText field = fieldOf(object, path);
    return {key, label, field.text, field.help,
            field.text == fieldOf(initial, path).text ? Look::Default : Look::Changed};
}

// Each appends its boxes and their links.
void addBindingBoxes(const FigureSource& source, Figure& figure);
void addProgramBoxes(const FigureSource& source, Figure& figure);
void addOutputBoxes(const FigureSource& source, Figure& figure);
void addDataBoxes(const FigureSource& source, Figure& figure);

} // namespace shaderscope::diagram
