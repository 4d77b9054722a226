#include "ScriptTags.h"

#include "Result.h"
#include "ShaderSessions.h"

#include <QRegularExpression>

namespace shaderscope::capture {

std::optional<Session> sessionOfScriptTags(const QString& html)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression opening(
        R"(<script\b[^>]*\btype\s*=\s*["']?(?!module|\w+/(java|ecma)script)\w[^>]*>)", anyCase);
    static const QRegularExpression entry(R"(\bvoid\s+main\s*\()");
    std::array<QStringList, 2> sources;
    for (const QRegularExpressionMatch& tag : opening.globalMatch(html)) {
        const qsizetype end = html.indexOf("</script", tag.capturedEnd(), Qt::CaseInsensitive);
        const QString code = html.mid(tag.capturedEnd(), end - tag.capturedEnd()).trimmed() + '\n';
        if (code.contains(entry))
            sources[size_t(code.contains("gl_Position") ? Stage::Vertex : Stage::Fragment)].append(code);
    }
    const auto& [vertex, fragment] = sources;
    std::optional<Session> session;
    for (qsizetype i = 0; i < fragment.size(); ++i) {
        const Program program{i ? fill("program %1", i + 1) : "program",
                              vertex.isEmpty() ? Dialect::Fragment : Dialect::WebGl,
                              {vertex.value(i, vertex.value(0))},
                              {fragment[i]}};
        if (session)
            session->programs.append(program);
        else
            session = vertex.isEmpty() ? fragmentSession(program) : meshSession(program);
    }
    return session;
}

} // namespace shaderscope::capture
