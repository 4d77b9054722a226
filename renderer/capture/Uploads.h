// What a page has put into one texture, and the session's texture that amounts to.
#pragma once

#include "SessionFile.h"

#include <QImage>

namespace shaderscope::capture {

/// An image, a canvas or a video's frame, decoded.
struct SourceImage {
    QSize size;
    QByteArray rgba;
    QByteArray file;      ///< The bytes that it was loaded from, where they are known.
    bool isBaked = false; ///< An ImageBitmap, which WebGL neither flips nor premultiplies.

    QImage image() const;
};

/// pixelStorei's.
struct Unpacking {
    bool flipY = false;
    bool premultiply = false;
    QHash<QString, int> layout; ///< ALIGNMENT, ROW_LENGTH and the others, without their UNPACK_.
};

struct Upload {
    std::array<int, 3> at{};
    std::array<int, 3> size{};
    QString format; ///< Of `bytes`, by WebGL's names.
    QString type;
    QByteArray bytes;
    std::shared_ptr<const SourceImage> image; ///< In place of them.
    Unpacking unpacking;
};

/// One version of a texture or a renderbuffer. Drawing to it makes no new one.
struct Store {
    TextureKind kind = TextureKind::Flat;
    TextureFormat format = TextureFormat::Rgba8;
    std::array<int, 3> size{}; ///< All 0 until it has an image; for a cube map, until each face has.
    QList<Upload> uploads;
    Blob readBack; ///< In place of them, with `levels` mip levels.
    int levels = 1;

    /// Those that it covers are dropped.
    void add(const Upload& upload);
    /// Without a name, a sampler or mipmaps.
    Texture texture() const;
};
using StorePtr = std::shared_ptr<const Store>;

/// The nearest that a session has; nothing for a compressed format.
std::optional<TextureFormat> formatFor(const QString& internalFormat, const QString& type);
/// Whether texture() can read an upload of this type.
bool isReadable(const QString& type);

} // namespace shaderscope::capture
