// Buffers and textures, in the order of the rows that bind them.
#include "FigureParts.h"

#include "TexelImage.h"

namespace shaderscope::diagram {
namespace {

constexpr int bufferRows = 3;
constexpr QSize texelThumbnail(96, 64);

/// A row holds what one vertex or one triangle reads, where that is short.
Box bufferBox(const FigureSource& source, const QString& variable, int bytesPerRow)
{
    const calls::TypedArray buffer = source.gl.buffers.value(variable);
    Box box = source.boxOf(variable, Data, Text::tr("buffer"),
                           Text::tr("A buffer is only bytes. What reads it decides what they mean."),
                           source.gl.buffers.contains(variable));
    const int size = sizeOf(buffer.type);
    const qsizetype elements = buffer.data.size() / size;
    const int perRow = bytesPerRow >= size && bytesPerRow <= 8 * size ? bytesPerRow / size : 4;
    for (int first = 0; first < std::min<qsizetype>(elements, qsizetype(bufferRows) * perRow); first += perRow) {
        const int count = int(std::min<qsizetype>(perRow, elements - first));
        Numbers values;
        for (int i = first; i < first + count; ++i)
            values << readElement(buffer.type, buffer.data.bytes().constData() + qsizetype(i) * size);
        box.rows << Row{fill("%1 %2", variable, first / perRow),
                        asText(first * size),
                        shortText(values, buffer.type),
                        fill(Text::tr("The bytes from %1 on, as %2."), first * size, nameOf(buffer.type)),
                        Look::Plain,
                        FieldRef{source.originOf(variable).object, fill("data.%1.%2", first, count)}};
    }
    box.rows << Row{variable + " size",
                    fill(Text::tr("%1 bytes"), buffer.data.size()),
                    elements ? nameOf(buffer.type) : QString(),
                    Text::tr("bufferData: all that the buffer holds."),
                    Look::Plain,
                    FieldRef{source.originOf(variable).object, "data"},
                    false};
    box.rows.last().ruled = elements > 0;
    return box;
}

Box textureBox(const FigureSource& source, const QString& variable)
{
    const calls::TextureState texture = source.gl.textures.value(variable);
    Box box = source.boxOf(variable, Data, Text::tr("texture"),
                           Text::tr("A texture holds texels, and remembers how they are read."),
                           source.gl.textures.contains(variable));
    const auto field = [&](const QString& path) { return FieldRef{source.originOf(variable).object, path}; };
    Row content{
        variable + " texels", Text::tr("no texels"), {}, Text::tr("texImage2D: the texels, and how they are stored."),
        Look::Plain,          field("format")};
    if (const auto& texels = texture.texels) {
        const bool cube = texels->kind == TextureKind::Cube;
        const QSize whole =
            texture.followsCanvas ? source.moment.inputs.canvasSize() : QSize(texels->width, texels->height);
        content.label = fill("%1 × %2", whole.width(), whole.height());
        content.value = nameOf(texels->format);
        if (cube || texels->layers > 1)
            content.label += fill(" × %1", cube ? texture.uploads : texels->layers);
        const QSize size =
            QSize(texels->width, texels->height).scaled(texelThumbnail, Qt::KeepAspectRatio).expandedTo({1, 1});
        if (!texels->bytes.isEmpty())
            box.rows << Row{.key = variable + " image", .help = content.help, .image = imageOf(*texels, 0, -1, size)};
    }
    box.rows << content
             << Row{variable + " mipmaps",
                    "mipmaps",
                    texture.mipmaps ? "true" : "false",
                    Text::tr("generateMipmap: make the smaller copies that a MIPMAP filter needs."),
                    texture.mipmaps ? Look::Changed : Look::Default,
                    field("mipmaps")};
    for (const auto& [parameter, path] : calls::samplerParameters) {
        Row& row = box.rows.emplaceBack(
            fieldRow(variable + ' ' + path, QString(parameter).section('_', 1), texture.sampler, Sampler(), path));
        row.field = field(QString("sampler.") + path);
        row.value = row.value.isEmpty() ? Text::tr("none") : row.value;
    }
    return box;
}

} // namespace

void addDataBoxes(const FigureSource& source, Figure& figure)
{
    QSet<QString> shown{QString()};
    const auto isNew = [&](const QString& variable) { return !shown.contains(variable) && (shown << variable, true); };
    const calls::VertexArrayState array = source.atStep.vertexArrays.value(source.cast.vertexArray);
    for (const Attribute& pointer : array.pointers) {
        if (isNew(pointer.buffer))
            figure.boxes << bufferBox(source, pointer.buffer, pointer.step());
    }
    const Draw& draw = source.atStep.fixed;
    if (isNew(array.indexBuffer))
        figure.boxes << bufferBox(
            source, array.indexBuffer,
            draw.indexType ? std::max(cornersOf(draw.mode), 2) * sizeOf(dataTypeOf(*draw.indexType)) : 0);
    for (const auto& unit : source.units()) {
        if (const QString variable = source.atStep.units.value(unit); isNew(variable))
            figure.boxes << textureBox(source, variable);
    }
    for (const int point : source.cast.bindings.keys()) {
        if (const QString variable = source.atStep.blockBuffers.value(point).buffer; isNew(variable))
            figure.boxes << bufferBox(source, variable, 0);
    }
}

} // namespace shaderscope::diagram
