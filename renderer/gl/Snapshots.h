// The GL textures behind live textures. Each pass draws into fresh ones, so what an earlier pass or frame left stays as
// it was, for later steps and for inspections.
#pragma once

#include "GlObject.h"
#include "Scene.h"

namespace shaderscope::gl {

/// By the live texture's name. One that is missing holds what it starts with.
using Contents = QHash<QString, SnapshotPtr>;

/// It keeps a share of each, so that none is deleted on another thread, and hands out again those that nobody else
/// holds.
class SnapshotPool {
public:
    /// With the shape's bytes, or without any, with undefined content.
    Result<SnapshotPtr> take(const Texels& shape);
    /// Frees those that nobody holds.
    void trim();
    qsizetype bytes() const;

private:
    struct Owned : Snapshot {
        Object texture;
    };

    std::vector<std::shared_ptr<Owned>> m_all;
};

/// Without bytes.
Texels shapeOn(const LiveTexture& live, QSize canvas);

/// What a live texture holds for a frame of these inputs, given what it held before, if anything. After a resize, that
/// stays at the bottom left.
Result<SnapshotPtr> fitted(const LiveTexture& live, const SnapshotPtr& before, const FrameInputs& inputs,
                           SnapshotPool& pool);

/// Without `from`, or where that does not reach, the layer is cleared.
void fillLayer(const Snapshot& to, const Snapshot* from, int layer);

/// After its first level was drawn to.
void renewMipmaps(const Snapshot& snapshot);

} // namespace shaderscope::gl
