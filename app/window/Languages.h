// The language of the window. The command line, and all files, stay in English.
#pragma once

#include <QList>
#include <QString>

namespace shaderscope {

constexpr auto languageKey = "view/language";

struct Language {
    QString code; ///< As in the catalogue's name: "zh_CN".
    QString name; ///< In itself.
};

QList<Language> languages();

/// The saved choice; else the first of the system's that there is a catalogue for; else "en".
QString chosenLanguage();
/// The one that this process has installed, or the one that started it.
QString installedLanguage();

/// Ours and Qt's own catalogues, for as long as the application lives. Call it once.
void installLanguage(const QString& code);

} // namespace shaderscope
