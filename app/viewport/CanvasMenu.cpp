#include "CanvasMenu.h"

#include "Dialogs.h"
#include "Limits.h"

#include <QDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QSpinBox>

namespace shaderscope {
namespace {

std::function<void(Canvas&)> fixedAt(QSize size)
{
    return [size](Canvas& canvas) {
        canvas.fill = false;
        canvas.width = size.width();
        canvas.height = size.height();
    };
}

} // namespace

CanvasMenu::CanvasMenu(Document& document, QWidget* parent) : QMenu(tr("&Canvas"), parent), m_document(document)
{
    setObjectName("canvasMenu");
    connect(this, &QMenu::aboutToShow, this, &CanvasMenu::rebuild);
}

void CanvasMenu::change(const std::function<void(Canvas&)>& change)
{
    m_document.edit(tr("Change Canvas"), [&](Session& session) { change(session.canvas); });
}

void CanvasMenu::addChoice(const QString& text, bool checked, const std::function<void(Canvas&)>& change)
{
    QAction* action = addAction(text, this, [this, change] { this->change(change); });
    action->setCheckable(true);
    action->setChecked(checked);
}

void CanvasMenu::rebuild()
{
    clear();
    const Canvas now = m_document.session().canvas;
    const QSize own(now.width, now.height);
    addChoice(tr("&Fill the Panel"), now.fill, [](Canvas& canvas) { canvas.fill = true; });
    QList<QSize> sizes{{64, 64}, {256, 256}, {512, 512}, {640, 360}, {1280, 720}, {1920, 1080}};
    if (!sizes.contains(own))
        sizes.prepend(own);
    for (const QSize size : std::as_const(sizes))
        addChoice(fill("%1 × %2", size.width(), size.height()), !now.fill && size == own, fixedAt(size));
    addAction(tr("Other &Size…"), this, &CanvasMenu::askForSize);

    addSeparator();
    for (const int version : {1, 2})
        addChoice(tr("WebGL &%1 Rules").arg(version), now.webgl == version,
                  [version](Canvas& canvas) { canvas.webgl = version; });
    addSeparator();
    for (const auto& flag : {std::pair(tr("&Antialiasing"), &Canvas::antialias),
                             {tr("A&lpha"), &Canvas::alpha},
                             {tr("&Premultiplied Alpha"), &Canvas::premultipliedAlpha},
                             {tr("&Depth Buffer"), &Canvas::depth},
                             {tr("S&tencil Buffer"), &Canvas::stencil}})
        addChoice(flag.first, now.*flag.second,
                  [member = flag.second](Canvas& canvas) { canvas.*member = !(canvas.*member); });
    addSeparator();
    addAction(tr("Loop &Budget…"), this, [this, now] {
        bool accepted = false;
        const int budget = QInputDialog::getInt(parentWidget()->window(), tr("Loop Budget"),
                                                tr("Stop a vertex or a fragment after this many loop turns:"),
                                                now.loopBudget, 1000, limits::loopBudget, 100'000, &accepted);
        if (accepted)
            change([budget](Canvas& canvas) { canvas.loopBudget = budget; });
    });
}

void CanvasMenu::askForSize()
{
    QDialog dialog(parentWidget()->window());
    dialog.setWindowTitle(tr("Canvas Size"));
    auto* form = new QFormLayout(&dialog);
    const auto addSide = [&](const QString& label, int value) {
        auto* box = new QSpinBox;
        box->setRange(1, limits::pictureSide);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* width = addSide(tr("&Width:"), m_document.session().canvas.width);
    const QSpinBox* height = addSide(tr("&Height:"), m_document.session().canvas.height);
    auto* buttons = buttonsOf(dialog);
    form->addRow(buttons);
    if (dialog.exec() == QDialog::Accepted)
        change(fixedAt({width->value(), height->value()}));
}

} // namespace shaderscope
