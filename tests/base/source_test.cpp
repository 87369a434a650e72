#include "base/source.h"

#include <algorithm>
#include <array>
#include <random>

#include <gtest/gtest.h>

namespace shadekiln {
namespace {

TEST(LinePosition, IsRightThroughoutALongFileAndInAnyOrder) {
    struct Expected {
        uint32_t offset;
        int line;
        int column;
        size_t lineLength;
    };
    std::mt19937 random(1);
    SourceFile file;
    std::vector<Expected> characters;
    for (int line = 1; line <= 300; ++line) {
        const int length = 1 + static_cast<int>(random() % (line % 50 == 0 ? 2000 : 9));
        const std::string_view character = line % 2 == 0 ? "a" : "字";
        for (int column = 1; column <= length; ++column) {
            characters.push_back(
                {static_cast<uint32_t>(file.text.size()), line, column, length * character.size()});
            file.text += character;
        }
        file.text += std::array{"\n", "\r\n", "\r"}[random() % 3];
    }
    std::shuffle(characters.begin(), characters.end(), random);
    for (const auto& [offset, line, column, lineLength] : characters) {
        const LinePosition position = linePosition({&file, offset});
        ASSERT_EQ(std::tuple(position.line, position.column, position.lineText.size()),
                  std::tuple(line, column, lineLength));
    }
}

}  // namespace
}  // namespace shadekiln
