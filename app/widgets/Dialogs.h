// Message boxes that show text as text, and file dialogs that add the right ending.
#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

namespace shaderscope {

/// Returns the button that was chosen; closing the box chooses Cancel.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton initial);

void showError(QWidget* parent, const QString& what, const QString& why);

/// They accept or reject the dialog.
QDialogButtonBox* buttonsOf(QDialog& dialog,
                            QDialogButtonBox::StandardButtons which = QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

/// Shows a list, of which the user may choose a row. Returns that row, or nothing when they cancel.
std::optional<int> askWithList(QWidget* parent, const QString& text, const QStringList& rows,
                               QDialogButtonBox::StandardButton accept);

struct FileType {
    QString filter; ///< "Pictures (*.png)".
    QString suffix; ///< "png".
};

struct SaveChoice {
    QString path;
    qsizetype type = 0;
};

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                         const QList<FileType>& types);

} // namespace shaderscope
