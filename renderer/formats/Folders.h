// Where the user keeps what shaders refer to by name: in the settings, and in an environment variable for each kind.
#pragma once

#include <QStringList>

namespace shaderscope {

enum class FolderKind { Includes, Media };

/// The variable's first, then those of the settings.
QStringList foldersFor(FolderKind kind);
/// For this run alone.
void addFolder(FolderKind kind, const QString& folder);

QStringList savedFolders(FolderKind kind);
void saveFolders(FolderKind kind, const QStringList& folders);

} // namespace shaderscope
