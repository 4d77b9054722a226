// All that one run of a shader did, as the driver computed it. Immutable, and safe to share between threads.
#pragma once

#include "Tracing.h"

#include <map>

namespace shaderscope {

/// False for what a trace holds in place of a number that it did not note, past the first parts of a large copy.
bool isFollowed(double number);
/// NaN or infinity.
bool hasBadNumber(const Numbers& numbers);

class Trace {
public:
    /// One visit of a site.
    struct Event {
        int site = 0;
        int record = 0;
        int caller = -1; ///< The event of the call that it runs in.
    };

    static constexpr int wordsPerRecord = 5; ///< The site plus 1, and four numbers.

    Trace(ShaderRef ref, glsl::TracedShader traced, QList<quint32> words, QString cutBecause, bool stoppedByGuard);

    const ShaderRef shader;
    const glsl::TracedShader code;
    const QString whyCut; ///< Set when it stops short of the shader's end.
    const bool ranAway;

    const QList<Event>& events() const { return m_events; }
    /// The events that a user steps through. The stores of one assignment to several components are one step.
    const QList<int>& steps() const { return m_steps; }
    bool hasRun(int site) const { return m_hasRun[site]; }
    const QList<int>& stepsAt(int site) const { return m_stepsAt[site]; }
    /// The events that write a variable, or start it.
    const QList<int>& writesOf(int variable) const { return m_writesOf[variable]; }

    const glsl::Site& siteOf(int event) const { return code.sites[m_events[event].site]; }
    /// In the user's files.
    SourcePlace placeOf(int event) const { return code.assembly.traced(siteOf(event).line); }
    int depthOf(int event) const;
    /// What the event noted: the part that it wrote, a condition, a returned value, or operands and a result.
    Numbers notedAt(int event) const;
    /// All the numbers that it wrote to its variable.
    Numbers writtenAt(int event) const;
    /// What its indices add, in numbers.
    qint64 indexedAt(int event) const;
    /// Where in its variable it wrote.
    int offsetAt(int event) const;
    /// The whole value after an event.
    Numbers valueOf(int variable, int event) const
    {
        return valueOf(variable, event, {.size = code.variables[variable].size});
    }
    Numbers valueOf(int variable, int event, const glsl::ValuePart& part) const;
    /// How many of a variable's writes put NaN or infinity into the part.
    int badWritesOf(int variable, const glsl::ValuePart& part) const;
    /// Those that can be named at an event: locals first, the innermost of each name.
    QList<int> variablesInScope(int event) const;

    bool isDiscarded() const
    {
        return !m_events.isEmpty() && siteOf(int(m_events.size()) - 1).kind == glsl::Site::Kind::Discard;
    }
    /// The fragment shader's output, or gl_Position. Empty when it is discarded or cut.
    Numbers result() const;
    /// The variable behind result(), or -1.
    int resultVariable() const;

private:
    using Span = std::pair<int, int>; ///< Of a variable's numbers.

    Span spanAt(int event) const;

    QList<quint32> m_words;
    QList<Event> m_events;
    QList<int> m_steps;
    QList<bool> m_hasRun;
    QList<QList<int>> m_stepsAt;
    QList<QList<int>> m_writesOf;
    QList<std::map<Span, QList<int>>> m_writesBySpan; ///< Only the last of each span matters to a value.
};

using TracePtr = std::shared_ptr<const Trace>;

/// "0.5", "(1, 0, 0)" or "{(1, 0), (0, 1), …}". The numbers are laid out as the parts say. One that is not followed is
/// "?".
QString valueText(const QList<glsl::ValuePart>& parts, const Numbers& numbers, qsizetype mostParts = 4);

/// "d = 0.25", "a[2].x = 1", "march(t = 2)", "if: true".
QString stepText(const Trace& trace, int event);

} // namespace shaderscope
