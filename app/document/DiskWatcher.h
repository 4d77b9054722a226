// Notices when other programs change a document's files, whether they write in place or rename over them.
#pragma once

#include "LatestJob.h"
#include "Open.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace shaderscope {

struct DiskChange {
    QString path;
    Result<QByteArray> bytes;               ///< A failure when the file is gone.
    std::optional<Result<Opened>> reopened; ///< Set for the session file.
};

class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    /// Reports each later content that differs from these, once.
    void watch(const FileContents& files, const QString& sessionFile);

signals:
    void changed(const shaderscope::DiskChange& change);

private:
    struct Seen {
        std::optional<QByteArray> bytes;
        QDateTime changeTime;
    };

    void look(bool settled);
    void take(const DiskChange& change, const QDateTime& changeTime);

    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QHash<QString, Seen> m_seen;
    QString m_sessionFile;
    int m_generation = 0;
    LatestJob m_reader;
};

} // namespace shaderscope
