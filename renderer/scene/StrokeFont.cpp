#include "StrokeFont.h"

#include <string_view>

namespace shaderscope {
namespace {

// From '!' on. A point is two digits: x from 0 to 4, and y from 0 to 8 with the baseline at 2. A space lifts the pen.
// clang-format off
constexpr auto glyphs = std::to_array<std::string_view>({
    "2824 2222", "1816 3836", "1713 3733 0646 0444", "473818070615354443321203 2921", "0248 0717 3343",
    "4216172837360403122244", "2826", "38262432", "18262412", "2723 0644 0446", "2723 0545", "2211", "1535", "2222",
    "0248", "120307183847433212 1337", "172822 1232", "07183847460242", "07183847463525 354443321203", "32380444",
    "480805354443321203", "38180703123243443505", "084812", "15060718384746351504031232434435", "12324347381807061545",
    "2626 2323", "2626 2311", "470543", "0646 0444", "074503", "07183847462524 2222", "421203071838474424252646",
    "022842 1434", "02083847463505 3544433202", "4738180703123243", "02082846442202", "48080242 0535", "480802 0535",
    "47381807031232434525", "0208 4248 0545", "1838 2822 1232", "4843321203", "0208 480442 1542", "080242",
    "0208244842", "02084248", "120307183847433212", "02083847463505", "120307183847433212 2441", "02083847463505 2542",
    "473818070615354443321203", "0848 2822", "080312324348", "082248", "0812253248", "0248 0842", "082548 2522",
    "08480242", "38181232", "0842", "18383212", "162836", "0141", "1827",
    "16364542 441403123243", "0802 05163645433202", "4616050312 1242", "4842 45361605031242", "044445361605031242",
    "48281712 0636", "4641301001 4616050312 1242", "0802 0516364542", "162622 1232 2828", "26363120 2010 3838",
    "0802 360342 1442", "182822 1232", "0602 05162522 25364542", "0602 0516364542", "120305163645433212",
    "0600 05163645433202", "4640 45361605031242", "0602 04263645", "4616051434433202", "18132242 0636",
    "0603123243 4642", "062246", "0612253246", "0246 0642", "0622 462010", "06460242", "38272615242332", "2821",
    "18272635242312", "05163445"});
// clang-format on

glm::vec2 pointOf(std::string_view digits)
{
    return {0.5F + float(digits[0] - '2') * 0.075F, 0.73F - float(digits[1] - '2') * 0.083F};
}

} // namespace

glm::vec4 strokeFontAt(glm::vec2 place)
{
    constexpr float halfWidth = 0.04F;
    const glm::ivec2 cell(place * 16.0F);
    const glm::vec2 within = place * 16.0F - glm::vec2(cell);
    const auto index = size_t(cell.y * 16 + cell.x - '!');
    glm::vec2 away(1, 0);
    for (std::string_view rest = index < glyphs.size() ? glyphs[index] : ""; rest.size() >= 4;) {
        const glm::vec2 from = pointOf(rest);
        const glm::vec2 along = pointOf(rest.substr(2)) - from;
        const glm::vec2 offset =
            within - from -
            along * glm::clamp(glm::dot(within - from, along) / (glm::dot(along, along) + 1e-9F), 0.0F, 1.0F);
        away = glm::dot(offset, offset) < glm::dot(away, away) ? offset : away;
        rest.remove_prefix(rest.size() > 4 && rest[4] == ' ' ? 5 : 2);
    }
    const float distance = glm::length(away) - halfWidth;
    return {0.5F - distance * 64, 0.5F + 0.5F * away / (glm::length(away) + 1e-6F), 0.5F + distance};
}

} // namespace shaderscope
