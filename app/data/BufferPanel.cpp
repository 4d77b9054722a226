#include "BufferPanel.h"

#include "Background.h"
#include "BufferFiles.h"
#include "Controls.h"
#include "Dialogs.h"
#include "Layouts.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>

namespace shaderscope {
namespace {

constexpr auto outcomeNotice = "outcome";

} // namespace

BufferPanel::BufferPanel(const Workbench& bench)
    : Panel(bench), m_choice(new ChoiceBox(tr("Buffer"))), m_type(new ChoiceBox(tr("Element type"))),
      m_notices(new NoticeBar), m_ruler(new LayoutRuler), m_table(new CellTable("bufferCells")), m_map(new ByteMap),
      m_summary(plainLabel({}, "dim")), m_body(new QWidget),
      m_empty(plainLabel(
          tr("There is no buffer yet. Add one from the Scene menu, then type or paste its numbers here."), "empty"))
{
    m_table->setAccessibleName(tr("Buffer"));
    auto* halves = new QSplitter;
    halves->addWidget(m_table);
    halves->addWidget(m_map);
    halves->setSizes({1000, 1000});
    halves->setHandleWidth(1);
    m_summary->setContentsMargins(10, 3, 8, 3);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_ruler, halves, m_notices, m_summary});
    column->setStretch(1, 1);
    setFocusProxy(m_table);
    column->insertLayout(0, makeToolRow());
    m_body->setLayout(column);
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_body, m_empty}));
    connectViews();
    scrollTogether();
}

/// At its end, the table shows a part of one more row at the top.
void BufferPanel::alignRows()
{
    const int shift = m_table->rowViewportPosition(m_table->verticalScrollBar()->value());
    m_map->alignRows(m_table->horizontalHeader()->sizeHint().height() + std::max(shift, 0),
                     m_table->verticalHeader()->defaultSectionSize());
}

void BufferPanel::scrollTogether()
{
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    const auto follow = [this](const QAbstractScrollArea* leader, const std::function<void(qint64 rowBytes)>& move) {
        connect(leader->verticalScrollBar(), &QScrollBar::valueChanged, this, [this, move] {
            if (m_isFollowing)
                return;
            const QScopedValueRollback following(m_isFollowing, true);
            move(m_table->cellModel().cells().rowBytes);
        });
    };
    QScrollBar* rows = m_table->verticalScrollBar();
    connect(rows, &QScrollBar::valueChanged, this, &BufferPanel::alignRows);
    follow(m_table, [=, this](qint64 rowBytes) { m_map->scrollToByte(rows->value() * rowBytes); });
    follow(m_map, [=, this](qint64 rowBytes) { rows->setValue(int(m_map->firstByte() / rowBytes)); });
}

QBoxLayout* BufferPanel::makeToolRow()
{
    const auto tool = [this](const QString& text, const QString& help, const std::function<void()>& run) {
        QAction* action = makeAction(this, {"", text, {}}, run);
        action->setToolTip(help);
        return buttonFor(action);
    };
    QToolButton* file = menuButton(tr("Import or export"));
    file->setText(tr("File"));
    file->setObjectName("bufferFile");
    file->menu()->addAction(tr("&Import CSV or Raw Bytes…"), this, &BufferPanel::importFile);
    file->menu()->addAction(tr("&Export CSV or Raw Bytes…"), this, &BufferPanel::exportFile);
    QToolButton* arrange = menuButton(tr("Store the same vertices another way"));
    arrange->setText(tr("Layout"));
    arrange->setObjectName("bufferLayout");
    connect(arrange->menu(), &QMenu::aboutToShow, this, [this, arrange] { fillLayoutMenu(arrange->menu()); });
    m_type->setToolTip(
        tr("The typed array that holds the numbers. Choosing another converts them, and what reads them follows."));
    return makeBox(
        QBoxLayout::LeftToRight,
        {m_choice, m_type,
         tool(tr("Paste"), tr("Paste an array or spreadsheet cells at the selection, or in place of everything"),
              [this] { m_table->paste(); }),
         tool(tr("+ Row"), tr("Add a row after the selected one"), [this] { insertRow(); }),
         tool(tr("− Rows"), tr("Remove the selected rows"), [this] { removeRows(); }), arrange, file},
        4, {10, 0, 6, 4});
}

