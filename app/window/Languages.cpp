#include "Languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace shaderscope {
namespace {

constexpr auto languageVariable = "SHADERSCOPE_INSTALLED_LANGUAGE"; // For the process that reads models.

} // namespace

QList<Language> languages()
{
    return {{"en", "English"},
            {"es", "Español (traducción automática)"},
            {"ja", "日本語（機械翻訳）"},
            {"zh_CN", "简体中文（机器翻译）"}};
}

QString chosenLanguage()
{
    for (const QString& wish :
         QStringList{QSettings().value(languageKey).toString()} + QLocale::system().uiLanguages()) {
        for (const Language& language : languages()) {
            if (!wish.isEmpty() && QLocale(wish).language() == QLocale(language.code).language() &&
                QLocale(wish).script() == QLocale(language.code).script())
                return language.code;
        }
    }
    return "en";
}

QString installedLanguage()
{
    return qEnvironmentVariable(languageVariable, "en");
}

void installLanguage(const QString& code)
{
    qputenv(languageVariable, code.toLatin1());
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code,
                                ":/translations/shaderscope_" + code}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace shaderscope
