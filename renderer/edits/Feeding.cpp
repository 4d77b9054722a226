#include "Feeding.h"

#include "Conventions.h"
#include "DrawOrder.h"
#include "Objects.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shaderscope {
namespace {

constexpr qint64 mostFedRows = 1 << 24;

int unitOf(const Draw& draw, const glsl::Variable& sampler)
{
    return unitsOf(sourceOf(draw, sampler), sampler).value(0);
}

/// From 0 for +X to 5 for -Z, or -1.
int faceOf(const Image& image)
{
    const QString name = QFileInfo(image.file).completeBaseName().toLower();
    const QStringList patterns{"pos(itive)?[-_]?x|px|\\+x|right|rt", "neg(ative)?[-_]?x|nx|-x|left|lf",
                               "pos(itive)?[-_]?y|py|\\+y|top|up",   "neg(ative)?[-_]?y|ny|-y|bottom|down|dn",
                               "pos(itive)?[-_]?z|pz|\\+z|front|ft", "neg(ative)?[-_]?z|nz|-z|back|bk"};
    for (int face = 0; face < patterns.size(); ++face) {
        if (name.contains(QRegularExpression("(?<![a-z])(" + patterns[face] + ")(?![a-z])")))
            return face;
    }
    return -1;
}

} // namespace

QString textureOf(const Draw& draw, const glsl::Variable& sampler)
{
    const auto bound = std::ranges::find(draw.textures, unitOf(draw, sampler), &TextureBinding::unit);
    return bound == draw.textures.end() ? QString() : bound->texture;
}

QList<glsl::Variable> unfedInputs(const Session& session, const Draw& draw, const glsl::LinkedProgram& program)
{
    QList<glsl::Variable> unfed;
    const VertexArray* array = named(session.vertexArrays, draw.vertexArray);
    for (const glsl::Variable& input : program.attributes) {
        if (!array || attributeFor(draw, *array, input, 0) < 0)
            unfed.append(input);
    }
    // Every sampler starts on unit 0, so a second one that is not set only shares the first one's texture.
    bool unitZeroIsRead = std::ranges::any_of(program.uniforms, [&](const glsl::Variable& uniform) {
        return uniform.sampler && named(draw.uniforms, uniform.name) && unitOf(draw, uniform) == 0;
    });
    for (const glsl::Variable& uniform : program.uniforms) {
        const bool isByName = draw.matchNames && conventionalUnit(uniform.name);
        if (!uniform.sampler || uniform.arraySize || (draw.matchNames && isLastFrameName(uniform.name)) ||
            (isByName && uniform.name.startsWith('i')))
            continue;
        const bool shares = !isByName && !named(draw.uniforms, uniform.name) && std::exchange(unitZeroIsRead, true);
        if (shares || textureOf(draw, uniform).isEmpty())
            unfed.append(uniform);
    }
    return unfed;
}

void feedAttribute(Session& session, int step, const glsl::Variable& input)
{
    const Draw draw = *drawAt(session, step);
    const DataType type = storageOf(input.scalar);
    // A position starts as a triangle and a color as white, so that something shows at once.
    const bool isPosition =
        conventionalAttribute(input.name) == "position" && type == DataType::Float && input.columns == 1;
    const int size = isPosition ? std::min(input.rows, 3) : input.rows;
    const QList<Numbers> corners{{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {0, 0.5, 0}};
    QByteArray three;
    for (int row = 0; row < 3; ++row) {
        Numbers values = isPosition ? corners[row].first(size)
                                    : Numbers(qsizetype(size) * input.columns, isColorName(input.name) ? 1 : 0);
        for (int column = 0; input.columns > 1 && column < std::min(input.columns, size); ++column)
            values[qsizetype(column) * (size + 1)] = 1;
        three += packElements(type, values).value();
    }
    const qint64 rows = std::clamp<qint64>(DrawOrder(session, draw).highest() + 1, 3, mostFedRows);
    const Buffer buffer{freeName(session, ObjectKind::Buffers, input.name), type,
                        Blob(three.repeated(rows / 3 + 1).left(rows * three.size() / 3))};
    session.buffers.append(buffer);
    for (int column = 0; column < input.columns; ++column) {
        vertexArrayOf(session, step)
            .attributes.append({.name = input.name,
                                .column = column,
                                .buffer = buffer.name,
                                .size = size,
                                .type = type,
                                .integer = type != DataType::Float,
                                .stride = input.columns > 1 ? 4 * size * input.columns : 0,
                                .offset = 4 * size * column});
    }
}

void feedSampler(Session& session, int step, const glsl::LinkedProgram& program, const glsl::Variable& sampler,
                 const QString& texture)
{
    Draw& draw = *drawAt(session, step);
    const auto isReadByAnother = [&](int unit) {
        return std::ranges::any_of(program.uniforms, [&](const glsl::Variable& other) {
            return other.sampler && other.name != sampler.name && unitOf(draw, other) == unit;
        });
    };
    int unit = std::clamp(unitOf(draw, sampler), 0, limits::textureUnits - 1);
    for (int next = 0; isReadByAnother(unit) && next < limits::textureUnits; ++next)
        unit = next;
    draw.textures.removeIf([&](const TextureBinding& binding) { return binding.unit == unit; });
    draw.textures.append({unit, texture});
    setUniform(draw, sampler.name, Numbers{double(unit)});
}

Result<Texture> textureFrom(QList<Image> images)
{
    if (images.size() != 1 && images.size() != 6)
        return failure(Text::tr("Choose one image for a texture, or six for a cube map."));
    const bool cube = images.size() == 6;
    QSet<int> faces;
    for (const Image& image : std::as_const(images))
        faces.insert(faceOf(image));
    if (faces.size() == 6 && !faces.contains(-1))
        std::ranges::sort(images, {}, faceOf);
    // A cube map's faces have their top row first; a flat image stands upright when flipped.
    Texture texture{.name = cube ? "cubeMap" : QFileInfo(images.first().file).completeBaseName(),
                    .kind = cube ? TextureKind::Cube : TextureKind::Flat,
                    .images = images,
                    .flipY = !cube,
                    .mipmaps = true,
                    .sampler = {MinFilter::LinearMipmapLinear}};
    return decodeTexels(texture).map([&](const Texels&) { return texture; });
}

Texture checkerOf(TextureKind kind)
{
    Session scratch;
    addObject(scratch, ObjectKind::Textures);
    Texture texture = scratch.textures.first();
    texture.name = "checker";
    texture.kind = kind;
    texture.data = Blob(texture.data.bytes().repeated(kind == TextureKind::Cube ? 6 : 1));
    return texture;
}

} // namespace shaderscope
