#include "JavaScript.h"

#include "JsonString.h"

#include <QMimeDatabase>

namespace shaderscope::calls {
namespace {

constexpr qsizetype mostListedElements = 65536; // More are packed.
constexpr qsizetype mostShownNumbers = 16;

/// It can end neither the string nor a script element around it.
QString quoted(const QString& text)
{
    return QString::fromUtf8(jsonString(text)).replace('<', "\\u003c");
}

QString templateLiteral(QString text)
{
    return '`' +
           text.replace('\\', "\\\\")
               .replace('`', "\\`")
               .replace("${", "\\${")
               .replace("</", "<\\/")
               .replace("<!", "<\\!") +
           '`';
}

QString listOf(DataType type, const Numbers& numbers)
{
    return elementsText(type, numbers).replace("-nan", "nan").replace("nan", "NaN").replace("inf", "Infinity");
}

QString typedArrayText(DataType type, const QByteArray& bytes)
{
    // JavaScript has no half floats or packed types, and an array holds whole elements.
    const DataType shown = bytes.size() % sizeOf(type) != 0 ? DataType::UnsignedByte
                           : type == DataType::HalfFloat    ? DataType::UnsignedShort
                           : isPacked(type)                 ? DataType::UnsignedInt
                                                            : type;
    const QString array = fill("%1%2Array",
                               isFloat(shown)                  ? "Float"
                               : nameOf(shown).startsWith('U') ? "Uint"
                                                               : "Int",
                               8 * sizeOf(shown));
    const qsizetype count = bytes.size() / sizeOf(shown);
    const Numbers numbers =
        count > mostListedElements ? Numbers() : readComponents(shown, int(count), bytes.constData());
    // A NaN may be other bytes in disguise, which a literal would not keep.
    if (count > mostListedElements || std::ranges::any_of(numbers, [](double number) { return std::isnan(number); }))
        return fill("new %1(Uint8Array.from(atob(\"%2\"), (c) => c.charCodeAt(0)).buffer)", array,
                    QString::fromLatin1(bytes.toBase64()));
    constexpr qsizetype perLine = 12;
    QString lines;
    for (qsizetype first = 0; first < count; first += perLine)
        lines += "  " + listOf(shown, numbers.mid(first, perLine)) + ",\n";
    return fill("new %1([\n%2])", array, lines);
}

/// WebGL takes floats for a float format and bytes for any other, where the session may hold either.
QString texelsText(const Pixels& pixels)
{
    const Texels& texels = *pixels.texels;
    const bool cube = texels.kind == TextureKind::Cube;
    const QByteArray bytes =
        cube ? texels.bytes.mid(pixels.face * texels.layerBytes(), texels.layerBytes()) : texels.bytes;
    const DataType wanted = isFloat(texels.format) ? DataType::Float : DataType::UnsignedByte;
    if (wanted == texels.type)
        return typedArrayText(wanted, bytes);
    QByteArray converted;
    for (qsizetype at = 0; at < bytes.size(); at += sizeOf(texels.type)) {
        const double value = readElement(texels.type, bytes.constData() + at) / (isFloat(texels.type) ? 1 : 255);
        static_cast<void>(appendElement(converted, wanted,
                                        isFloat(wanted) ? value
                                        : value > 0     ? std::round(std::min(value, 1.0) * 255)
                                                        : 0));
    }
    return typedArrayText(wanted, converted);
}

QString declarationOf(const Argument& argument)
{
    const auto declare = [](const QString& variable, const QString& value) {
        return fill("const %1 = %2;\n\n", variable, value);
    };
    if (const auto* shader = std::get_if<ShaderText>(&argument))
        return declare(shader->variable, templateLiteral(shader->source));
    if (const auto* array = std::get_if<TypedArray>(&argument))
        return declare(array->variable, typedArrayText(array->type, array->data.bytes()));
    const auto* pixels = std::get_if<Pixels>(&argument);
    if (!pixels || pixels->image.isEmpty())
        return pixels ? declare(pixels->variable, texelsText(*pixels)) : QString();
    const QByteArray& file = pixels->image.bytes();
    return fill("const %1 = new Image();\n%1.src = \"data:%2;base64,%3\";\n\n", pixels->variable,
                QMimeDatabase().mimeTypeForData(file).name(), QString::fromLatin1(file.toBase64()));
}

QString uniformText(const UniformValue& value, const Printing& printing, bool isFloats)
{
    const Numbers numbers = evaluate(value.source, value.shape, printing.camera, printing.inputs);
    const DataType type = isFloats ? DataType::Float : DataType::Int;
    const QString list = printing.exact ? listOf(type, numbers)
                                        : shortText(numbers.mid(0, mostShownNumbers), type) +
                                              (numbers.size() > mostShownNumbers ? ", …" : "");
    return numbers.size() > 1 ? '[' + list + ']' : list;
}

QString argumentText(const Argument& argument, const Call& call, const Printing& printing)
{
    return std::visit(
        Overloaded{[](double number) { return QString::fromLatin1(numberText(number)); },
                   [](bool flag) { return QString(flag ? "true" : "false"); },
                   [](const QString& text) { return quoted(text); },
                   [&](const Constant& constant) {
                       const QString name = constant.names.first();
                       if (printing.webgl == 1 && (name == "MIN" || name == "MAX"))
                           return fill("EXT_blend_minmax.%1_EXT", name);
                       return QString("gl." + constant.names.join(" | gl."));
                   },
                   [](const Handle& handle) { return handle.variable.isEmpty() ? QString("null") : handle.variable; },
                   [](CanvasSide side) { return QString(side.height ? "gl.canvas.height" : "gl.canvas.width"); },
                   [&](const UniformValue& value) {
                       return uniformText(value, printing, call.function.endsWith('f') || call.function.endsWith("fv"));
                   },
                   [](const auto& declared) { return declared.variable; }},
        argument);
}

QString calleeOf(const QString& function, int webgl)
{
    if (webgl == 1 && function.endsWith("VertexArray"))
        return "OES_vertex_array_object." + function + "OES";
    if (webgl == 1 && (function.endsWith("Instanced") || function.endsWith("Divisor")))
        return "ANGLE_instanced_arrays." + function + "ANGLE";
    return "gl." + function;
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

QString programOf(const Script& script, const FrameInputs& inputs)
{
    const Canvas& canvas = script.scene->session.canvas;
    const Printing printing = printingOf(script, inputs, true);
    const auto flag = [](bool on) { return on ? "true" : "false"; };
    QString code =
        fill("const canvas = document.querySelector(\"canvas\");\ncanvas.width = %1;\ncanvas.height = %2;\n"
             "const gl = canvas.getContext(\"%3\", {\n  antialias: %4, alpha: %5, premultipliedAlpha: %6, "
             "depth: %7, stencil: %8,\n});\n\n",
             inputs.size.width(), inputs.size.height(), canvas.webgl == 2 ? "webgl2" : "webgl", flag(canvas.antialias),
             flag(canvas.alpha), flag(canvas.premultipliedAlpha), flag(canvas.depth), flag(canvas.stencil));
    QStringList images;
    std::array<QString, 2> parts; // The set-up and the frame.
    for (qsizetype i = 0; i < script.calls.size(); ++i) {
        const Call& call = script.calls[i];
        for (const Argument& argument : call.arguments) {
            code += declarationOf(argument);
            if (const auto* pixels = std::get_if<Pixels>(&argument); pixels && !pixels->image.isEmpty())
                images.append(pixels->variable + ".decode()");
        }
        QString& part = parts[i < script.frameStart ? 0 : 1];
        const bool startsParagraph = i < script.frameStart ? call.function.startsWith("create")
                                                           : !part.isEmpty() && call.step != script.calls[i - 1].step;
        part += (startsParagraph ? "\n" : "") + QString(i < script.frameStart ? "  " : "    ") +
                textOf(call, printing) + '\n';
    }
    code += fill("function main() {\n  // %1\n%2\n  // %3\n  function drawFrame() {\n%4  }\n  drawFrame();\n}\n\n",
                 Text::tr("Set-up, once"), parts[0], Text::tr("Each frame"), parts[1]);
    return code + (images.isEmpty() ? "main();\n" : fill("Promise.all([%1]).then(main);\n", images.join(", ")));
}

} // namespace shaderscope::calls
