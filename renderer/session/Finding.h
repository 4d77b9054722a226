// Something wrong with a session, and where.
#pragma once

#include "FieldText.h"

#include <QPoint>

namespace shaderscope {

enum class Severity { Error, Warning, Note };
constexpr auto namesOf(Severity)
{
    using enum Severity;
    return std::to_array<Named<Severity>>({{Error, "error"}, {Warning, "warning"}, {Note, "note"}});
}

/// Lines and columns count from 1, in UTF-16 units; line 0 means the shader as a whole.
struct SourcePlace {
    int line = 0;
    int column = 0;
    int length = 0;
    QString include; ///< Empty in the shader itself.
    bool operator==(const SourcePlace&) const = default;
};

struct Finding {
    QString id; ///< One of those in docs/findings.md.
    Severity severity = Severity::Error;
    QString message;
    std::optional<ShaderRef> shader;
    SourcePlace place;
    std::optional<int> step; ///< An index into Session::steps.
    QList<FieldRef> fields;  ///< Those at fault, the likeliest first.
    std::optional<Fix> fix;
    std::optional<QPoint> pixel; ///< One that shows it.
    QString script;              ///< For one about a page; scriptOf() also knows those of draws.
    QString quoted;              ///< The message of a note that this one includes.

    /// The shader or the include that the place lies in.
    std::optional<ShaderRef> file() const
    {
        return shader ? std::optional(shader->within(place.include)) : std::nullopt;
    }
    bool operator==(const Finding&) const = default;
};

using Findings = QList<Finding>;

/// The line of a captured page that a finding leads to, as "main.js:42"; or nothing.
QString scriptOf(const Finding& finding, const Session& session);
/// The finding at that line, or at its shader's text in the page, if the session has the file.
std::optional<Finding> placedInScript(Finding finding, const Session& session);

/// The first that blames the field, or null.
inline const Finding* findingAbout(const Findings& findings, const FieldRef& field)
{
    const auto found =
        std::ranges::find_if(findings, [&](const Finding& finding) { return finding.fields.contains(field); });
    return found == findings.end() ? nullptr : &*found;
}

/// A draw that has no place yet also comes before a black texture, whose mending would show nothing.
/// A note that another finding quotes is left out.
Findings gravestFirst(Findings findings);

inline bool hasErrors(const Findings& findings)
{
    return std::ranges::any_of(findings, [](const Finding& finding) { return finding.severity == Severity::Error; });
}

} // namespace shaderscope
