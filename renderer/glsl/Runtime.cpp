#include "Runtime.h"

#include "Files.h"

#include <QRegularExpression>

namespace shaderscope::glsl {
namespace {

QString runtimeText(const char* name)
{
    return decodeText(readFile(fill(":/runtime/%1.glsl", name)).value());
}

/// The hooks that take a scalar or a vector, in terms of the macros that a probe and a trace each define.
QString noteHooks()
{
    QString text;
    for (const char* scalar : {"Float", "Int", "Uint", "Bool"}) {
        for (int size = 1; size <= 4; ++size) {
            text += fill("#define webgl_hook%1%2(site, value) webgl_note(site, %3, %4, webgl_of%1(value, %5, %6))\n",
                         scalar, size, QString("xyzw").left(size), size > 1 ? fill("bvec%1", size) : "bool",
                         size > 1 ? fill("vec%1", size) : "float", size > 1 ? fill("uvec%1", size) : "uint");
        }
    }
    return text;
}

QString markingOf(const QString& code)
{
    static const QRegularExpression output(R"(^(?:layout\(location = 0\) )?out (float|vec([234])) (\w+)(\[)?)",
                                           QRegularExpression::MultilineOption);
    const QRegularExpressionMatch color = output.match(code);
    if (!color.hasMatch())
        return {};
    const QString name = color.captured(3) + (color.hasCaptured(4) ? "[0]" : "");
    return fill("if (webgl_marksBad != 0) %1 = %2(webgl_isBad(vec4(%1%3))); ", name, color.captured(1),
                QString(", 0").repeated(4 - std::max(color.captured(2).toInt(), 1)));
}

} // namespace

QString withoutOutputs(QString code)
{
    static const QRegularExpression outputs(R"(^(layout\(.*\) )?out )", QRegularExpression::MultilineOption);
    return code.remove(outputs);
}

QByteArray withRuntime(QByteArray code, Stage stage, Runtime runtime)
{
    static const QString common = runtimeText("common");
    static const QString turns = runtimeText("turns");
    static const std::array<QString, 4> texts{QString(), turns + runtimeText("guard"),
                                              turns + noteHooks() + runtimeText("probe"),
                                              turns + noteHooks() + runtimeText("trace")};
    static const QRegularExpression stubs(R"(^\w+ webgl_hook\w+\(.*\)\n\{[^}]*\}\n)",
                                          QRegularExpression::MultilineOption);
    const bool fragment = stage == Stage::Fragment;
    if (runtime == Runtime::Plain && !fragment)
        return code;
    QString text = QString::fromLatin1(code).replace("\nvoid main()", "\nvoid webgl_own()");
    if (runtime != Runtime::Plain)
        text.remove(stubs).replace(" discard;", " webgl_discard();");
    if (runtime == Runtime::Probe && fragment)
        text = withoutOutputs(text);
    QString calls = runtime == Runtime::Plain ? "webgl_own(); " : "webgl_begin(); webgl_own(); webgl_end(); ";
    if (text.contains("gl_FragCoord")) {
        text.replace("gl_FragCoord", "webgl_coord");
        calls.prepend("webgl_findCoord(); ");
    }
    text += "\nvoid main() { " + calls + (fragment && runtime <= Runtime::Guard ? markingOf(text) : QString()) + "}\n";
    const QString head = fill("#extension GL_ARB_shader_storage_buffer_object : enable\n%1#define WEBGL_%2\n",
                              runtime == Runtime::Trace ? "#extension GL_EXT_shader_integer_mix : require\n" : "",
                              fragment ? "FRAGMENT" : "VERTEX");
    return text.replace("//runtime\n", head + common + texts[size_t(runtime)]).toLatin1();
}

} // namespace shaderscope::glsl
