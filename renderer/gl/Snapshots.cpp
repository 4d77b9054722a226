#include "Snapshots.h"

#include "Storage.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

bool isSameSort(const Texels& one, const Texels& other)
{
    return one.kind == other.kind && one.format == other.format && one.layers == other.layers;
}

bool isSameShape(const Texels& one, const Texels& other)
{
    return isSameSort(one, other) && one.width == other.width && one.height == other.height &&
           one.mipmaps == other.mipmaps;
}

QByteArray keyBytes(const Keys& keys)
{
    QByteArray bytes;
    for (const auto& row : {keys.held, keys.pressed, keys.toggled}) {
        for (size_t key = 0; key < row.size(); ++key)
            bytes.append(row[key] ? char(255) : char(0));
    }
    return bytes;
}

} // namespace

Result<SnapshotPtr> SnapshotPool::take(const Texels& shape)
{
    for (const std::shared_ptr<Owned>& spare : m_all) {
        if (spare.use_count() == 1 && shape.bytes.isEmpty() && isSameShape(spare->shape, shape))
            return spare;
    }
    return makeTexture(shape).map([&](Object&& texture) -> SnapshotPtr {
        const auto owned =
            m_all.emplace_back(std::make_shared<Owned>(Owned{{texture.id(), shape}, std::move(texture)}));
        owned->shape.bytes.clear();
        return owned;
    });
}

void SnapshotPool::trim()
{
    std::erase_if(m_all, [](const std::shared_ptr<Owned>& owned) { return owned.use_count() == 1; });
}

qsizetype SnapshotPool::bytes() const
{
    qsizetype bytes = 0;
    for (const std::shared_ptr<Owned>& owned : m_all)
        bytes += owned->shape.storedBytes();
    return bytes;
}

Texels shapeOn(const LiveTexture& live, QSize canvas)
{
    Texels shape = *live.shape;
    shape.bytes.clear();
    if (live.followsCanvas)
        std::tie(shape.width, shape.height) = std::pair(canvas.width(), canvas.height());
    return shape;
}

Result<SnapshotPtr> fitted(const LiveTexture& live, const SnapshotPtr& before, const FrameInputs& inputs,
                           SnapshotPool& pool)
{
    Texels shape = shapeOn(live, inputs.canvasSize());
    if (before && isSameShape(before->shape, shape))
        return before;
    const Snapshot* kept = before && isSameSort(before->shape, shape) ? before.get() : nullptr;
    if (live.content == Content::Keyboard)
        shape.bytes = keyBytes(inputs.keys);
    else if (!kept && !live.followsCanvas && live.lasts)
        shape.bytes = live.shape->bytes;
    return pool.take(shape).map([&](const SnapshotPtr& fresh) {
        for (int layer = 0; layer < shape.layers && shape.bytes.isEmpty(); ++layer)
            fillLayer(*fresh, kept, layer);
        renewMipmaps(*fresh);
        return fresh;
    });
}

void fillLayer(const Snapshot& to, const Snapshot* from, int layer)
{
    const Object framebuffer(Kind::Framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.id());
    attach(GL_DRAW_FRAMEBUFFER, to, layer);
    glDrawBuffer(isDepth(to.shape.format) ? GL_NONE : GL_COLOR_ATTACHMENT0);
    if (!from || from->shape.width < to.shape.width || from->shape.height < to.shape.height)
        clearToStart();
    if (from)
        blitLayer(*from, layer);
}

void renewMipmaps(const Snapshot& snapshot)
{
    if (!snapshot.shape.mipmaps)
        return;
    glBindTexture(toGl(snapshot.shape.kind), snapshot.id);
    glGenerateMipmap(toGl(snapshot.shape.kind));
}

} // namespace shaderscope::gl
