// Asks for the kind, the size and the frames of an export.
#pragma once

#include "Film.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace shaderscope {

class FilmDialog : public QDialog {
    Q_OBJECT
public:
    /// `now` is the frame on screen, which a picture starts out as. With `carriesOver`, frames follow from each other.
    FilmDialog(QWidget* parent, FilmKind initial, const FrameInputs& now, bool carriesOver);

    FilmKind kind() const { return FilmKind(m_kind->currentIndex()); }
    Take take() const;

private:
    FrameInputs m_now;
    QComboBox* m_kind;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QDoubleSpinBox* m_start;
    QSpinBox* m_frames;
    QSpinBox* m_fps;
    QCheckBox* m_alpha;
};

} // namespace shaderscope
