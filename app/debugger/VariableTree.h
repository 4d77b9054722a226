// The variables in scope at a step of a trace, and the draw's uniforms. Matrices, arrays and structs unfold.
#pragma once

#include "Trace.h"

#include <QTreeWidget>

namespace shaderscope {

struct NamedValue {
    QString name;
    QString typeName;
    QList<glsl::ValuePart> parts;
    Numbers numbers;
    int variable = -1; ///< In the trace; -1 for a uniform.
};

class VariableTree : public QTreeWidget {
    Q_OBJECT

public:
    VariableTree();

    /// The names are those at `scopeEvent`, and their values those after `event`.
    void present(const Trace& trace, int scopeEvent, int event, const QList<NamedValue>& uniforms);

signals:
    void chosen(const QString& name, int variable, int part);

private:
    void fillGroup(QTreeWidgetItem* group, const QList<NamedValue>& values);

    QString m_chosen;
};

NamedValue namedUniform(const glsl::Variable& uniform, const Numbers& numbers);

} // namespace shaderscope
