#include "Browser.h"

#include "Limits.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QSettings>
#include <QStandardPaths>
#include <QThread>

#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace shaderscope::capture {
namespace {

constexpr auto profileStem = "shaderscope-browser-";

/// Those of runs that were killed, whose lock names a process that has gone.
void removeAbandonedProfiles()
{
    for (const QFileInfo& folder :
         QDir::temp().entryInfoList({profileStem + QString('*')}, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile lock(folder.filePath() + "/owner");
        lock.setStaleLockTime(0);
        if (folder.ownerId() == geteuid() && QFile::exists(lock.fileName()) && lock.tryLock()) {
            lock.unlock();
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

} // namespace

QString findBrowser()
{
    const QString chosen = QSettings().value("programs/browser").toString();
    const QStringList usual{"chromium",       "chromium-browser",      "google-chrome", "google-chrome-stable",
                            "microsoft-edge", "microsoft-edge-stable", "chrome"};
    for (const QString& name : chosen.isEmpty() ? usual : QStringList{chosen}) {
        if (QString program = QStandardPaths::findExecutable(name); !program.isEmpty())
            return program;
    }
    return {};
}

Browser::Browser(const QString& program, QSize window, Patience patience)
    : m_patience(std::move(patience)), m_profile(QDir::temp().filePath(profileStem + QString("XXXXXX"))),
      m_owner(m_profile.filePath("owner"))
{
    std::array<int, 2> ends{};
    if (!m_profile.isValid() || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        m_trouble = fill(Text::tr("There is no room for a browser's profile in %1."), QDir::tempPath());
        return;
    }
    m_socket = ends[0];
    m_owner.tryLock();
    QStringList arguments{"--headless",
                          "--remote-debugging-pipe",
                          "--user-data-dir=" + m_profile.path(),
                          fill("--window-size=%1,%2", window.width(), window.height()),
                          "--enable-unsafe-swiftshader", // WebGL without a GPU.
                          "--autoplay-policy=no-user-gesture-required",
                          "--mute-audio",
                          "--no-first-run",
                          "--no-startup-window",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-extensions",
                          "--disable-sync",
                          "--password-store=basic"};
    if (geteuid() == 0) // It refuses to start otherwise.
        arguments.append("--no-sandbox");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(folder, m_profile.path());
    m_process.setProcessEnvironment(environment);
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(m_profile.filePath("errors"));
    m_process.setChildProcessModifier([theirs = ends[1]] {
        setsid();
        const int high = fcntl(theirs, F_DUPFD_CLOEXEC, 5); // dup2() onto itself would leave it marked to be closed.
        dup2(high, 3);
        dup2(high, 4);
    });
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        m_trouble = fill(Text::tr("Cannot start %1: %2."), program, m_process.errorString());
    m_group = int(m_process.processId());
    close(ends[1]);
    removeAbandonedProfiles();
}

Browser::~Browser()
{
    if (m_group > 0)
        kill(-m_group, SIGKILL);
    m_process.waitForFinished();
    if (m_socket >= 0)
        close(m_socket);
    m_owner.unlock();
    // A process that is still dying may put one more file there.
    for (int tries = 0; tries < 100 && m_profile.isValid() && !m_profile.remove(); ++tries)
        QThread::msleep(10);
}

int Browser::send(const QString& method, const QJsonObject& parameters, const QString& session)
{
    QJsonObject message{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        message["sessionId"] = session;
    const QByteArray text = QJsonDocument(message).toJson(QJsonDocument::Compact) + '\0';
    for (qsizetype sent = 0; sent < text.size() && !isOver();) {
        const ssize_t now = ::send(m_socket, text.constData() + sent, size_t(text.size() - sent), MSG_NOSIGNAL);
        if (now < 0 && errno != EINTR)
            break; // receive() finds out why.
        sent += std::max<ssize_t>(now, 0);
    }
    return m_lastId;
}

Result<> Browser::receive()
{
    if (const Result<> patient = isOver() ? Result<>() : m_patience(); !patient)
        m_trouble = patient.error();
    if (isOver())
        return failure(m_trouble);
    pollfd readable{m_socket, POLLIN, 0};
    if (poll(&readable, 1, 4) <= 0)
        return {};
    std::array<char, 1 << 16> piece{};
    const ssize_t size = read(m_socket, piece.data(), piece.size());
    if (size <= 0) {
        QFile said(m_profile.filePath("errors"));
        const QString words = said.open(QIODevice::ReadOnly) ? QString::fromUtf8(said.readAll()) : QString();
        m_trouble = fill(Text::tr("The browser stopped. %1"), words.trimmed().section('\n', -2).right(400));
        return failure(m_trouble);
    }
    qsizetype searched = m_received.size();
    m_received.append(piece.data(), size);
    for (qsizetype end = 0; (end = m_received.indexOf('\0', std::exchange(searched, 0))) >= 0;) {
        const QJsonObject message = QJsonDocument::fromJson(m_received.first(end)).object();
        m_received.remove(0, end + 1);
        if (message["id"].toInt(-1) == m_awaited)
            m_answer = message;
        else if (message.contains("method") && onEvent)
            onEvent(message["method"].toString(), message["params"].toObject(), message["sessionId"].toString());
    }
    if (m_received.size() > limits::fileBytes)
        m_trouble = fill(Text::tr("The page's data is past the limit of %1 MiB."), limits::fileBytes >> 20);
    return {};
}

Result<QJsonObject> Browser::call(const QString& method, const QJsonObject& parameters, const QString& session)
{
    m_awaited = send(method, parameters, session);
    for (m_answer.reset(); !m_answer;) {
        if (const Result<> received = receive(); !received)
            return failure(received.error());
    }
    const QJsonObject answer = *std::exchange(m_answer, std::nullopt);
    if (answer.contains("error"))
        return failure(fill(Text::tr("The browser refused %1: %2"), method, answer["error"]["message"].toString()));
    return answer["result"].toObject();
}

Result<> Browser::waitFor(int milliseconds)
{
    Result<> received;
    for (const QDeadlineTimer deadline(milliseconds); received && !deadline.hasExpired();)
        received = receive();
    return received;
}

} // namespace shaderscope::capture
