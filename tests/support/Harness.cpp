#include "Harness.h"

#include <QMap>

namespace shaderscope::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& registry()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make)
{
    registry()[name] = std::move(make);
    return true;
}

int runNamedTest(const QStringList& arguments)
{
    const auto make = registry().value(arguments.value(1));
    if (!make) {
        qWarning() << "Name one of" << registry().keys();
        return 2;
    }
    return QTest::qExec(make().get(), arguments.mid(1));
}

void useHome(const QString& folder)
{
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.toUtf8());
    QCoreApplication::setOrganizationName("shaderscope");
    QCoreApplication::setApplicationName("shaderscope");
}

QString Folder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path(name)));
    return path(name);
}

QByteArray Folder::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace shaderscope::test
