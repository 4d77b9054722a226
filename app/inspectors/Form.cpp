#include "Form.h"

#include "ChoiceBox.h"
#include "Controls.h"
#include "Theme.h"

#include <QCheckBox>

namespace shaderscope {

Form::Form(int columns) : m_columns(columns)
{
    setLayout(makeBox(QBoxLayout::TopToBottom, {}));
}

void Form::clearRows()
{
    if (m_body) { // Later, since one of its own buttons may have brought this about.
        m_body->hide();
        m_body->deleteLater();
    }
    m_refreshers.clear();
    m_labels.clear();
    m_cells = 0;
    m_body = new QWidget;
    m_grid = new QGridLayout(m_body);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(3);
    layout()->addWidget(m_body);
}

void Form::refreshRows()
{
    for (const auto& refresh : std::as_const(m_refreshers))
        refresh();
}

void Form::markFaults(const Findings& findings, ObjectRef object, const QString& prefix)
{
    for (const auto& [row, label] : std::as_const(m_labels))
        markFault(label, row.path.section('.', -1), findingAbout(findings, {object, prefix + row.path}), row.help);
}

QWidget* Form::labelOf(const QString& path) const
{
    const auto found = std::ranges::find(m_labels, path, [](const auto& entry) { return entry.first.path; });
    return found == m_labels.end() ? nullptr : found->second;
}

void Form::commit(const Row& row, bool finishes)
{
    emit edited(row.path);
    if (finishes)
        emit finished();
}

void Form::addRow(const Row& row, const QList<QWidget*>& controls, const std::function<bool()>& shown)
{
    QLabel* label = plainLabel(row.path.section('.', -1), controls.isEmpty() ? "name" : "dim");
    label->setIndent(12 * int(row.path.count('.')));
    label->setMinimumHeight(fontMetrics().height() + 6);
    auto* cell = new QWidget;
    cell->setLayout(makeBox(QBoxLayout::LeftToRight, {}, 3));
    for (QWidget* control : controls) {
        cell->layout()->addWidget(control);
        control->setToolTip(plainToolTip(row.help));
        control->setAccessibleDescription(row.help);
        if (!(control->sizePolicy().horizontalPolicy() & QSizePolicy::ExpandFlag))
            cell->layout()->setAlignment(control, Qt::AlignLeft);
    }
    label->setToolTip(plainToolTip(row.help));
    m_labels.append({row, label});
    const int column = 2 * (m_cells % m_columns);
    m_grid->addWidget(label, m_cells / m_columns, column);
    m_grid->addWidget(cell, m_cells / m_columns, column + 1);
    m_grid->setColumnStretch(column + 1, 1);
    ++m_cells;
    m_refreshers.append([=] {
        label->setVisible(shown());
        cell->setVisible(shown());
    });
}

QWidget* Form::checkBox(const Row& row, const Getter<bool>& get, const Setter<bool>& set)
{
    auto* box = new QCheckBox;
    box->setAccessibleName(row.path);
    connect(box, &QCheckBox::clicked, this, [=, this](bool checked) {
        set(checked);
        commit(row, true);
    });
    m_refreshers.append([=] { box->setChecked(get().value_or(false)); });
    return box;
}

QWidget* Form::number(const Row& row, const NumberField::Options& options, const Getter<double>& get,
                      const Setter<double>& set)
{
    auto* field = new NumberField(options);
    field->setAccessibleName(row.path);
    connect(field, &NumberField::finished, this, &Form::finished);
    connect(field, &NumberField::edited, this, [=, this](double value) {
        set(value);
        commit(row, false);
    });
    m_refreshers.append([=] {
        field->setEnabled(get().has_value());
        field->setValue(get().value_or(0));
    });
    return field;
}

QWidget* Form::choice(const Row& row, const std::function<QStringList()>& options, const Getter<QString>& get,
                      const Setter<QString>& set)
{
    auto* box = new ChoiceBox(row.path);
    connect(box, &QComboBox::activated, this, [=, this] {
        set(box->choice());
        commit(row, true);
    });
    m_refreshers.append([=] { box->present(options(), get().value_or(QString())); });
    return box;
}

QWidget* Form::text(const Row& row, const Getter<QString>& get, const Setter<QString>& set)
{
    auto* edit = new QLineEdit;
    edit->setAccessibleName(row.path);
    connect(edit, &QLineEdit::editingFinished, this, [=, this] {
        if (edit->isModified() && get()) {
            edit->setModified(false);
            set(edit->text());
            commit(row, true);
        }
    });
    m_refreshers.append([=] {
        if (!edit->isModified())
            edit->setText(get().value_or(QString()));
    });
    return edit;
}

QWidget* Form::button(const Row& row, const char* icon, const std::function<void()>& run)
{
    QToolButton* pressed = iconButton(icon, row.path);
    connect(pressed, &QToolButton::clicked, this, [=, this] {
        run();
        commit(row, true);
    });
    return pressed;
}

} // namespace shaderscope
