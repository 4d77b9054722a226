#include "PageScript.h"

#include "Files.h"
#include "JavaScript.h"
#include "Moving.h"

#include <QMimeDatabase>

namespace shaderscope::calls {
namespace {

constexpr qsizetype mostListedElements = 65536; // More are packed.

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

/// WebGL takes one type for each format, where the session may hold others.
QString texelsText(const Pixels& pixels)
{
    const Texels texels = pixels.texels->level(pixels.level);
    const bool cube = texels.kind == TextureKind::Cube;
    const QByteArray bytes =
        cube ? texels.bytes.mid(pixels.face * texels.layerBytes(), texels.layerBytes()) : texels.bytes;
    const DataType wanted = naturalTypeOf(texels.format);
    if (wanted == texels.type)
        return typedArrayText(wanted, bytes);
    QByteArray converted;
    for (qsizetype at = 0; at < bytes.size(); at += sizeOf(texels.type)) {
        double value = readElement(texels.type, bytes.constData() + at);
        if (isInteger(texels.format))
            value = std::clamp(value, wanted == DataType::Int ? -largestOf(wanted) : 0, largestOf(wanted));
        else if (isFloat(wanted))
            value /= isFloat(texels.type) ? 1 : 255;
        else
            value = value > 0 ? std::round(std::min(value, 1.0) * 255) : 0;
        static_cast<void>(appendElement(converted, wanted, value));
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
    if (!pixels || pixels->variable.isEmpty())
        return {};
    if (pixels->image.isEmpty())
        return declare(pixels->variable, texelsText(*pixels));
    const QByteArray& file = pixels->image.bytes();
    return fill("const %1 = new Image();\n%1.src = \"data:%2;base64,%3\";\n\n", pixels->variable,
                QMimeDatabase().mimeTypeForData(file).name(), QString::fromLatin1(file.toBase64()));
}

QString helperText(const QString& name)
{
    return decodeText(readFile(":/page/" + name + ".js").value()) + '\n';
}

/// The pieces of a program, gathered call by call.
struct Pieces {
    QString declarations;
    QStringList images;
    QStringList helpers{"play"};
    QString setUp;
    QString resize;
    QString frame;

    void gather(const Argument& argument, const Camera& camera)
    {
        declarations += declarationOf(argument);
        if (const auto* pixels = std::get_if<Pixels>(&argument); pixels && !pixels->image.isEmpty())
            images.append(pixels->variable + ".decode()");
        const auto* value = std::get_if<UniformValue>(&argument);
        const auto* handle = std::get_if<Handle>(&argument);
        const QString helper = handle && handle->variable == keysVariable ? "keys"
                               : value ? formulaOf(*value, camera).value_or(Formula()).helper
                                       : QString();
        if (!helper.isEmpty() && !helpers.contains(helper))
            helpers.append(helper);
    }
};

Pieces piecesOf(const Script& script, Printing printing)
{
    printing.moves = true;
    Pieces pieces;
    QString lastBinding;
    for (qsizetype i = 0; i < script.calls.size(); ++i) {
        const Call& call = script.calls[i];
        const QString text = textOf(call, printing) + '\n';
        for (const Argument& argument : call.arguments)
            pieces.gather(argument, printing.camera);
        if (i >= script.frameStart) {
            pieces.frame +=
                (!pieces.frame.isEmpty() && call.step != script.calls[i - 1].step ? "\n    " : "    ") + text;
            continue;
        }
        pieces.setUp += (call.function.startsWith("create") ? "\n  " : "  ") + text;
        lastBinding = call.function == "bindTexture" ? text : lastBinding;
        if (call.function.startsWith("texImage") && std::holds_alternative<CanvasSide>(call.arguments[3]))
            pieces.resize += "      " + lastBinding + "      " + text;
    }
    return pieces;
}

} // namespace

QString programOf(const Script& script, const FrameInputs& inputs)
{
    const Canvas& canvas = script.scene->session.canvas;
    const Pieces pieces = piecesOf(script, printingOf(script, inputs, true));
    const QSize size = inputs.canvasSize();
    const auto flag = [](bool on) { return on ? "true" : "false"; };
    QString code = "const canvas = document.querySelector(\"canvas\");\n";
    if (size.isValid())
        code += fill("canvas.width = %1;\ncanvas.height = %2;\n", size.width(), size.height());
    code += fill("const gl = canvas.getContext(\"%1\", {\n  antialias: %2, alpha: %3, premultipliedAlpha: %4, depth: "
                 "%5, stencil: %6,\n});\n",
                 canvas.webgl == 2 ? "webgl2" : "webgl", flag(canvas.antialias), flag(canvas.alpha),
                 flag(canvas.premultipliedAlpha), flag(canvas.depth), flag(canvas.stencil));
    code += fill("if (!gl) canvas.replaceWith(\"This browser does not offer WebGL %1.\");\n\n", canvas.webgl) +
            pieces.declarations;

    const QString fitting =
        "    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * "
        "devicePixelRatio));\n"
        "    if (canvas.width !== width || canvas.height !== height) {\n      canvas.width = width;\n      "
        "canvas.height = height;\n" +
        pieces.resize + (pieces.resize.isEmpty() ? "" : "      firstFrame = frame;\n") + "    }\n" +
        (pieces.resize.isEmpty() ? "\n" : "    frame -= firstFrame; // The textures start anew at each size.\n\n");
    const bool restarts = !size.isValid() && !pieces.resize.isEmpty();
    code += fill("function main() {\n  // Set-up, once\n%1\n  // Each frame\n%2  function drawFrame(time, timeDelta, "
                 "frame) {\n%3  }\n  "
                 "play(drawFrame, %4);\n}\n\n",
                 pieces.setUp, restarts ? "  let firstFrame = 0;\n" : "",
                 size.isValid() ? pieces.frame : fitting + pieces.frame, numberText(inputs.time));
    for (const QString& helper : pieces.helpers)
        code += helperText(helper);
    return code +
           (pieces.images.isEmpty() ? "main();\n" : fill("Promise.all([%1]).then(main);\n", pieces.images.join(", ")));
}

} // namespace shaderscope::calls
