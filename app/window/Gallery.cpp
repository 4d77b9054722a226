#include "Gallery.h"

#include "Controls.h"
#include "Dialogs.h"
#include "Examples.h"
#include "Lessons.h"
#include "RenderThread.h"
#include "SceneBuilder.h"
#include "Theme.h"

#include <QDialog>
#include <QListWidget>
#include <QPainter>

namespace shaderscope {
namespace {

constexpr QSize thumbnailSize(176, 110);

QImage thumbnailOf(const QString& example, QSize size, gl::Lab& lab)
{
    constexpr int framesOfASimulation = 90;
    const ScenePtr scene = SceneBuilder().build(openExample(example).value());
    const Plan& plan = *scene->plan;
    gl::Renderer renderer;
    gl::Picture picture;
    FrameInputs inputs{plan.canvas.fill ? 2 * size : QSize(plan.canvas.width, plan.canvas.height)};
    for (; inputs.frame < (plan.carriesOver ? framesOfASimulation : 1) && lab.proceed(); ++inputs.frame) {
        inputs.time = 3 + inputs.frame * inputs.timeDelta;
        renderer.render(plan, inputs, picture);
    }
    return !lab.proceed() ? QImage() : picture.read().scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QIcon framed(const QImage& picture, QSize size, const QString& badge)
{
    QPixmap tile(size);
    tile.fill(currentTheme().backdrop);
    QPainter painter(&tile);
    painter.drawImage((size.width() - picture.width()) / 2, (size.height() - picture.height()) / 2, picture);
    const double ratio = double(size.width()) / thumbnailSize.width();
    painter.scale(ratio, ratio);
    const QRect box(4, 4, painter.fontMetrics().horizontalAdvance(badge) + 10, painter.fontMetrics().height() + 2);
    if (!badge.isEmpty())
        painter.fillRect(box, currentTheme().selection);
    painter.setPen(currentTheme().text);
    painter.drawText(box, Qt::AlignCenter, badge);
    painter.end();
    tile.setDevicePixelRatio(ratio);
    QIcon icon(tile);
    icon.addPixmap(tile, QIcon::Selected); // Or Qt would tint it.
    return icon;
}

} // namespace

std::optional<QString> askForExample(QWidget* parent, Thumbnails& drawn)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Examples"));
    auto* list = new QListWidget;
    list->setObjectName("gallery");
    list->setAccessibleName(dialog.windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setIconSize(thumbnailSize);
    const QSize cell = thumbnailSize + QSize(20, 2 * list->fontMetrics().lineSpacing() + 22);
    list->setGridSize(cell);
    auto* buttons = buttonsOf(dialog, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    dialog.setLayout(makeBox(QBoxLayout::TopToBottom, {list, buttons}, 8, {10, 10, 10, 10}));
    dialog.resize(QSize(5 * cell.width() + 48, 4 * cell.height() + 72).boundedTo(parent->size() - QSize(40, 40)));
    QObject::connect(list, &QListWidget::itemActivated, &dialog, &QDialog::accept);

    const QStringList names = exampleNames() + puzzleNames();
    const QSize size = thumbnailSize * parent->devicePixelRatio();
    const auto badgeOf = [](const QString& name) {
        return puzzleNames().contains(name) ? Text::tr("Find the bug")
               : lessonOf(name).isEmpty()   ? QString()
                                            : Text::tr("Lesson");
    };
    for (const QString& name : names) {
        auto* item = new QListWidgetItem(framed(drawn.value({name, size.width()}), size, badgeOf(name)),
                                         translatedExampleText(openExample(name).value().title), list);
        item->setData(Qt::AccessibleDescriptionRole, badgeOf(name));
        item->setToolTip(item->text());
        item->setSizeHint(cell - QSize(6, 6));
    }
    list->setCurrentRow(0);

    std::function<void(int)> draw;
    const auto isDrawn = [&](const QString& name) { return !drawn.value({name, size.width()}).isNull(); };
    const auto first = int(std::ranges::find_if_not(names, isDrawn) - names.begin());
    const Result<std::unique_ptr<RenderThread>> thread = first < names.size() ? RenderThread::create() : failure({});
    draw = [&](int row) {
        (*thread)->inspect(list, [&, row, name = names[row]](gl::Lab& lab) -> std::function<void()> {
            return [&, row, name, picture = thumbnailOf(name, size, lab)] {
                drawn.insert({name, size.width()}, picture);
                list->item(row)->setIcon(framed(picture, size, badgeOf(name)));
                if (row + 1 < names.size())
                    draw(row + 1);
            };
        });
    };
    if (thread)
        draw(first);
    return dialog.exec() == QDialog::Accepted && list->currentRow() >= 0 ? std::optional(names[list->currentRow()])
                                                                         : std::nullopt;
}

} // namespace shaderscope
