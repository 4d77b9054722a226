// Follows a page's textures, renderbuffers and framebuffers.
#pragma once

#include "GlState.h"
#include "Log.h"
#include "LoggedStep.h"

namespace shaderscope::capture {

class Textures {
public:
    /// Is told what a session cannot hold, as the words after "The page uses".
    using Complaint = std::function<void(const QString&)>;
    using FileFinder = std::function<QByteArray(const QString& address)>;

    Textures(calls::GlState& gl, Complaint complain, FileFinder findFile);

    /// False for a call that is about something else.
    bool apply(const Entry& entry);
    /// What a sampler reads; nothing when no texture is bound.
    std::optional<UsedTexture> on(int unit, TextureKind kind) const;
    /// Of the framebuffer that is drawn to.
    Destination destination();
    /// Whether the canvas is drawn to, and drawBuffers has switched its colors off.
    bool isCanvasOff() const
    {
        return m_gl.framebuffer.isEmpty() && m_framebuffers.value({}).drawn == QStringList{"ZERO"};
    }
    /// The color that copies are made from; null for the canvas's.
    StorePtr source() const;
    /// For copyTexImage2D and copyTexSubImage2D.
    Destination destinationOfCopy(const Entry& entry);

private:
    struct Attachment {
        QString object;
        int layer = 0;
    };
    struct Framebuffer {
        QMap<QString, Attachment> attachments; ///< By their points' names.
        QStringList drawn{"COLOR_ATTACHMENT0"};
        QString read = "COLOR_ATTACHMENT0";
    };
    struct Object {
        StorePtr store = std::make_shared<const Store>();
        Store whole; ///< The same, but with its size also while faces are missing.
        unsigned faces = 0;
        bool mipmaps = false;
        bool compares = false;
    };

    QString boundTo(const QString& target) const;
    Framebuffer& framebufferAt(const QString& target);
    void allocate(Object& object, const Entry& entry, std::array<int, 3> size, const QString& format,
                  const QString& type);
    void publish(Object& object);
    void upload(const Entry& entry);
    std::shared_ptr<const SourceImage> imageIn(const QJsonValue& json);
    void setParameter(const Entry& entry);
    bool applyToFramebuffer(const Entry& entry);

    calls::GlState& m_gl;
    Complaint m_complain;
    FileFinder m_findFile;
    QHash<QString, Object> m_objects; ///< Sampler objects too.
    QHash<QString, Framebuffer> m_framebuffers;
    QHash<int, std::shared_ptr<const SourceImage>> m_images;
    QSet<QString> m_drawnTo;
    QString m_readFramebuffer;
    QString m_renderbuffer;
    Unpacking m_unpacking;
};

} // namespace shaderscope::capture
