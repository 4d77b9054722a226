// What the user has picked, shared by all panels.
#pragma once

#include "Document.h"

namespace shaderscope {

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    /// The index of a draw among the session's steps; -1 only when there is no draw.
    int step() const { return m_step; }
    /// Ignores a step that is no draw.
    void setStep(int step);

signals:
    void changed();

private:
    const Document& m_document;
    int m_step = -1;
};

} // namespace shaderscope
