// Textures' framebuffers: what draws and copies go to, and come from.
#include "Texels.h"
#include "Textures.h"

namespace shaderscope::capture {

Textures::Framebuffer& Textures::framebufferAt(const QString& target)
{
    return m_framebuffers[target == "READ_FRAMEBUFFER" ? m_readFramebuffer : m_gl.framebuffer];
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

Destination Textures::destination()
{
    Destination destination{m_gl.framebuffer.isEmpty()};
    const Framebuffer framebuffer = destination.isCanvas ? Framebuffer() : m_framebuffers.value(m_gl.framebuffer);
    const auto storeAt = [&](const QString& point) {
        const Attachment attachment = framebuffer.attachments.value(point);
        m_drawnTo.insert(attachment.object);
        ++m_objects[attachment.object].version;
        destination.layer = std::max(destination.layer, attachment.layer);
        return attachment.object.isEmpty() ? StorePtr() : m_objects[attachment.object].store;
    };
    for (const QString& point : framebuffer.drawn)
        destination.colors.append(storeAt(point));
    while (!destination.colors.isEmpty() && !destination.colors.last())
        destination.colors.removeLast();
    if (destination.colors.removeAll(nullptr) > 0)
        m_complain(Text::tr("drawBuffers with a gap"));
    const QStringList depths{"STENCIL_ATTACHMENT", "DEPTH_STENCIL_ATTACHMENT", "DEPTH_ATTACHMENT"};
    for (const QString& point : depths)
        destination.depth = framebuffer.attachments.contains(point) ? storeAt(point) : destination.depth;
    destination.fitsASession = fitsASession(framebuffer, framebuffer.drawn + depths);
    return destination;
}

/// Loses those of the attachments whose content will not follow from a session's steps.
bool Textures::fitsASession(const Framebuffer& framebuffer, const QStringList& points)
{
    bool fits = true;
    for (const QString& point : points) {
        const Attachment attachment = framebuffer.attachments.value(point);
        Object& object = m_objects[attachment.object];
        if (attachment.level != 0 || isInteger(object.whole.format)) {
            fits = false;
            lose(object, attachment.level != 0 ? Text::tr("a mip level as a target") : Text::tr("integers as a target"),
                 attachment.level);
        } else if (object.whole.kind != TextureKind::Flat && !object.whole.uploads.isEmpty()) {
            lose(object, Text::tr("layers that it both fills and draws to"));
        }
    }
    for (const QString& point : fits ? QStringList() : points)
        lose(m_objects[framebuffer.attachments.value(point).object], {});
    return fits;
}

UsedTexture Textures::source() const
{
    const Framebuffer framebuffer = m_framebuffers.value(m_readFramebuffer);
    const Attachment attachment = framebuffer.attachments.value(framebuffer.read);
    return attachment.object.isEmpty() || attachment.level != 0 ? UsedTexture() : useOf(attachment.object);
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
