#include "Textures.h"

#include "Limits.h"
#include "Texels.h"

namespace shaderscope::capture {
namespace {

constexpr int firstFace = 0x8515;

/// Of a cube map, by its constant at this place; 0 for any other target.
int faceAt(const Entry& entry, qsizetype index)
{
    const qint64 face = qint64(entry.whole(index)) - firstFace;
    return face >= 0 && face < 6 ? int(face) : 0;
}

TextureKind kindOfTarget(const QString& target)
{
    return target.contains("CUBE") ? TextureKind::Cube : fromName<TextureKind>(target).value_or(TextureKind::Flat);
}

} // namespace

Textures::Textures(calls::GlState& gl, Complaint complain, FileFinder findFile)
    : m_gl(gl), m_complain(std::move(complain)), m_findFile(std::move(findFile))
{
}

QString Textures::boundTo(const QString& target) const
{
    return target == "RENDERBUFFER" ? m_renderbuffer : m_gl.units.value({m_gl.activeUnit, kindOfTarget(target)});
}

Textures::Framebuffer& Textures::framebufferAt(const QString& target)
{
    return m_framebuffers[target == "READ_FRAMEBUFFER" ? m_readFramebuffer : m_gl.framebuffer];
}

void Textures::publish(Object& object)
{
    Store store = object.whole;
    if (store.kind == TextureKind::Cube && object.faces != 0b111111)
        store.size = {};
    object.store = std::make_shared<const Store>(store);
}

/// `what` is empty where reading it back loses nothing.
void Textures::lose(Object& object, const QString& what, int level)
{
    object.isUnlogged = true;
    object.ownLevel = std::max(object.ownLevel, level);
    if (!what.isEmpty())
        m_complain(fill(Text::tr("%1, whose results are kept as the browser computed them"), what));
}

void Textures::allocate(Object& object, const Entry& entry, std::array<int, 3> size, const QString& format,
                        const QString& type)
{
    const std::optional<TextureFormat> nearest = formatFor(format, type);
    if (!nearest)
        m_complain(fill(Text::tr("%1 with the format %2"), entry.function, format));
    const TextureKind kind = kindOfTarget(entry.name(0));
    for (int& side : size)
        side = std::clamp(side, 0, limits::pictureSide);
    size[2] = kind == TextureKind::Cube ? 6 : size[2];
    const Store shape{kind, nearest.value_or(TextureFormat::Rgba8),
                      std::ranges::min(size) > 0 ? size : std::array<int, 3>{}};
    if (shape.format != object.whole.format || shape.size != object.whole.size)
        object = {.whole = shape,
                  .compares = object.compares,
                  .ownLevel = object.whole.size[0] ? 0 : object.ownLevel,
                  .lastLevel = object.lastLevel};
    object.isUnlogged = object.ownLevel > 0 || (object.isUnlogged && kind == TextureKind::Cube);
    object.whole.kind = kind;
    object.whole.add({{0, 0, faceAt(entry, 0)}, {size[0], size[1], kind == TextureKind::Cube ? 1 : size[2]}});
    object.faces |= entry.function.contains("Storage") ? 0b111111 : 1U << faceAt(entry, 0);
    m_drawnTo.remove(boundTo(entry.name(0)));
    publish(object);
}

std::shared_ptr<const SourceImage> Textures::imageIn(const QJsonValue& json)
{
    if (!json["image"].isDouble())
        return {};
    if (json["bytes"].isString())
        m_images[json["image"].toInt()] = std::make_shared<const SourceImage>(
            SourceImage{{std::clamp(json["width"].toInt(), 0, limits::pictureSide), json["height"].toInt()},
                        arrayIn(json).data.bytes(),
                        m_findFile(json["url"].toString()),
                        json["baked"].toBool()});
    return m_images.value(json["image"].toInt());
}

void Textures::upload(const Entry& entry)
{
    const bool isPart = entry.function.contains("Sub");
    const int axes = entry.function.endsWith("3D") ? 3 : 2;
    const qsizetype last = entry.arguments.size() - 1;
    Upload upload{{}, {1, 1, 1}, entry.name(last - 2), entry.name(last - 1), {}, imageIn(entry.at(last)), m_unpacking};
    const bool hasSize = last > (isPart ? 6 : 5);
    for (int axis = 0; axis < axes; ++axis) {
        upload.at[axis] = isPart ? entry.whole(2 + axis) : 0;
        upload.size[axis] = hasSize ? entry.whole((isPart ? 2 + axes : 3) + axis) : 1;
    }
    upload.at[2] += faceAt(entry, 0);
    if (upload.image && !hasSize)
        upload.size = {upload.image->size.width(), upload.image->size.height(), 1};
    if (upload.image && upload.image->isBaked)
        upload.unpacking.flipY = upload.unpacking.premultiply = false;
    upload.bytes = upload.image ? QByteArray() : arrayIn(entry.at(last)).data.bytes();

    const QString handle = boundTo(entry.name(0));
    Object& object = m_objects[handle];
    if (entry.whole(1) != 0)
        return lose(object, {}, entry.whole(1));
    if (!isPart)
        allocate(object, entry, upload.size, entry.name(2), upload.type);
    if (entry.at(last).isDouble())
        return lose(object, fill(Text::tr("%1 from a buffer"), entry.function));
    if (!upload.image && !upload.bytes.isEmpty() && !isReadable(upload.type))
        return lose(object, fill(Text::tr("%1 with the type %2"), entry.function, upload.type));
    if (m_drawnTo.contains(handle))
        lose(object, fill(Text::tr("%1 on a texture that it has drawn to"), entry.function));
    object.whole.add(upload);
    publish(object);
}

void Textures::setParameter(const Entry& entry)
{
    const QString name = entry.name(1);
    const bool isUsual = name == "TEXTURE_MAX_ANISOTROPY"                            ? entry.finite(2) <= 1
                         : name == "TEXTURE_BASE_LEVEL" || name == "TEXTURE_MIN_LOD" ? entry.finite(2) <= 0
                         : name == "TEXTURE_MAX_LOD"                                 ? entry.finite(2) >= 14
                                                                                     : true;
    Object& object = m_objects[entry.function.startsWith("tex") ? boundTo(entry.name(0)) : entry.handle(0)];
    if (name == "TEXTURE_MAX_LEVEL")
        object.lastLevel = std::max(entry.whole(2), 0);
    if (!isUsual)
        m_complain(fill(Text::tr("%1 with %2"), entry.function, name));
    if (name == "TEXTURE_COMPARE_MODE")
        object.compares = entry.flag(2);
    m_gl.apply(entry.stateCalls().value(0));
}

bool Textures::applyToFramebuffer(const Entry& entry)
{
    const QString& function = entry.function;
    if (function == "bindFramebuffer") {
        if (entry.name(0) != "READ_FRAMEBUFFER")
            m_gl.framebuffer = entry.handle(1);
        if (entry.name(0) != "DRAW_FRAMEBUFFER")
            m_readFramebuffer = entry.handle(1);
    } else if (function == "deleteFramebuffer") {
        for (QString* bound : {&m_gl.framebuffer, &m_readFramebuffer})
            *bound = *bound == entry.handle(0) ? QString() : *bound;
    } else if (function.startsWith("framebuffer")) {
        const bool isLayer = function.endsWith("Layer");

        QMap<QString, Attachment>& attachments = framebufferAt(entry.name(0)).attachments;
        const Attachment attachment{entry.handle(isLayer ? 2 : 3),
                                    isLayer ? std::max(entry.whole(4), 0) : faceAt(entry, 2),
                                    entry.whole(isLayer ? 3 : 4)};
        attachments.insert(entry.name(1), attachment);
        if (attachment.object.isEmpty())
            attachments.remove(entry.name(1));
    } else if (function == "drawBuffers") {
        QStringList& drawn = framebufferAt("FRAMEBUFFER").drawn = {};
        for (const auto& point : entry.at(0).toArray())
            drawn.append(entry.nameOfConstant(point.toInt()));
    } else if (function == "readBuffer") {
        framebufferAt("READ_FRAMEBUFFER").read = entry.name(0);
    } else {
        return false;
    }
    return true;
}

bool Textures::apply(const Entry& entry)
{
    const QString& function = entry.function;
    if (function.startsWith("texImage") || function.startsWith("texSubImage")) {
        upload(entry);
    } else if (function.startsWith("texStorage")) {
        Object& object = m_objects[boundTo(entry.name(0))];
        allocate(object, entry, {entry.whole(3), entry.whole(4), function.endsWith("3D") ? entry.whole(5) : 1},
                 entry.name(2), {});
        object.mipmaps = true; // However few its levels, it is complete.
    } else if (function.startsWith("renderbufferStorage")) {
        const int format = function.endsWith("Multisample") ? 2 : 1;
        if (format == 2 && entry.whole(1) > 0)
            m_complain(Text::tr("a multisampled renderbuffer, which has one sample here"));
        allocate(m_objects[m_renderbuffer], entry, {entry.whole(format + 1), entry.whole(format + 2), 1},
                 entry.name(format), {});
    } else if (function == "generateMipmap") {
        Object& object = m_objects[boundTo(entry.name(0))];
        object.mipmaps = true;
        if (std::max(object.whole.size[0], object.whole.size[1]) >> std::min(object.lastLevel, 30) > 1)
            m_complain(fill(Text::tr("%1 with %2"), function, "TEXTURE_MAX_LEVEL"));
    } else if (function == "texParameteri" || function == "samplerParameteri") {
        setParameter(entry);
    } else if (function == "pixelStorei") {
        const QString name = entry.name(0);
        if (name == "UNPACK_FLIP_Y_WEBGL" || name == "UNPACK_PREMULTIPLY_ALPHA_WEBGL")
            (name.contains("FLIP") ? m_unpacking.flipY : m_unpacking.premultiply) = entry.flag(1);
        else if (name.startsWith("UNPACK_"))
            m_unpacking.layout[name.section('_', 1)] = entry.whole(1);
    } else if (function == "bindRenderbuffer") {
        m_renderbuffer = entry.handle(1);
    } else if (function == "deleteTexture") {
        for (QString& bound : m_gl.units)
            bound = bound == entry.handle(0) ? QString() : bound;
    } else {
        return applyToFramebuffer(entry);
    }
    return true;
}

std::optional<UsedTexture> Textures::on(int unit, TextureKind kind) const
{
    const QString texture = m_gl.units.value({unit, kind});
    if (texture.isEmpty())
        return std::nullopt;
    static const Object empty;
    const Object object = m_objects.value(texture, empty);
    const QString sampler = m_gl.unitSamplers.value(unit);
    Sampler settings = sampler.isEmpty() ? m_gl.textures.value(texture).sampler : m_gl.samplers.value(sampler);
    settings.compare = m_objects.value(sampler.isEmpty() ? texture : sampler, empty).compares
                           ? std::optional(settings.compare.value_or(Comparison::LessOrEqual))
                           : std::nullopt;
    return UsedTexture{object.store, settings, object.hasMipmaps() && settings.usesMipmaps(),
                       unit,         {},       object.isUnlogged ? texture : QString()};
}

void Textures::readBack(const QString& handle, const Reader& read)
{
    Object& object = m_objects[handle];
    object.isUnlogged = false;
    const StorePtr store = read(*object.store, std::min(object.lastLevel, 30) + 1);
    const int longest = std::max(object.whole.size[0], object.whole.size[1]);
    const bool filledAll = object.ownLevel >= object.lastLevel || longest >> std::min(object.ownLevel, 30) <= 1;
    if (!store || (object.ownLevel > 0 && filledAll && store->levels == 1 && object.lastLevel > 0))
        return m_complain(object.ownLevel > 0 ? Text::tr("mip levels of its own, which are generated here")
                                              : Text::tr("a texture that the browser cannot read back"));
    object.store = store;
    object.mipmaps &= store->levels == 1;
    object.ownLevel = 0;
}

void Textures::renew(UsedTexture& used) const
{
    const Object object = m_objects.value(std::exchange(used.unlogged, {}));
    if (object.store->readBack.isEmpty() || object.store->size != used.store->size)
        return;
    used.store = object.store;
    used.mipmaps = object.hasMipmaps() && used.sampler.usesMipmaps();
}

Destination Textures::destination()
{
    Destination destination{m_gl.framebuffer.isEmpty()};
    const Framebuffer framebuffer = destination.isCanvas ? Framebuffer() : m_framebuffers.value(m_gl.framebuffer);
    const auto storeAt = [&](const QString& point) {
        const Attachment attachment = framebuffer.attachments.value(point);
        m_drawnTo.insert(attachment.object);
        destination.layer = std::max(destination.layer, attachment.layer);
        return attachment.object.isEmpty() ? StorePtr() : m_objects[attachment.object].store;
    };
    for (const QString& point : framebuffer.drawn)
        destination.colors.append(storeAt(point));
    while (!destination.colors.isEmpty() && !destination.colors.last())
        destination.colors.removeLast();
    for (const QString& point : framebuffer.drawn) {
        const Attachment attachment = framebuffer.attachments.value(point);
        Object& object = m_objects[attachment.object];
        if (attachment.level != 0 || isInteger(object.whole.format)) {
            destination.fitsASession = false;
            lose(object, attachment.level != 0 ? Text::tr("a mip level as a target") : Text::tr("integers as a target"),
                 attachment.level);
        } else if (object.whole.kind != TextureKind::Flat && !object.whole.uploads.isEmpty()) {
            lose(object, Text::tr("layers that it both fills and draws to"));
        }
    }
    for (const QString& point : destination.fitsASession ? QStringList() : framebuffer.drawn)
        lose(m_objects[framebuffer.attachments.value(point).object], {});
    if (destination.colors.removeAll(nullptr) > 0)
        m_complain(Text::tr("drawBuffers with a gap"));
    for (const char* point : {"STENCIL_ATTACHMENT", "DEPTH_STENCIL_ATTACHMENT", "DEPTH_ATTACHMENT"})
        destination.depth = framebuffer.attachments.contains(point) ? storeAt(point) : destination.depth;
    return destination;
}

StorePtr Textures::source() const
{
    const Framebuffer framebuffer = m_framebuffers.value(m_readFramebuffer);
    const QString object = framebuffer.attachments.value(framebuffer.read).object;
    return object.isEmpty() ? StorePtr() : m_objects.value(object).store;
}

Destination Textures::destinationOfCopy(const Entry& entry)
{
    const QString handle = boundTo(entry.name(0));
    Object& object = m_objects[handle];
    if (entry.function == "copyTexImage2D" && entry.whole(1) == 0)
        allocate(object, entry, {entry.whole(5), entry.whole(6), 1}, entry.name(2), {});
    m_drawnTo.insert(handle);
    return {false, {object.store}, {}, faceAt(entry, 0)};
}

void Textures::loseCopy(const Entry& entry, const QString& what)
{
    if (entry.function != "blitFramebuffer")
        return lose(m_objects[boundTo(entry.name(0))], what, entry.whole(1));
    const Framebuffer framebuffer = framebufferAt("FRAMEBUFFER");
    if (m_gl.framebuffer.isEmpty())
        return m_complain(what);
    for (const QString& point : framebuffer.drawn)
        lose(m_objects[framebuffer.attachments.value(point).object], what);
}

} // namespace shaderscope::capture
