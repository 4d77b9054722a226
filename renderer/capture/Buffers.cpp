#include "Buffers.h"

#include "Limits.h"

namespace shaderscope::capture {

QString& Buffers::boundTo(const QString& target)
{
    return target == "ARRAY_BUFFER" || target == "ELEMENT_ARRAY_BUFFER" || target == "UNIFORM_BUFFER"
               ? m_gl.bufferAt(target)
               : m_otherTargets[target];
}

void Buffers::fill(const QString& handle, const Content& content)
{
    if (!m_contents.contains(handle))
        m_order.append(handle);
    Content& stored = m_contents[handle];
    if (stored.bytes != content.bytes) { // Or all frames would hold a copy.
        m_held += content.bytes.size() - (stored.bytes.isDetached() ? stored.bytes.size() : 0);
        stored = content;
    }
}

void Buffers::patch(const QString& handle, qint64 offset, const Content& part)
{
    Content& stored = m_contents[handle];
    if (offset < 0 || offset + part.bytes.size() > stored.bytes.size() ||
        QByteArrayView(stored.bytes).sliced(offset, part.bytes.size()) == part.bytes)
        return;
    m_held += stored.bytes.isDetached() ? 0 : stored.bytes.size();
    std::ranges::copy(part.bytes, stored.bytes.begin() + offset);
    if (stored.type == DataType::UnsignedByte && stored.bytes.size() % sizeOf(part.type) == 0)
        stored.type = part.type;
}

bool Buffers::apply(const Entry& entry)
{
    const QString& function = entry.function;
    const auto contentIn = [](const QJsonValue& json) {
        const calls::TypedArray array = arrayIn(json);
        return Content{array.type, array.data.bytes()};
    };
    if (function == "bindBuffer") {
        boundTo(entry.name(0)) = entry.handle(1);
    } else if (function == "bindBufferBase" || function == "bindBufferRange") {
        boundTo(entry.name(0)) = entry.handle(2);
        if (entry.name(0) == "UNIFORM_BUFFER")
            m_gl.blockBuffers[entry.whole(1)] = {{}, entry.handle(2), std::max(entry.whole(3), 0)};
    } else if (function == "bufferData") {
        const qint64 size = std::clamp<qint64>(entry.whole(1), 0, limits::fileBytes);
        fill(boundTo(entry.name(0)),
             entry.at(1).isObject() ? contentIn(entry.at(1)) : Content{.bytes = QByteArray(size, 0)});
    } else if (function == "bufferSubData") {
        patch(boundTo(entry.name(0)), entry.whole(1), contentIn(entry.at(2)));
    } else if (function == "copyBufferSubData") {
        const Content from = m_contents.value(boundTo(entry.name(0)));
        patch(boundTo(entry.name(1)), entry.whole(3), {from.type, from.bytes.mid(entry.whole(2), entry.whole(4))});
    } else if (function == "endTransformFeedback") {
        for (const auto& buffer : entry.result.toArray())
            fill(handleIn(buffer), {DataType::Float, contentIn(buffer).bytes});
    } else {
        return false;
    }
    return true;
}

UsedBuffer Buffers::used(const QString& handle) const
{
    const Content content = m_contents.value(handle);
    return {handle, content.type, Blob(content.bytes)};
}

} // namespace shaderscope::capture
