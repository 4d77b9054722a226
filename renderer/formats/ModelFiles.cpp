#include "ModelFiles.h"

#include <QUrl>

namespace shaderscope {
namespace {

QString findInAnyCase(QString path, const QStringList& parts)
{
    for (const QString& part : parts) {
        const QDir folder(path);
        path = folder.filePath(part);
        if (QFileInfo::exists(path))
            continue;
        const QStringList entries = folder.entryList(QDir::AllEntries | QDir::Hidden);
        const auto found = std::ranges::find_if(
            entries, [&](const QString& entry) { return entry.compare(part, Qt::CaseInsensitive) == 0; });
        if (found == entries.end())
            return {};
        path = folder.filePath(*found);
    }
    const QFileInfo file(path);
    return file.isFile() && file.isReadable() ? path : QString();
}

} // namespace

QString findModelFile(const QList<QDir>& folders, const QString& name)
{
    QList<std::pair<QString, QStringList>> starts;
    for (const QDir& folder : folders) {
        starts.emplaceBack(folder.absolutePath(), QStringList());
        starts.emplaceBack(folder.absolutePath(), QStringList{"textures"});
    }
    const QString plain = name.trimmed().remove('"').replace('\\', '/');
    QStringList spellings{name, plain, QUrl::fromPercentEncoding(plain.toUtf8())};
    spellings.removeDuplicates();
    for (const QString& spelling : spellings) {
        for (QStringList parts = spelling.split('/', Qt::SkipEmptyParts); !parts.isEmpty(); parts.removeFirst()) {
            for (const auto& [folder, below] : std::as_const(starts)) {
                if (QString path = findInAnyCase(folder, below + parts); !path.isEmpty())
                    return path;
            }
        }
    }
    return {};
}

Finding unavailableInput(const QString& message)
{
    return {"input-unavailable", Severity::Note, message};
}

} // namespace shaderscope
