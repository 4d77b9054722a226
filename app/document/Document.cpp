#include "Document.h"

#include "IncludeFiles.h"

#include <QFileInfo>

namespace shaderscope {
namespace {

Session withChange(const Session& session, const DiskChange& change)
{
    return change.reopened ? (*change.reopened)->session : withFileContent(session, change.path, *change.bytes);
}

} // namespace

/// Swaps whole session values, which share all that they have in common.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Session after, QString gesture, Cause cause)
        : m_document(document), m_before(document.session()), m_after(std::move(after)), m_gesture(std::move(gesture)),
          m_cause(cause)
    {
    }

    void undo() override { m_document.setSession(patched(m_before, &Patch::before), Cause::History); }

    void redo() override
    {
        const Cause cause = std::exchange(m_cause, Cause::History);
        const Session after = patched(m_after, &Patch::after);
        if (cause == Cause::Edit && m_gesture.isEmpty())
            keepOnlyPatches();
        m_document.setSession(after, cause);
    }

    /// Makes a new capture part of the edit of the page that led to it.
    bool absorb(const Session& captured)
    {
        Session rest = m_after;
        rest.page = m_before.page;
        if (!m_patches.isEmpty() || rest != m_before || m_document.session() != m_after)
            return false;
        m_after = captured;
        return true;
    }

    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = static_cast<const Command*>(other);
        if (next->m_gesture != m_gesture)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    struct Patch {
        qsizetype buffer;
        qsizetype offset;
        QByteArray before;
        QByteArray after;
    };

    /// Of a large buffer that changed in one place, so that editing its cells does not keep a copy for each.
    void keepOnlyPatches()
    {
        for (qsizetype i = 0; m_before.buffers.size() == m_after.buffers.size() && i < m_after.buffers.size(); ++i) {
            const Blob before = m_before.buffers.at(i).data;
            const Blob after = m_after.buffers.at(i).data;
            if (before.size() < smallestPatched || before.identity() == after.identity())
                continue;
            const auto [head, tail] = before.commonEnds(after);
            if (head + tail < before.size() / 2)
                continue;
            const auto middle = [&, first = head, last = tail](const Blob& data) {
                return data.bytes().sliced(first, data.size() - first - last);
            };
            m_patches.append({i, head, middle(before), middle(after)});
            m_before.buffers[i].data = m_after.buffers[i].data = {};
        }
    }

    /// The document is on the other side of this command now.
    Session patched(Session session, QByteArray Patch::*side) const
    {
        for (const Patch& patch : m_patches) {
            const qsizetype replaced = (side == &Patch::before ? patch.after : patch.before).size();
            session.buffers[patch.buffer].data =
                Blob(m_document.session().buffers[patch.buffer].data.editable().replace(patch.offset, replaced,
                                                                                        patch.*side));
        }
        return session;
    }

    static constexpr qsizetype smallestPatched = 1 << 18;

    Document& m_document;
    Session m_before;
    Session m_after;
    QList<Patch> m_patches;
    QString m_gesture;
    Cause m_cause;
};

Document::Document()
{
    m_nextSearch.setSingleShot(true);
    m_nextSearch.setInterval(1000);
    connect(&m_nextSearch, &QTimer::timeout, this, &Document::findIncludes);
    connect(&m_watcher, &DiskWatcher::changed, this, &Document::onDiskChange);
}

bool Document::isModified() const
{
    return !m_lostFiles.isEmpty() || m_linksChanged || m_state.differsFromSaved();
}

void Document::reset(const DocumentState& state)
{
    m_undo.clear();
    m_state = state;
    m_linksChanged = false;
    m_conflicts.clear();
    m_lostFiles.clear();
    m_watcher.watch(state.files, state.sessionFile);
    m_nextSearch.start();
    emit changed(Cause::Opened);
    emit statusChanged();
}

void Document::edit(const QString& description, const std::function<void(Session&)>& change, const QString& gesture)
{
    Session after = m_state.session;
    change(after);
    push(description, after, gesture.isEmpty() ? gesture : gesture + '#' + QString::number(m_gestures), Cause::Edit);
}

void Document::push(const QString& description, const Session& after, const QString& gesture, Cause cause)
{
    if (after == m_state.session)
        return;
    auto command = std::make_unique<Command>(*this, after, gesture, cause);
    command->setText(QString(description).replace('&', "&&"));
    m_undo.push(command.release());
}

void Document::setSession(const Session& session, Cause cause)
{
    const Session before = std::exchange(m_state.session, session);
    if (cause == Cause::History) {
        endGesture();
        // Where a shader is saved is not part of the history.
        for (const ShaderRef& ref : shadersOf(before)) {
            const QString& file = shaderAt(before, ref)->file;
            const Shader* restored = shaderAt(session, ref);
            if (restored && restored->file != file && m_state.sessionFile.isEmpty() && m_state.files.contains(file))
                shaderAt(m_state.session, ref)->file = file;
        }
    }
    emit changed(cause);
    emit statusChanged();
    if (before.programs != session.programs || before.includes != session.includes)
        findIncludes();
}

