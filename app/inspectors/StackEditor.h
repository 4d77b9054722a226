// Controls for a transform stack: a row of numbers to drag for each transform.
#pragma once

#include "NumberField.h"
#include "SourceEditor.h"

#include <QGridLayout>

namespace shaderscope {

class StackEditor : public SourceEditor {
    Q_OBJECT

public:
    StackEditor(const glsl::Variable& uniform, const TransformStack& stack);

    bool present(const UniformSource& source) override;

private:
    struct BoundField {
        NumberField* field;
        qsizetype transform;
        Numbers Transform::*list;
        qsizetype index;
    };

    void addFields(qsizetype transform, Numbers Transform::*list, QGridLayout* grid);
    QWidget* transformButton(qsizetype index);
    QWidget* addButton();
    void restructure(const std::function<void(TransformStack&)>& change);

    TransformStack m_stack;
    QList<BoundField> m_fields;
};

} // namespace shaderscope
