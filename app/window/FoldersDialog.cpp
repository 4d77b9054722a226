#include "FoldersDialog.h"

#include "Controls.h"
#include "Dialogs.h"
#include "Folders.h"
#include "Result.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace shaderscope {
namespace {

QListWidget* addFolderList(QDialog& dialog, QBoxLayout& column, FolderKind kind, const QString& title,
                           const QString& help)
{
    auto* list = new QListWidget;
    auto* add = new QPushButton(Text::tr("Add…"));
    auto* remove = new QPushButton(Text::tr("Remove"));
    list->setAccessibleName(title);
    list->setFixedHeight(5 * list->fontMetrics().height());
    list->addItems(savedFolders(kind));
    remove->setEnabled(false);
    QObject::connect(list, &QListWidget::currentRowChanged, remove,
                     [remove](int row) { remove->setEnabled(row >= 0); });
    QObject::connect(remove, &QPushButton::clicked, list, [list] { delete list->takeItem(list->currentRow()); });
    QObject::connect(add, &QPushButton::clicked, list, [list, title, &dialog] {
        if (const QString folder = QFileDialog::getExistingDirectory(&dialog, title); !folder.isEmpty())
            list->addItem(folder);
    });
    column.addWidget(plainLabel(title, "name"));
    column.addWidget(plainLabel(help, "dim"));
    column.addWidget(list);
    column.addLayout(makeBox(QBoxLayout::LeftToRight, {add, remove, nullptr}, 6, {0, 0, 0, 8}));
    return list;
}

} // namespace

bool askForFolders(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Folders"));
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {}, 4, {14, 12, 14, 12});
    const std::array lists{
        addFolderList(
            dialog, *column, FolderKind::Includes, Text::tr("Include folders"),
            Text::tr("#include looks beside its file, and then here. For LYGIA, add the folder that holds lygia.")),
        addFolderList(dialog, *column, FolderKind::Media, Text::tr("Media folders"),
                      Text::tr("Shadertoy's images are looked for beside an export, and then here."))};
    auto* buttons = buttonsOf(dialog);
    column->addWidget(buttons);
    dialog.setLayout(column);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    for (size_t kind = 0; kind < lists.size(); ++kind) {
        QStringList folders;
        for (int row = 0; row < lists[kind]->count(); ++row)
            folders.append(lists[kind]->item(row)->text());
        saveFolders(FolderKind(kind), folders);
    }
    return true;
}

} // namespace shaderscope
