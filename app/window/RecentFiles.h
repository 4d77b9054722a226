// The documents that were opened or saved last, kept in the settings. An entry is what openSources() takes.
#pragma once

#include <QStringList>

namespace shaderscope::recentFiles {

/// The newest first.
QList<QStringList> all();
void add(const QStringList& sources);
void clear();

/// What the next start opens. It is set on closing and taken on starting, so a file that crashes is not opened again.
void setResume(const QStringList& sources);
QStringList takeResume();

} // namespace shaderscope::recentFiles
