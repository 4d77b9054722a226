#include "SetUp.h"

#include "Limits.h"
#include "Scanner.h"

#include <QRegularExpression>

namespace shaderscope::calls {
namespace {

/// A browser does not supply the precision that a lone fragment shader may leave out.
QString withPrecision(QString source)
{
    const QList<glsl::Token> tokens = glsl::scan(source);
    for (qsizetype i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].is(u"precision") && tokens[i + 2].is(u"float"))
            return source;
    }
    return source.insert(source.startsWith("#version") ? source.indexOf('\n') + 1 : 0, "precision highp float;\n");
}

} // namespace

SetUp::SetUp(Script& script) : m_script(script), m_scene(*script.scene)
{
    const auto index = [this](ObjectKind kind, const auto& list) {
        for (int i = 0; i < list.size(); ++i)
            m_indices[size_t(kind)].insert(list[i].name, i);
    };
    index(ObjectKind::Programs, m_scene.session.programs);
    index(ObjectKind::VertexArrays, m_scene.session.vertexArrays);
    index(ObjectKind::Buffers, m_scene.session.buffers);
    index(ObjectKind::Textures, m_scene.session.textures);
    index(ObjectKind::Targets, m_scene.session.targets);
}

/// "light map" and "Texture" give lightMapTexture. With a suffix it can be no keyword.
QString SetUp::freeVariable(const QString& name, const QString& suffix)
{
    static const QRegularExpression separators("[^A-Za-z0-9_]+");
    QString stem;
    for (const QString& word : name.left(48).split(separators, Qt::SkipEmptyParts))
        stem += stem.isEmpty() ? word : word[0].toUpper() + word.mid(1);
    if (stem.isEmpty() || stem[0].isDigit())
        stem.prepend("the");
    if (!stem.endsWith(suffix) || stem == suffix) // By itself it might hide a global, such as Image.

        stem += suffix;
    const int uses = ++m_uses[stem];
    return uses == 1 ? stem : stem + QString::number(uses);
}

void SetUp::call(const QString& function, const QList<Argument>& arguments, const QString& result)
{
    m_script.calls.append({function, arguments, result, m_step});
}

QString SetUp::create(const char* function, const QString& suffix, const Origin& origin,
                      const QList<Argument>& arguments)
{
    QString variable = freeVariable(origin.name, suffix);
    m_script.origins.insert(variable, origin);
    call(function, arguments, variable);
    return variable;
}

void SetUp::extension(const QString& name, bool builtIntoWebGl2)
{
    if (m_flags.contains(name) || (builtIntoWebGl2 && m_scene.session.canvas.webgl == 2))
        return;
    m_flags.insert(name);
    call("getExtension", {name}, name);
}

QString SetUp::shader(const Origin& origin, Stage stage, const QString& source)
{
    for (const char* name : glsl::webGl1Extensions) {
        if (source.contains(name))
            extension(QString(name).replace("EXT_draw", "WEBGL_draw")); // JavaScript has another name for that one.
    }
    const QString kind = stage == Stage::Vertex ? "Vertex" : "Fragment";
    QString variable = create("createShader", kind + "Shader", origin, {constant(kind.toUpper() + "_SHADER")});
    call("shaderSource", {Handle{variable}, ShaderText{freeVariable(origin.name, kind + "Source"), source}});
    call("compileShader", {Handle{variable}});
    return variable;
}

