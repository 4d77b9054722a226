// Memory that a shader writes and we read. It needs OpenGL 4.3, or the extension for it.
#pragma once

#include "GlObject.h"

#include <QList>

namespace shaderscope::gl {

/// Asks the driver, so it is not for every frame.
bool hasStorageBuffers();

class StorageBuffer {
public:
    /// Filled with zeros, and bound.
    explicit StorageBuffer(qsizetype words);

    /// To the binding point that a shader's one storage block has.
    void bind() const;
    /// The first words. Waits for the driver.
    QList<quint32> read(qsizetype words) const;

private:
    Object m_buffer{Kind::Buffer};
};

} // namespace shaderscope::gl
