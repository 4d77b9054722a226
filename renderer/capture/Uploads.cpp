#include "Uploads.h"

#include "Limits.h"
#include "PngFile.h"
#include "Texels.h"
#include <QRegularExpression>

namespace shaderscope::capture {
namespace {

/// The widths of the fields of a 16-bit type, from the top.
QList<int> fieldsOfType(const QString& type)
{
    QList<int> widths;
    for (const QString& width : type.startsWith("UNSIGNED_SHORT_") ? type.split('_').mid(2) : QStringList())
        widths.append(width.toInt());
    return widths;
}

/// Reads an upload's texels as red, green, blue and alpha.
class UploadReader {
public:
    explicit UploadReader(const Upload& upload)
        : m_upload(upload), m_bytes(upload.image ? upload.image->rgba : upload.bytes),
          m_fields(upload.image ? QList<int>() : fieldsOfType(upload.type)),
          type(upload.image ? DataType::UnsignedByte
                            : fromName<DataType>(upload.type).value_or(DataType::UnsignedShort))
    {
        const QString format = upload.image ? "RGBA" : upload.format.section("_INTEGER", 0, 0);
        m_largest = isFloat(type) || upload.format.endsWith("_INTEGER") ? 1 : largestOf(type);
        m_isGray = format.startsWith("LUMINANCE");
        channels = sourceChannels(format == "RED" ? TextureFormat::R8
                                  : format == "SRGB8"
                                      ? TextureFormat::Rgb8
                                      : fromName<TextureFormat>(format).value_or(
                                            fromName<TextureFormat>(format + '8').value_or(TextureFormat::Rgba8)));
        const auto setting = [&](const char* name, qint64 usual) {
            const int value = upload.unpacking.layout.value(name);
            return value > 0 ? std::min(value, limits::pictureSide) : usual;
        };
        const qint64 alignment = upload.image ? 1 : setting("ALIGNMENT", 4);
        m_texel = sizeOf(type) * (m_fields.isEmpty() ? channels.size() : 1);
        m_row = m_texel * (upload.image ? upload.image->size.width() : setting("ROW_LENGTH", upload.size[0]));
        m_row = (m_row + alignment - 1) / alignment * alignment;
        m_layer = m_row * setting("IMAGE_HEIGHT", upload.size[1]);
        m_start =
            setting("SKIP_PIXELS", 0) * m_texel + setting("SKIP_ROWS", 0) * m_row + setting("SKIP_IMAGES", 0) * m_layer;
    }

    /// Null when the data is too short.
    const char* row(int y, int layer) const
    {
        const qint64 at = m_start + layer * m_layer + (m_upload.unpacking.flipY ? m_upload.size[1] - 1 - y : y) * m_row;
        return at + m_texel * m_upload.size[0] <= m_bytes.size() ? m_bytes.constData() + at : nullptr;
    }

    Rgba texel(const char* row, int x) const
    {
        Rgba rgba{0, 0, 0, 1};
        const char* bytes = row + x * m_texel;
        for (int i = 0, shift = 16; i < channels.size(); ++i) {
            const int most = (1 << m_fields.value(i)) - 1;
            shift = std::max(shift - m_fields.value(i), 0);
            rgba[channels[i]] = !m_fields.isEmpty()
                                    ? (int(readElement(type, bytes)) >> shift & most) / double(std::max(most, 1))
                                    : readElement(type, bytes + qsizetype(i) * sizeOf(type)) / m_largest;
        }
        if (m_isGray)
            rgba[1] = rgba[2] = rgba[0];
        for (int i = 0; i < 3 && m_upload.unpacking.premultiply; ++i)
            rgba[i] *= rgba[3];
        return rgba;
    }

private:
    const Upload& m_upload;
    QByteArray m_bytes;
    QList<int> m_fields;
    bool m_isGray = false;
    double m_largest = 1; ///< The number that stands for 1.
    qint64 m_texel = 0;
    qint64 m_row = 0;
    qint64 m_layer = 0;
    qint64 m_start = 0;

public:
    DataType type;
    QList<int> channels;
};

void copyInto(Texels& texels, const Upload& upload)
{
    const UploadReader reader(upload);
    const QList<int> channels = sourceChannels(texels.format);
    const bool isSame = reader.type == texels.type && reader.channels == channels && !upload.unpacking.premultiply;
    const bool areIntegers = isInteger(texels.format) && !isFloat(reader.type);
    const qsizetype texelBytes = texels.rowBytes() / texels.width;
    for (int line = 0; line < upload.size[1] * upload.size[2]; ++line) {
        const auto [layer, y] = std::div(line, upload.size[1]);
        const char* from = reader.row(y, layer);
        char* to = texels.bytes.data() + (upload.at[2] + layer) * texels.layerBytes() +
                   (upload.at[1] + y) * texels.rowBytes() + upload.at[0] * texelBytes;
        if (from && isSame)
            std::copy_n(from, upload.size[0] * texelBytes, to);
        for (int x = 0; from && !isSame && x < upload.size[0]; ++x) {
            const Rgba rgba = reader.texel(from, x);
            for (const int channel : channels) {
                const auto value = float(rgba[channel]);
                const auto whole = quint32(qint64(areIntegers ? rgba[channel] : 0));
                if (texels.type == DataType::Float)
                    to = std::copy_n(reinterpret_cast<const char*>(&value), sizeof value, to);
                else if (areIntegers)
                    to = std::copy_n(reinterpret_cast<const char*>(&whole), sizeof whole, to);
                else
                    *to++ = char(value > 0 ? qRound(std::min(value, 1.0F) * 255) : 0);
            }
        }
    }
}

/// The file that it came from, where that decodes here as it did in the browser.
Image fileOf(const SourceImage& source)
{
    constexpr int tolerance = 2;
    const QImage own = QImage::fromData(source.file).convertToFormat(QImage::Format_RGBA8888);
    const auto isNear = [](uchar one, char other) { return std::abs(one - uchar(other)) <= tolerance; };
    const bool isSame = !own.isNull() && own.size() == source.size && own.sizeInBytes() == source.rgba.size() &&
                        std::equal(own.constBits(), own.constBits() + own.sizeInBytes(), source.rgba.cbegin(), isNear);
    return {Blob(isSame ? source.file : pngBytes(source.image()).value_or(QByteArray()))};
}

} // namespace

QImage SourceImage::image() const
{
    if (size.isEmpty() || rgba.size() != qint64(4) * size.width() * size.height())
        return {};
    return QImage(reinterpret_cast<const uchar*>(rgba.constData()), size.width(), size.height(),
                  QImage::Format_RGBA8888)
        .copy();
}

void Store::add(const Upload& upload)
{
    uploads.removeIf([&](const Upload& older) {
        return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
            return older.at[axis] >= upload.at[axis] &&
                   qint64(older.at[axis]) + older.size[axis] <= qint64(upload.at[axis]) + upload.size[axis];
        });
    });
    if (upload.image || !upload.bytes.isEmpty())
        uploads.append(upload);
}

