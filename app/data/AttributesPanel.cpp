#include "AttributesPanel.h"

#include "Controls.h"
#include "JavaScript.h"
#include "PropertyForm.h"
#include "Theme.h"

#include <QFontDatabase>
#include <QPushButton>

namespace shaderscope {

class AttributesPanel::Card : public QFrame {
public:
    Card(const Session& session, const glsl::Variable& shown, int shownColumn)
        : input(shown), column(shownColumn),
          name(plainLabel(shown.columns > 1 ? fill("%1[%2]", shown.name, column) : shown.name, "name")),
          code(plainLabel({}, "dim")), feed(new QPushButton(AttributesPanel::tr("Give It a Buffer"))),
          point(new QPushButton(AttributesPanel::tr("Set by Hand"))),
          form(new PropertyForm<Attribute>(session, 3, {"name", "column", "constant"})),
          constant(new PropertyForm<Attribute>(
              session, 1,
              {"name", "column", "buffer", "size", "type", "normalized", "integer", "stride", "offset", "divisor"}))
    {
        setObjectName(name->text());
        setProperty("role", "row");
        code->setObjectName("calls");
        code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        code->setTextInteractionFlags(Qt::TextSelectableByMouse);
        const QString place = input.active ? AttributesPanel::tr("location %1").arg(input.location + column)
                                           : AttributesPanel::tr("not used, so its location is -1");
        QBoxLayout* rows = makeBox(QBoxLayout::TopToBottom, {form, constant, code}, 4, {10, 5, 8, 7});
        rows->insertLayout(0,
                           makeBox(QBoxLayout::LeftToRight,
                                   {name, plainLabel(input.typeName + " · " + place, "dim"), nullptr, feed, point}, 8));
        setLayout(rows);
    }

    void present(qsizetype index, const Attribute& pointer)
    {
        const QString style = "color: " + currentTheme().ofAttribute(index).name();
        if (name->styleSheet() != style)
            name->setStyleSheet(style);
        feed->setVisible(index < 0 && column == 0);
        point->setVisible(index < 0);
        form->setVisible(index >= 0 && pointer.enabled);
        constant->setVisible(index >= 0 && !pointer.enabled);
        (pointer.enabled ? form : constant)->present(pointer);
        QStringList lines;
        for (const calls::Call& call :
             calls::callsFor(pointer, input.active ? input.location + column : -1, input.scalar))
            lines.append(calls::textOf(call, {}));
        code->setText(lines.join('\n'));
    }

    const glsl::Variable input;
    const int column;
    QLabel* const name;
    QLabel* const code;
    QPushButton* const feed;
    QPushButton* const point;
    PropertyForm<Attribute>* const form;
    PropertyForm<Attribute>* const constant;
};

AttributesPanel::AttributesPanel(const Workbench& bench, SceneCommands& commands)
    : Panel(bench), m_commands(commands),
      m_empty(
          plainLabel(tr("Declare an attribute in the selected draw's vertex shader, and it appears here."), "empty")),
      m_column(makeBox(QBoxLayout::TopToBottom, {m_empty, nullptr}))
{
    setLayout(makeBox(QBoxLayout::TopToBottom, {scrolling(m_column)}));
}

AttributesPanel::Card* AttributesPanel::makeCard(const glsl::Variable& input, int column)
{
    auto* card = new Card(m_bench.session(), input, column);
    const auto store = [this, input, column](const Attribute& pointer, const QString& gesture) {
        m_bench.document.edit(
            tr("Change %1").arg(input.name),
            [&](Session& session) {
                const int step = m_bench.selection.step();
                VertexArray& array = vertexArrayOf(session, step);
                if (const qsizetype index = attributeFor(*drawAt(session, step), array, input, column); index >= 0)
                    array.attributes[index] = pointer;
                else
                    array.attributes.append(pointer);
            },
            gesture);
    };
    for (PropertyForm<Attribute>* form : {card->form, card->constant}) {
        connect(form, &Form::finished, this, [this] { m_bench.document.endGesture(); });
        connect(form, &Form::edited, this, [=](const QString& path) { store(form->value(), input.name + path); });
    }
    connect(card->feed, &QPushButton::clicked, this, [this, input] { m_commands.feed(input); });
    connect(card->point, &QPushButton::clicked, this, [=, this] {
        const Buffer buffer = m_bench.session().buffers.value(m_bench.selection.indexOf(ObjectKind::Buffers));
        store({.name = input.name,
               .column = column,
               .buffer = buffer.name,
               .size = input.rows,
               .type = buffer.type,
               .integer = input.scalar != glsl::Scalar::Float},
              {});
    });
    return card;
}

void AttributesPanel::refresh()
{
    const QList<glsl::Variable> inputs = m_bench.program() ? m_bench.program()->attributes : QList<glsl::Variable>();
    if (std::exchange(m_inputs, inputs) != inputs) {
        for (Card* card : std::exchange(m_cards, {})) {
            card->form->disconnect(this);
            card->constant->disconnect(this);
            card->setObjectName({});
            card->hide();
            card->deleteLater();
        }
        for (const glsl::Variable& input : inputs) {
            for (int column = 0; column < input.columns; ++column)
                m_column->insertWidget(m_column->count() - 1, m_cards.emplaceBack(makeCard(input, column)));
        }
    }
    m_empty->setVisible(inputs.isEmpty());
    const Draw* draw = m_bench.selection.draw();
    const VertexArray* found = draw ? named(m_bench.session().vertexArrays, draw->vertexArray) : nullptr;
    const VertexArray array = found ? *found : VertexArray();
    for (Card* card : std::as_const(m_cards)) {
        const qsizetype index = attributeFor(*draw, array, card->input, card->column);
        card->present(index, array.attributes.value(index, {card->input.name, card->column, false}));
        for (Form* form : {card->form, card->constant})
            form->markFaults(m_bench.preview.findings(),
                             {ObjectKind::VertexArrays, indexNamed(m_bench.session().vertexArrays, array.name)},
                             fill("attributes.%1.", index));
    }
    emit subjectChanged(found ? tr("of the vertex array '%1'").arg(array.name) : QString());
}

} // namespace shaderscope