void BufferPanel::connectViews()
{
    connect(&m_bench.document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened) // Its buffers may have the last one's names.
            m_table->reset();
    });
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        m_bench.selection.select({ObjectKind::Buffers, index});
    });
    connect(m_type, &QComboBox::activated, this,
            [this] { convertTo(fromName<DataType>(m_type->choice()).value_or(DataType::Float)); });
    connect(&m_table->cellModel(), &CellModel::edited, this,
            [this](const Result<Blob>& bytes) { store(bytes, tr("Edit %1")); });
    connect(m_table, &CellTable::replacedWith, this,
            [this](int columns) { m_pastedColumns[buffer()->name] = columns <= 16 ? columns : 0; });
    connect(m_ruler, &LayoutRuler::draggingChanged, this, [this](bool dragging) {
        m_map->setRowsFrozen(dragging);
        m_bench.document.endGesture();
    });
    connect(m_ruler, &LayoutRuler::dragged, this, [this](qsizetype attribute, const Attribute& pointer) {
        const VertexArray shown = buffer() ? readers().array : VertexArray();
        const QString& array = shown.name;
        const Attribute now =
            shown.attributes.value(attribute); // An undo in the middle of the drag may have taken it away.
        if (now.name == pointer.name && now.buffer == pointer.buffer)
            m_bench.document.edit(
                tr("Change %1").arg(pointer.name),
                [&](Session& session) { named(session.vertexArrays, array)->attributes[attribute] = pointer; },
                "ruler");
    });
    connect(m_map, &ByteMap::vertexClicked, &m_bench.selection, &Selection::setVertex);
    connect(&m_bench.selection, &Selection::vertexChanged, this, &BufferPanel::showVertex);
    connect(m_table, &QAbstractItemView::pressed, this, [this](const QModelIndex& index) {
        const CellModel& model = m_table->cellModel();
        if (readers().array.indexBuffer == buffer()->name)
            m_bench.selection.setVertex(
                qint64(std::clamp(model.cells().read(model.bytes(), model.cellOf(index)).value_or(-1), -1.0, 4e9)));
        for (const ByteReader& reader : byteReaders(readers())) {
            if (const auto vertex = reader.elementAt(model.cells().offsetOf(model.cellOf(index)));
                vertex && !reader.pointer.divisor)
                m_bench.selection.setVertex(*vertex);
        }
    });
}

const Buffer* BufferPanel::buffer() const
{
    const int index = m_bench.selection.indexOf(ObjectKind::Buffers);
    return index < 0 ? nullptr : &m_bench.session().buffers[index];
}

Readers BufferPanel::readers() const
{
    return readersOf(m_bench.session(), buffer()->name, m_bench.selection.step());
}

QList<ByteReader> BufferPanel::byteReaders(const Readers& readers)
{
    const auto& [array, draw] = readers;
    const Buffer* indices = named(m_bench.session().buffers, array.indexBuffer);
    if (const std::tuple key(draw ? *draw : Draw(), indices ? indices->data : Blob(), m_bench.session().canvas.webgl);
        std::exchange(m_orderOf, key) != key)
        m_order = DrawOrder(m_bench.session(), std::get<Draw>(key));

    QList<ByteReader> found;
    for (qsizetype index = 0; index < array.attributes.size(); ++index) {
        const Attribute& pointer = array.attributes[index];
        if (!pointer.enabled || pointer.buffer != buffer()->name)
            continue;
        ByteReader& reader = found.emplaceBack(ByteReader{index, pointer});
        if (!draw) { // As many as the buffer holds.
            reader.elements = pointer.elementsIn(buffer()->data.size());
        } else if (pointer.divisor) {
            reader.elements = (qint64(draw->instances) + pointer.divisor - 1) / pointer.divisor;
        } else {
            reader.elements = m_order.highest() + 1;
            reader.skipped = m_order.lowest();
        }
    }
    return found;
}

