// A session together with the files that it came from, and what saving it or a change on disk amounts to.
#pragma once

#include "Open.h"

namespace shaderscope {

struct DocumentState {
    Session session;
    Session saved;       ///< What opening the files again would give.
    QString sessionFile; ///< Empty for a new session, an example, or shaders opened by themselves.
    FileContents files;  ///< The session file and the linked ones, as last read or written.
    QString example;     ///< The one that it started as, if any.

    static DocumentState of(const Opened& opened)
    {
        return {opened.session, opened.session, opened.sessionFile, opened.files, opened.example};
    }

    /// What to give openSources() to get it back; empty when it has no file.
    QStringList sources() const;
    QString displayName() const;
    /// The file's name for a linked shader, else one made from the program's.
    QString nameOf(const ShaderRef& ref) const;
    bool differsFromSaved() const;
};

/// The session with the new content of a shader or image file, wherever that file is used.
Session withFileContent(Session session, const QString& path, const QByteArray& bytes);

/// Sets a shader's text, and that of all others that are linked to the same file.
void setShaderSource(Session& session, const ShaderRef& ref, const QString& source, const FileContents& linked);

struct SavePlan {
    FileContents writes;
    DocumentState after;
};

/// Back to the same files. Shaders opened by themselves have no place for the rest of the session.
Result<SavePlan> planSave(const DocumentState& state);

enum class SaveForm {
    Whole,  ///< One session file that holds everything.
    Linked, ///< A session file that refers to the shader and image files, which are saved too.
    Shader  ///< The lone fragment shader by itself.
};

Result<SavePlan> planSaveAs(const DocumentState& state, const QString& path, SaveForm form);

/// The files of a plan that someone else changed since they were last read.
QStringList changedOnDisk(const SavePlan& plan, const FileContents& known);

/// Each file is written atomically, the session file last.
Result<> carryOut(const SavePlan& plan);

} // namespace shaderscope
