// One visit to a page in the browser, with the recorder running before the page's own scripts.
#pragma once

#include "Browser.h"
#include "PageFolder.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace shaderscope::capture {

struct SeenCanvas {
    QString name; ///< Its element's id.
    QSize size;
    int frames = 0;
    bool isShown = false;  ///< It is in the document.
    int context = 0;       ///< The browser's number for the page or the iframe,
    int index = 0;         ///< and its place among the canvases there.
    bool hasDraws = false; ///< And not just clears.
};

class Visit {
public:
    struct Thrown {
        QString message;
        QUrl script;
        int line = 0;
    };

    Visit(Browser& browser, PageFolder& folder);
    ~Visit();
    Q_DISABLE_COPY_MOVE(Visit)

    /// Returns once the page has loaded, its requests are answered and it has drawn with them, or seems not to draw.
    Result<> open(const QUrl& address, QSize window);
    /// Those with a WebGL context.
    Result<QList<SeenCanvas>> canvases();
    /// The log up to now, and the last frame's picture. The page's clock stops.
    Result<QJsonObject> take(const SeenCanvas& canvas);
    /// The log of some more sixtieths of a second.
    Result<QJsonObject> step(const SeenCanvas& canvas, int count);
    /// Each layer of one mip level of a texture; none where it cannot be read.
    QJsonArray texelsOf(const SeenCanvas& canvas, const QJsonObject& wanted);

    /// Fails with the reason once the browser has ended, or the patience has.
    Result<> goesOn() const { return m_browser.isOver() ? failure(m_browser.trouble()) : Result<>(); }

    QList<Thrown> thrown;
    QList<QUrl> missing;
    QString unknownContext; ///< A name for getContext that is like WebGL's.
    QStringList refusals;   ///< The browser's words for the calls that it refused.

private:
    void onEvent(const QString& method, const QJsonObject& event, const QString& session);
    void answer(const QJsonObject& request);
    void onException(const QJsonValue& details);
    Result<QJsonValue> ask(int context, const QString& call);
    Result<> settle();

    Browser& m_browser;
    PageFolder& m_folder;
    QString m_tab;
    QList<int> m_contexts;
    QHash<QString, QUrl> m_requests; ///< Those that are under way.
    bool m_loaded = false;
    bool m_crashed = false;
    bool m_playsMedia = false;
    int m_activity = 0; ///< Counts what may lead to another frame.
    int m_ticks = 0;    ///< The page's animation frames.
};

} // namespace shaderscope::capture
