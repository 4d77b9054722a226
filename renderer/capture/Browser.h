// The user's Chromium, Chrome or Edge, headless and with a throwaway profile, controlled over a pipe.
#pragma once

#include "Result.h"

#include <QJsonObject>
#include <QLockFile>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>
#include <functional>

namespace shaderscope::capture {

/// From the setting programs/browser, else from PATH. Empty when there is none.
QString findBrowser();

/// It blocks, so it is not for the GUI thread. Its end is that of all the browser's processes and files.
class Browser {
public:
    /// Is asked every few milliseconds while the browser is waited for. A failure ends the wait.
    using Patience = std::function<Result<>()>;

    Browser(const QString& program, QSize window, Patience patience);
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Is given each of the DevTools protocol's events, during any wait.
    std::function<void(const QString& method, const QJsonObject& parameters, const QString& session)> onEvent;

    /// Does not wait for the answer. `session` is a tab's, or empty for the browser's own.
    int send(const QString& method, const QJsonObject& parameters = {}, const QString& session = {});
    Result<QJsonObject> call(const QString& method, const QJsonObject& parameters = {}, const QString& session = {});
    Result<> waitFor(int milliseconds);
    /// Whether it has ended, or the patience has.
    bool isOver() const { return !m_trouble.isEmpty(); }

    const QString& trouble() const { return m_trouble; }

private:
    Result<> receive();

    Patience m_patience;
    QTemporaryDir m_profile;
    QLockFile m_owner;
    QProcess m_process;
    int m_group = 0;
    int m_socket = -1;
    QByteArray m_received;
    int m_lastId = 0;
    int m_awaited = 0;
    std::optional<QJsonObject> m_answer;
    QString m_trouble;
};

} // namespace shaderscope::capture
