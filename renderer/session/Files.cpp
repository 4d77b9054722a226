#include "Files.h"
#include "Blob.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QSaveFile>

namespace shaderscope {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

/// Lines that were there before keep their ending, since a file can mix them. New lines get the commoner one.
QString withEndingsOf(const QString& text, const QString& old)
{
    if (!old.contains('\r'))
        return text;
    if (!old.contains('\n'))
        return QString(text).replace('\n', '\r');
    QHash<QStringView, QList<bool>> returns;
    for (const QStringView line : QStringView(old).split('\n')) {
        const bool hasReturn = line.endsWith('\r');
        returns[line.chopped(hasReturn ? 1 : 0)].append(hasReturn);
    }
    const bool usual = 2 * old.count("\r\n") >= old.count('\n');
    QList<QStringView> lines = QStringView(text).split('\n');
    const QStringView last = lines.takeLast();
    QString result;
    for (const QStringView line : lines) {
        QList<bool>& known = returns[line];
        result += line;
        result += (known.isEmpty() ? usual : known.takeFirst()) ? "\r\n" : "\n";
    }
    return result += last;
}

} // namespace

QString realPath(const QString& path)
{
    return QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path;
}

QStringList filesOutside(const QString& folder, const QStringList& paths)
{
    const QDir inside(realPath(folder));
    QStringList outside;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString real = file.exists()      ? file.canonicalFilePath()
                             : file.isSymLink() ? file.symLinkTarget()
                                                : realPath(file.path()) + '/' + file.fileName();
        if (inside.relativeFilePath(real).startsWith("../"))
            outside.append(real);
    }
    outside.sort();
    outside.removeDuplicates();
    return outside;
}

Result<QByteArray> readFile(const QString& path, qint64 limit)
{
    const auto refuse = [&](const QString& why) { return failure(fill(Text::tr("Cannot read %1: %2."), path, why)); };
    const QFileInfo info(path);
    if (!info.exists())
        return refuse(Text::tr("there is no such file"));
    if (!info.isFile())
        return refuse(Text::tr("it is a folder or a device, not a file"));
    if (info.size() > limit)
        return refuse(fill(Text::tr("it is larger than the limit of %1 MiB"), limit >> 20));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(file.errorString());
    QByteArray bytes = roomForBytes(info.size());
    bytes.truncate(file.read(bytes.data(), bytes.size()));
    bytes += file.readAll(); // It may have grown, or not know its size.
    if (file.error() != QFileDevice::NoError)
        return refuse(file.errorString());
    return bytes;
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // The flush is ours because QSaveFile::commit() of Qt 6.4 renames even when its own flush fails on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return failure(fill(Text::tr("Cannot write %1: %2."), path, file.errorString()));
    return {};
}

QString withLineFeeds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString decodeText(const QByteArray& bytes)
{
    return withLineFeeds(QStringDecoder(encodingOf(bytes), QStringConverter::Flag::Stateless)(bytes));
}

Result<QByteArray> encodeText(const QString& text, const QByteArray& replaced)
{
    QStringDecoder decoder(encodingOf(replaced), QStringConverter::Flag::Stateless);
    const QString old = decoder(replaced);
    if (decoder.hasError() && text.contains(QChar::ReplacementCharacter)) {
        return failure(Text::tr("It is not in UTF-8 or UTF-16, and saving would destroy the characters shown as "
                                "\"%1\", from line %2 on. "
                                "Retype or delete them, or save under another name.")
                           .arg(QChar(QChar::ReplacementCharacter))
                           .arg(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1));
    }
    const bool marked = QStringConverter::encodingForData(replaced).has_value();
    QStringEncoder encoder(encodingOf(replaced),
                           marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    return QByteArray(encoder(withEndingsOf(text, old)));
}

} // namespace shaderscope
