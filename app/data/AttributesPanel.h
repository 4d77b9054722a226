// For each input of the selected draw's program: how it reads its buffer, and the WebGL calls that this amounts to.
#pragma once

#include "SceneCommands.h"

#include <QBoxLayout>
#include <QLabel>

namespace shaderscope {

class AttributesPanel : public Panel {
    Q_OBJECT

public:
    AttributesPanel(const Workbench& bench, SceneCommands& commands);

private:
    class Card;

    void refresh() override;
    Card* makeCard(const glsl::Variable& input, int column);

    SceneCommands& m_commands;
    QLabel* m_empty;
    QBoxLayout* m_column;
    QList<glsl::Variable> m_inputs;
    QList<Card*> m_cards;
};

} // namespace shaderscope
