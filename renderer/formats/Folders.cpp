#include "Folders.h"

#include <QDir>
#include <QSettings>

namespace shaderscope {
namespace {

constexpr std::array folderVariables{"SHADERSCOPE_INCLUDE_PATH", "SHADERSCOPE_MEDIA_PATH"};
constexpr std::array folderKeys{"folders/includes", "folders/media"};

QStringList foldersInVariable(FolderKind kind)
{
    return qEnvironmentVariable(folderVariables[size_t(kind)]).split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

} // namespace

QStringList foldersFor(FolderKind kind)
{
    return foldersInVariable(kind) + savedFolders(kind);
}

void addFolder(FolderKind kind, const QString& folder)
{
    qputenv(folderVariables[size_t(kind)],
            (foldersInVariable(kind) << QDir(folder).absolutePath()).join(QDir::listSeparator()).toLocal8Bit());
}

QStringList savedFolders(FolderKind kind)
{
    return QSettings().value(folderKeys[size_t(kind)]).toStringList();
}

void saveFolders(FolderKind kind, const QStringList& folders)
{
    QSettings().setValue(folderKeys[size_t(kind)], folders);
}

} // namespace shaderscope
