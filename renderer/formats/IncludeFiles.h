// Reads the files that #include directives name into a session.
#pragma once

#include "SessionFile.h"

namespace shaderscope {

bool mayInclude(const Session& session);

/// Adds the includes that the session lacks, linked to their files, and takes out the linked ones that nothing
/// includes any more, unless they were edited. `files` gains what was read. A shader without a file looks in `folder`.
/// What cannot be read is left to the compiler to report, and gives false.
bool followIncludes(Session& session, FileContents& files, const QString& folder);

/// Whether an include is no more than its file's content.
bool isAsOnDisk(const Include& include, const FileContents& files);

} // namespace shaderscope
