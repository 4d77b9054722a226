// One scalar or vector of a traced variable, over all the times that it is written.
#pragma once

#include "Trace.h"

#include <QWidget>

namespace shaderscope {

class TurnPlot : public QWidget {
    Q_OBJECT

public:
    TurnPlot();

    /// Without a variable, it says how to choose one.
    void present(const TracePtr& trace, int variable, int part);
    void setEvent(int event);

signals:
    void eventChosen(int event);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF area() const;

    QString m_title;
    QList<int> m_events; ///< A long series is thinned out.
    QList<Numbers> m_values;
    int m_event = 0;
};

} // namespace shaderscope
