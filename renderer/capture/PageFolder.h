// The files that a local page may read, under the loopback address that the browser knows them by.
// The browser's requests for that address are answered over its pipe, so no port is open.
#pragma once

#include "SessionFile.h"

#include <QUrl>

namespace shaderscope::capture {

class PageFolder {
public:
    static constexpr auto origin = "http://localhost:47613/";

    /// Without a root, it has no files.
    explicit PageFolder(const QString& root = {});

    /// With no symbolic links.
    const QString& root() const { return m_root; }
    /// Of a file under the root.
    Result<QUrl> addressOf(const QString& path) const;
    /// The path from the root for one of its addresses; any other address whole.
    QString nameOf(const QUrl& address) const;
    /// Fails for all that is not a file under the root, also through a link, and for hidden files.
    Result<QByteArray> serve(const QUrl& address);
    /// The nearest folder above the root that has the file, for an address whose ".." the browser dropped; or empty.
    QString widerRootFor(const QUrl& address) const;

    /// Whether a script is likely somebody else's, by its name and its size.
    bool isLibrary(const QString& name) const;

    /// By name, what was served.
    const FileContents& served() const { return m_served; }

private:
    QString m_root;
    FileContents m_served;
};

} // namespace shaderscope::capture
