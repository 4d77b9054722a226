#include "KeyCodes.h"

namespace shaderscope {

int keyCodeOf(const QKeyEvent& event)
{
    using namespace Qt;
    static const QHash<int, int> named{
        {Key_Backspace, 8}, {Key_Tab, 9},     {Key_Return, 13},   {Key_Enter, 13},  {Key_Shift, 16}, {Key_Control, 17},
        {Key_Alt, 18},      {Key_Pause, 19},  {Key_CapsLock, 20}, {Key_Escape, 27}, {Key_Space, 32}, {Key_PageUp, 33},
        {Key_PageDown, 34}, {Key_End, 35},    {Key_Home, 36},     {Key_Left, 37},   {Key_Up, 38},    {Key_Right, 39},
        {Key_Down, 40},     {Key_Insert, 45}, {Key_Delete, 46}};
    const int key = event.key();
    const auto among = [key](std::string_view characters, int first) {
        const size_t at = key < 128 ? characters.find(char(key)) : std::string_view::npos;
        return at == std::string_view::npos ? 0 : first + int(at);
    };
    if (key >= Key_F1 && key <= Key_F12)
        return 112 + key - Key_F1;
    // A key has one code, with Shift or without.
    for (const int code : {event.modifiers() & KeypadModifier ? among("0123456789*+,-./", 96) : 0,
                           among("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 65), among("0123456789", 48), among(")!@#$%^&*(", 48),
                           among(";=,-./`", 186), among(":+<_>?~", 186), among("[\\]'", 219), among("{|}\"", 219)}) {
        if (code)
            return code;
    }
    return named.value(key);
}

} // namespace shaderscope
