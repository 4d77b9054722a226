#include "PngFile.h"

#include "Files.h"

#include <QBuffer>
#include <QImageWriter>

namespace shaderscope {

Result<> writePng(const QString& path, const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(20); // Of 100: several times as fast as the default, for a slightly larger file.
    if (!writer.write(image))
        return failure(fill(Text::tr("Cannot write %1: %2."), path, writer.errorString()));
    return writeFile(path, buffer.data());
}

} // namespace shaderscope
