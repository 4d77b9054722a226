// One texture as the driver holds it: its mip levels, layers, channels and texel values. Data can be typed in.
#pragma once

#include "CellTable.h"
#include "ChoiceBox.h"
#include "Inspector.h"
#include "NoticeBar.h"
#include "NumberField.h"
#include "Panel.h"
#include "TexelView.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace shaderscope {

class TexturePanel : public Panel {
    Q_OBJECT

public:
    explicit TexturePanel(const Workbench& bench);

private:
    const Texture* texture() const;
    void refresh() override;
    void release() override;
    void showData(const Texture& shown);
    void showChoices(const Texels& shape);
    RenderThread::Inspection prepare();
    QBoxLayout* makeStatusRow();
    QList<int> chosenLayers() const;
    void setRange(ShownRange range);
    void describe(int image, QPoint texel);

    ChoiceBox* m_choice;
    ChoiceBox* m_level;
    ChoiceBox* m_layer;
    ChoiceBox* m_channel;
    QCheckBox* m_linked;
    QPushButton* m_inspect;
    NoticeBar* m_notices;
    TexelView* m_view;
    CellTable* m_table;
    QLabel* m_status;
    NumberField* m_black;
    NumberField* m_white;
    QWidget* m_body;
    QLabel* m_empty;
    std::pair<QString, TextureFormat> m_rangeOwner;
    std::tuple<std::shared_ptr<const Texels>, int, QList<int>, int, ShownRange> m_asked;
    Texels m_shown;
    QList<int> m_shownLayers;
    std::pair<int, QPoint> m_hovered{0, {-1, -1}};
    Inspector m_reading;
    LatestJob m_painting;
    LatestJob m_fitting;
};

} // namespace shaderscope
