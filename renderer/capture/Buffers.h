// Follows a page's buffers, and where they are bound.
#pragma once

#include "GlState.h"
#include "Log.h"
#include "LoggedStep.h"

namespace shaderscope::capture {

class Buffers {
public:
    explicit Buffers(calls::GlState& gl) : m_gl(gl) {}

    /// False for a call that is about something else.
    bool apply(const Entry& entry);
    /// As it is now. Later changes leave that alone.
    UsedBuffer used(const QString& handle) const;
    /// In the order that they were filled.
    const QStringList& all() const { return m_order; }
    /// Of all versions, of which each change between two draws makes one.
    qint64 bytesHeld() const { return m_held; }

private:
    struct Content {
        DataType type = DataType::UnsignedByte;
        QByteArray bytes;
    };

    QString& boundTo(const QString& target);
    void fill(const QString& handle, const Content& content);
    void patch(const QString& handle, qint64 offset, const Content& part);

    calls::GlState& m_gl;
    QHash<QString, QString> m_otherTargets;
    QHash<QString, Content> m_contents;
    QStringList m_order;
    qint64 m_held = 0;
};

} // namespace shaderscope::capture