void BufferPanel::refresh()
{
    m_body->setVisible(buffer());
    m_empty->setVisible(!buffer());
    if (!buffer())
        return release();
    const Buffer& shown = *buffer();
    if (m_choice->choice() != shown.name) {
        m_notices->withdraw(outcomeNotice);
        m_table->reset();
    }
    const Readers found = readers();
    const auto& [array, draw] = found;
    const int pasted = m_pastedColumns.value(shown.name);
    const CellLayout layout = layoutOf(shown, array, draw, pasted > 0 ? pasted : 4);
    const QList<ByteReader> reading = byteReaders(found);
    m_choice->present(objectNames(m_bench.session(), ObjectKind::Buffers), shown.name);
    m_type->present(allNames<DataType>().first(8), nameOf(shown.type));
    m_table->cellModel().present(shown.data, layout);
    m_ruler->present(reading);
    alignRows();
    m_map->present(shown.data, reading, layout.rowBytes);
    showVertex();

    const auto tooFar =
        std::ranges::find_if(reading, [&](const ByteReader& reader) { return reader.end() > shown.data.size(); });
    QString use = tr("Any padding is hatched, and any overlap outlined in red.");
    if (tooFar != reading.end())
        use = fill(tr("%1 reads %2 bytes past the end (×)."), tooFar->pointer.name, tooFar->end() - shown.data.size());
    else if (reading.isEmpty())
        use = array.indexBuffer == shown.name ? tr("Indices, by primitive.") : tr("No attribute reads it yet.");
    m_summary->setText(fill(tr("%1 bytes in %2 rows. %3"), QLocale().toString(shown.data.size()),
                            QLocale().toString(layout.rowsIn(shown.data)), use));
}

/// A buffer that has only other values keeps its place in the table.
void BufferPanel::release()
{
    const Buffer* shown = named(m_bench.session().buffers, m_choice->choice());
    const Blob bytes = shown && shown->data.size() == m_table->cellModel().bytes().size() ? shown->data : Blob();
    const CellLayout layout = m_table->cellModel().cells();
    m_table->cellModel().present(bytes, layout);
    m_map->present(bytes, {}, layout.rowBytes);
    m_order = {};
    m_orderOf = {};
}

void BufferPanel::showVertex()
{
    if (!isVisible() || !buffer())
        return;
    const qint64 vertex = m_bench.selection.vertex();
    const int instance = m_bench.selection.instance();
    if (const std::tuple now(buffer()->name, vertex, instance); std::exchange(m_shownVertex, now) == now)
        return;
    const QScopedValueRollback following(m_isFollowing, m_table->hasFocus()); // A clicked row stays under the mouse.
    m_map->showVertex(vertex, instance);
    const QList<ByteReader> reading = byteReaders(readers());
    if (vertex < 0 || reading.isEmpty() || m_table->hasFocus())
        return;
    const qint64 row =
        reading.first().startOf(reading.first().elementOf(vertex, instance)) / m_table->cellModel().cells().rowBytes;
    m_table->selectRow(int(std::min<qint64>(row, limits::tableRows)));
    m_table->scrollTo(m_table->currentIndex());
}

void BufferPanel::store(const Result<Blob>& bytes, const QString& description)
{
    if (!bytes) {
        m_notices->post(outcomeNotice, Severity::Error, bytes.error());
        return;
    }
    m_notices->withdraw(outcomeNotice);
    if (const int index = m_bench.selection.indexOf(ObjectKind::Buffers); index >= 0)
        m_bench.document.edit(description.arg(buffer()->name),
                              [&](Session& session) { session.buffers[index].data = *bytes; });
}

void BufferPanel::convertTo(DataType type)
{
    rearrange(tr("Convert %1").arg(buffer()->name), [name = buffer()->name, type](Session& session) {
        return convertBuffer(session, name, type).map([] { return QString(); });
    });
}

void BufferPanel::insertRow()
{
    const qint64 rowBytes = m_table->cellModel().cells().rowBytes;
    const int row = m_table->selectedRows() ? m_table->selectedRows()->second + 1 : m_table->cellModel().rowCount();
    store(Blob(QByteArray(buffer()->data.bytes()).leftJustified(row * rowBytes, 0).insert(row * rowBytes, rowBytes, 0)),
          tr("Add a Row to %1"));
    m_table->setCurrentIndex(m_table->cellModel().index(row, 0));
    m_table->setFocus();
}

