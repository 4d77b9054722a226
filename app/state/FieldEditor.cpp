#include "FieldEditor.h"

#include "Controls.h"
#include "Objects.h"

#include <QApplication>
#include <QLineEdit>
#include <QShortcut>

namespace shaderscope {

void editInPlace(Document& document, const FieldRef& field, const QString& shown, QWidget* over, QRect rect,
                 const std::function<void(const QString&)>& refused)
{
    const std::optional<FieldText> now = readField(document.session(), field);
    if (!now)
        return;
    const auto store = [&document, field, refused](const QString& text) {
        Result<> written;
        document.edit(Text::tr("Change %1").arg(field.path),
                      [&](Session& session) { written = writeField(session, field, text); });
        if (!written)
            refused(written.error());
    };
    const QStringList choices =
        now->refers ? QStringList{QString()} + objectNames(document.session(), *now->refers) : now->choices;
    if (now->choices == QStringList{"false", "true"})
        return store(now->text == "true" ? "false" : "true");
    if (!choices.isEmpty()) {
        auto* menu = new QMenu(over);
        menu->setObjectName("fieldChoices");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(&document, &Document::changed, menu, &QWidget::close); // The field may be another's then.
        for (const QString& choice : choices) {
            QAction* action = menu->addAction(choice.isEmpty() ? Text::tr("none") : withoutMnemonics(choice), over,
                                              [=] { store(choice); });
            if (choice == now->text)
                menu->setActiveAction(action);
        }
        return menu->popup(over->mapToGlobal(rect.bottomLeft()));
    }

    // What is not set starts from what is shown, where that is numbers.
    const QString start =
        now->text.isEmpty() && shown != "false" ? shown.simplified().replace(", ", " ").replace(' ', ", ") : now->text;
    auto* entry = new QLineEdit(start, over);
    entry->setObjectName("fieldEntry");
    entry->setAccessibleName(field.path);
    if (field.path == "scissor" || field.path == "viewport")
        entry->setPlaceholderText(Text::tr("x, y, width, height"));
    entry->setGeometry(QRect(rect.topLeft(), QSize(std::max(rect.width(), 160), entry->sizeHint().height())));
    const auto close = [entry, over] {
        if (!entry->blockSignals(true) && entry->hasFocus())
            over->setFocus();
        entry->hide();
        entry->deleteLater();
    };
    QObject::connect(&document, &Document::changed, entry, close);
    QObject::connect(new QShortcut(Qt::Key_Escape, entry, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                     entry, close);
    QObject::connect(qApp, &QApplication::focusChanged, entry, [=](const QWidget* from) {
        if (from == entry && !entry->signalsBlocked())
            emit entry->returnPressed();
    });
    QObject::connect(entry, &QLineEdit::returnPressed, entry, [=] {
        close();
        if (entry->text() != start)
            store(entry->text());
    });
    entry->show();
    entry->selectAll();
    entry->setFocus();
}

} // namespace shaderscope
