#include "Assembly.h"

#include "Includes.h"
#include "Limits.h"
#include "ShadertoyHeader.h"
#include <QSet>

namespace shaderscope::glsl {
namespace {

/// By #pragma once, or by an #ifndef and a #define of the same name before all else.
bool guardsItself(const QString& source)
{
    QList<Token> tokens = scan(source);
    tokens.removeIf([](const Token& token) { return token.kind == TokenKind::Comment; });
    tokens.resize(4);
    return (tokens[0].directive() == u"pragma" && tokens[1].is(u"once")) ||
           (tokens[0].directive() == u"ifndef" && tokens[2].directive() == u"define" && tokens[1].is(tokens[3].text));
}

// Conditions are left to the preprocessor. A file that came in under one may come in again, within a guard of ours.
class Assembler {
public:
    Assembly assembly{{}, {}};

    explicit Assembler(const Session& session) : m_session(session), m_includes(session) {}

    void write(QStringView lines, int line = 0, const QString& include = {})
    {
        if (lines.isEmpty())
            return;
        assembly.runs.append({m_line, line, include});
        assembly.text += lines;
        if (!lines.endsWith(u'\n'))
            assembly.text += '\n';
        m_line += int(lines.chopped(1).count(u'\n')) + 1;
    }

    void expand(const ShaderRef& ref)
    {
        const QString& source = shaderAt(m_session, ref)->source;
        const QList<Token> tokens = source.contains("include") ? scan(source) : QList<Token>();
        QList<IncludeDirective> directives = includesIn(source, tokens);
        const qsizetype outer = m_conditions.size();
        m_open.append(ref);
        qsizetype copied = 0;
        int line = 1;
        for (const Token& token : tokens) {
            const QStringView word = token.directive();
            if (word.startsWith(u"if")) {
                m_conditions.append(m_sure.size());
            } else if ((word.startsWith(u"el") || word == u"endif") && m_conditions.size() > outer) {
                m_sure.resize(word == u"endif" ? m_conditions.takeLast() : m_conditions.last());
            } else if (word == u"include") {
                write(QStringView(source).sliced(copied, token.offset - token.column + 1 - copied), line, ref.include);
                const IncludeDirective directive = directives.takeFirst();
                takeIn(ref, directive);
                const qsizetype lineEnd = source.indexOf('\n', token.offset);
                const qsizetype next = lineEnd < 0 ? source.size() : lineEnd + 1;
                // A comment that starts on its line may go on.
                const bool goesOn = QStringView(source).first(next).sliced(directive.end).trimmed().startsWith(u"/*");
                copied = goesOn ? directive.end : next;
                line = token.line + (goesOn ? 0 : 1);
            }
        }
        write(QStringView(source).sliced(copied), line, ref.include);
        m_conditions.resize(outer);
        m_open.removeLast();
    }

private:
    QString whyNot(const IncludeDirective& directive, const Include* found) const
    {
        if (directive.path.isEmpty())
            return Text::tr("#include takes a path in quotes, such as \"noise.glsl\".");
        if (!found)
            return fill(
                Text::tr("\"%1\" is neither beside this file nor in an include folder (see the File menu, or -I)."),
                directive.path);
        if (const qsizetype start = m_open.indexOf(ShaderRef{.include = found->name}); start >= 0) {
            QStringList chain;
            for (const ShaderRef& ref : m_open.mid(start))
                chain.append(ref.include);
            return guardsItself(found->code.source) ? QString()
                                                    : fill(Text::tr("These files include each other in a cycle: %1."),
                                                           (chain << found->name).join(" → "));
        }
        if (m_open.size() > limits::includeDepth)
            return fill(Text::tr("Includes are nested deeper than the limit of %1."), limits::includeDepth);
        return {};
    }

    void takeIn(const ShaderRef& from, const IncludeDirective& directive)
    {
        const Include* found = m_includes.find(from, directive.path);
        if (const QString why = whyNot(directive, found); !why.isEmpty()) {
            assembly.troubles.insert(m_line, why);
            return write(u"#error include", directive.line, from.include);
        }
        const ShaderRef ref{.include = found->name};
        if (m_sure.contains(found) || m_open.contains(ref) || assembly.text.size() > limits::shaderBytes)
            return;
        const bool guarded = !m_conditions.isEmpty() || m_guarded.contains(found);
        if (guarded) {
            m_guarded.insert(found);
            write(fill("#ifndef INCLUDED_FILE_%1\n#define INCLUDED_FILE_%1", found - m_session.includes.constData()));
        }
        expand(ref);
        if (guarded)
            write(u"#endif");
        m_sure.append(found);
    }

    const Session& m_session;
    IncludeFinder m_includes;
    QList<ShaderRef> m_open;
    QList<const Include*> m_sure;  ///< Those that are in whenever this line is reached.
    QList<qsizetype> m_conditions; ///< For each open #if, how many were sure before it.
    QSet<const Include*> m_guarded;
    int m_line = 1;
};

} // namespace

SourcePlace Assembly::traced(const SourcePlace& place) const
{
    const auto after = std::ranges::upper_bound(runs, place.line, {}, &Run::first);
    if (after == runs.begin() || (after - 1)->line == 0)
        return {};
    const Run& run = *(after - 1);
    return {run.line + place.line - run.first, place.column, place.length, run.include};
}

int Assembly::lineOf(const QString& include, int line) const
{
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const int whole = run.first + line - run.line;
        if (run.line > 0 && run.include == include && line >= run.line &&
            (i + 1 == runs.size() || whole < runs[i + 1].first))
            return whole;
    }
    return 0;
}

Assembly assemble(const Session& session, const ShaderRef& shader)
{
    const bool isToy = isShadertoy(*named(session.programs, shader.program));
    if (const QString& source = shaderAt(session, shader)->source; !isToy && !source.contains("include"))
        return {source};
    Assembler assembler(session);
    if (isToy && named(session.includes, commonInclude))
        assembler.expand({.include = commonInclude});
    assembler.expand(shader);
    Assembly assembly = assembler.assembly;
    if (!isToy)
        return assembly;

    const QString header = shadertoyHeader(session, shader.program, assembly.text);
    const int lines = int(header.count('\n'));
    Assembly wrapped{header + assembly.text, {{1, 0}}};
    for (const Assembly::Run& run : std::as_const(assembly.runs))
        wrapped.runs.append({run.first + lines, run.line, run.include});
    for (auto trouble = assembly.troubles.cbegin(); trouble != assembly.troubles.cend(); ++trouble)
        wrapped.troubles.insert(trouble.key() + lines, trouble.value());
    return wrapped;
}

} // namespace shaderscope::glsl