void BufferPanel::removeRows()
{
    const qint64 rowBytes = m_table->cellModel().cells().rowBytes;
    const auto rows = m_table->selectedRows();
    store(rows ? Result<Blob>(Blob(QByteArray(buffer()->data.bytes())
                                       .remove(rows->first * rowBytes, (rows->second - rows->first + 1) * rowBytes)))
               : failure(tr("Select the rows to remove first.")),
          tr("Remove Rows from %1"));
}

void BufferPanel::importFile()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Import into the Buffer"), {}, tr("Numbers (*.csv *.tsv *.txt *.json)") + ";;" + tr("Raw bytes (*)"));
    if (path.isEmpty())
        return;
    const auto bytes =
        resultInBackground(this, tr("Opening %1…").arg(path), Cancel::Allowed,
                           [path, layout = m_table->cellModel().cells()] { return importBuffer(path, layout); });
    if (bytes)
        store(*bytes, tr("Import into %1"));
}

void BufferPanel::exportFile()
{
    const Blob bytes = buffer()->data;
    const CellLayout layout = m_table->cellModel().cells();
    const auto choice = askWhereToSave(this, tr("Export the Buffer"), QFileInfo(buffer()->name).fileName(),
                                       {{tr("CSV (*.csv)"), "csv"}, {tr("Raw bytes (*.bin)"), "bin"}});
    if (!choice)
        return;
    const auto written = resultInBackground(this, tr("Saving %1…").arg(choice->path), Cancel::Never,
                                            [&] { return exportBuffer(choice->path, bytes, layout); });
    if (written && !*written)
        showError(this, tr("The buffer was not exported."), written->error());
}

void BufferPanel::fillLayoutMenu(QMenu* menu)
{
    commitTyping(); // Or the menu would take the focus, and the edit from that would close it.
    menu->clear();
    connect(&m_bench.document, &Document::changed, menu, &QWidget::hide,
            Qt::UniqueConnection); // Its entries would be out of date.
    const VertexArray array = readers().array;
    const auto offer = [&](const QString& text, const std::function<Result<QString>(Session&)>& change) {
        menu->addAction(withoutMnemonics(text), this, [=, this] { rearrange(text, change); })
            ->setEnabled(!array.attributes.isEmpty());
    };
    const auto silently = [] { return QString(); };
    offer(tr("Interleave into One Buffer"),
          [=](Session& session) { return interleave(session, array.name).map(silently); });
    offer(tr("Split into a Buffer Each"), [=](Session& session) { return split(session, array.name).map(silently); });
    menu->addSeparator();
    for (qsizetype index = 0; index < array.attributes.size(); ++index) {
        if (!array.attributes[index].enabled || !isFloat(array.attributes[index].type))
            continue;
        offer(tr("Repack %1 as Normalized Bytes").arg(array.attributes[index].name), [=](Session& session) {
            return repack(session, array.name, index).map([](const Repacking& done) {
                return fill(tr("From %1 to %2 bytes, %3 % less. No value moved by more than %4."), done.bytesBefore,
                            done.bytesAfter,
                            qRound(100 - 100.0 * double(done.bytesAfter) / std::max(double(done.bytesBefore), 1.0)),
                            QString::number(done.largestError, 'g', 2));
            });
        });
    }
}

/// `change` returns what to tell the user, if anything.
void BufferPanel::rearrange(const QString& description, const std::function<Result<QString>(Session&)>& change)
{
    const Session before = m_bench.session();
    Session changed = before;
    const Result<QString> outcome =
        resultInBackground(this, description, Cancel::Never, [&] { return change(changed); }).value();
    if (outcome && m_bench.session() == before) {
        const bool stays = named(std::as_const(changed.buffers), buffer()->name) &&
                           changed.buffers.last().name == before.buffers.last().name;
        m_bench.document.edit(description, [&](Session& session) { session = changed; });
        if (!stays)
            m_bench.selection.select({ObjectKind::Buffers, int(changed.buffers.size()) - 1});
    }
    refresh();
    if (outcome && outcome->isEmpty())
        m_notices->withdraw(outcomeNotice);
    else
        m_notices->post(outcomeNotice, outcome ? Severity::Note : Severity::Error,
                        outcome ? *outcome : outcome.error());
}

} // namespace shaderscope
