#include "DiskWatcher.h"

#include "Files.h"

#include <QFileInfo>

namespace shaderscope {
namespace {

constexpr int settleMilliseconds = 200;

} // namespace

DiskWatcher::DiskWatcher()
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, [this] { look(true); });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { look(false); });
}

void DiskWatcher::watch(const FileContents& files, const QString& sessionFile)
{
    ++m_generation;
    m_sessionFile = sessionFile;
    m_seen.clear();
    for (const QString& path : files.keys())
        m_seen.insert(path, {files[path]});
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    look(false);
}

/// A file that is empty, missing or damaged may be in the middle of a save, so only a settled look reports it.
void DiskWatcher::look(bool settled)
{
    if (m_seen.isEmpty())
        return;
    // A save by rename ends the watch on a file, and only its folder tells of the new one.
    for (const QString& path : m_seen.keys()) {
        const QFileInfo info(path);
        for (const QString& watched : {path, info.path(), info.canonicalPath()}) {
            if (!watched.isEmpty() && QFileInfo::exists(watched))
                m_watcher.addPath(watched);
        }
    }
    if (!settled)
        m_settle.start();

    m_reader.post([this, settled, seen = m_seen, sessionFile = m_sessionFile, generation = m_generation] {
        for (const QString& path : seen.keys()) {
            const QFileInfo info(path);
            const QDateTime changeTime = info.metadataChangeTime();
            if (info.size() > limits::shaderBytes && changeTime == seen[path].changeTime)
                continue;
            DiskChange change{path, readFile(path)};
            if (path == sessionFile && change.bytes && change.bytes != seen[path].bytes.value_or(QByteArray()))
                change.reopened = openSources({path});
            const bool doubtful = !change.bytes || change.bytes->isEmpty() || (change.reopened && !*change.reopened);
            if (doubtful && !settled)
                continue;
            QMetaObject::invokeMethod(this, [=, this] {
                if (generation == m_generation)
                    take(change, changeTime);
            });
        }
    });
}

void DiskWatcher::take(const DiskChange& change, const QDateTime& changeTime)
{
    const Seen now{change.bytes ? std::optional(*change.bytes) : std::nullopt, changeTime};
    if (std::exchange(m_seen[change.path], now).bytes != now.bytes)
        emit changed(change);
}

} // namespace shaderscope
