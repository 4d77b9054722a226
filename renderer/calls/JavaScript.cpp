#include "JavaScript.h"

#include "JsonString.h"
#include "Moving.h"

namespace shaderscope::calls {
namespace {

constexpr qsizetype mostShownNumbers = 16;

/// It can end neither the string nor a script element around it.
QString quoted(const QString& text)
{
    return QString::fromUtf8(jsonString(text)).replace('<', "\\u003c");
}

QString uniformText(const UniformValue& value, const Printing& printing, bool isFloats)
{
    if (const std::optional<Formula> formula = printing.moves ? formulaOf(value, printing.camera) : std::nullopt)
        return formula->text;
    const Numbers numbers = evaluate(value.source, value.shape, printing.camera, printing.inputs.drawingTo(value.size));
    const DataType type = isFloats ? DataType::Float : DataType::Int;
    const QString list = printing.exact ? listOf(type, numbers)
                                        : shortText(numbers.mid(0, mostShownNumbers), type) +
                                              (numbers.size() > mostShownNumbers ? ", …" : "");
    return numbers.size() > 1 ? '[' + list + ']' : list;
}

QString constantText(const QString& name, int webgl)
{
    if (webgl == 1 && (name == "MIN" || name == "MAX"))
        return fill("EXT_blend_minmax.%1_EXT", name);
    if (webgl == 1 && name == "UNSIGNED_INT_24_8")
        return fill("WEBGL_depth_texture.%1_WEBGL", name);
    if (webgl == 1 && name.startsWith("COLOR_ATTACHMENT") && !name.endsWith('0'))
        return fill("WEBGL_draw_buffers.%1_WEBGL", name);
    return "gl." + name;
}

QString constantsText(QStringList names, int webgl, const char* separator)
{
    for (QString& name : names)
        name = constantText(name, webgl);
    return names.join(separator);
}

QString argumentText(const Argument& argument, const Call& call, const Printing& printing)
{
    return std::visit(
        Overloaded{
            [](double number) { return QString::fromLatin1(numberText(number)); },
            [](bool flag) { return QString(flag ? "true" : "false"); },
            [](const QString& text) { return quoted(text); },
            [&](const Constant& constant) { return constantsText(constant.names, printing.webgl, " | "); },
            [&](const Constants& list) { return QString('[' + constantsText(list.names, printing.webgl, ", ") + ']'); },

            [](CanvasSide side) { return QString(side.height ? "gl.canvas.height" : "gl.canvas.width"); },
            [&](const UniformValue& value) {
                return uniformText(value, printing, call.function.endsWith('f') || call.function.endsWith("fv"));
            },
            [](const auto& declared) { return declared.variable.isEmpty() ? QString("null") : declared.variable; }},
        argument);
}

QString calleeOf(const QString& function, int webgl)
{
    if (webgl == 1 && function.endsWith("VertexArray"))
        return "OES_vertex_array_object." + function + "OES";
    if (webgl == 1 && (function.endsWith("Instanced") || function.endsWith("Divisor")))
        return "ANGLE_instanced_arrays." + function + "ANGLE";
    return webgl == 1 && function == "drawBuffers" ? "WEBGL_draw_buffers.drawBuffersWEBGL" : "gl." + function;
}

} // namespace

Printing printingOf(const Script& script, const FrameInputs& inputs, bool exact)
{
    return {script.scene->session.canvas.webgl, script.scene->session.camera, inputs, exact};
}

QString textOf(const Call& call, const Printing& printing)
{
    QStringList arguments;
    for (const Argument& argument : call.arguments)
        arguments.append(argumentText(argument, call, printing));
    return (call.result.isEmpty() ? QString() : "const " + call.result + " = ") +
           calleeOf(call.function, printing.webgl) + '(' + arguments.join(", ") + ");";
}

} // namespace shaderscope::calls
