#include "Colors.h"

namespace shaderscope {

const Theme& themeOf(ThemeKind kind)
{
    static const Theme dark{.window = 0x21242b,
                            .base = 0x181a1f,
                            .raised = 0x2e323c,
                            .border = 0x363b46,
                            .text = 0xdde1e8,
                            .dimText = 0x939bab,
                            .accent = 0x62a8ff,
                            .selection = 0x2c4a75,
                            .backdrop = 0x101115,
                            .error = 0xff7b7b,
                            .warning = 0xeec06b,
                            .keyword = 0xc99bf5,
                            .type = 0x5fcfc4,
                            .function = 0x7db8ff,
                            .builtIn = 0xf58fb0,
                            .number = 0xf0ac6e,
                            .comment = 0x858fa1,
                            .directive = 0xa8cf7d};
    static const Theme light{.window = 0xf1f2f5,
                             .base = 0xffffff,
                             .raised = 0xe2e5eb,
                             .border = 0xd0d4dc,
                             .text = 0x20242c,
                             .dimText = 0x5f6776,
                             .accent = 0x1666d6,
                             .selection = 0xc6dcfb,
                             .backdrop = 0xd5d8df,
                             .error = 0xc62828,
                             .warning = 0x946200,
                             .keyword = 0x8033c4,
                             .type = 0x00756e,
                             .function = 0x1559bd,
                             .builtIn = 0xb8235c,
                             .number = 0xa84d00,
                             .comment = 0x68717f,
                             .directive = 0x42750f};
    return kind == ThemeKind::Dark ? dark : light;
}

QColor Theme::ofAttribute(qsizetype index) const
{
    constexpr std::array hues{210, 35, 140, 300, 180, 60, 260, 335}; // No red, which marks faults.
    const bool dark = base.lightness() < 128;
    return index < 0 ? dimText : QColor::fromHsl(hues[index % hues.size()], dark ? 200 : 230, dark ? 170 : 85);
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace shaderscope
