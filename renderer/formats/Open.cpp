#include "Open.h"

#include "Conventions.h"
#include "Examples.h"
#include "Feeding.h"
#include "Files.h"
#include "IncludeFiles.h"
#include "Model.h"
#include "ModelProcess.h"
#include "Objects.h"
#include "Scanner.h"
#include "ShaderSessions.h"
#include "Shadertoy.h"
#include "ShadertoyHeader.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>

namespace shaderscope {
namespace {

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

/// The path, and what follows a # that is not part of a file's name.
std::pair<QString, QString> withoutChoice(const QString& name)
{
    return name.contains('#') && !QFileInfo::exists(name) ? std::pair(name.section('#', 0, -2), name.section('#', -1))
                                                          : std::pair(name, QString());
}

bool isJsonPath(const QString& name)
{
    return withoutChoice(name).first.endsWith(".json", Qt::CaseInsensitive);
}

bool opensAlone(const QString& path)
{
    return isSessionPath(path) || isModelPath(path) || isJsonPath(path) || isPage(path);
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
        read->session.page.reset(); // A file must not choose what Capture Again runs.
        return Opened{read->session, file, read->linked};
    });
}

/// A Shadertoy export, or a session under another ending.
Result<Opened> openJson(const QString& name)
{
    const auto [path, choice] = withoutChoice(name);
    const Result<QString> text = readFile(path).map(decodeText);
    if (!text || !isShadertoyExport(*text))
        return openSession(path);
    const Result<Session> session = readShadertoy(*text, choice, QFileInfo(path).absolutePath());
    if (!session)
        return failure(fill(Text::tr("Cannot open %1. %2"), path, session.error()));
    return Opened{*session};
}

/// As glslViewer takes them after the shader, and as glslCanvas finds them in "uniform sampler2D u_tex0; // a.png".
Result<> addImages(Opened& opened, const QStringList& given)
{
    static const QRegularExpression comment(R"(uniform\s+sampler2D\s+(\w+)\s*;\s*//\s*(\S.*\.\w+)\s*$)",
                                            QRegularExpression::MultilineOption);
    Session& session = opened.session;
    const Shader shader = session.programs.first().fragment;
    QMap<QString, QString> paths; // By sampler.
    for (const QRegularExpressionMatch& match : comment.globalMatch(shader.source)) {
        if (const QFileInfo image(QFileInfo(shader.file).dir(), match.captured(2));
            image.isFile() && isImagePath(image.fileName()))
            paths.insert(match.captured(1), image.filePath());
    }
    for (qsizetype i = 0; i < given.size(); ++i)
        paths.insert(fill(glsl::isShadertoyCode(shader.source) ? "iChannel%1" : "u_tex%1", i), given[i]);
    Draw& draw = *drawAt(session, firstDrawOf(session, session.programs.first().name));
    int spare = 8; // Past those that samplers have by their names.
    for (auto path = paths.cbegin(); path != paths.cend() && spare < limits::textureUnits; ++path) {
        Result<Texture> texture = readFile(*path).and_then([&](const QByteArray& bytes) {
            return textureFrom({{Blob(bytes), absolutePath(*path)}});
        });
        if (!texture)
            return failure(fill(Text::tr("Cannot open %1. %2"), *path, texture.error()));
        const int unit = conventionalUnit(path.key()) ? conventionalUnit(path.key()).value_or(0) : spare++;
        texture->name = freeName(session, ObjectKind::Textures, texture->name);
        session.textures.append(*texture);
        opened.files.insert(absolutePath(*path), texture->images.first().data.bytes());
        draw.textures.removeIf([&](const TextureBinding& binding) { return binding.unit == unit; });
        draw.textures.append({unit, texture->name});
        setUniform(draw, path.key(), Numbers{double(unit)});
    }
    return {};
}

