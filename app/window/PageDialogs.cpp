#include "PageDialogs.h"

#include "Controls.h"
#include "Dialogs.h"
#include "Limits.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QScreen>
#include <QSpinBox>

namespace shaderscope {

std::optional<CaptureRequest> askCaptureOptions(QWidget* parent, CaptureRequest request, const Captured& last)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Capture the Page"));
    dialog.setMinimumWidth(400);
    auto* form = new QFormLayout;
    dialog.setLayout(form);
    auto* canvas = new QComboBox;
    canvas->addItems(last.canvases);
    canvas->setCurrentIndex(last.canvas);
    canvas->setEnabled(last.canvases.size() > 1);
    form->addRow(Text::tr("&Canvas:"), canvas);
    const auto number = [&](const QString& label, double value, int most, bool isSeconds) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(isSeconds ? 1 : 0);
        box->setRange(isSeconds ? 0 : 1, most);
        box->setSuffix(isSeconds ? Text::tr(" s") : Text::tr(" px"));
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const auto* wait = number(Text::tr("&Wait after loading:"), request.wait, limits::captureWaitSeconds, true);
    const auto* record = number(Text::tr("&Record uniforms for:"), request.record, limits::captureWaitSeconds, true);
    const auto* width = number(Text::tr("Window w&idth:"), request.window.width(), limits::pictureSide, false);
    const auto* height = number(Text::tr("Window &height:"), request.window.height(), limits::pictureSide, false);
    form->addRow(buttonsOf(dialog));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    request.canvas = canvas->currentIndex() == last.canvas ? request.canvas : canvas->currentIndex();
    request.wait = wait->value();
    request.record = record->value();
    request.window = {int(width->value()), int(height->value())};
    return request;
}

void showComparison(QWidget* parent, const QImage& theirs, const QImage& ours, const Likeness& likeness)
{
    QDialog dialog(parent);
    dialog.setObjectName("comparison");
    dialog.setWindowTitle(Text::tr("Compare with the Browser"));
    const QSize screen = parent->screen()->availableSize();
    const QSize room = QSize(screen.width() * 3 / 10, screen.height() * 2 / 3);
    auto* grid = new QGridLayout;
    int column = 0;
    for (const auto& [title, image] : {std::pair(Text::tr("The browser"), theirs),
                                       {Text::tr("Shaderscope"), ours},
                                       {Text::tr("Magenta where they differ"), likeness.difference}}) {
        QLabel* picture = plainLabel();
        picture->setAccessibleName(title);
        picture->setPixmap(QPixmap::fromImage(image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        grid->addWidget(plainLabel(title, "heading"), 0, column);
        grid->addWidget(picture, 1, column++);
    }
    grid->addWidget(plainLabel(likeness.words() + ' ' +
                               Text::tr("Edges may differ, since each rasterizer places its own samples.")),
                    2, 0, 1, 3);
    grid->addWidget(buttonsOf(dialog, QDialogButtonBox::Close), 3, 0, 1, 3);
    dialog.setLayout(grid);
    dialog.exec();
}

} // namespace shaderscope
