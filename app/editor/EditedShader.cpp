#include "EditedShader.h"

#include "Background.h"
#include "Includes.h"
#include "Theme.h"

#include <QInputDialog>
#include <QLabel>
#include <QToolTip>

namespace shaderscope {

void EditedShader::refuse(const QString& why) const
{
    QToolTip::showText(editor.viewport()->mapToGlobal(editor.cursorRect().bottomLeft()), plainToolTip(why), &editor);
}

void EditedShader::changeWithName(const QString& title, const QString& prompt, QString name,
                                  const std::function<Result<Session>(const Session&, const QString&)>& change) const
{
    Document& target = document; // The editor, and this with it, may go while the dialog is up.
    const Session before = target.session();
    QInputDialog dialog(editor.window());
    dialog.setWindowTitle(title);
    dialog.setLabelText(prompt);
    dialog.setTextValue(name);
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.findChild<QLabel*>()->setWordWrap(true);
    dialog.resize(380, 0);
    while (dialog.exec() == QDialog::Accepted) {
        name = dialog.textValue().trimmed();
        const auto after =
            resultInBackground(dialog.parentWidget(), title, Cancel::Allowed, [=] { return change(before, name); });
        if (after && target.session() != before)
            emit target.refused(Text::tr("The shader has changed meanwhile, so nothing was done."));
        if (!after || target.session() != before)
            return;
        if (!*after) {
            dialog.setLabelText(after->error());
            continue;
        }
        return target.edit(title, [&](Session& session) {
            session = **after;
            for (const ShaderRef& file : shadersOf(before) + glsl::includesOf(before)) {
                if (const QString& source = shaderAt(**after, file)->source; source != shaderAt(before, file)->source)
                    setShaderSource(session, file, source, target.state().files);
            }
        });
    }
}

} // namespace shaderscope
