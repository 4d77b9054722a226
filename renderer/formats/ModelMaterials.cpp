#include "ModelMaterials.h"

#include "Files.h"
#include "ModelFiles.h"

#include <QBuffer>
#include <QImageReader>
#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

namespace shaderscope {
namespace {

Wrap wrapOf(aiTextureMapMode mode)
{
    if (mode == aiTextureMapMode_Wrap)
        return Wrap::Repeat;
    return mode == aiTextureMapMode_Mirror ? Wrap::MirroredRepeat : Wrap::ClampToEdge;
}

/// Bound where a material has no texture, so that one shader serves all.
Texture whiteTexture()
{
    return {.name = "white", .data = Blob(QByteArray(4, char(255))), .sampler = {MinFilter::Linear}};
}

/// 0.8 for 0.8F, where a cast gives 0.800000011920929.
double shortestDouble(float value)
{
    return elementText(DataType::Float, std::isfinite(value) ? value : 1).toDouble();
}

/// Formats without a signature, such as TGA, are known only by their file's ending, which a session does not keep.
Result<Blob> decodableImage(QByteArray bytes, const QString& name)
{
    QBuffer device(&bytes);
    QImageReader reader(&device);
    const QSize size = reader.size();
    if (size.isValid() && std::max(size.width(), size.height()) <= limits::pictureSide)
        return Blob(bytes);
    const QImage image = size.isValid() ? QImage() : QImage::fromData(bytes, qPrintable(QFileInfo(name).suffix()));
    QBuffer png;
    if (image.save(&png, "png"))
        return Blob(png.data());
    return failure(
        fill(Text::tr("The texture \"%1\" is too large, or no image that can be read. The model is shown without it."),
             name));
}

} // namespace

ModelMaterials::ModelMaterials(const ImportedModel& model, Opened& opened)
    : m_scene(*model.scene), m_folders(model.folders), m_opened(opened)
{
}

const aiMaterial& ModelMaterials::material(unsigned index) const
{
    static const aiMaterial none;
    return index < m_scene.mNumMaterials ? *m_scene.mMaterials[index] : none;
}

QString ModelMaterials::name(unsigned index) const
{
    const QString text = QString::fromUtf8(material(index).GetName().C_Str()).simplified();
    return text == AI_DEFAULT_MATERIAL_NAME ? QString() : text;
}

Result<Blob> ModelMaterials::readImage(const QString& reference) const
{
    if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(qUtf8Printable(reference))) {
        // With a height of 0, the data is an image file and the width is its size. These formats embed no other kind.
        const qsizetype size = embedded->mHeight == 0 ? embedded->mWidth : 0;
        return decodableImage(QByteArray(reinterpret_cast<const char*>(embedded->pcData), size), reference);
    }
    const QString path = findModelFile(m_folders, reference);
    if (path.isEmpty())
        return failure(fill(Text::tr("The texture \"%1\" is missing. The model is shown without it."), reference));
    return readFile(path).and_then([&](const QByteArray& bytes) { return decodableImage(bytes, reference); });
}

std::optional<Texture> ModelMaterials::colorTexture(const aiMaterial& material)
{
    aiString path;
    std::array<aiTextureMapMode, 3> wrap{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &path, nullptr, nullptr, nullptr, nullptr, wrap.data()) !=
            AI_SUCCESS ||
        path.length == 0)
        return std::nullopt;
    QString reference = QString::fromUtf8(path.C_Str());
    if (!m_images.contains(reference)) {
        const Result<Blob>& read = *m_images.insert(reference, readImage(reference));
        if (!read)
            m_opened.notes.append(unavailableInput(read.error()));
    }
    const Result<Blob> image = m_images.value(reference);
    if (!image)
        return std::nullopt;
    const QString stem = QFileInfo(reference.replace('\\', '/')).completeBaseName();
    return Texture{.name = stem.isEmpty() || stem.startsWith('*') ? "texture" : stem,
                   .images = {{*image}},
                   .flipY = true, // Assimp puts t = 0 at the bottom for every format.
                   .mipmaps = true,
                   .sampler = {MinFilter::LinearMipmapLinear, MagFilter::Linear, wrapOf(wrap[0]), wrapOf(wrap[1])}};
}

QString ModelMaterials::addTexture(Texture texture)
{
    QList<Texture>& textures = m_opened.session.textures;
    for (const Texture& other : std::as_const(textures)) {
        if (other.images == texture.images && other.sampler == texture.sampler)
            return other.name;
    }
    texture.name = unusedModelName(textures, texture.name);
    textures.append(texture);
    return texture.name;
}

void ModelMaterials::apply(unsigned index, const VertexArray& array, Draw& draw)
{
    const aiMaterial& source = material(index);
    const std::optional<Texture> texture = colorTexture(source);
    draw.textures = {{0, addTexture(texture.value_or(whiteTexture()))}};

    aiString alphaMode;
    const bool gltf = source.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == AI_SUCCESS;
    aiColor3D color(1, 1, 1);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    // Assimp's stand-in grey would dim the file's own colors, and exporters write black where a texture takes over.
    const bool colored = texture || named(array.attributes, "color");
    if (!gltf && colored && (name(index).isEmpty() || color.IsBlack()))
        color = aiColor3D(1, 1, 1);

    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);
    if (!gltf && opacity <= 0) // Exporters disagree on whether "Tr 1" is opaque, and nobody means an invisible model.
        opacity = 1;
    float cutoff = 0;
    if (alphaMode == aiString("MASK"))
        source.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
    if (gltf ? alphaMode == aiString("BLEND") : opacity < 1)
        draw.blend = {.enabled = true, .rgb = {.src = BlendFactor::SrcAlpha, .dst = BlendFactor::OneMinusSrcAlpha}};

    setUniform(
        draw, "u_baseColor",
        Numbers{shortestDouble(color.r), shortestDouble(color.g), shortestDouble(color.b), shortestDouble(opacity)});
    setUniform(draw, "u_texture", Numbers{0});
    setUniform(draw, "u_alphaCutoff", Numbers{shortestDouble(cutoff)});
}

} // namespace shaderscope
