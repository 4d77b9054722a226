#include "UniformRow.h"

#include "Controls.h"
#include "NumbersEditor.h"
#include "Result.h"
#include "StackEditor.h"

#include <QDropEvent>

namespace shaderscope {
namespace {

QString titleOf(BuiltIn builtIn)
{
    switch (builtIn) {
    case BuiltIn::Time: return UniformRow::tr("Time in seconds");
    case BuiltIn::TimeDelta: return UniformRow::tr("Time since last frame");
    case BuiltIn::FrameRate: return UniformRow::tr("Frames a second");
    case BuiltIn::MouseShare: return UniformRow::tr("Mouse, from 0 to 1");
    case BuiltIn::MouseDrag: return UniformRow::tr("Mouse, as on Shadertoy");
    case BuiltIn::Frame: return UniformRow::tr("Frame number");
    case BuiltIn::Resolution: return UniformRow::tr("Canvas size");
    case BuiltIn::Mouse: return UniformRow::tr("Mouse position");
    case BuiltIn::Date: return UniformRow::tr("Date");
    case BuiltIn::Model: return UniformRow::tr("Model (identity)");
    case BuiltIn::View: return UniformRow::tr("Camera view");
    case BuiltIn::Projection: return UniformRow::tr("Camera projection");
    case BuiltIn::ModelView: return UniformRow::tr("Camera view × model");
    case BuiltIn::ViewProjection: return UniformRow::tr("Camera projection × view");
    case BuiltIn::ModelViewProjection: return UniformRow::tr("Camera projection × view × model");
    case BuiltIn::NormalMatrix: return UniformRow::tr("Camera normal matrix");
    case BuiltIn::CameraPosition: break;
    }
    return UniformRow::tr("Camera position");
}

QString titleOf(const UniformSource& source)
{
    return std::visit(Overloaded{[](const Numbers&) { return UniformRow::tr("Value"); },
                                 [](BuiltIn builtIn) { return titleOf(builtIn); },
                                 [](const TransformStack&) { return UniformRow::tr("Transform stack"); },
                                 [](const TextureSize&) { return UniformRow::tr("Texture size"); },
                                 [](const Series&) { return UniformRow::tr("Recording"); }},
                      source);
}

} // namespace

UniformRow::UniformRow(const glsl::Variable& uniform, std::function<Numbers()> currentValue)
    : m_uniform(uniform), m_currentValue(std::move(currentValue)), m_name(plainLabel({}, "name")),
      m_type(plainLabel({}, "dim")), m_sourceButton(menuButton(tr("What feeds this uniform")))
{
    setObjectName(uniform.name);
    setProperty("role", "row");
    setAcceptDrops(uniform.sampler.has_value());
    m_type->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_sourceButton->setObjectName("source");
    QBoxLayout* header = makeBox(QBoxLayout::LeftToRight, {m_name, m_type, m_sourceButton}, 8);
    header->setStretch(1, 1);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {}, 2, {10, 4, 8, 5});
    column->addLayout(header);
    setLayout(column);
    connect(m_sourceButton->menu(), &QMenu::aboutToShow, this, &UniformRow::fillMenu);
}

void UniformRow::present(const UniformSource& source, const QString& note, const Finding* fault)
{
    markFault(m_name, m_uniform.name, fault);
    m_type->setText(note.isEmpty() ? m_uniform.typeName : m_uniform.typeName + " · " + note);
    if (std::exchange(m_source, source) == source)
        return;
    m_sourceButton->setText(titleOf(source));
    if (m_editor && m_editor->present(source))
        return;
    if (m_editor) { // Later, since it may be one of its own menus that brought this about.
        m_editor->hide();
        std::exchange(m_editor, nullptr)->deleteLater();
    }
    if (const auto* stack = std::get_if<TransformStack>(&source))
        m_editor = new StackEditor(m_uniform, *stack);
    else if (std::holds_alternative<Numbers>(source))
        m_editor = new NumbersEditor(m_uniform);
    else
        return;
    m_editor->present(source);
    layout()->addWidget(m_editor);
    connect(m_editor, &SourceEditor::edited, this, &UniformRow::edited);
    connect(m_editor, &SourceEditor::finished, this, &UniformRow::finished);
}

void UniformRow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!localFiles(event->mimeData()).isEmpty());
}

void UniformRow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit imagesWanted(localFiles(event->mimeData()));
}

void UniformRow::choose(const UniformSource& source)
{
    emit finished();
    emit edited(source);
    emit finished();
}

void UniformRow::fillMenu()
{
    QMenu* menu = m_sourceButton->menu();
    menu->clear();
    const auto offer = [&](const UniformSource& source) {
        const bool current = titleOf(source) == m_sourceButton->text();
        QAction* action = menu->addAction(titleOf(source), this, [this, source, current] {
            if (!current)
                choose(source);
        });
        action->setCheckable(true);
        action->setChecked(current);
    };
    offer(m_currentValue());
    if (m_uniform.sampler)
        menu->addAction(tr("Load an Image…"), this, [this] { emit imagesWanted({}); });
    const bool matrix = m_uniform.columns > 1;
    if (m_uniform.sampler || m_uniform.arraySize > 1 || m_uniform.scalar == glsl::Scalar::Bool)
        return;
    if (matrix)
        offer(TransformStack{});
    menu->addSeparator();
    for (const Named<BuiltIn>& entry : namesOf(BuiltIn{})) {
        const bool scalar = entry.value <= BuiltIn::Frame;
        if (isMatrix(entry.value) == matrix && scalar == (m_uniform.rows == 1))
            offer(entry.value);
    }
    if (auto* numbers = qobject_cast<NumbersEditor*>(m_editor); numbers && numbers->canPickColor()) {
        menu->addSeparator();
        menu->addAction(tr("Pick a Color…"), numbers, &NumbersEditor::pickColor);
    }
}

} // namespace shaderscope
