// New, Open and Save with their questions and messages. None of them lets unsaved work go without asking.
#pragma once

#include "Document.h"
#include "Gallery.h"
#include "NoticeBar.h"

#include <QMenu>

namespace shaderscope {

class PageCommands;

class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, PageCommands& pages, NoticeBar& notices, QWidget* window);

    void fillMenu(QMenu* menu);

    /// Takes what openSources() takes, or a web page.
    bool open(QStringList sources);
    /// What openText() takes.
    void openPasted(const QString& text);
    void openFromGallery();
    /// Says what an import left out.
    void showNotes(const Findings& notes);
    /// Asks what to do with unsaved work. False when the document must stay.
    bool mayDiscard();

signals:
    void reported(const QString& message);
    /// The document is new, and its code is what the user came for.
    void codeWanted();

private:
    void chooseAndOpen();
    /// What goes after the # for an export of several shaders; empty for any other text. Nothing when the user cancels.
    std::optional<QString> chooseShader(const std::function<QString()>& text);
    bool save();
    bool saveAs(bool sessionOnly = false);
    bool write(const std::function<Result<SavePlan>()>& makePlan);
    bool mayWriteOutside(const SavePlan& plan);
    void fillRecent(QMenu* menu);
    void showConflicts();
    QString folder() const;

    Document& m_document;
    PageCommands& m_pages;
    NoticeBar& m_notices;
    QWidget* m_window;
    Thumbnails m_thumbnails;
    QStringList m_shownConflicts;
    QStringList m_allowedOutside;
};

} // namespace shaderscope
