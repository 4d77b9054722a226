#include "FieldEditor.h"

#include "Controls.h"
#include "Objects.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace shaderscope {
namespace {

/// Enter, or leaving it, stores what was typed. It deletes itself.
class FieldEntry : public QLineEdit {
public:
    FieldEntry(const QString& start, QWidget* over, std::function<void(const QString&)> store)
        : QLineEdit(start, over), m_store(std::move(store))
    {
    }

    void finish(bool stores)
    {
        const auto store = std::exchange(m_store, {});
        if (hasFocus())
            parentWidget()->setFocus();
        hide();
        deleteLater();
        if (store && stores && isModified())
            store(text());
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
            finish(event->key() != Qt::Key_Escape);
        else
            QLineEdit::keyPressEvent(event);
        event->accept(); // No key is meant for what lies under it.
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        QLineEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason)
            finish(true);
    }

private:
    std::function<void(const QString&)> m_store;
};

} // namespace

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
    auto* entry = new FieldEntry(start, over, store);
    entry->setObjectName("fieldEntry");
    entry->setAccessibleName(field.path);
    if (field.path == "scissor" || field.path == "viewport")
        entry->setPlaceholderText(Text::tr("x, y, width, height"));
    // Over the value, with the label left in sight where there is room.
    const int width =
        std::clamp(entry->fontMetrics().horizontalAdvance(start.isEmpty() ? entry->placeholderText() : start) + 28,
                   rect.width() / 2, 2 * rect.width());
    entry->setGeometry(std::max(rect.right() - width, 0), rect.top() - 2, width, entry->fontMetrics().height() + 7);
    entry->setStyleSheet("padding: 0 2px;");
    QObject::connect(&document, &Document::changed, entry, [entry] { entry->finish(false); });
    entry->show();
    entry->selectAll();
    entry->setFocus();
}

} // namespace shaderscope
