// The open session: its undo history, whether it is saved, and what other programs do to its files.
#pragma once

#include "DiskWatcher.h"
#include "DocumentState.h"

#include <QUndoStack>

namespace shaderscope {

class Document : public QObject {
    Q_OBJECT

public:
    enum class Cause { Edit, History, Disk, Opened };

    Document();

    const DocumentState& state() const { return m_state; }
    const Session& session() const { return m_state.session; }
    QUndoStack& undoStack() { return m_undo; }
    bool isModified() const;

    /// Replaces the document, and forgets its history.
    void reset(const DocumentState& state);

    /// One undoable change. Edits with the same non-empty `gesture` are one step, until endGesture().
    void edit(const QString& description, const std::function<void(Session&)>& change, const QString& gesture = {});
    /// One undoable change. It is refused when the fields that it was made for have changed since.
    void apply(const Fix& fix);
    void endGesture() { ++m_gestures; }

    /// After a plan that was made from the session `planned`, and ends in `after`, was carried out.
    void markSaved(const Session& planned, const DocumentState& after);

    /// Reads the files that directives name and the session lacks. It does so by itself after an edit.
    void findIncludes();
    /// Follows an image's file, and saves a link to it in place of its bytes; or stops that.
    void setLinked(const Image& image, bool linked);

    /// Takes in a new capture of its page, undoably. Files that are being edited keep their text.
    void replacePage(DocumentState captured);

    /// For a document that only shows something: no history, and the camera stays.
    void present(Session session);

    /// The files that changed both here and on disk.
    QStringList conflicts() const { return m_conflicts.keys(); }
    /// Taking theirs is an edit, so undo brings the own version back.
    void resolveConflict(const QString& path, bool takeTheirs);

signals:
    void changed(shaderscope::Document::Cause cause);
    void saved();
    /// The name, the modified flag or the conflicts may have changed.
    void statusChanged();
    void refused(const QString& why);
    void diskTrouble(const QString& message);

private:
    class Command;

    void push(const QString& description, const Session& after, const QString& gesture, Cause cause);
    void setSession(const Session& session, Cause cause);
    void onDiskChange(const DiskChange& change);
    void accept(const DiskChange& change, bool intoSession);

    DocumentState m_state;
    QUndoStack m_undo;
    DiskWatcher m_watcher;
    QMap<QString, DiskChange> m_conflicts;
    QSet<QString> m_lostFiles; ///< Deleted or damaged: only this document has their content now.
    int m_gestures = 0;
    bool m_linksChanged = false;
    QTimer m_nextSearch; ///< For an included file that is not there yet.
    LatestJob m_including;
};

} // namespace shaderscope
