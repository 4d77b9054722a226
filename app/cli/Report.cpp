#include "Report.h"

#include "Arguments.h"

#include <QFileInfo>

namespace shaderscope::cli {

Findings withoutMinorNotes(Findings findings)
{
    const QStringList major{"input-unavailable", "page-file-missing", "name-not-found", "unsupported-call"};
    findings.removeIf(
        [&](const Finding& finding) { return finding.severity == Severity::Note && !major.contains(finding.id); });
    return findings;
}

QString Report::fileOf(const std::optional<ShaderRef>& ref) const
{
    const Shader* shader = ref ? shaderAt(m_session, *ref) : nullptr;
    if (!ref || !shader)
        return m_names.last();
    if (shader->file.isEmpty())
        return fill("%1[%2]", m_names.last(), titleOf(m_session, *ref));
    const auto given =
        std::ranges::find_if(m_names, [&](const QString& name) { return QFileInfo(name) == QFileInfo(shader->file); });
    return given == m_names.end() ? shader->file : *given;
}

std::optional<int> Report::drawOf(const Finding& finding) const
{
    if (!finding.step || !drawAt(m_session, *finding.step))
        return std::nullopt;
    return drawsBefore(m_session, *finding.step);
}

void Report::print(const Findings& findings) const
{
    for (const Finding& finding : findings) {
        const QString place = finding.place.line ? fill(":%1:%2", finding.place.line, finding.place.column) : QString();
        const std::optional<int> draw = drawOf(finding);
        const QString message = draw ? fill(Text::tr("draw %1: %2"), *draw, finding.message) : finding.message;
        const QString script = scriptOf(finding, m_session);
        printMessage(fill("%1%2: %3: %4 [%5]", script.isEmpty() ? fileOf(finding.file()) : script, place,
                          nameOf(finding.severity), message, finding.id));
        if (finding.fix)
            printMessage("  " + fill(Text::tr("Fix: %1."), finding.fix->description));
    }
}

QJsonObject Report::toJson(const Finding& finding) const
{
    QJsonObject json{{"id", finding.id},
                     {"severity", nameOf(finding.severity)},
                     {"message", finding.message},
                     {"file", fileOf(finding.file())}};
    if (finding.place.line) {
        json["line"] = finding.place.line;
        json["column"] = finding.place.column;
    }
    if (const std::optional<int> draw = drawOf(finding))
        json["draw"] = *draw;
    if (const QString script = scriptOf(finding, m_session); !script.isEmpty())
        json["script"] = script;
    if (finding.pixel)
        json["pixel"] = QJsonArray{finding.pixel->x(), finding.pixel->y()};
    if (finding.fix)
        json["fix"] = finding.fix->description;
    return json;
}

} // namespace shaderscope::cli
