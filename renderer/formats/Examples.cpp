#include "Examples.h"

#include "Files.h"
#include "Open.h"
#include "ShaderSessions.h"
#include "ToyPasses.h"

namespace shaderscope {
namespace {

QString resourceText(const QString& path)
{
    return decodeText(readFile(path).value());
}

} // namespace

Program templateProgram(const QString& name, const QString& stem)
{
    const QString path = ":/templates/" + stem;
    return {name, Dialect::WebGl, {resourceText(path + ".vert")}, {resourceText(path + ".frag")}};
}

QStringList exampleNames()
{
    return resourceText(":/examples/order.txt").split('\n', Qt::SkipEmptyParts);
}

QStringList puzzleNames()
{
    return resourceText(":/examples/puzzles.txt").split('\n', Qt::SkipEmptyParts);
}

Result<Session> openExample(const QString& name)
{
    if (!(exampleNames() + puzzleNames()).contains(name))
        return failure(
            fill(Text::tr("There is no example \"%1\". The examples are: %2."), name, exampleNames().join(", ")));
    return readFile(":/examples/" + name + sessionSuffix.toString())
        .and_then([](const QByteArray& bytes) { return readSession(bytes, ":/examples"); })
        .map([](const ReadSession& read) { return read.session; });
}

QString translatedExampleText(const QString& text)
{
    return QCoreApplication::translate("Examples", text.toUtf8().constData());
}

Session newSession(Dialect dialect)
{
    if (dialect == Dialect::Fragment)
        return fragmentSession({"shader", dialect, {}, {resourceText(":/templates/canvas.frag")}});
    if (dialect == Dialect::Shadertoy) {
        Session session = coveredCanvas();
        session.canvas.alpha = false;
        addPass(session, ToyPass::Image, templateOf(ToyPass::Image));
        return session;
    }
    return meshSession(templateProgram("shader", "mesh"));
}

} // namespace shaderscope
