// The controls for one literal: a slider, a pad or a color picker, with a field for each number.
#pragma once

#include "Tunable.h"

#include <QFrame>

namespace shaderscope {

class TunePopup : public QFrame {
    Q_OBJECT

public:
    TunePopup(const assist::Tunable& literal, QWidget* parent);

signals:
    void edited(const shaderscope::Numbers& values);
    /// The edits so far are one undo step.
    void finished();
    void uniformWanted();
    void undoWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSlider();
    void addPad();
    void addColorPicker();
    void addFields();
    void change(const Numbers& values);

    assist::Tunable m_literal;
    Numbers m_values;
    std::array<float, 3> m_hsv{}; ///< Kept apart, since grey has no hue to come back to.
    QList<std::function<void()>> m_refreshers;
};

} // namespace shaderscope
