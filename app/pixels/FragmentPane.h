// How one fragment's varyings come from its corners: the drawing, and the numbers beside it.
#pragma once

#include "InterpolationView.h"

#include <QStandardItemModel>
#include <QTableView>

namespace shaderscope {

class FragmentPane : public QWidget {
    Q_OBJECT

public:
    FragmentPane();

    void present(const Fragment& fragment, const WindowMapping& mapping, QPoint pixel);
    InterpolationView& view() const { return *m_view; }

signals:
    void vertexChosen(qint64 vertex, int instance);

private:
    void showNumbers();
    void chooseCorner(int corner);

    Fragment m_fragment;
    InterpolationView* m_view;
    QStandardItemModel* m_model;
    QTableView* m_table;
};

} // namespace shaderscope
