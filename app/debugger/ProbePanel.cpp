#include "ProbePanel.h"

#include "Controls.h"
#include "Probing.h"
#include "TextDifference.h"

#include <span>

namespace shaderscope {
namespace {

constexpr QSize probeThumbnail(96, 54);

} // namespace

ProbePanel::ProbePanel(const Workbench& bench, EditorPanel& editor, PictureViews& views)
    : Panel(bench), m_editor(editor), m_views(views), m_list(new QListWidget), m_pin(new QPushButton),
      m_turn(new NumberField({tr("turn"), 0.1, true, 0, 1e9, tr("last")})), m_part(new ChoiceBox(tr("Part"))),
      m_chosen(bench.preview, {0, 1}, [this] { return prepare(true); }),
      m_others(bench.preview, {200, 10, 500}, [this] { return prepare(false); })
{
    m_list->setObjectName("probes");
    m_list->setAccessibleName(tr("Probes"));
    m_list->setIconSize(probeThumbnail);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->addItem(QString());
    m_list->setCurrentRow(0);
    m_turn->setFixedWidth(110);
    m_turn->setToolTip(tr("Which time that the shader gets there, in a loop or in a function that is called again."));
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_list}, 0, {6, 0, 0, 0});
    column->insertLayout(0, makeBox(QBoxLayout::LeftToRight, {m_pin, m_turn, m_part, nullptr}, 6, {4, 0, 8, 4}));
    setLayout(column);
    m_part->hide();

    m_chosen.addView(this);
    m_others.addView(this);
    connect(&editor, &EditorPanel::cursorMoved, this, &ProbePanel::followCursor, Qt::QueuedConnection);
    connect(m_pin, &QPushButton::clicked, this, &ProbePanel::pin);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProbePanel::onChosen);
    connect(m_turn, &NumberField::edited, this, [this](double turn) {
        current().probe.turn = int(turn) - 1;
        m_chosen.request();
    });
    connect(m_part, &QComboBox::activated, this, [this](int part) {
        current().probe.part = part;
        m_chosen.request();
    });
    connect(&bench.document, &Document::changed, this, [this](Document::Cause cause) {
        while (cause == Document::Cause::Opened && m_entries.size() > 1) {
            delete m_list->takeItem(m_list->count() - 1);
            m_entries.removeLast();
            markChoice();
        }
        // Edit by edit, since two edits on either side of a probe would look like one that covers it.
        for (Entry& pinned : std::span(m_entries.data(), m_entries.size()).subspan(1)) {
            if (const Shader* shader = shaderAt(m_bench.session(), pinned.probe.shader))
                pinned = pinned.movedTo(shader->source);
        }
    });
    markChoice();
    onChosen();
}

ProbePanel::Entry ProbePanel::Entry::movedTo(const QString& text) const
{
    Entry moved{probe, text, id};
    if (probe.offset >= 0)
        moved.probe.offset = int(differenceOf(source, text).follow(probe.offset));
    return moved;
}

void ProbePanel::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_views.showProbe({});
    if (const std::optional<Output> before = std::exchange(m_shownBefore, {}))
        m_bench.preview.show(*before);
}

void ProbePanel::followCursor()
{
    const CodeEditor* editor = m_editor.currentEditor();
    if (!isVisible() || !editor)
        return;
    Entry& live = m_entries.first();
    const std::optional<glsl::Token> word = glsl::probeableAt(editor->source(), editor->textCursor().position());
    const int offset = word ? word->offset : -1;
    const int before = live.movedTo(editor->source()).probe.offset;
    const bool moved = live.probe.shader != m_editor.currentShader() || before != offset;
    live = {moved ? Probe{m_editor.currentShader(), offset}
                  : Probe{live.probe.shader, offset, live.probe.turn, live.probe.part},
            editor->source(), moved ? ++m_ids : live.id};
    if (moved && m_list->currentRow() == 0)
        onChosen();
    else if (moved)
        m_others.request();
}

void ProbePanel::pin()
{
    if (const int row = m_list->currentRow(); row > 0) {
        m_list->setCurrentRow(0);
        m_entries.removeAt(row);
        delete m_list->takeItem(row);
    } else {
        m_entries.append({current().probe, current().source, ++m_ids});
        m_list->addItem(m_list->item(0)->clone());
        m_others.request();
    }
    markChoice();
}

/// A lone row is no choice.
void ProbePanel::markChoice()
{
    const bool hasChoice = m_list->count() > 1;
    m_list->setSelectionMode(hasChoice ? QAbstractItemView::SingleSelection : QAbstractItemView::NoSelection);
    m_list->selectionModel()->select(m_list->currentIndex(),
                                     hasChoice ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::Clear);
}

