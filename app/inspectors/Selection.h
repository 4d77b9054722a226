// What the user has picked, shared by all panels.
#pragma once

#include "Document.h"
#include "Objects.h"
#include "PixelHistory.h"

namespace shaderscope {

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    /// The index of a draw among the session's steps; -1 only when there is no draw.
    int step() const { return m_step; }
    const Draw* draw() const { return drawAt(m_document.session(), m_step); }
    /// The object that was picked last. Its index is -1 when there is none of its kind.
    ObjectRef object() const { return {m_kind, indexOf(m_kind)}; }
    /// The last one of a kind that was picked; always within the session as it is now, or -1.
    int indexOf(ObjectKind kind) const;
    /// Ignores one that does not exist.
    void select(ObjectRef ref);
    /// Selects it, and asks for its inspector.
    void reveal(ObjectRef ref) { reveal(FieldRef{ref}); }
    void reveal(const FieldRef& field);
    const FieldRef& lastRevealed() const { return m_revealed; }

    /// As gl_VertexID counts; -1 for none.
    qint64 vertex() const { return m_vertex; }
    void setVertex(qint64 vertex);
    int instance() const { return m_instance; }
    void setInstance(int instance);

    /// From the bottom left.
    std::optional<QPoint> pixel() const { return m_pixel; }
    /// With one of the fragments there, or none for the one that shows.
    void setPixel(std::optional<QPoint> pixel, const std::optional<FragmentId>& fragment = {});
    const std::optional<FragmentId>& fragment() const { return m_fragment; }

signals:
    void changed();
    void vertexChanged();
    void pixelChanged();
    void revealed(const shaderscope::FieldRef& field);

private:
    void keepValid(bool startOver);

    const Document& m_document;
    int m_step = -1;
    ObjectKind m_kind = ObjectKind::Steps;
    std::array<int, objectKinds> m_indices{};
    QStringList m_stepNames; ///< As they were, to follow a step that moves.
    qint64 m_vertex = -1;
    int m_instance = 0;
    FieldRef m_revealed;
    std::optional<QPoint> m_pixel;
    std::optional<FragmentId> m_fragment;
};

} // namespace shaderscope
