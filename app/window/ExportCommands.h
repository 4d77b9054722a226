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

/// Lists the files that the user did not open themselves, and that would go into `path`. False when they cancel.
bool mayTakeIn(QWidget* window, const DocumentState& state, const QString& path);

} // namespace shaderscope