void ProbePanel::onChosen()
{
    m_pin->setText(m_list->currentRow() > 0 ? tr("Unpin") : tr("Pin"));
    m_pin->setEnabled(current().probe.offset >= 0);
    m_turn->setValue(current().probe.turn + 1);
    m_chosen.request();
}

RenderThread::Inspection ProbePanel::prepare(bool chosen)
{
    const ScenePtr scene = m_bench.preview.scene();
    QList<Entry> wanted;
    for (const Entry& entry : std::as_const(m_entries)) {
        const Shader* shader = scene ? shaderAt(scene->session, entry.probe.shader) : nullptr;
        if ((&entry == &current()) != chosen)
            continue;
        if (!shader || entry.probe.offset < 0) {
            deliver(entry,
                    failure(entry.probe.offset < 0
                                ? tr("Put the cursor on a variable to see its value over the whole picture.")
                                : tr("Its shader is gone.")),
                    {});
        } else if (!scene->stale) { // The pictures stay while a line is half typed.
            wanted.append(entry.movedTo(shader->source));
        }
    }
    if (wanted.isEmpty())
        return {};
    // Each is drawn on a picture that its shader draws on, and the viewport turns to the chosen one's.
    const FrameInputs inputs = m_bench.preview.inputs();
    const auto outputOf = [scene, shown = inputs.shown](const Entry& entry) {
        return scene->outputOfProgram(ownerOf(*scene, entry.probe.shader, shown).program, shown);
    };
    if (const Output output = outputOf(wanted.first()); chosen && output != inputs.shown) {
        m_shownBefore = m_shownBefore.value_or(inputs.shown);
        m_bench.preview.show(output);
    }
    return [this, scene, wanted, chosen, inputs, outputOf](gl::Lab& lab) {
        QList<std::function<void()>> deliveries;
        for (const Entry& entry : wanted) {
            Result<Viewed> viewed =
                viewOf(Subject(*scene, inputs, lab).on(outputOf(entry)), {FrameView::Kind::Probe, {}, entry.probe});
            const QImage thumbnail =
                viewed ? viewed->image.picture.scaled(probeThumbnail * 2, Qt::KeepAspectRatio) : QImage();
            if (viewed && !chosen) { // The list shows only the thumbnail and the extremes.
                viewed->image.values = {};
                viewed->image.picture = {};
            }
            deliveries.append([=, this] { deliver(entry, viewed, thumbnail); });
        }
        return [deliveries] { std::ranges::for_each(deliveries, [](const auto& run) { run(); }); };
    };
}

void ProbePanel::deliver(const Entry& entry, const Result<Viewed>& viewed, const QImage& thumbnail)
{
    const int row = int(std::ranges::find(std::as_const(m_entries), entry.id, &Entry::id) - m_entries.cbegin());
    QListWidgetItem* item = m_list->item(row);
    if (!item || !isVisible())
        return;
    QIcon icon(QPixmap::fromImage(thumbnail));
    icon.addPixmap(QPixmap::fromImage(thumbnail), QIcon::Selected);
    item->setIcon(icon);
    QString title;
    if (viewed) {
        const ValueImage& image = viewed->image;
        title = viewed->name + viewed->parts.value(entry.probe.part);
        const QString turns = viewed->turns <= 1 && entry.probe.turn < 0 ? QString()
                              : entry.probe.turn < 0
                                  ? tr(", the last of up to %1 turns").arg(viewed->turns)
                                  : fill(tr(", turn %1 of up to %2"), entry.probe.turn + 1, viewed->turns);
        item->setText(
            fill(row == 0 ? tr("At the cursor: %1 %2, %3:%4%5") : tr("%1 %2, %3:%4%5"), viewed->typeName, title,
                 m_bench.document.state().nameOf(entry.probe.shader), viewed->line, turns) +
            '\n' +
            (image.least.isEmpty()
                 ? tr("No pixel has a number there.")
                 : fill(tr("Least: %1\nGreatest: %2"), shortText(image.least), shortText(image.greatest))) +
            (image.badPixels > 0 ? '\n' + fill(tr("Pixels with NaN or infinity: %1"), image.badPixels) : QString()));
    } else {
        item->setText(viewed.error());
    }
    if (row != m_list->currentRow() || (viewed && viewed->image.picture.isNull()))
        return;
    m_part->setVisible(viewed && viewed->parts.size() > 1);
    if (viewed)
        m_part->present(viewed->parts, viewed->parts.value(entry.probe.part, viewed->parts.first()));
    m_views.showProbe(viewed ? std::optional(std::pair(title, viewed->image)) : std::nullopt);
}

} // namespace shaderscope
