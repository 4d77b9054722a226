// SetUp's textures, sampler objects and framebuffers.
#include "FieldText.h"
#include "SetUp.h"
#include "Settings.h"

#include <QBuffer>
#include <QImageReader>

namespace shaderscope::calls {
namespace {

/// The three formats that texImage2D takes: how it is stored, and the channels and the type that are handed over.
std::array<Constant, 3> formatsOf(TextureFormat format, int webgl)
{
    const QString sized = nameOf(format);
    QString channels = sized.back().isDigit() || isFloat(format) || isInteger(format)
                           ? QStringList{"RED", "RG", "RGB", "RGBA"}[channelsOf(format) - 1]
                           : sized;
    QString type = nameOf(naturalTypeOf(format));
    if (isInteger(format))
        channels += "_INTEGER";
    if (isDepth(format)) {
        const bool hasStencil = format == TextureFormat::Depth24Stencil8;
        channels = hasStencil ? "DEPTH_STENCIL" : "DEPTH_COMPONENT";
        type = hasStencil                                        ? "UNSIGNED_INT_24_8"
               : format == TextureFormat::Depth32f && webgl == 2 ? "FLOAT"
                                                                 : "UNSIGNED_INT";
    }
    if (webgl == 1 && channels == "RED")
        channels = "LUMINANCE";
    return {constant(webgl == 2 ? sized : channels), constant(channels), constant(type)};
}

bool isForBrowsers(const Image& image)
{
    QBuffer device;
    device.setData(image.data.bytes());
    return QByteArrayList{"png", "jpeg", "gif", "webp", "bmp"}.contains(QImageReader(&device).format());
}

} // namespace

void SetUp::upload(const Texture& texture, const DecodedTexture& decoded)
{
    const bool follows = decoded.live && decoded.live->followsCanvas;
    const std::shared_ptr<const Texels> texels = *decoded.texels;
    const bool isBlank = texels->bytes.isEmpty() || (decoded.live && (follows || !decoded.live->lasts));
    const bool floats = isFloat(texels->format);
    const bool layered = texture.kind == TextureKind::Volume || texture.kind == TextureKind::Array;
    const bool fromImages = !texture.images.isEmpty() && std::ranges::all_of(texture.images, isForBrowsers) &&
                            texture.content == Content::Own &&
                            naturalTypeOf(texels->format) == DataType::UnsignedByte && !layered && !isBlank;
    for (const auto& [flag, wanted] : {std::pair("UNPACK_FLIP_Y_WEBGL", texture.flipY && fromImages),
                                       {"UNPACK_PREMULTIPLY_ALPHA_WEBGL", texture.premultiplyAlpha && fromImages}}) {
        if (wanted ? !m_flags.contains(flag) : m_flags.remove(flag))
            call("pixelStorei", {constant(flag), wanted});
        if (wanted)
            m_flags.insert(flag);
    }
    if (!fromImages && !isBlank && (texels->rowBytes() % 4 != 0 || !texels->smaller.isEmpty()))
        call("pixelStorei", {constant("UNPACK_ALIGNMENT"), 1.0});
    if (const auto* flag = "UNPACK_COLORSPACE_CONVERSION_WEBGL"; fromImages && !m_flags.contains(flag)) {
        m_flags.insert(flag); // Or a browser would apply an image's color profile.
        call("pixelStorei", {constant(flag), constant("NONE")});
    }
    if (floats) {
        extension("OES_texture_float");
        extension("OES_texture_float_linear", false);
        extension("EXT_color_buffer_float", false); // generateMipmap needs it too.
    }
    if (isDepth(texels->format))
        extension("WEBGL_depth_texture");

    const auto [stored, channels, type] = formatsOf(texels->format, m_scene.session.canvas.webgl);
    const int faces = texture.kind == TextureKind::Cube ? texels->layers : 1;
    for (int image = 0; image < faces * (texels->smaller.size() + 1); ++image) {
        const auto [index, face] = std::div(image, faces);
        const Texels level = texels->level(index);
        QList<Argument> arguments{faceConstant(texture.kind, face), double(index), stored};
        if (!fromImages)
            arguments += wholeBox(follows ? QSize() : QSize(level.width, level.height)).sliced(2);
        if (layered)
            arguments << double(level.layers);
        if (!fromImages)
            arguments << 0.0;
        arguments << channels << type
                  << Pixels{isBlank ? QString() : freeVariable(texture.name, fromImages ? "Image" : "Texels"),
                            fromImages ? texture.images[face].data : Blob(), texels, face, index};
        call(layered ? "texImage3D" : "texImage2D", arguments);
    }
    if (texels->mipmaps && texels->levels() < texels->allLevels() && m_scene.session.canvas.webgl == 2)
        call("texParameteri", {constant(texture.kind), constant("TEXTURE_MAX_LEVEL"), double(texels->levels() - 1)});
    if (texels->mipmaps && texels->smaller.isEmpty())
        call("generateMipmap", {constant(texture.kind)});
}

void SetUp::setParameters(const char* function, const Argument& object, const Sampler& sampler)
{
    for (const auto& [parameter, path] : samplerParameters) {
        const QString value = fieldOf(sampler, path).text;
        if (value != fieldOf(Sampler(), path).text)
            call(function, {object, constant(parameter), constant(value)});
    }
    if (sampler.compare)
        call(function, {object, constant("TEXTURE_COMPARE_MODE"), constant("COMPARE_REF_TO_TEXTURE")});
}

QString SetUp::texture(const QString& name, int unit, Copy copy)
{
    const Origin origin{{ObjectKind::Textures, indexOf(ObjectKind::Textures, name)},
                        copy == Copy::Yes ? name + " before" : name};
    const QString key = (copy == Copy::Yes ? "copy:" : "texture:") + name;
    if (origin.object.index < 0 || m_made.contains(key))
        return m_made.value(key);
    const Texture& source = m_scene.session.textures[origin.object.index];
    const Constant target = constant(source.kind);
    QString variable = m_made[key] = create("createTexture", "Texture", origin);
    call("activeTexture", {constant(fill("TEXTURE%1", unit))});
    call("bindTexture", {target, Handle{variable}});
    if (const DecodedTexture decoded = m_scene.resources.textures.value(name); decoded.texels)
        upload(source, decoded);
    setParameters("texParameteri", target, source.sampler);
    call("bindTexture", {target, Handle{}});
    return variable;
}

QString SetUp::sampler(const std::optional<Sampler>& settings)
{
    if (!settings)
        return {};
    const auto made = std::ranges::find(m_samplers, *settings, &std::pair<Sampler, QString>::first);
    if (made != m_samplers.end())
        return made->second;
    const QString name = nameOf(settings->minFilter).toLower().replace('_', ' ') + ' ' +
                         nameOf(settings->wrapS).section('_', 0, 0).toLower();
    QString variable = m_samplers.emplaceBack(*settings, freeVariable(name, "Sampler")).second;
    call("createSampler", {}, variable);
    setParameters("samplerParameteri", Handle{variable}, *settings);
    return variable;
}

QString SetUp::framebuffer(const QString& name, int layer)
{
    const Origin origin{{ObjectKind::Targets, indexOf(ObjectKind::Targets, name)}, name};
    const QString key = fill("target %1:%2", layer, name);
    if (origin.object.index < 0 || m_made.contains(key))
        return m_made.value(key);
    const Target& target = m_scene.session.targets[origin.object.index];
    const Constant binding = constant("FRAMEBUFFER");
    QList<Call> attaching;
    Constants colors;
    for (const QString& attached : target.colors + QStringList{target.depthStencil}) {
        const Texture source = m_scene.session.textures.value(indexOf(ObjectKind::Textures, attached));
        const bool isColor = attaching.size() < target.colors.size();
        if (!isColor && attached.isEmpty())
            break;
        const Constant point = constant(isColor ? colors.names.emplaceBack(fill("COLOR_ATTACHMENT%1", attaching.size()))
                                        : source.format == TextureFormat::Depth24Stencil8 ? "DEPTH_STENCIL_ATTACHMENT"
                                                                                          : "DEPTH_ATTACHMENT");
        const Handle handle{texture(attached, 0)};
        if (source.kind == TextureKind::Flat || source.kind == TextureKind::Cube)
            attaching.append({"framebufferTexture2D", {binding, point, faceConstant(source.kind, layer), handle, 0.0}});
        else
            attaching.append({"framebufferTextureLayer", {binding, point, handle, 0.0, double(layer)}});
    }
    if (target.colors.size() > 1) {
        extension("WEBGL_draw_buffers");
        attaching.append({"drawBuffers", {colors}});
    }
    QString variable = m_made[key] = create("createFramebuffer", "Framebuffer", origin);
    call("bindFramebuffer", {binding, Handle{variable}});
    for (const Call& attach : std::as_const(attaching))
        call(attach.function, attach.arguments);
    call("bindFramebuffer", {binding, Handle{}});
    return variable;
}

} // namespace shaderscope::calls
