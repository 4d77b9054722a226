// An editor together with the shader that it shows, for the tools that work on both.
#pragma once

#include "Background.h"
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

    /// Runs search(session, spot) in the background. Nothing when the user cancels, or when it fails, which is then
    /// reported. The editor, and this with it, may be gone then.
    template <class Search>
    auto lookUp(Search search) const
    {
        const QPointer<CodeEditor> alive = &editor;
        const QString before = editor.source();
        const auto found =
            resultInBackground(editor.window(), Text::tr("Reading the shaders…"), Cancel::Allowed,
                               [search, session = document.session(), at = spot()] { return search(session, at); });
        const bool isCurrent = found && alive && alive->source() == before; // Another program may have changed it.
        if (isCurrent && !*found)
            refuse(found->error());
        return isCurrent && *found ? std::optional(**found) : std::nullopt;
    }

    /// Asks for a name, and makes what `change` gives for it one undo step. That runs on a worker.
    void changeWithName(const QString& title, const QString& prompt, QString name,
                        const std::function<Result<Session>(const Session&, const QString&)>& change) const;
};

} // namespace shaderscope
