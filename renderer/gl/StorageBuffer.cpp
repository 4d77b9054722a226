#include "StorageBuffer.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {

bool hasStorageBuffers()
{
    return epoxy_has_gl_extension("GL_ARB_shader_storage_buffer_object");
}

StorageBuffer::StorageBuffer(qsizetype words)
{
    bind();
    glBufferData(GL_SHADER_STORAGE_BUFFER, 4 * words, QList<quint32>(words).constData(), GL_DYNAMIC_READ);
}

void StorageBuffer::bind() const
{
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, m_buffer.id());
}

QList<quint32> StorageBuffer::read(qsizetype words) const
{
    QList<quint32> values(words);
    bind();
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, 4 * words, values.data());
    return values;
}

} // namespace shaderscope::gl
