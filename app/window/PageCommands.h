// A web page in the window: capturing it, capturing it again when its files are saved, and how it compares.
#pragma once

#include "Likeness.h"
#include "PageCapture.h"
#include "Preview.h"

#include <QMenu>

namespace shaderscope {

class NoticeBar;

class PageCommands : public QObject {
    Q_OBJECT

public:
    PageCommands(Document& document, Preview& preview, NoticeBar& notices, QWidget* window);

    void fillMenu(QMenu* menu);
    /// Replaces the document, if `mayDiscard` agrees once the page is known to be good.
    bool open(const QString& page, const std::function<bool()>& mayDiscard);

signals:
    void addressGiven(const QString& address);

private:
    std::optional<Captured> capture(const CaptureRequest& request);
    void captureAgain(const CaptureRequest& request);
    void onFilesChanged();
    void adopt(const CaptureRequest& request, const Captured& captured);
    RenderThread::Inspection comparison();
    bool differsFromCapture() const;
    void showNotices();
    void chooseOptions();
    CaptureRequest currentRequest() const;

    Document& m_document;
    Preview& m_preview;
    NoticeBar& m_notices;
    QWidget* m_window;
    std::optional<CaptureRequest> m_request; ///< Only a page that was captured here is run again unasked.
    Captured m_captured;
    QList<Session> m_earlier; ///< Captures that undo may bring back, which are no edits.
    QImage m_ours;
    std::optional<Likeness> m_likeness;
    QList<QAction*> m_pageActions;
    bool m_differs = false;
    bool m_isBusy = false;
    std::optional<Inspector> m_comparing;
};

} // namespace shaderscope
