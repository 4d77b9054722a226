#include "Open.h"

#include "Examples.h"
#include "Files.h"
#include "Model.h"
#include "Scanner.h"
#include "ShaderSessions.h"

#include <QDir>
#include <QFileInfo>

namespace shaderscope {
namespace {

constexpr QStringView examplePrefix = u"example:";
const QStringList vertexSuffixes{"vert", "vs", "vsh", "vertex", "glslv"};
const QStringList fragmentSuffixes{"frag", "fs", "fsh", "fragment", "glslf"};

struct ShaderFile {
    Shader shader;
    Stage stage;
    QByteArray bytes;
};

/// By the file's ending; for one such as .glsl, by whether the code has what only a vertex shader can have.
Stage stageOf(const Shader& shader)
{
    const QString suffix = QFileInfo(shader.file).suffix().toLower();
    if (vertexSuffixes.contains(suffix) || fragmentSuffixes.contains(suffix))
        return vertexSuffixes.contains(suffix) ? Stage::Vertex : Stage::Fragment;
    const auto positions = [](const glsl::Token& token) { return token.is(u"gl_Position"); };
    return std::ranges::any_of(glsl::scan(shader.source), positions) ? Stage::Vertex : Stage::Fragment;
}

QString absolutePath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool opensAlone(const QString& path)
{
    return isSessionPath(path) || isModelPath(path);
}

Result<ShaderFile> readShader(const QString& path)
{
    return readFile(path, limits::shaderBytes).and_then([&](const QByteArray& bytes) -> Result<ShaderFile> {
        const Shader shader{decodeText(bytes), absolutePath(path)};
        if (shader.source.contains(QChar::Null))
            return failure(
                fill(Text::tr("Cannot open %1: it is neither a session nor a shader in UTF-8 or UTF-16 text."), path));
        return ShaderFile{shader, stageOf(shader), bytes};
    });
}

Result<Opened> openSession(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Opened> {
        const QString file = absolutePath(path);
        Result<ReadSession> read = readSession(bytes, QFileInfo(file).path());
        if (!read)
            return failure(fill(Text::tr("Cannot open %1. %2"), path, read.error()));
        read->linked.insert(file, bytes);
        return Opened{read->session, file, read->linked};
    });
}

Result<Opened> openShaders(const QStringList& paths)
{
    Opened opened;
    Program program{QFileInfo(paths.first()).baseName()};
    for (const QString& path : paths) {
        const Result<ShaderFile> file = readShader(path);
        if (!file)
            return failure(file.error());
        if (paths.size() == 1 && file->shader.source.trimmed().startsWith('{')) // A session under another ending.
            return openSession(path);
        if (!program.shader(file->stage).file.isEmpty())
            return failure(
                fill(Text::tr("%1 and %2 are not one vertex and one fragment shader."), paths.first(), path));
        program.shader(file->stage) = file->shader;
        opened.files.insert(file->shader.file, file->bytes);
        if (file->stage == Stage::Fragment)
            program.name = QFileInfo(path).baseName();
    }
    if (program.fragment.file.isEmpty())
        return failure(
            fill(Text::tr("%1 is a vertex shader. Open it together with its fragment shader."), paths.first()));
    if (program.name.isEmpty())
        program.name = "shader";
    opened.session = paths.size() == 1 ? fragmentSession(program) : meshSession(program);
    return opened;
}

} // namespace

Result<Opened> openSources(const QStringList& names)
{
    if (names.size() == 1 && names.first().startsWith(examplePrefix))
        return openExample(names.first().sliced(examplePrefix.size())).map([](const Session& session) {
            return Opened{session};
        });
    if (names.size() == 1 && isSessionPath(names.first()))
        return openSession(names.first());
    if (names.size() == 1 && isModelPath(names.first()))
        return openModel(names.first());
    if (names.isEmpty() || names.size() > 2 || std::ranges::any_of(names, opensAlone))
        return failure(
            Text::tr("Name one session, one model, one fragment shader, or a vertex and a fragment shader."));
    return openShaders(names);
}

QList<QStringList> groupSources(const QStringList& names)
{
    QList<std::optional<Stage>> kinds;
    for (const QString& name : names) {
        const Result<ShaderFile> file = opensAlone(name) ? failure({}) : readShader(name);
        kinds.append(file ? std::optional(file->stage) : std::nullopt);
    }
    const auto stem = [&](qsizetype i) { return QFileInfo(names[i]).path() + '/' + QFileInfo(names[i]).baseName(); };
    const auto pairs = [&](qsizetype i) {
        return i + 1 < names.size() && kinds[i] && kinds[i + 1] && kinds[i] != kinds[i + 1];
    };
    QList<QStringList> groups;
    for (qsizetype i = 0; i < names.size(); i += groups.last().size()) {
        // In "a.frag b.vert b.frag", the vertex shader goes with its namesake.
        const bool taken = kinds[i] == Stage::Fragment && pairs(i) && pairs(i + 1) && stem(i + 1) == stem(i + 2);
        groups.append(names.mid(i, pairs(i) && !taken ? 2 : 1));
    }
    return groups;
}

bool isSessionPath(const QString& path)
{
    return path.endsWith(sessionSuffix, Qt::CaseInsensitive);
}

QStringList shaderSuffixes()
{
    return fragmentSuffixes + vertexSuffixes + QStringList{"glsl"};
}

} // namespace shaderscope
