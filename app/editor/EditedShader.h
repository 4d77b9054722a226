// An editor together with the shader that it shows, for the tools that work on both.
#pragma once

#include "CodeEditor.h"
#include "CodeIndex.h"
#include "Preview.h"

namespace shaderscope {

struct EditedShader {
    Document& document;
    Preview& preview;
    CodeEditor& editor;
    ShaderRef ref;

    assist::Spot spotAt(const QTextCursor& cursor) const
    {
        return {ref, {cursor.blockNumber() + 1, cursor.positionInBlock() + 1}};
    }
    assist::Spot spot() const { return spotAt(editor.textCursor()); }

    /// In a tip at the cursor, which moves nothing on screen.
    void refuse(const QString& why) const;

    /// Asks for a name, and makes what `change` gives for it one undo step. That runs on a worker.
    void changeWithName(const QString& title, const QString& prompt, QString name,
                        const std::function<Result<Session>(const Session&, const QString&)>& change) const;
};

} // namespace shaderscope
