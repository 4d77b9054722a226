#include "Dialogs.h"

#include "Controls.h"
#include "Result.h"
#include "Theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QListWidget>

namespace shaderscope {
namespace {

QMessageBox::StandardButton showBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                    QMessageBox::StandardButtons buttons, QMessageBox::StandardButton initial)
{
    // One plain text, since the informative text would be read as markup.
    QMessageBox box(icon, QApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + detail);
    box.setDefaultButton(initial);
    box.setIconPixmap(iconOf(icon == QMessageBox::Critical ? Severity::Error : Severity::Warning).pixmap(32, 32));
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(Text::tr("&Discard"));
    return QMessageBox::StandardButton(box.exec());
}

} // namespace

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton initial)
{
    return showBox(parent, QMessageBox::Question, question, detail, buttons | QMessageBox::Cancel, initial);
}

void showError(QWidget* parent, const QString& what, const QString& why)
{
    showBox(parent, QMessageBox::Critical, what, why, QMessageBox::Ok, QMessageBox::Ok);
}

QDialogButtonBox* buttonsOf(QDialog& dialog, QDialogButtonBox::StandardButtons which)
{
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

std::optional<int> askWithList(QWidget* parent, const QString& text, const QStringList& rows,
                               QDialogButtonBox::StandardButton accept)
{
    QDialog dialog(parent);
    dialog.setObjectName("listDialog");
    auto* list = new QListWidget;
    list->setAccessibleName(text);
    list->setTextElideMode(Qt::ElideLeft);
    list->setMinimumWidth(520);
    list->addItems(rows);
    list->setCurrentRow(0);
    auto* buttons = buttonsOf(dialog, accept | QDialogButtonBox::Cancel);
    dialog.setLayout(makeBox(QBoxLayout::TopToBottom, {plainLabel(text), list, buttons}, 8, {14, 12, 14, 12}));
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(list->currentRow()) : std::nullopt;
}

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                         const QList<FileType>& types)
{
    QStringList filters;
    for (const FileType& type : types)
        filters.append(type.filter);
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.first().suffix);
    const auto chosenType = [&] { return std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { dialog.setDefaultSuffix(types[chosenType()].suffix); });
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    return SaveChoice{QDir::cleanPath(dialog.selectedFiles().first()), chosenType()};
}

} // namespace shaderscope
