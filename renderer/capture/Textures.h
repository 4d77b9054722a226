// Follows a page's textures, renderbuffers and framebuffers.
#pragma once

#include "GlState.h"
#include "Log.h"
#include "LoggedStep.h"

namespace shaderscope::capture {

/// Of a cube map, by its constant at this place; 0 for any other target.
int faceAt(const Entry& entry, qsizetype index);

/// For a complaint about something whose outcome is taken from the browser.
QString keptAsComputed(const QString& what);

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
    /// The color that copies are made from; without a store for the canvas's, or for a mip level.
    UsedTexture source() const;
    /// For copyTexImage2D and copyTexSubImage2D.
    Destination destinationOfCopy(const Entry& entry);
    /// For a copy or a blit that a session cannot hold.
    void loseCopy(const Entry& entry, const QString& what);

    /// Is given the first level's shape and the most levels that count. Null where the browser cannot read it.
    using Reader = std::function<StorePtr(const Store&, int levels)>;
    /// From now on the texture holds what the browser has in it.
    void readBack(const QString& handle, const Reader& read);
    /// For one whose texture has been read back since.
    void renew(UsedTexture& used) const;
    /// Says so if that would not give it what it read.
    void checkVersion(const UsedTexture& used) const;

private:
    struct Attachment {
        QString object;
        int layer = 0;
        int level = 0;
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
        bool isUnlogged = false; ///< Only the browser knows what it holds.
        int ownLevel = 0;        ///< The smallest mip level that the page has filled itself.
        int maxLevel = 1000;     ///< TEXTURE_MAX_LEVEL.
        int storedLevels = 1000; ///< texStorage's.
        int version = 0;

        bool hasMipmaps() const { return mipmaps || ownLevel > 0; }
        /// How many levels there are down to one texel, and how many of them count.
        int allLevels() const;
        int levels() const { return std::min({allLevels(), maxLevel + 1, storedLevels}); }
    };

    QString boundTo(const QString& target) const;
    Framebuffer& framebufferAt(const QString& target);
    void allocate(Object& object, const Entry& entry, std::array<int, 3> size, const QString& format,
                  const QString& type);
    void publish(Object& object);
    UsedTexture useOf(const QString& handle) const;
    void lose(Object& object, const QString& what, int level = 0);
    void upload(const Entry& entry);
    std::shared_ptr<const SourceImage> imageIn(const QJsonValue& json);
    void setParameter(const Entry& entry);
    bool applyToFramebuffer(const Entry& entry);
    bool fitsASession(const Framebuffer& framebuffer, const QStringList& points);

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
