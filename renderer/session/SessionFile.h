// A session to and from the text of a .shaderscope file. docs/session-format.md describes the format.
#pragma once

#include "Result.h"
#include "Session.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace shaderscope {

constexpr int formatVersion = 1;

/// The bytes of files as they were last read or written, by absolute path.
using FileContents = QHash<QString, QByteArray>;

struct WriteOptions {
    QString folder;       ///< Where the file will lie; links are relative to it.
    QSet<QString> linked; ///< The shader and image files to refer to. All others are taken in.
    /// May put data in a file of the folder and return its name, or return nothing to have it written inline.
    std::function<QString(const Blob&)> store;
};

QByteArray writeSession(const Session& session, const WriteOptions& options = {});

struct ReadSession {
    Session session;
    FileContents linked; ///< The shaders and images that it refers to.
};

/// A failure names the place in the file, or its version.
Result<ReadSession> readSession(const QByteArray& bytes, const QString& folder);

} // namespace shaderscope
