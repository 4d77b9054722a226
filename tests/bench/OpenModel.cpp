// Times opening a model of a million vertices beside Assimp's import alone, and measures the memory that stays.
// Each measurement runs in a process of its own, so that none inherits the heap of another.
#include "Files.h"
#include "Model.h"
#include "ModelProcess.h"

#include <QDataStream>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

#include <cmath>
#include <cstdio>

using namespace shaderscope;

namespace {

/// A wavy sheet of side x side vertices without normals, as binary PLY.
QByteArray sheet(int side)
{
    QByteArray bytes = fill("ply\nformat binary_little_endian 1.0\nelement vertex %1\nproperty float x\n"
                            "property float y\nproperty float z\nelement face %2\n"
                            "property list uchar int vertex_indices\nend_header\n",
                            side * side, 2 * (side - 1) * (side - 1))
                           .toLatin1();
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            out << double(x) << double(y) << 20 * std::sin(x / 40.0) * std::cos(y / 40.0);
    }
    for (int i = 0; i < side * (side - 1); ++i) {
        if (i % side != side - 1)
            out << quint8(3) << i << i + 1 << i + side + 1 << quint8(3) << i << i + side + 1 << i + side;
    }
    return bytes;
}

double residentMegabytes()
{
    const QString status = QString::fromLatin1(readFile("/proc/self/status").value());
    return status.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// Prints milliseconds, the megabytes that stay, and those of the buffers.
int measure(const QString& what, const QString& path)
{
    const double before = residentMegabytes();
    QElapsedTimer timer;
    timer.start();
    const Result<Opened> opened = what == "open" ? openModel(path) : Opened();
    if (!opened || (what == "import" && !Assimp::Importer().ReadFile(path.toStdString(), 0)))
        return 1;
    const double milliseconds = double(timer.nsecsElapsed()) / 1e6;
    double bytes = 0;
    for (const Buffer& buffer : opened->session.buffers)
        bytes += double(buffer.data.size());
    std::printf("%s", qPrintable(fill("%1 %2 %3", milliseconds, residentMegabytes() - before, bytes / (1 << 20))));
    return 0;
}

Numbers measureApart(const QString& what, const QString& path)
{
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), {what, path});
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        qFatal("Cannot %s %s", qPrintable(what), qPrintable(path));
    Numbers numbers;
    for (const QByteArray& word : process.readAllStandardOutput().split(' '))
        numbers.append(word.toDouble());
    return numbers;
}

} // namespace

int main(int argc, char** argv)
{
    if (isModelRequest(argc, argv))
        serveModelRequest(argv);
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 3)
        return measure(arguments[1], arguments[2]);

    const QTemporaryDir folder;
    const QByteArray ply = sheet(1000);
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(ply.constData(), ply.size(), 0, "ply");
    std::printf("format  import ms  open ms  ratio  memory MiB  buffers MiB  ratio\n");
    for (const auto& [suffix, exporter] : {std::pair("ply", ""), {"glb", "glb2"}, {"stl", "stlb"}, {"obj", "obj"}}) {
        const QString path = folder.filePath(QString("sheet.") + suffix);
        if (!scene || !(*exporter ? Assimp::Exporter().Export(scene, exporter, path.toStdString()) == AI_SUCCESS
                                  : writeFile(path, ply).has_value()))
            qFatal("Cannot write %s", qPrintable(path));
        QList<Numbers> imports;
        QList<Numbers> opens;
        for (int run = 0; run < 5; ++run) {
            imports.append(measureApart("import", path));
            opens.append(measureApart("open", path));
        }
        const auto time = [](const Numbers& run) { return run[0]; };
        const double alone = std::ranges::min(imports, {}, time)[0];
        const Numbers ours = std::ranges::min(opens, {}, time);
        std::printf("%-6s  %9.0f  %7.0f  %5.2f  %10.1f  %11.1f  %5.2f\n", suffix, alone, ours[0], ours[0] / alone,
                    ours[1], ours[2], ours[1] / ours[2]);
    }
    return 0;
}