void SetUp::program(const QString& name, Cast& cast)
{
    const Origin origin{{ObjectKind::Programs, indexOf(ObjectKind::Programs, name)}, name};
    if (origin.object.index < 0 || m_programs.contains(name)) {
        cast = m_programs.value(name);
        return;
    }
    const Program& source = m_scene.session.programs[origin.object.index];
    const auto [vertex, fragment] = m_scene.sources.value(name);
    cast.vertexShader = shader(origin, Stage::Vertex, vertex);
    cast.fragmentShader =
        shader(origin, Stage::Fragment, source.has(Stage::Vertex) ? fragment : withPrecision(fragment));
    cast.program = create("createProgram", "Program", origin);
    m_programs.insert(name, cast);

    const Handle handle{cast.program};
    const ProgramPtr linked = m_scene.programs.value(name, ProgramPtr(glsl::LinkedProgram()));
    call("attachShader", {handle, Handle{cast.vertexShader}});
    call("attachShader", {handle, Handle{cast.fragmentShader}});
    for (const glsl::Variable& input : linked->attributes) {
        if (input.active)
            call("bindAttribLocation", {handle, double(input.location), input.name});
    }
    call("linkProgram", {handle});
    for (const glsl::Variable& uniform : linked->uniforms) {
        if (uniform.active)
            call("getUniformLocation", {handle, uniform.name},
                 m_made[cast.program + ' ' + uniform.name] = freeVariable(uniform.name, "Location"));
    }
    for (int binding = 0; binding < linked->blocks.size(); ++binding) {
        const QString index = freeVariable(linked->blocks[binding].name, "Index");
        call("getUniformBlockIndex", {handle, linked->blocks[binding].name}, index);
        call("uniformBlockBinding", {handle, Handle{index}, double(binding)});
    }
}

QString SetUp::buffer(const QString& name, const char* target)
{
    const Origin origin{{ObjectKind::Buffers, indexOf(ObjectKind::Buffers, name)}, name};
    const QString key = (QByteArray(target) == "ELEMENT_ARRAY_BUFFER" ? "indices:" : "buffer:") + name;
    const bool isNew = origin.object.index >= 0 && !m_made.contains(key);
    if (isNew)
        m_made.insert(key, create("createBuffer", "Buffer", origin));
    if (isNew || QByteArray(target) != "UNIFORM_BUFFER")
        call("bindBuffer", {constant(target), Handle{m_made.value(key)}});
    if (isNew) {
        const Buffer& source = m_scene.session.buffers[origin.object.index];
        call("bufferData", {constant(target), TypedArray{freeVariable(name, "Data"), source.type, source.data},
                            constant("STATIC_DRAW")});
    }
    return m_made.value(key);
}

QString SetUp::vertexArray(const Draw& draw, const glsl::LinkedProgram* linked)
{
    Origin origin{{ObjectKind::VertexArrays, indexOf(ObjectKind::VertexArrays, draw.vertexArray)}, draw.vertexArray};
    if (origin.object.index < 0)
        return {};
    const VertexArray& array = m_scene.session.vertexArrays[origin.object.index];
    QString key = "array:" + array.name + '\n';
    for (const glsl::Variable& input : linked ? linked->attributes : QList<glsl::Variable>()) {
        for (int column = 0; input.active && column < input.columns; ++column) {
            if (const qsizetype index = attributeFor(draw, array, input, column); index >= 0) {
                origin.attributes.insert(input.location + column, index);
                key += fill("%1=%2 ", input.location + column, index);
            }
        }
    }
    for (int i = 0; !linked && i < std::min<qsizetype>(array.attributes.size(), limits::attributes); ++i)
        origin.attributes.insert(i, i);
    if (m_made.contains(key))
        return m_made.value(key);

    extension("OES_vertex_array_object");
    QString variable = m_made[key] = create("createVertexArray", "Array", origin);
    call("bindVertexArray", {Handle{variable}});
    QString bound;
    for (auto slot = origin.attributes.cbegin(); slot != origin.attributes.cend(); ++slot) {
        Attribute pointer = array.attributes[slot.value()];
        const bool enabled = std::exchange(pointer.enabled, true);
        if (!enabled && pointer.buffer.isEmpty())
            continue;
        if (pointer.divisor)
            extension("ANGLE_instanced_arrays");
        if (std::exchange(bound, pointer.buffer) != pointer.buffer)
            buffer(pointer.buffer, "ARRAY_BUFFER");
        for (const Call& described : callsFor(pointer, slot.key(), glsl::Scalar::Float))
            call(described.function, described.arguments);
        if (enabled)
            call("enableVertexAttribArray", {double(slot.key())});
    }
    if (!array.indexBuffer.isEmpty())
        buffer(array.indexBuffer, "ELEMENT_ARRAY_BUFFER");
    call("bindVertexArray", {Handle{}});
    if (!bound.isEmpty())
        call("bindBuffer", {constant("ARRAY_BUFFER"), Handle{}});
    return variable;
}

} // namespace shaderscope::calls
