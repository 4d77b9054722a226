#include "Film.h"

#include "PngFile.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <deque>
#include <filesystem>
#include <future>

namespace shaderscope {
namespace {

QRegularExpressionMatch numberIn(const QString& path)
{
    static const QRegularExpression number(R"((?:%(\d?\d)?d|(#+))(?=\.(?i)png$))");
    return number.match(path);
}

/// Files are made in a folder beside their place, and moved there once all are whole.
class Staging {
public:
    explicit Staging(const QString& path)
        : m_path(path), m_folder(QFileInfo(path).absolutePath() + "/.shaderscope-XXXXXX")
    {
    }

    Result<> opened() const { return m_folder.isValid() ? Result<>() : refusal(m_folder.errorString()); }
    QString placeFor(const QString& path)
    {
        m_paths.append(path);
        return m_folder.filePath(asText(m_paths.size()));
    }
    Result<bool> commit() const
    {
        std::error_code error;
        for (qsizetype i = 0; i < m_paths.size() && !error; ++i)
            std::filesystem::rename(QFile(m_folder.filePath(asText(i + 1))).filesystemFileName(),
                                    QFile(m_paths[i]).filesystemFileName(), error);
        return error ? refusal(QString::fromStdString(error.message())) : Result<bool>(true);
    }
    tl::unexpected<QString> refusal(const QString& why) const
    {
        return failure(fill(Text::tr("Cannot write %1: %2."), m_path, why));
    }

private:
    QString m_path;
    QTemporaryDir m_folder;
    QStringList m_paths;
};

Result<bool> writeSequence(const QString& path, const Take& take, TakeDrawer& drawer, Staging& staging)
{
    std::deque<std::future<Result<>>> writing; // Compressing goes on beside the drawing.
    for (int frame = 0; frame < take.frames; ++frame) {
        const QImage picture = drawer.draw(frame);
        if (picture.isNull())
            return false;
        writing.push_back(
            std::async(std::launch::async, writePng, staging.placeFor(numberedPath(path, frame)), picture));
        for (; writing.size() > (frame + 1 < take.frames && !needsBands(picture.size()) ? 2 : 0); writing.pop_front()) {
            if (const Result<> written = writing.front().get(); !written)
                return failure(written.error());
        }
    }
    return staging.commit();
}

QStringList encodingFor(FilmKind kind, QSize size, double fps)
{
    constexpr double fastestGif = 50; // Viewers slow a faster one down to 10 frames a second.
    const QSize padded = paddedSize(kind, size);
    // Players want subsampled colors, and take them for BT.709.
    const QString video = fill("-vf pad=%1:%2,scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
                               "-color_primaries bt709 -color_trc iec61966-2-1 ",
                               padded.width(), padded.height());
    if (kind == FilmKind::Mp4)
        return (video + "-c:v libx264 -preset veryfast -crf 17 -movflags +faststart -f mp4").split(' ');
    if (kind == FilmKind::WebM)
        return (video + "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 22 -b:v 0 -f webm").split(' ');
    // A palette for each frame, since one for all would have to hold them all first.
    return {"-vf",
            (fps > fastestGif ? fill("fps=%1,", fastestGif) : QString()) +
                "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1",
            "-f", "gif"};
}

Result<bool> writeVideo(const QString& path, FilmKind kind, const Take& take, TakeDrawer& drawer, Staging& staging)
{
    const QString program = QStandardPaths::findExecutable(QSettings().value("programs/ffmpeg", "ffmpeg").toString());
    if (program.isEmpty())
        return failure(
            Text::tr("Video needs the program ffmpeg, which was not found. On Debian or Ubuntu, install it with \"sudo "
                     "apt install ffmpeg\"; elsewhere, see ffmpeg.org. Numbered pictures need no ffmpeg."));
    constexpr int lookMilliseconds = 50;
    QProcess ffmpeg;
    const auto abandon = [&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
        return false;
    };
    for (int frame = 0; frame < take.frames; ++frame) {
        const QImage picture = drawer.draw(frame);
        if (picture.isNull())
            return abandon();
        if (frame == 0)
            ffmpeg.start(program, QStringList{"-loglevel", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s",
                                              fill("%1x%2", picture.width(), picture.height()), "-framerate",
                                              QString::number(take.fps, 'g', 10), "-i", "pipe:0"} +
                                          encodingFor(kind, picture.size(), take.fps)
                                      << "file:" + staging.placeFor(path));
        ffmpeg.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.state() != QProcess::NotRunning) {
            if (!ffmpeg.waitForBytesWritten(lookMilliseconds) && !drawer.proceed())
                return abandon();
        }
        if (ffmpeg.state() == QProcess::NotRunning)
            break;
    }
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() != QProcess::NotRunning && drawer.proceed())
        ffmpeg.waitForFinished(lookMilliseconds);
    if (!drawer.proceed())
        return abandon();
    if (ffmpeg.error() == QProcess::FailedToStart || ffmpeg.exitStatus() != QProcess::NormalExit ||
        ffmpeg.exitCode() != 0) {
        const QString said = QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 2);
        return staging.refusal(fill(Text::tr("ffmpeg failed: %1"), said.isEmpty() ? ffmpeg.errorString() : said));
    }
    return staging.commit();
}

} // namespace

QString numberedPath(QString path, int frame)
{
    const QRegularExpressionMatch number = numberIn(path);
    const qsizetype digits = std::max<qsizetype>(number.captured(1).toInt(), number.capturedLength(2));
    return !number.hasMatch() ? path
                              : path.replace(number.capturedStart(), number.capturedLength(),
                                             asText(frame).rightJustified(digits, '0'));
}

QSize paddedSize(FilmKind kind, QSize size)
{
    return kind == FilmKind::Mp4 || kind == FilmKind::WebM ? size + QSize(size.width() % 2, size.height() % 2) : size;
}

QString suffixOf(FilmKind kind)
{
    return std::array{"png", "png", "mp4", "webm", "gif"}[size_t(kind)];
}

std::optional<FilmKind> filmKindOf(const QString& path)
{
    for (const FilmKind kind : {FilmKind::Picture, FilmKind::Mp4, FilmKind::WebM, FilmKind::Gif}) {
        if (QFileInfo(path).suffix().toLower() == suffixOf(kind))
            return numberIn(path).hasMatch() ? FilmKind::Sequence : kind;
    }
    return std::nullopt;
}

Result<bool> writeFilm(const QString& path, const Take& take, TakeDrawer& drawer)
{
    const FilmKind kind = filmKindOf(path).value_or(FilmKind::Picture);
    Staging staging(path);
    return staging.opened().and_then([&]() -> Result<bool> {
        if (kind != FilmKind::Picture)
            return kind == FilmKind::Sequence ? writeSequence(path, take, drawer, staging)
                                              : writeVideo(path, kind, take, drawer, staging);
        const QImage picture = drawer.runUpToLast() ? drawer.draw(take.frames - 1) : QImage();
        return picture.isNull() ? false : writePng(path, picture).map([] { return true; });
    });
}

} // namespace shaderscope
