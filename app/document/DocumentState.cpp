#include "DocumentState.h"

#include "Examples.h"
#include "Files.h"
#include "IncludeFiles.h"
#include "Includes.h"
#include "ShaderSessions.h"

#include <QFileInfo>

namespace shaderscope {
namespace {

Result<> addLinkedFiles(SavePlan& plan)
{
    DocumentState& state = plan.after;
    for (const ShaderRef& ref :
         shadersOf(state.session) + pageFilesOf(state.session) + glsl::includesOf(state.session)) {
        const Shader& shader = *shaderAt(std::as_const(state.session), ref);
        const auto known = state.files.constFind(shader.file);
        if (known == state.files.cend() || (decodeText(*known) == shader.source && QFileInfo::exists(shader.file)))
            continue;
        const Result<QByteArray> bytes = encodeText(shader.source, *known);
        if (!bytes)
            return failure(fill(Text::tr("Cannot write %1. %2"), shader.file, bytes.error()));
        plan.writes.insert(shader.file, *bytes);
        state.saved = withFileContent(state.saved, shader.file, *bytes);
    }
    for (const Texture& texture : std::as_const(state.session.textures)) {
        for (const Image& image : texture.images) {
            if (state.files.contains(image.file) && !QFileInfo::exists(image.file))
                plan.writes.insert(image.file, image.data.bytes());
        }
    }
    return {};
}

} // namespace

QStringList DocumentState::sources() const
{
    if (!sessionFile.isEmpty())
        return {sessionFile};
    if (session.page)
        return {session.page->address};
    QStringList paths;
    for (const ShaderRef& ref : shadersOf(saved)) {
        if (const QString& file = shaderAt(saved, ref)->file; files.contains(file))
            paths.append(file);
    }
    paths.sort();
    return paths;
}

QString DocumentState::displayName() const
{
    QStringList names;
    for (const QString& path : sources())
        names.append(QFileInfo(path).fileName());
    if (!names.isEmpty() && (!session.page || !sessionFile.isEmpty()))
        return names.join(" + ");
    return session.title.isEmpty() ? Text::tr("Untitled") : translatedExampleText(session.title);
}

QString DocumentState::nameOf(const ShaderRef& ref) const
{
    const Shader* shader = shaderAt(session, ref);
    return shader && files.contains(shader->file) ? QFileInfo(shader->file).fileName()
                                                  : titleOf(session, ref).section('/', ref.include.isEmpty() ? 0 : -1);
}

bool DocumentState::differsFromSaved() const
{
    // Includes come and go with the directives that name them, which is no change of theirs.
    const auto ownIncludes = [this](QList<Include> includes) {
        includes.removeIf([this](const Include& include) { return isAsOnDisk(include, files); });
        return includes;
    };
    Session rest = session;
    rest.includes = saved.includes;
    if (sessionFile.isEmpty()) // Looking at a model or an example from another side leaves nothing to save.
        rest.camera = saved.camera;
    return rest != saved ||
           (session.includes != saved.includes && ownIncludes(session.includes) != ownIncludes(saved.includes));
}

Session withFileContent(Session session, const QString& path, const QByteArray& bytes)
{
    forEachShader(session, [&](Shader& shader) {
        if (shader.file == path)
            shader.source = decodeText(bytes);
    });
    for (Texture& texture : session.textures) {
        for (Image& image : texture.images) {
            if (image.file == path)
                image.data = Blob(bytes);
        }
    }
    return session;
}

void setShaderSource(Session& session, const ShaderRef& ref, const QString& source, const FileContents& linked)
{
    const Shader* edited = shaderAt(session, ref);
    forEachShader(session, [&](Shader& shader) {
        if (&shader == edited || (edited && shader.file == edited->file && linked.contains(shader.file)))
            shader.source = source;
    });
}

Result<SavePlan> planSave(const DocumentState& state)
{
    SavePlan plan{{}, state};
    if (const Result<> added = addLinkedFiles(plan); !added)
        return failure(added.error());
    if (!state.sessionFile.isEmpty()) {
        for (const ShaderRef& ref : pageFilesOf(state.session))
            plan.after.files.remove(shaderAt(state.session, ref)->file);
        plan.after.session.page.reset();
        plan.after.session.takenIn.clear();
        const QSet<QString> linked(state.files.keyBegin(), state.files.keyEnd());
        plan.writes.insert(state.sessionFile,
                           writeSession(plan.after.session, {QFileInfo(state.sessionFile).path(), linked}));
        plan.after.saved = plan.after.session;
    }
    for (const QString& path : plan.writes.keys()) {
        if (path == state.sessionFile || plan.after.files.contains(path))
            plan.after.files.insert(path, plan.writes[path]);
    }
    return plan;
}

Result<SavePlan> planSaveAs(const DocumentState& state, const QString& path, SaveForm form)
{
    DocumentState moved = state;
    moved.files.remove(state.sessionFile);
    if (form != SaveForm::Shader) {
        moved.sessionFile = path;
        if (form == SaveForm::Whole && !moved.session.page) // Edits of a page go to its own files.
            moved.files.clear();
        return planSave(moved);
    }
    const Shader shader = state.session.programs.first().fragment;
    // In the form of the file that it replaces, else of the one that it came from, where that can hold it.
    const QByteArray own = encodeText(shader.source, state.files.value(shader.file)).value_or(QByteArray());
    const Result<QByteArray> bytes = encodeText(shader.source, readFile(path, limits::shaderBytes).value_or(own));
    if (!bytes)
        return failure(fill(Text::tr("Cannot write %1. %2"), path, bytes.error()));
    moved.sessionFile.clear();
    moved.files.remove(shader.file);
    moved.files.insert(path, *bytes);
    moved.session.programs.first().fragment.file = path;
    moved.saved = fragmentSession(moved.session.programs.first());
    return planSave(moved).map([&](SavePlan plan) {
        plan.writes.insert(path, *bytes);
        return plan;
    });
}

QStringList changedOnDisk(const SavePlan& plan, const FileContents& known)
{
    QStringList changed;
    for (const QString& path : plan.writes.keys()) {
        const Result<QByteArray> now = known.contains(path) ? readFile(path) : failure({});
        if (now && *now != known[path] && *now != plan.writes[path])
            changed.append(path);
    }
    return changed;
}

Result<> carryOut(const SavePlan& plan)
{
    QStringList paths = plan.writes.keys();
    std::partition(paths.begin(), paths.end(), [&](const QString& path) { return path != plan.after.sessionFile; });
    for (const QString& path : std::as_const(paths)) {
        if (Result<> written = writeFile(path, plan.writes[path]); !written)
            return written;
    }
    return {};
}

} // namespace shaderscope
