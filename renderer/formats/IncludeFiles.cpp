#include "IncludeFiles.h"

#include "Files.h"
#include "Folders.h"
#include "Includes.h"

#include <QDir>

namespace shaderscope {
namespace {

/// Empty when there is no such file.
QString fileIn(const QString& folder, const QString& path)
{
    const QFileInfo info(QDir(realFolder(folder)), path);
    return !folder.isEmpty() && info.isFile() ? realFolder(info.absolutePath()) + '/' + info.fileName() : QString();
}

/// The name of the include that a directive means, which is added if it can be; else nothing.
QString resolve(Session& session, FileContents& files, const ShaderRef& from, const QString& folder,
                const QString& path)
{
    const auto [own, plain] = glsl::includeNames(from, path);
    if (named(std::as_const(session.includes), own))
        return own;
    const Include* shared = named(std::as_const(session.includes), plain);
    QString file = fileIn(folder, path);
    if (shared && (file.isEmpty() || file == shared->code.file || !files.contains(shared->code.file)))
        return plain;
    const QString name = file.isEmpty() || (from.include.isEmpty() && !shared) ? plain : own;
    for (const QString& other : file.isEmpty() ? foldersFor(FolderKind::Includes) : QStringList())
        file = file.isEmpty() ? fileIn(other, path) : file;
    const Result<QByteArray> bytes = files.contains(file) ? files[file] : readFile(file, limits::shaderBytes);
    if (!bytes || session.includes.size() >= limits::includes)
        return {};
    files.insert(file, *bytes);
    Shader code{decodeText(*bytes), file};
    forEachShader(std::as_const(session),
                  [&](const Shader& open) { code = open.file == file ? open : code; }); // With its edits.
    return session.includes.emplaceBack(Include{name, code}).name;
}

} // namespace

bool mayInclude(const Session& session)
{
    bool found = !session.includes.isEmpty();
    forEachShader(session, [&](const Shader& shader) { found = found || shader.source.contains("include"); });
    return found;
}

bool isAsOnDisk(const Include& include, const FileContents& files)
{
    return files.contains(include.code.file) && decodeText(files[include.code.file]) == include.code.source;
}

void followIncludes(Session& session, FileContents& files, const QString& folder)
{
    QList<ShaderRef> reached = shadersOf(session);
    if (named(std::as_const(session.includes), commonInclude))
        reached.append({.include = commonInclude});
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const ShaderRef from = reached[next];
        const Shader shader = *shaderAt(std::as_const(session), from);
        if (!shader.source.contains("include"))
            continue;
        const QString beside = !shader.file.isEmpty() ? QFileInfo(shader.file).path()
                               : folder.isEmpty()     ? folder
                                                      : folder + '/' + QFileInfo(from.include).path();
        for (const glsl::IncludeDirective& directive : glsl::includesIn(shader.source, glsl::scan(shader.source))) {
            const ShaderRef found{.include = resolve(session, files, from, beside, directive.path)};
            if (!found.include.isEmpty() && !reached.contains(found))
                reached.append(found);
        }
    }
    session.includes.removeIf([&](const Include& include) {
        return !reached.contains(ShaderRef{.include = include.name}) && isAsOnDisk(include, files);
    });
}

} // namespace shaderscope