Texture Store::texture() const
{
    Texels texels{kind,    format,  isDepth(format) ? DataType::UnsignedByte : naturalTypeOf(format),
                  size[0], size[1], size[2]};
    Texture texture{.kind = kind,
                    .format = format,
                    .width = size[0],
                    .height = std::max(size[1], 1),
                    .depth = kind == TextureKind::Cube ? 1 : std::max(size[2], 1),
                    .type = texels.type,
                    .data = readBack,
                    .levels = levels};
    if (uploads.isEmpty() || size[0] == 0 || isDepth(format) || texels.layerBytes() * size[2] > limits::textureBytes)
        return texture;

    const Unpacking& first = uploads.first().unpacking;
    const auto isWholeImage = [&](const Upload& upload) {
        return upload.image && upload.image->size == QSize(size[0], size[1]) &&
               upload.size == std::array{size[0], size[1], 1} && upload.unpacking.flipY == first.flipY &&
               upload.unpacking.premultiply == first.premultiply;
    };
    if (uploads.size() == size[2] && std::ranges::all_of(uploads, isWholeImage)) {
        QList<Upload> layers = uploads;
        std::ranges::sort(layers, {}, &Upload::at);
        texture = {.kind = kind, .format = format, .flipY = first.flipY, .premultiplyAlpha = first.premultiply};
        for (const Upload& upload : std::as_const(layers))
            texture.images.append(fileOf(*upload.image));
        return texture;
    }
    texels.bytes.fill(0, texels.layerBytes() * size[2]);
    for (const Upload& upload : uploads) {
        const auto fits = [&](int axis) {
            return upload.at[axis] >= 0 && upload.size[axis] > 0 && upload.size[axis] <= size[axis] - upload.at[axis];
        };
        if (fits(0) && fits(1) && fits(2))
            copyInto(texels, upload);
    }
    texture.data = Blob(texels.bytes);
    return texture;
}

std::optional<TextureFormat> formatFor(const QString& internalFormat, const QString& type)
{
    using enum TextureFormat;
    static const QHash<QString, TextureFormat> nearest{{"RGBA", Rgba8},
                                                       {"RGBA4", Rgba8},
                                                       {"RGB5_A1", Rgba8},
                                                       {"RGB10_A2", Rgba16f},
                                                       {"RGB", Rgb8},
                                                       {"RGB565", Rgb8},
                                                       {"SRGB8", Srgb8Alpha8},
                                                       {"RGB16F", Rgba16f},
                                                       {"RGB9_E5", Rgba16f},
                                                       {"RGB32F", Rgba32f},
                                                       {"R11F_G11F_B10F", Rgba16f},
                                                       {"DEPTH_STENCIL", Depth24Stencil8},
                                                       {"STENCIL_INDEX8", Depth24Stencil8},
                                                       {"DEPTH32F_STENCIL8", Depth24Stencil8}};
    static const QRegularExpression integers(R"(^(RGB?A?|R)[0-9_A]+(U?I)$)");
    if (const QRegularExpressionMatch match = integers.match(internalFormat); match.hasMatch())
        return fromName<TextureFormat>((match.capturedLength(1) > 2 ? "RGBA" : match.captured(1)) + "32" +
                                       match.captured(2));
    if (internalFormat.endsWith("_SNORM"))
        return Rgba16f;
    if (internalFormat == "DEPTH_COMPONENT")
        return type == "UNSIGNED_SHORT" ? Depth16 : Depth24;
    if (type.endsWith("FLOAT") && !internalFormat.endsWith('F') && !internalFormat.contains("DEPTH"))
        return type == "FLOAT" ? Rgba32f : Rgba16f;
    return nearest.contains(internalFormat) ? nearest[internalFormat] : fromName<TextureFormat>(internalFormat);
}

bool isReadable(const QString& type)
{
    const std::optional<DataType> plain = fromName<DataType>(type);
    return plain ? !isPacked(*plain) : !fieldsOfType(type).isEmpty();
}

} // namespace shaderscope::capture
