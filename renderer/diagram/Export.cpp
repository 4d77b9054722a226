#include "Export.h"

#include "Files.h"
#include "PngFile.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace shaderscope::diagram {

Result<> exportFigure(const QString& path, const Layout& layout, const QList<StageSummary>& pipeline,
                      const Theme& theme)
{
    constexpr double margin = 12;
    const double stripHeight = pipeline.isEmpty() ? 0 : stageHeight + margin;
    const QRectF page = layout.bounds.adjusted(0, -stripHeight, 0, 0);
    const QSize size = page.toAlignedRect().size();
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), theme.base);
        const double width = (page.width() - 2 * margin) / double(std::max<qsizetype>(pipeline.size(), 1));
        for (int i = 0; i < pipeline.size(); ++i)
            paintStage(painter, {margin + i * width, margin, width, stageHeight}, pipeline[i], theme);
        painter.translate(-page.topLeft());
        paintFigure(painter, layout, theme, page);
    };
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        QImage image(size * 2, QImage::Format_RGB32);
        if (image.isNull())
            return failure(Text::tr("The diagram is too large for a PNG file. Save it as SVG."));
        image.setDevicePixelRatio(2);
        paintOn(image);
        return writePng(path, image);
    }
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(Text::tr("WebGL state")); // Qt 6.4 escapes neither this nor the description.
    svg.setDescription(Text::tr("Made with Shaderscope"));
    paintOn(svg);
    // Qt writes its own aliases, such as "Sans Serif", which other programs do not know.
    QByteArray text = bytes.data();
    for (const auto& [ink, generic] : {std::pair(Ink::Label, "sans-serif"), {Ink::Value, "monospace"}}) {
        const auto attribute = [](const QString& families) { return fill("font-family=\"%1\"", families).toUtf8(); };
        text.replace(attribute(fontOf(ink).family()),
                     attribute(fill("'%1', %2", QFontInfo(fontOf(ink)).family().toHtmlEscaped(), generic)));
    }
    return writeFile(path, text);
}

} // namespace shaderscope::diagram