Result<Opened> openShaders(const QStringList& paths, const QStringList& images)
{
    Opened opened;
    Program program{QFileInfo(paths.first()).baseName()};
    for (const QString& path : paths) {
        const Result<ShaderFile> file = readShader(path);
        if (!file)
            return failure(file.error());
        if (paths.size() == 1 &&
            (file->shader.source.trimmed().startsWith('{') || isShadertoyExport(file->shader.source)))
            return openJson(path);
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
    return addImages(opened, images).map([&] { return opened; });
}

Result<Opened> openAny(QStringList names)
{
    if (names.size() == 1 && names.first().startsWith(examplePrefix))
        return openExample(names.first().sliced(examplePrefix.size())).map([&](const Session& session) {
            return Opened{.session = session, .example = names.first().sliced(examplePrefix.size())};
        });
    if (names.size() == 1 && isPage(names.first()))
        return failure(
            fill(Text::tr("%1 is a web page. Make a session of it with \"shaderscope capture\"."), names.first()));
    if (names.size() == 1 && isSessionPath(names.first()))
        return openSession(names.first());
    if (names.size() == 1 && isJsonPath(names.first()))
        return openJson(names.first());
    if (names.size() == 1 && isModelPath(names.first()))
        return openModel(names.first());
    if (names.size() == 1)
        return openShaders(names, {});
    const auto images = std::stable_partition(names.begin(), names.end(), std::not_fn(isImagePath));
    const QStringList shaders(names.begin(), images);
    if (shaders.isEmpty() || shaders.size() > 2 || std::ranges::any_of(shaders, opensAlone))
        return failure(Text::tr("Name one session, one model, one Shadertoy export, one fragment shader, or a vertex "
                                "and a fragment shader."));
    return openShaders(shaders, {images, names.end()});
}

/// With no folder, all files are outside.
void noteFilesOutside(Opened& opened, const QString& folder)
{
    QStringList read = opened.files.keys() + opened.session.takenIn;
    read.removeAll(opened.sessionFile);
    for (const QString& file : folder.isEmpty() ? read : filesOutside(folder, read))
        opened.notes.append({"outside-file", Severity::Note,
                             fill(Text::tr("The session reads %1, which is outside its folder."), realPath(file))});
}

Opened withIncludes(Opened opened)
{
    if (mayInclude(opened.session))
        followIncludes(opened.session, opened.files,
                       opened.sessionFile.isEmpty() ? QString() : QFileInfo(opened.sessionFile).path());
    if (!opened.sessionFile.isEmpty())
        noteFilesOutside(opened, QFileInfo(opened.sessionFile).path());
    return opened;
}

} // namespace

Result<Opened> openSources(const QStringList& names)
{
    return openAny(names).map(withIncludes);
}

Result<Opened> openText(const QString& text, const QString& choice)
{
    const auto opened = [](const Session& session) {
        Opened pasted = withIncludes({session});
        noteFilesOutside(pasted, {});
        return pasted;
    };
    if (isShadertoyExport(text))
        return readShadertoy(text, choice, {}).map(opened);
    if (text.trimmed().startsWith('{'))
        return readSession(text.toUtf8(), QDir::currentPath()).map([](ReadSession read) {
            read.session.page.reset();
            Opened pasted{read.session, {}, read.linked};
            noteFilesOutside(pasted, {});
            return pasted;
        });
    if (!text.contains("main"))
        return failure(Text::tr("The text is neither a fragment shader nor a Shadertoy export."));
    const QString code = decodeText(text.toUtf8());
    return opened(fragmentSession({glsl::isShadertoyCode(code) ? "Image" : "shader", {}, {}, {code}}));
}

QList<QStringList> groupSources(const QStringList& names)
{
    QList<std::optional<Stage>> kinds;
    for (const QString& name : names) {
        const Result<ShaderFile> file = opensAlone(name) || isImagePath(name) ? failure({}) : readShader(name);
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
        while (kinds[i] && isImagePath(names.value(i + groups.last().size())))
            groups.last().append(names[i + groups.last().size()]);
    }
    return groups;
}

bool isWebAddress(const QString& name)
{
    return name.startsWith("http://", Qt::CaseInsensitive) || name.startsWith("https://", Qt::CaseInsensitive);
}

QStringList pageSuffixes()
{
    return {"html", "htm"};
}

QStringList scriptSuffixes()
{
    return {"js", "mjs"};
}

bool isPage(const QString& name)
{
    return isWebAddress(name) || pageSuffixes().contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

bool isSessionPath(const QString& path)
{
    return path.endsWith(sessionSuffix, Qt::CaseInsensitive);
}

QStringList imageSuffixes()
{
    QStringList suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes.append(QString::fromLatin1(format));
    return suffixes;
}

bool isImagePath(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return !suffix.isEmpty() && !shaderSuffixes().contains(suffix) &&
           imageSuffixes().contains(suffix); // That loads plug-ins.
}

QStringList shaderSuffixes()
{
    return fragmentSuffixes + vertexSuffixes + QStringList{"glsl"};
}

} // namespace shaderscope
