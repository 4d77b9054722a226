#include "ReadBack.h"

#include "Limits.h"
#include "Texels.h"

namespace shaderscope::capture {
namespace {

/// The browser gives four channels, whatever the texture stores.
TextureFormat withFourChannels(TextureFormat format)
{
    using enum TextureFormat;
    if (channelsOf(format) == 4)
        return format;
    const DataType type = naturalTypeOf(format);
    return type == DataType::Float ? Rgba32f : type == DataType::Int ? Rgba32i : isInteger(format) ? Rgba32ui : Rgba8;
}

StorePtr storeReadBack(const TexelSource& source, const QString& handle, const Store& logged, int mostLevels)
{
    const auto [width, height, layers] = logged.size;
    const TextureFormat format = withFourChannels(logged.format);
    const Texels shape{logged.kind, format, naturalTypeOf(format), width, height, layers};
    if (width == 0 || isDepth(logged.format) || shape.storedBytes() > limits::textureBytes)
        return {};
    QByteArray bytes;
    int levels = 0;
    for (; levels < std::min(shape.allLevels(), mostLevels); ++levels) {
        const Texels level = shape.level(levels);
        QByteArray read;
        for (const auto& layer : source({{"id", handle.toInt()},
                                         {"kind", nameOf(level.kind)},
                                         {"type", nameOf(level.type)},
                                         {"level", levels},
                                         {"size", QJsonArray{level.width, level.height, level.layers}}}))
            read += arrayIn(layer).data.bytes();
        if (read.size() != level.storedBytes())
            break;
        bytes += read;
    }
    return levels ? std::make_shared<const Store>(Store{logged.kind, format, logged.size, {}, Blob(bytes), levels})
                  : StorePtr();
}

/// Those of the frame's own steps. Without any, those of the last earlier step that has one, since the steps before
/// that may not be needed once they are known.
QList<UsedTexture> unloggedIn(const KeptFrame& kept)
{
    QList<UsedTexture> found;
    for (qsizetype step = kept.steps.size() - 1; step >= (found.isEmpty() ? 0 : kept.earlier); --step) {
        std::ranges::copy_if(kept.steps[step].logged.textures, std::back_inserter(found),
                             [](const UsedTexture& used) { return !used.unlogged.isEmpty(); });
    }
    return found;
}

} // namespace

KeptFrame keepLastFrameReadingBack(Replay& replay, const TexelSource& source, const std::function<bool()>& proceed)
{
    for (;;) {
        KeptFrame kept = keepLastFrame(replay);
        QSet<QString> handles;
        for (const UsedTexture& used : unloggedIn(kept)) {
            replay.textures.checkVersion(used);
            handles.insert(used.unlogged);
        }
        if (handles.isEmpty() || !proceed())
            return kept;
        for (const QString& handle : std::as_const(handles))
            replay.textures.readBack(handle, std::bind_front(storeReadBack, source, handle));
        for (Played& played : replay.steps) {
            for (UsedTexture& used : played.logged.textures) {
                if (handles.contains(used.unlogged))
                    replay.textures.renew(used);
            }
        }
    }
}

} // namespace shaderscope::capture
