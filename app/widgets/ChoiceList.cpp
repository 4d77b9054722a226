#include "ChoiceList.h"

#include "Controls.h"
#include "Result.h"
#include "Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace shaderscope {
namespace {

constexpr int rowsInView = 10;
constexpr int widestDetail = 280;
constexpr int mostChoicesListed = 500; // Typing brings up the others.

class ChoicePopup : public QFrame {
public:
    ChoicePopup(QWidget* window, const QString& prompt, QList<Choice> choices, std::function<void(qsizetype)> use)
        : QFrame(window, Qt::Popup), m_choices(std::move(choices)), m_use(std::move(use)),
          m_list(new ChoiceList(prompt))
    {
        setObjectName("choices");
        setProperty("role", "popup");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* field = new QLineEdit;
        field->setPlaceholderText(prompt);
        field->setAccessibleName(prompt);
        field->setProperty("searches", true);
        field->setMinimumWidth(std::min(560, window->width() - 40));
        setLayout(makeBox(QBoxLayout::TopToBottom, {field, m_list}, 6, {8, 8, 8, 8}));
        layout()->setSizeConstraint(QLayout::SetFixedSize);
        connect(field, &QLineEdit::textChanged, this, &ChoicePopup::narrow);
        connect(field, &QLineEdit::returnPressed, this, &ChoicePopup::choose);
        connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
            if (!item->isDisabled())
                choose();
        });
        narrow({});
        move(window->mapToGlobal(QPoint((window->width() - sizeHint().width()) / 2, 48)));
        field->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (!m_list->steer(event))
            QFrame::keyPressEvent(event);
    }

private:
    void narrow(const QString& typed)
    {
        const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
        std::array<QList<qsizetype>, 3> ranked;
        for (qsizetype i = 0; i < m_choices.size(); ++i) {
            const QString& text = m_choices[i].text;
            const QString all = text + ' ' + m_choices[i].detail;
            if (std::ranges::all_of(words,
                                    [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); }))
                ranked[text.startsWith(typed, Qt::CaseInsensitive) ? 0
                       : text.contains(typed, Qt::CaseInsensitive) ? 1
                                                                   : 2]
                    .append(i);
        }
        m_shown = ranked[0] + ranked[1] + ranked[2];
        QList<Choice> shown;
        for (const qsizetype index : std::as_const(m_shown))
            shown.append(m_choices[index]);
        m_list->setChoices(shown.isEmpty() ? QList<Choice>{{Text::tr("Nothing matches."), {}, false}} : shown);
    }

    void choose()
    {
        if (m_list->row() < 0)
            return;
        close();
        QMetaObject::invokeMethod(
            parent(), [use = m_use, index = m_shown[m_list->row()]] { use(index); }, Qt::QueuedConnection);
    }

    QList<Choice> m_choices;
    QList<qsizetype> m_shown;
    std::function<void(qsizetype)> m_use;
    ChoiceList* m_list;
};

} // namespace

ChoiceList::ChoiceList(const QString& name)
{
    setAccessibleName(name);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void ChoiceList::setChoices(const QList<Choice>& choices)
{
    clear();
    QList<QTreeWidgetItem*> items;
    int widest = 0;
    for (const Choice& choice : choices.first(std::min<qsizetype>(choices.size(), mostChoicesListed))) {
        QTreeWidgetItem* item = items.emplaceBack(new QTreeWidgetItem({choice.text, choice.detail}));
        item->setForeground(1, currentTheme().dimText);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(!choice.isEnabled);
        widest = std::max(widest, fontMetrics().horizontalAdvance(choice.detail));
    }
    addTopLevelItems(items);
    setColumnWidth(1, std::min(widest + 20, widestDetail));
    const auto first = std::ranges::find(items, false, &QTreeWidgetItem::isDisabled);
    setCurrentItem(first == items.end() ? nullptr : *first);
    ensurePolished();
    setFixedHeight(std::max(sizeHintForRow(0), 0) * int(std::min<qsizetype>(items.size(), rowsInView)) +
                   2 * frameWidth());
}

bool ChoiceList::steer(QKeyEvent* key)
{
    const bool moves = key->matches(QKeySequence::MoveToNextLine) || key->matches(QKeySequence::MoveToPreviousLine) ||
                       key->matches(QKeySequence::MoveToNextPage) || key->matches(QKeySequence::MoveToPreviousPage);
    if (moves) {
        keyPressEvent(key);
        key->accept();
    }
    return moves;
}

void offerChoices(QWidget* window, const QString& prompt, const QList<Choice>& choices,
                  const std::function<void(qsizetype)>& use)
{
    (new ChoicePopup(window, prompt, choices, use))->show();
}

} // namespace shaderscope
