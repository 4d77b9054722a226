// The selected draw's vertices, a row each, from their stored values to the window.
#pragma once

#include "NoticeBar.h"
#include "NumberField.h"
#include "VectorDelegate.h"
#include "VertexInspection.h"
#include "VertexModel.h"

#include <QLabel>
#include <QTableView>

namespace shaderscope {

class VertexPanel : public Panel {
    Q_OBJECT

public:
    VertexPanel(const Workbench& bench, VertexInspection& inspection);

private:
    void refresh() override;
    void release() override;
    void showTable();
    void fitColumns(bool onlyWider);
    void showVertex();

    const VertexInspection& m_inspection;
    VertexModel* m_model;
    QTableView* m_view;
    VectorDelegate* m_vectors;
    NumberField* m_instance;
    NoticeBar* m_notices;
    QLabel* m_empty;
    struct Place {
        int step = -1;
        int row = -1; ///< The current one.
        int across = 0;
        int down = 0;
    } m_place; ///< Where the table was scrolled to when it was released.
};

} // namespace shaderscope
