#include "Textures.h"

#include "Limits.h"
#include "Texels.h"

namespace shaderscope::capture {
namespace {

constexpr int firstFace = 0x8515;

TextureKind kindOfTarget(const QString& target)
{
    return target.contains("CUBE") ? TextureKind::Cube : fromName<TextureKind>(target).value_or(TextureKind::Flat);
}

} // namespace

int faceAt(const Entry& entry, qsizetype index)
{
    const qint64 face = qint64(entry.whole(index)) - firstFace;
    return face >= 0 && face < 6 ? int(face) : 0;
}

int Textures::Object::allLevels() const
{
    return Texels{.kind = whole.kind, .width = whole.size[0], .height = whole.size[1], .layers = whole.size[2]}
        .allLevels();
}

QString keptAsComputed(const QString& what)
{
    return fill(Text::tr("%1, whose results are kept as the browser computed them"), what);
}

Textures::Textures(calls::GlState& gl, Complaint complain, FileFinder findFile)
    : m_gl(gl), m_complain(std::move(complain)), m_findFile(std::move(findFile))
{
}

QString Textures::boundTo(const QString& target) const
{
    return target == "RENDERBUFFER" ? m_renderbuffer : m_gl.units.value({m_gl.activeUnit, kindOfTarget(target)});
}

void Textures::publish(Object& object)
{
    ++object.version;
    Store store = object.whole;
    if (store.kind == TextureKind::Cube && object.faces != 0b111111)
        store.size = {};
    object.store = std::make_shared<const Store>(store);
}

/// `what` is empty where reading it back loses nothing.
void Textures::lose(Object& object, const QString& what, int level)
{
    object.isUnlogged = true;
    ++object.version;
    object.ownLevel = std::clamp(level, object.ownLevel, Object().maxLevel);
    if (!what.isEmpty())
        m_complain(keptAsComputed(what));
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
                  .maxLevel = object.maxLevel,
                  .version = object.version};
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
        object.maxLevel = std::clamp(entry.whole(2), 0, Object().maxLevel);
    if (!isUsual)
        m_complain(fill(Text::tr("%1 with %2"), entry.function, name));
    if (name == "TEXTURE_COMPARE_MODE")
        object.compares = entry.flag(2);
    m_gl.apply(entry.stateCalls().value(0));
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
        object.storedLevels = std::max(entry.whole(1), 1);
    } else if (function.startsWith("renderbufferStorage")) {
        const int format = function.endsWith("Multisample") ? 2 : 1;
        if (format == 2 && entry.whole(1) > 0)
            m_complain(Text::tr("a multisampled renderbuffer, which has one sample here"));
        allocate(m_objects[m_renderbuffer], entry, {entry.whole(format + 1), entry.whole(format + 2), 1},
                 entry.name(format), {});
    } else if (function == "generateMipmap") {
        m_objects[boundTo(entry.name(0))].mipmaps = true;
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
    if (object.levels() == 1 && object.allLevels() > 1 && settings.usesMipmaps()) // Which then reads the same.
        settings.minFilter = nameOf(settings.minFilter).startsWith("LINEAR") ? MinFilter::Linear : MinFilter::Nearest;
    UsedTexture used = useOf(texture);
    std::tie(used.sampler, used.mipmaps, used.unit) =
        std::tuple(settings, object.hasMipmaps() && settings.usesMipmaps(), unit);
    if (used.mipmaps && !object.isUnlogged && object.levels() < object.allLevels())
        m_complain(Text::tr("only some of a texture's generated mip levels"));
    return used;
}

UsedTexture Textures::useOf(const QString& handle) const
{
    const Object object = m_objects.value(handle);
    return object.isUnlogged ? UsedTexture{.store = object.store, .unlogged = handle, .version = object.version}
                             : UsedTexture{object.store};
}

void Textures::readBack(const QString& handle, const Reader& read)
{
    Object& object = m_objects[handle];
    object.isUnlogged = false;
    const StorePtr store = read(*object.store, object.levels());
    // Fewer levels are right where the page left the texture incomplete.
    if (!store || (object.ownLevel + 1 >= object.levels() && store->levels < object.levels()))
        return m_complain(object.ownLevel > 0 ? Text::tr("mip levels of its own, which are generated here")
                                              : Text::tr("a texture that the browser cannot read back"));
    object.store = store;
    object.mipmaps &= store->levels == 1;
    object.ownLevel = 0;
}

void Textures::checkVersion(const UsedTexture& used) const
{
    if (used.version != m_objects.value(used.unlogged).version)
        m_complain(Text::tr("a texture that is kept as the frame left it, though a draw read it earlier"));
}

void Textures::renew(UsedTexture& used) const
{
    const Object object = m_objects.value(std::exchange(used.unlogged, {}));
    used.version = 0;
    if (object.store->readBack.isEmpty() || object.store->size != used.store->size)
        return;
    used.store = object.store;
    used.mipmaps = object.hasMipmaps() && used.sampler.usesMipmaps();
}

} // namespace shaderscope::capture
