#include "Commands.h"

#include "Drawing.h"
#include "Limits.h"
#include "NumberText.h"

#include "VertexColumns.h"

namespace shaderscope::cli {
namespace {

/// Printed a row at a time, since a draw may have millions. Names are GLSL's, so they need no escapes.
void printVertices(const VertexTable& table, const QList<VertexColumn>& columns)
{
    printResult("{\"vertices\": [");
    for (int row = 0; row < table.order.rows(); ++row) {
        const qint64 vertex = table.order.vertexAt(row);
        std::array<QStringList, 4> groups;
        for (const VertexColumn& column : columns) {
            QStringList texts;
            for (const double value : column.valuesAt(table, vertex))
                texts.append(std::isfinite(value) ? exactText(value, column.type)
                                                  : '"' + exactText(value, column.type) + '"');
            QStringList& members = groups[size_t(column.group)];
            const bool isInput = column.group == VertexColumn::Group::Input;
            if (isInput && table.inputs[column.source].column > 0) // A matrix is one value.
                members.last().insert(members.last().size() - 1, ", " + texts.join(", "));
            else
                members.append(fill("\"%1\": [%2]", isInput ? table.inputs[column.source].variable.name : column.name,
                                    texts.join(", ")));
        }
        QString json = "\"restart\": true";
        if (vertex >= 0) {
            json =
                fill(R"("index": %1, "stored": {%2}, "inputs": {%3}, "outputs": {%4}%5)", vertex, groups[0].join(", "),
                     groups[1].join(", "), groups[2].join(", "), (QStringList{QString()} + groups[3]).join(", "));
            if (const QStringList sides = table.captured ? table.clippedSides(vertex) : QStringList(); !sides.isEmpty())
                json += fill(R"(, "clipped": ["%1"])", sides.join("\", \""));
            if (const std::optional<Facing> facing = table.captured ? table.facingAt(row) : std::nullopt)
                json += fill(R"(, "triangle": "%1")", nameOf(*facing));
        }
        printResult("  {" + json + (row + 1 < table.order.rows() ? "}," : "}"));
    }
    printResult("]}");
}

void printCsv(const VertexTable& table, const QList<VertexColumn>& columns)
{
    const auto print = [](const QStringList& cells) { printResult(QString::fromUtf8(csvLine(cells).trimmed())); };
    QStringList header{"index"};
    for (const VertexColumn& column : columns) {
        for (int i = 0; i < column.components; ++i)
            header.append(column.title() + (column.components == 1   ? QString()
                                            : column.components <= 4 ? QString('.') + "xyzw"[i]
                                                                     : fill("[%1]", i)));
    }
    print(header << "marks");
    for (int row = 0; row < table.order.rows(); ++row) {
        const qint64 vertex = table.order.vertexAt(row);
        QStringList cells{vertex < 0 ? QString() : QString::number(vertex)};
        for (const VertexColumn& column : columns) {
            const Numbers values = column.valuesAt(table, vertex);
            for (int i = 0; i < column.components; ++i)
                cells.append(i < values.size() ? exactText(values[i], column.type) : QString());
        }
        print(cells << marksAt(table, row).join("; "));
    }
}

void printTable(const VertexTable& table, const QList<VertexColumn>& columns)
{
    constexpr int rowsMeasured = 1000;
    const auto cellsOf = [&](int row) {
        const qint64 vertex = row < 0 ? -1 : table.order.vertexAt(row);
        QStringList cells{row < 0 ? Text::tr("index") : vertex < 0 ? QString() : QString::number(vertex)};
        for (const VertexColumn& column : columns)
            cells.append(row < 0 ? column.title() : shortText(column.valuesAt(table, vertex), column.type));
        return cells << (row < 0 ? Text::tr("marks") : marksAt(table, row).join("; "));
    };
    QList<qsizetype> widths(columns.size() + 2);
    for (int row = -1; row < std::min(table.order.rows(), rowsMeasured); ++row)
        std::ranges::transform(widths, cellsOf(row), widths.begin(),
                               [](qsizetype width, const QString& cell) { return std::max(width, cell.size()); });
    for (int row = -1; row < table.order.rows(); ++row) {
        QStringList cells = cellsOf(row);
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            cells[i] = cells[i].leftJustified(widths[i]);
        printResult(cells.join(" | "));
    }
}

} // namespace

ExitStatus runVertices(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Usage: shaderscope vertices FILE [--draw N] [--json | --csv]\nPrints "
                                              "each vertex of a draw, from its bytes to clip space."));
    parser.addOptions({drawOption(),
                       {"instance", Text::tr("Which instance, from 0 (default: 0)."), "N", "0"},
                       {"json", Text::tr("Print JSON.")},
                       {"csv", Text::tr("Print CSV.")}});
    addDrawOptions(parser);
    if (const auto status = parse(parser, arguments))
        return *status;
    if (parser.isSet("json") && parser.isSet("csv"))
        return refuse(Text::tr("Choose --json or --csv, not both."));
    const Result<Request> request = requestFrom(parser);
    const Result<int> step =
        request.and_then([&](const Request& asked) { return stepFrom(parser, asked.opened.session); });
    if (!step)
        return refuse(step.error());
    const Draw& draw = *drawAt(request->opened.session, *step);
    bool good = false;
    const int instance = parser.value("instance").toInt(&good);
    if (!good || instance < 0 || instance >= std::max(draw.instances, 1))
        return refuse(fill(Text::tr("There is no instance %1. Instances count from 0, and the draw has %2."),
                           parser.value("instance"), draw.instances));

    return inspectScene(*request, [&](const Drawn& drawn) {
        if (drawn.ranAwayIn(Stage::Vertex))
            return;
        const VertexTable table = inspectVertices(drawn.subject, *step, instance);
        if (!table.captured && std::ranges::count(drawn.findings, table.captured.error(), &Finding::message) == 0)
            printMessage(table.captured.error());
        if (table.order.rows() <= limits::tableRows || table.captured) // A wrong count would print for hours.
            (parser.isSet("json")  ? printVertices
             : parser.isSet("csv") ? printCsv
                                   : printTable)(table, columnsOf(table));
    });
}

} // namespace shaderscope::cli
