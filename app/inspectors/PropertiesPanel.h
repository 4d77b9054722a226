// Every field of the selected object.
#pragma once

#include "Form.h"
#include "Panel.h"

#include <QLabel>

namespace shaderscope {

class PropertiesPanel : public Panel {
    Q_OBJECT

public:
    explicit PropertiesPanel(const Workbench& bench);

private:
    void refresh() override;
    void scrollTo(int top);
    void scrollToRevealed();
    template <class T>
    void present(const T& object);

    QLabel* m_empty;
    QBoxLayout* m_column;
    Form* m_form = nullptr;
    ObjectRef m_shown;
};

} // namespace shaderscope
