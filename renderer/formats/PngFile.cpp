#include "PngFile.h"

#include "Files.h"

#include <QBuffer>
#include <QImageWriter>

namespace shaderscope {

Result<QByteArray> pngBytes(const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(20); // Of 100: several times as fast as the default, for a slightly larger file.
    if (!writer.write(image))
        return failure(writer.errorString());
    return buffer.data();
}

Result<> writePng(const QString& path, const QImage& image)
{
    const Result<QByteArray> bytes = pngBytes(image);
    return bytes ? writeFile(path, *bytes) : failure(fill(Text::tr("Cannot write %1: %2."), path, bytes.error()));
}

} // namespace shaderscope
