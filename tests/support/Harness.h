// Registers test classes, and gives each run a home folder of its own.
#pragma once

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

namespace shaderscope::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the class that the first argument names, and hands the other arguments to Qt Test.
int runNamedTest(const QStringList& arguments);

/// Keeps settings and recovery records away from the user's, in child processes too.
void useHome(const QString& folder);

/// A temporary folder with a space and other scripts in its name.
class Folder {
public:
    QString path(const QString& name = {}) const { return name.isEmpty() ? m_dir.path() : m_dir.filePath(name); }
    /// Writes in place, and returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_dir{QDir::tempPath() + "/着色 é-XXXXXX"};
};

} // namespace shaderscope::test

#define SHADERSCOPE_TEST(Class)                                                                                        \
    static const bool registered##Class =                                                                              \
        shaderscope::test::registerTest(#Class, [] { return std::make_unique<Class>(); })

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
