// File > Export: a web page, a picture of any size, numbered pictures and video.
#pragma once

#include "Document.h"
#include "Film.h"
#include "Preview.h"

#include <QMenu>

namespace shaderscope {

class ExportCommands : public QObject {
    Q_OBJECT
public:
    ExportCommands(const Document& document, Preview& preview, QWidget* window);

    void fillMenu(QMenu* menu);

signals:
    void reported(const QString& message);

private:
    QString suggestion(const QString& ending) const;
    void exportPage();
    void exportFilm(FilmKind initial);
    /// As writeFilm(), on a thread and a context of its own, with progress.
    Result<bool> record(const QString& path, const Take& take);

    const Document& m_document;
    Preview& m_preview;
    QWidget* m_window;
};

/// The files besides its own whose content goes into a session or a page that holds everything.
QStringList othersTakenIn(const DocumentState& state);
/// Lists them, if there are any, and asks.
bool mayTakeIn(QWidget* window, const QStringList& files, const QString& path);

} // namespace shaderscope
