#include "FilmDialog.h"

#include "Controls.h"
#include "Dialogs.h"
#include "Limits.h"

#include <QFormLayout>

namespace shaderscope {

FilmDialog::FilmDialog(QWidget* parent, FilmKind initial, const FrameInputs& now, bool carriesOver)
    : QDialog(parent), m_now(now), m_kind(new QComboBox), m_width(new QSpinBox), m_height(new QSpinBox),
      m_start(new QDoubleSpinBox), m_frames(new QSpinBox), m_fps(new QSpinBox),
      m_alpha(new QCheckBox(tr("Keep &transparency")))
{
    setObjectName("filmDialog");
    setWindowTitle(tr("Export"));
    m_kind->addItems({tr("Picture (PNG)"), tr("Numbered pictures (PNG)"), tr("Video (MP4)"), tr("Video (WebM)"),
                      tr("Animation (GIF)")});
    m_width->setRange(1, limits::pictureSide);
    m_height->setRange(1, limits::pictureSide);
    m_start->setRange(0, 1e7);
    m_start->setDecimals(3);
    m_frames->setRange(1, 10'000'000);
    m_fps->setRange(1, 1000);
    m_width->setValue(now.canvasSize().width());
    m_height->setValue(now.canvasSize().height());
    QLabel* summary = plainLabel({}, "dim");
    auto* buttons = buttonsOf(*this);

    auto* form = new QFormLayout(this);
    const auto addRow = [form](const QString& label, QWidget* field) {
        field->setAccessibleName(plainName(label));
        field->setMinimumWidth(220);
        form->addRow(label, field);
    };
    addRow(tr("&Kind:"), m_kind);
    addRow(tr("&Width:"), m_width);
    addRow(tr("&Height:"), m_height);
    addRow(tr("&Start time:"), m_start);
    addRow(tr("&Frames:"), m_frames);
    addRow(tr("Frames a s&econd:"), m_fps);
    form->addRow(QString(), m_alpha);
    form->addRow(summary);
    form->addRow(buttons);

    const auto summarize = [this, summary] {
        const double seconds = double(m_frames->value()) / m_fps->value();
        const QSize size(m_width->value(), m_height->value());
        const QSize even = paddedSize(kind(), size);
        const QString padded = even != size ? ' ' + fill(tr("Video needs even sides, so it is padded to %1 × %2."),
                                                         even.width(), even.height())
                                            : QString();
        summary->setText(
            kind() != FilmKind::Picture ? tr("%1 s, at fixed steps of time.").arg(seconds, 0, 'g', 4) + padded
            : m_frames->isEnabled()
                ? tr("The last of these frames, drawn anew without your mouse and keys. Save Picture keeps those.")
                : tr("One frame."));
    };
    const auto chooseKind = [=, this] {
        const bool single = kind() == FilmKind::Picture;
        m_fps->setValue(kind() == FilmKind::Gif ? 25 : 60);
        m_start->setValue(single && !carriesOver ? now.time : 0);
        m_frames->setValue(!single ? 5 * m_fps->value() : carriesOver ? now.frame + 1 : 1);
        m_frames->setEnabled(!single || carriesOver);
        m_fps->setEnabled(m_frames->isEnabled());
        m_alpha->setEnabled(kind() <= FilmKind::Sequence);
        summarize();
    };
    m_kind->setCurrentIndex(int(initial));
    chooseKind();
    connect(m_kind, &QComboBox::currentIndexChanged, this, chooseKind);
    for (const QSpinBox* box : {m_frames, m_fps, m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this, summarize);
}

Take FilmDialog::take() const
{
    // The mouse stays at the same place in the picture.
    FrameInputs first = m_now.drawingTo({});
    const QSize size(m_width->value(), m_height->value());
    const std::array scale{double(size.width()) / first.size.width(), double(size.height()) / first.size.height()};
    first.mouse = {first.mouse.x() * scale[0], first.mouse.y() * scale[1]};
    for (size_t i = 0; i < first.drag.size(); ++i)
        first.drag[i] *= scale[i % 2];
    first.size = size;
    first.time = m_start->value();
    return {first, m_frames->value(), double(m_fps->value()), m_alpha->isEnabled() && m_alpha->isChecked()};
}

} // namespace shaderscope
