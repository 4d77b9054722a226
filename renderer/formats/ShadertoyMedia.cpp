#include "ShadertoyMedia.h"

#include "Files.h"
#include "Folders.h"
#include "StockMedia.h"
#include "Texels.h"
#include "ToyPasses.h"

#include <QDir>
#include <QtEndian>

namespace shaderscope {
namespace {

QString findMedium(const QString& path, const StockMedium& medium, const QString& folder)
{
    const QString name = path.section('/', -1);
    for (const QString& root : QStringList{folder} + foldersFor(FolderKind::Media)) {
        for (const char* within : {".", "media", "media/a", "../media", "../media/a"}) {
            const QDir place(root + '/' + within);
            const QString found =
                name == medium.hash ? place.entryList({name + '*'}, QDir::Files, QDir::Name).value(0) : name;
            if (!root.isEmpty() && QFileInfo(place, found).isFile())
                return QDir::cleanPath(place.absoluteFilePath(found));
        }
    }
    return {};
}

/// "BIN", 0, the width, height and depth, a byte for the channels, one for the layout, and two for the type.
void takeVolume(const QByteArray& file, Texture& texture)
{
    constexpr int headerBytes = 20;
    if (file.size() < headerBytes || !file.startsWith("BIN") || file[16] < 1 || file[16] > 4 || file[18] != 0)
        return;
    const auto side = [&](int at) {
        return int(std::clamp<quint32>(qFromLittleEndian<quint32>(file.constData() + at), 1, limits::pictureSide));
    };
    using enum TextureFormat;
    texture.format = std::array{R8, Rg8, Rgb8, Rgba8}[file[16] - 1];
    std::tie(texture.width, texture.height, texture.depth) = std::tuple(side(4), side(8), side(12));
    texture.data = Blob(file.sliced(headerBytes));
    texture.content = Content::Own;
}

/// A cube map's other faces have _1 to _5 after the first one's name.
void takeImages(const QString& path, Texture& texture)
{
    const QFileInfo first(path);
    for (int face = 0; face < (texture.kind == TextureKind::Cube ? 6 : 1); ++face) {
        const QString file =
            face ? fill("%1/%2_%3.%4", first.path(), first.completeBaseName(), face, first.suffix()) : path;
        texture.images.append({Blob(readFile(file).value_or(QByteArray())), file});
    }
    if (texture.kind == TextureKind::Cube && texture.flipY) // Upside down, the top and the bottom change places too.
        texture.images.swapItemsAt(2, 3);
    texture.content = Content::Own;
}

} // namespace

Texture toyMedium(const QString& type, const QString& path, const QString& folder, ToyReading reading,
                  QStringList* read)
{
    if (type.startsWith("music") || type == "mic")
        return {.name = type == "mic" ? "Microphone" : "Music",
                .format = TextureFormat::R8,
                .content = Content::Silence,
                .origin = path};
    const TextureKind kind = type == "cubemap"  ? TextureKind::Cube
                             : type == "volume" ? TextureKind::Volume
                                                : TextureKind::Flat;
    const StockMedium medium = stockMediumOf(path, kind);
    Texture standIn = standInFor(medium, path);
    standIn.name = *medium.title ? medium.title : type.isEmpty() ? "Texture" : type.left(1).toUpper() + type.mid(1, 30);
    standIn.flipY = reading.flipped && kind != TextureKind::Volume;
    standIn.sampler = toySampler(ToyFilter::Linear, true);
    if (reading.srgb && standIn.format == TextureFormat::Rgba8)
        standIn.format = TextureFormat::Srgb8Alpha8;

    const QString file = isMovingPicture(path) ? QString() : findMedium(path, medium, folder);
    Texture real = standIn;
    if (kind == TextureKind::Volume)
        takeVolume(readFile(file).value_or(QByteArray()), real);
    else if (!file.isEmpty())
        takeImages(file, real);
    standIn.flipY &= kind == TextureKind::Flat;
    if (real.content != Content::Own || !decodeTexels(real))
        return standIn;
    for (const Image& image : !read ? QList<Image>() : real.images.isEmpty() ? QList{Image{{}, file}} : real.images)
        read->append(image.file);
    return real;
}

} // namespace shaderscope
