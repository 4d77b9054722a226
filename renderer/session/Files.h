// Reading and writing whole files: bytes, and text that is written back the way it was found.
#pragma once

#include "Limits.h"
#include "Result.h"

#include <QStringConverter>

namespace shaderscope {

/// Without symbolic links, so that ".." in a link leads where the system takes it. One that does not exist stays as it
/// is.
QString realPath(const QString& path);

/// Where each of these files really is, for those that lie outside the folder once symbolic links are followed.
QStringList filesOutside(const QString& folder, const QStringList& paths);

/// Refuses what is no regular file, or larger than the limit.
Result<QByteArray> readFile(const QString& path, qint64 limit = limits::fileBytes);

/// Atomic: on failure the old file is as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Each line ending becomes \n, which is all that a session's texts have.
QString withLineFeeds(QString text);

/// UTF-8, or what a byte order mark says. Lines end in \n, and bytes of other encodings become U+FFFD.
QString decodeText(const QByteArray& bytes);

/// The text in the encoding and with the line endings of the bytes that it replaces.
/// Fails where it would put U+FFFD in place of characters that could not be decoded.
Result<QByteArray> encodeText(const QString& text, const QByteArray& replaced);

} // namespace shaderscope