void Document::findIncludes()
{
    if (!mayInclude(m_state.session))
        return;
    m_including.post([this, before = m_state] {
        DocumentState after = before;
        if (!followIncludes(after.session, after.files,
                            after.sessionFile.isEmpty() ? QString() : QFileInfo(after.sessionFile).path()))
            QMetaObject::invokeMethod(&m_nextSearch, qOverload<>(&QTimer::start));
        if (after.session.includes == before.session.includes)
            return;
        QMetaObject::invokeMethod(this, [this, before, after] {
            if (m_state.session.programs != before.session.programs ||
                m_state.session.includes != before.session.includes || m_state.files != before.files)
                return findIncludes();
            m_state.session.includes = after.session.includes;
            m_state.files = after.files;
            m_watcher.watch(m_state.files, m_state.sessionFile);
            emit changed(Cause::Disk);
            emit statusChanged();
        });
    });
}

void Document::markSaved(const Session& planned, const DocumentState& after)
{
    // A file may have been reloaded while the save ran; that change stays, and counts as unsaved.
    const Session session = m_state.session == planned ? after.session : m_state.session;
    m_state = after;
    m_state.session = session;
    m_linksChanged = false;
    m_conflicts.clear(); // The watcher reports again whatever still differs.
    m_lostFiles.clear();
    endGesture();
    m_watcher.watch(after.files, after.sessionFile);
    if (planned.page != session.page)
        emit changed(Cause::Disk);
    emit saved();
    emit statusChanged();
    findIncludes(); // It may lie in another folder now.
}

void Document::setLinked(const Image& image, bool linked)
{
    if (linked)
        m_state.files.insert(image.file, image.data.bytes());
    else
        m_state.files.remove(image.file);
    m_linksChanged = true;
    m_watcher.watch(m_state.files, m_state.sessionFile);
    emit statusChanged();
}

void Document::apply(const Fix& fix)
{
    if (const Result<Session> mended = withFix(session(), fix))
        edit(fix.description, [&](Session& changed) { changed = *mended; });
    else
        emit refused(mended.error());
}

void Document::replacePage(DocumentState captured)
{
    for (const ShaderRef& ref : pageFilesOf(m_state.session)) {
        const Include mine{ref.include, *shaderAt(std::as_const(m_state.session), ref)};
        if (isAsOnDisk(mine, m_state.files) || !captured.session.page)
            continue;
        QList<Include>& files = captured.session.page->files;
        const auto same = std::ranges::find(files, mine.code.file, [](const Include& file) { return file.code.file; });
        (same == files.end() ? files.emplaceBack(mine) : *same).code = mine.code;
        captured.files.insert(mine.code.file, m_state.files.value(mine.code.file));
    }
    m_state.saved = captured.saved;
    m_state.files = captured.files;
    m_watcher.watch(m_state.files, {});
    auto* last = m_undo.canUndo() && !m_undo.canRedo()
                     ? static_cast<Command*>(const_cast<QUndoCommand*>(m_undo.command(m_undo.index() - 1)))
                     : nullptr;
    if (last && last->absorb(captured.session))
        setSession(captured.session, Cause::Disk);
    else
        push(tr("Capture Again"), captured.session, {}, Cause::Disk);
    endGesture();
    emit statusChanged();
}

void Document::present(Session session)
{
    session.camera = m_state.session.camera;
    m_undo.clear();
    setSession(session, Cause::Edit);
}

void Document::onDiskChange(const DiskChange& change)
{
    m_conflicts.remove(change.path);
    m_lostFiles.remove(change.path);
    if (!change.bytes || (change.reopened && !*change.reopened)) {
        m_lostFiles.insert(change.path);
        emit diskTrouble(change.bytes ? change.reopened->error() : change.bytes.error());
    } else if (*change.bytes != m_state.files.value(change.path)) {
        const Session& mine = m_state.session;
        const Session unedited =
            change.reopened ? m_state.saved : withFileContent(mine, change.path, m_state.files.value(change.path));
        if (mine == unedited || mine == withChange(mine, change))
            accept(change, true);
        else
            m_conflicts.insert(change.path, change);
    }
    emit statusChanged();
}

void Document::accept(const DiskChange& change, bool intoSession)
{
    m_state.saved = withChange(m_state.saved, change);
    m_state.files.insert(change.path, *change.bytes);
    if (change.reopened && intoSession) {
        m_state.files = (*change.reopened)->files;
        m_watcher.watch(m_state.files, m_state.sessionFile);
    }
    if (intoSession)
        push(tr("Reload %1").arg(QFileInfo(change.path).fileName()), withChange(m_state.session, change), {},
             Cause::Disk);
}

void Document::resolveConflict(const QString& path, bool takeTheirs)
{
    if (m_conflicts.contains(path))
        accept(m_conflicts.take(path), takeTheirs);
    emit statusChanged();
}

} // namespace shaderscope
