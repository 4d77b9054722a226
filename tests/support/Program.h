// Runs the real program as a user would.
#pragma once

#include <QProcess>

namespace shaderscope::test {

struct Ran {
    int status = -1; ///< -1 for a crash or a hang.
    QString out;
    QString err;
};

inline Ran runProgram(const QStringList& arguments, const QString& folder, const QStringList& variables = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("env", variables + QStringList{SHADERSCOPE_PROGRAM} + arguments);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace shaderscope::test
