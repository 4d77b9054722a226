// Findings as a compiler prints them, and as JSON.
#pragma once

#include "Finding.h"
#include "Open.h"

#include <QJsonObject>

namespace shaderscope::cli {

/// Of the notes, only those stay that say why a picture is not the original's.
Findings withoutMinorNotes(Findings findings);

/// Knows the names under which the user would look for the files of one FILE argument.
class Report {
public:
    Report(QStringList names, Session session) : m_names(std::move(names)), m_session(std::move(session)) {}

    /// To standard error.
    void print(const Findings& findings) const;
    QJsonObject toJson(const Finding& finding) const;
    QString fileOf(const std::optional<ShaderRef>& ref) const;

private:
    std::optional<int> drawOf(const Finding& finding) const;

    QStringList m_names;
    Session m_session;
};

} // namespace shaderscope::cli
