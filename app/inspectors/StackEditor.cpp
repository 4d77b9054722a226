#include "StackEditor.h"

#include "Controls.h"
#include "Elements.h"
#include "Theme.h"
#include "Transforms.h"

#include <QCheckBox>

namespace shaderscope {
namespace {

bool sameControls(const TransformStack& one, const TransformStack& other)
{
    return one.planar == other.planar &&
           std::ranges::equal(one.transforms, other.transforms, [](const Transform& a, const Transform& b) {
               return a.operation == b.operation && a.perSecond.isEmpty() == b.perSecond.isEmpty();
           });
}

QString helpFor(Operation operation)
{
    switch (operation) {
    case Operation::Perspective:
        return StackEditor::tr(
            "Makes far things small. The field of view is in degrees; an aspect of 0 follows the canvas.");
    case Operation::Ortho: return StackEditor::tr("Maps a box to clip space, without perspective.");
    case Operation::LookAt: return StackEditor::tr("Puts the eye at one point, looking at another.");
    case Operation::Translate: return StackEditor::tr("Moves.");
    case Operation::Rotate: return StackEditor::tr("Turns by an angle in degrees about an axis.");
    case Operation::Scale: return StackEditor::tr("Stretches along each axis.");
    case Operation::PixelsToClip:
        return StackEditor::tr(
            "Maps pixels, counted from the top left, to clip space. A size of 0 follows the canvas.");
    case Operation::InverseTranspose: break;
    }
    return StackEditor::tr("Turns the product of the transforms above it into the matrix for normals.");
}

} // namespace

StackEditor::StackEditor(const glsl::Variable& uniform, const TransformStack& stack) : m_stack(stack)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    for (qsizetype index = 0; index < stack.transforms.size(); ++index) {
        grid->addWidget(transformButton(index), grid->rowCount(), 0, Qt::AlignTop | Qt::AlignLeft | Qt::AlignAbsolute);
        addFields(index, &Transform::arguments, grid);
        if (!stack.transforms[index].perSecond.isEmpty()) {
            QLabel* label = plainLabel(tr("+ each second"), "dim");
            label->setContentsMargins(6, 3, 4, 0);
            grid->addWidget(label, grid->rowCount(), 0, Qt::AlignTop);
            addFields(index, &Transform::perSecond, grid);
        }
    }
    grid->addWidget(addButton(), grid->rowCount(), 0, Qt::AlignLeft);
    if (uniform.rows == 3 || uniform.columns == 3) {
        auto* planar = new QCheckBox(tr("2D"));
        planar->setToolTip(tr("Use the third row and column to translate 2D points, in place of z."));
        planar->setChecked(stack.planar);
        connect(planar, &QCheckBox::clicked, this,
                [this](bool on) { restructure([on](TransformStack& changed) { changed.planar = on; }); });
        grid->addWidget(planar, grid->rowCount() - 1, 1, Qt::AlignRight);
    }
    StackEditor::present(stack);
}

void StackEditor::addFields(qsizetype transform, Numbers Transform::*list, QGridLayout* grid)
{
    const Operation operation = m_stack.transforms[transform].operation;
    const QList<Parameter> parameters = parametersOf(operation);
    const int columns = parameters.size() > 4 ? 3 : 4;
    // Under pixelsToClip, a translation counts pixels.
    const bool inPixels =
        operation == Operation::Translate &&
        std::ranges::count(m_stack.transforms.first(transform), Operation::PixelsToClip, &Transform::operation) > 0;
    auto* fields = new QGridLayout;
    fields->setSpacing(3);
    for (int index = 0; index < parameters.size(); ++index) {
        const bool followsCanvas =
            list == &Transform::arguments &&
            (operation == Operation::PixelsToClip || (operation == Operation::Perspective && index == 1));
        auto* field = new NumberField({.label = Text::tr(parameters[index].name),
                                       .step = inPixels ? 1 : parameters[index].step,
                                       .zeroText = followsCanvas ? tr("auto") : QString()});
        field->setAccessibleName(fill(list == &Transform::perSecond ? tr("%1 %2 each second") : "%1 %2",
                                      nameOf(operation), field->accessibleName()));
        connect(field, &NumberField::finished, this, &SourceEditor::finished);
        connect(field, &NumberField::edited, this, [=, this](double value) {
            TransformStack changed = m_stack;
            Numbers& numbers = changed.transforms[transform].*list;
            numbers = completed(changed.transforms[transform]).*list;
            numbers[index] = value;
            emit edited(changed);
        });
        fields->addWidget(field, index / columns, index % columns);
        const QString widest = numberText(std::round(completed(m_stack.transforms[transform]).arguments[index]));
        fields->setColumnStretch(index % columns, parameters.size() > 4
                                                      ? 1
                                                      : int(std::strlen(parameters[index].name) +
                                                            std::clamp<qsizetype>(widest.size(), 4, 6)));
        m_fields.append({field, transform, list, index});
    }
    grid->addLayout(fields, grid->rowCount() - 1, 1);
}

QWidget* StackEditor::transformButton(qsizetype index)
{
    const Transform& transform = m_stack.transforms[index];
    QToolButton* button = menuButton(helpFor(transform.operation));
    button->setText(nameOf(transform.operation));
    const auto add = [&](const QString& text, bool enabled, const std::function<void(QList<Transform>&)>& change) {
        QAction* action = button->menu()->addAction(
            text, this, [this, change] { restructure([&](TransformStack& stack) { change(stack.transforms); }); });
        action->setEnabled(enabled);
    };
    const bool moving = !transform.perSecond.isEmpty();
    add(moving ? tr("Hold &Still") : tr("&Change with Time"), !parametersOf(transform.operation).isEmpty(),
        [=](QList<Transform>& list) { list[index].perSecond = moving ? Numbers() : Numbers{0}; });
    add(tr("Move &Up"), index > 0, [=](QList<Transform>& list) { list.move(index, index - 1); });
    add(tr("Move &Down"), index + 1 < m_stack.transforms.size(),
        [=](QList<Transform>& list) { list.move(index, index + 1); });
    add(tr("&Remove"), true, [=](QList<Transform>& list) { list.removeAt(index); });
    return button;
}

QWidget* StackEditor::addButton()
{
    QToolButton* button = menuButton(tr("Add a transform. The last one in the stack is the first to move a vertex."));
    button->setObjectName("addTransform");
    button->setLayoutDirection(Qt::LeftToRight);
    button->setIcon(themedIcon("plus", &Theme::dimText));
    button->setText(tr("Add"));
    button->menu()->setToolTipsVisible(true);
    for (const Named<Operation>& entry : namesOf(Operation{})) {
        const Transform added{entry.value, completed({entry.value}).arguments};
        QAction* action = button->menu()->addAction(entry.name, this, [this, added] {
            restructure([&](TransformStack& stack) { stack.transforms.append(added); });
        });
        action->setToolTip(helpFor(entry.value));
    }
    return button;
}

void StackEditor::restructure(const std::function<void(TransformStack&)>& change)
{
    TransformStack changed = m_stack;
    change(changed);
    emit finished();
    emit edited(changed);
    emit finished();
}

bool StackEditor::present(const UniformSource& source)
{
    const auto* stack = std::get_if<TransformStack>(&source);
    if (!stack || !sameControls(*stack, m_stack))
        return false;
    m_stack = *stack;
    for (const BoundField& bound : std::as_const(m_fields))
        bound.field->setValue((completed(stack->transforms[bound.transform]).*bound.list)[bound.index]);
    return true;
}

} // namespace shaderscope
