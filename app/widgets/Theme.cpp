#include "Theme.h"

#include "Files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleFactory>
#include <QSvgRenderer>

namespace shaderscope {
namespace {

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.raised, theme.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.dimText, 150));
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.dimText);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::*color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor color = currentTheme().*m_color;
        const QString key = fill("%1 %2 %3 %4", m_name, color.name(), size.width(), int(mode));
        QPixmap pixmap(size);
        if (pixmap.isNull() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap.fill(Qt::transparent);
        {
            QPainter painter(&pixmap);
            painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
            QSvgRenderer(
                readFile(":/icons/" + m_name + ".svg").value().replace("currentColor", color.name().toLatin1()))
                .render(&painter);
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    QColor Theme::*m_color;
};

} // namespace

void applyTheme(ThemeKind kind)
{
    const Theme& theme = themeOf(kind);
    QString sheet = decodeText(readFile(":/themes/style.qss").value());
    for (const auto& [name, color] : {std::pair("@window", theme.window),
                                      {"@base", theme.base},
                                      {"@raised", theme.raised},
                                      {"@border", theme.border},
                                      {"@text", theme.text},
                                      {"@dim", theme.dimText},
                                      {"@accent", theme.accent},
                                      {"@selection", theme.selection},
                                      {"@error", theme.error},
                                      {"@warning", theme.warning}})
        sheet.replace(name, color.name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(QStyleFactory::create("Fusion"));
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

const Theme& currentTheme()
{
    const bool light = QApplication::palette().color(QPalette::Base) == themeOf(ThemeKind::Light).base;
    return themeOf(light ? ThemeKind::Light : ThemeKind::Dark);
}

QIcon themedIcon(const QString& name, QColor Theme::*color)
{
    return QIcon(new TintedIcon(name, color));
}

QIcon iconOf(Severity severity)
{
    return themedIcon(nameOf(severity), std::array{&Theme::error, &Theme::warning, &Theme::accent}[size_t(severity)]);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace shaderscope
