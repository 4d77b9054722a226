#include "Preferences.h"

#include "Languages.h"
#include "Theme.h"

#include <QActionGroup>
#include <QSettings>

namespace shaderscope {
namespace {

constexpr auto themeKey = "view/theme";

struct Option {
    QString id; ///< In the settings, and the action's object name.
    QString text;
    std::function<void()> apply;
};

/// The first option is the default. Returns the action of the saved one.
QAction* addOptions(QMenu* menu, const QString& key, const QList<Option>& options)
{
    auto* group = new QActionGroup(menu);
    const QString saved = QSettings().value(key).toString();
    for (const Option& option : options) {
        QAction* action = menu->addAction(option.text, menu, [key, option] {
            QSettings().setValue(key, option.id);
            option.apply();
        });
        action->setObjectName(option.id);
        action->setCheckable(true);
        group->addAction(action);
        if (!group->checkedAction() || option.id == saved)
            action->setChecked(true);
    }
    return group->checkedAction();
}

} // namespace

void applySavedTheme()
{
    applyTheme(QSettings().value(themeKey) == "light" ? ThemeKind::Light : ThemeKind::Dark);
}

void addThemeMenu(QMenu* parent)
{
    addOptions(parent->addMenu(Text::tr("&Theme")), themeKey,
               {{"dark", Text::tr("&Dark"), applySavedTheme}, {"light", Text::tr("&Light"), applySavedTheme}});
}

void addLanguageMenu(QMenu* parent, const std::function<void()>& changed)
{
    QList<Option> options{{"system", Text::tr("As the &System"), changed}};
    for (const Language& language : languages())
        options.append({language.code, language.name, changed});
    addOptions(parent->addMenu(Text::tr("&Language")), languageKey, options);
}

void addCompileMenu(QMenu* parent, Preview& preview)
{
    const auto mode = [&preview](CompileMode chosen) { return [&preview, chosen] { preview.setCompileMode(chosen); }; };
    const QList<Option> options{{"asYouType", Text::tr("As You &Type"), mode(CompileMode::AsYouType)},
                                {"onSave", Text::tr("On &Save"), mode(CompileMode::OnSave)},
                                {"onRequest", Text::tr("Only on Compile &Now"), mode(CompileMode::OnRequest)}};
    const QAction* saved = addOptions(parent->addMenu(Text::tr("&When to Compile")), "editor/compile", options);
    std::ranges::find(options, saved->objectName(), &Option::id)->apply();
}

} // namespace shaderscope
