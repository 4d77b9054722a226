// What the controls for one uniform have in common.
#pragma once

#include "Interface.h"

#include <QWidget>

namespace shaderscope {

class SourceEditor : public QWidget {
    Q_OBJECT

public:
    /// False when the source needs other controls than these. Emits nothing.
    virtual bool present(const UniformSource& source) = 0;

signals:
    void edited(const shaderscope::UniformSource& source);
    /// The edits so far are one undo step.
    void finished();
};

} // namespace shaderscope
