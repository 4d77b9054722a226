#include "PageFolder.h"

#include "Files.h"

#include <QDir>

namespace shaderscope::capture {
namespace {

/// Empty for what the folder does not give away.
QString fileUnder(const QDir& folder, const QString& name)
{
    const QFileInfo file(folder.path() + '/' + name);
    const QString real = folder.relativeFilePath(file.canonicalFilePath());
    return file.isFile() && !real.startsWith('.') && !real.contains("/.") ? file.canonicalFilePath() : QString();
}

} // namespace

PageFolder::PageFolder(const QString& root) : m_root(root.isEmpty() ? root : QFileInfo(root).canonicalFilePath()) {}

Result<QUrl> PageFolder::addressOf(const QString& path) const
{
    const QString name = QDir(m_root).relativeFilePath(QFileInfo(path).canonicalFilePath());
    if (m_root.isEmpty() || fileUnder(m_root, name).isEmpty())
        return failure(fill(Text::tr("%1 is hidden, or does not lie under the root folder."), path));
    QUrl address(origin);
    address.setPath('/' + name, QUrl::DecodedMode);
    return address;
}

QString PageFolder::nameOf(const QUrl& address) const
{
    if (!address.toString().startsWith(origin))
        return address.toDisplayString(QUrl::RemoveQuery | QUrl::RemoveFragment);
    const QString name = address.path(QUrl::FullyDecoded).sliced(1);
    return name.isEmpty() || name.endsWith('/') ? name + "index.html" : name;
}

Result<QByteArray> PageFolder::serve(const QUrl& address)
{
    const QString name = nameOf(address);
    if (m_served.contains(name))
        return m_served[name];
    return readFile(m_root.isEmpty() ? QString() : fileUnder(m_root, name), limits::pageFileBytes)
        .map([&](const QByteArray& bytes) { return m_served[name] = bytes; });
}

bool PageFolder::isLibrary(const QString& name) const
{
    constexpr qsizetype longestOwnScript = 100'000;
    return name.contains(".min.") || name.contains("node_modules/") || (!m_root.isEmpty() && name.contains("://")) ||
           (name.endsWith("js") && m_served.value(name).size() > longestOwnScript);
}

QString PageFolder::widerRootFor(const QUrl& address) const
{
    constexpr int mostLevels = 4;
    QDir folder(m_root);
    for (int level = 0; !m_root.isEmpty() && level < mostLevels && folder.cdUp() && !folder.isRoot(); ++level) {
        if (!fileUnder(folder, nameOf(address)).isEmpty())
            return folder.path();
    }
    return {};
}

} // namespace shaderscope::capture
