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
    const QFileInfo info(QDir(realPath(folder)), path);
    return !folder.isEmpty() && info.isFile() ? realPath(info.absolutePath()) + '/' + info.fileName() : QString();
}

/// The name of the include that a directive means, which is added if it can be; else nothing.
QString resolve(Session& session, FileContents& files, const ShaderRef& from, const QString& folder,
                const QString& path)
{
    const auto [own, plain] = glsl::includeNames(from, path);
    const QString key = glsl::directiveKey(from, path);
    const QList<Include>& includes = session.includes;
    if (const auto chosen =
            std::ranges::find_if(includes, [&](const Include& any) { return any.namedBy.contains(key); });
        chosen != includes.end())
        return chosen->name;
    const Include* meant = named(includes, own) ? named(includes, own) : named(includes, plain);
    if (meant && !files.contains(meant->code.file)) // The session's own.
        return meant->name;
    QString file = fileIn(folder, path);
    const bool isBeside = !file.isEmpty();
    if (meant && (!isBeside || file == meant->code.file))
        return meant->name;
    for (const QString& other : isBeside ? QStringList() : foldersFor(FolderKind::Includes))
        file = file.isEmpty() ? fileIn(other, path) : file;
    const auto same =
        std::ranges::find(includes, file, [](const Include& any) { return any.code.file; }) - includes.begin();
    if (same < includes.size() && files.contains(file)) {
        session.includes[same].namedBy.append(key);
        return session.includes[same].name;
    }
    const Result<QByteArray> bytes = files.contains(file) ? files[file] : readFile(file, limits::shaderBytes);
    if (!bytes || includes.size() >= limits::includes)
        return {};
    QString name = !isBeside || (from.include.isEmpty() && !meant) ? plain : own;
    const bool clashes = named(includes, name);
    while (named(includes, name))
        name.prepend("other/");
    files.insert(file, *bytes);
    Shader code{decodeText(*bytes), file};
    forEachShader(std::as_const(session),
                  [&](const Shader& open) { code = open.file == file ? open : code; }); // With its edits.
    return session.includes.emplaceBack(Include{name, code, clashes ? QStringList{key} : QStringList()}).name;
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

bool followIncludes(Session& session, FileContents& files, const QString& folder)
{
    QList<ShaderRef> reached = shadersOf(session);
    if (named(std::as_const(session.includes), commonInclude))
        reached.append({.include = commonInclude});
    bool isWhole = true;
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
            isWhole = isWhole && !found.include.isEmpty();
            if (!found.include.isEmpty() && !reached.contains(found))
                reached.append(found);
        }
    }
    session.includes.removeIf([&](const Include& include) {
        return !reached.contains(ShaderRef{.include = include.name}) && isAsOnDisk(include, files);
    });
    return isWhole;
}

} // namespace shaderscope
