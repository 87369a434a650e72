#include "base/text.h"

#include <array>

#include <gmock/gmock.h>

namespace shadekiln {
namespace {

TEST(Text, SplitTrimsAndDropsEmptyPieces) {
    EXPECT_THAT(split(" 1, 2,,3 ", ","), testing::ElementsAre("1", "2", "3"));
    EXPECT_THAT(split(" \t", ","), testing::IsEmpty());
}

TEST(Text, ANumberMustFillTheText) {
    EXPECT_EQ(parseNumber("-.5"), -0.5);
    EXPECT_EQ(parseNumber("+1e2"), 100);
    EXPECT_EQ(parseNumber("1,5"), std::nullopt);
    EXPECT_EQ(parseNumber("+-1"), std::nullopt);
    EXPECT_EQ(parseNumber(""), std::nullopt);
}

TEST(Text, NoControlCharacterIsPrintable) {
    EXPECT_EQ(printable("a\tb\x1B[2J\x7F\u009B1m"), "a b?[2J??1m");
    EXPECT_EQ(printable("\u00A0\u00E9\u6F2B"), "\u00A0\u00E9\u6F2B");
}

TEST(Text, SuggestsOnlyNearNames) {
    constexpr std::array<std::string_view, 3> kNames{"Float", "Range", "Color"};
    EXPECT_EQ(didYouMean("Rang", kNames), "; did you mean Range?");
    EXPECT_EQ(didYouMean("flaot", kNames), "; did you mean Float?");
    EXPECT_EQ(didYouMean("Texture", kNames), "");
}

}  // namespace
}  // namespace shadekiln
