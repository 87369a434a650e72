#include "image/contact_sheet.h"

#include <algorithm>
#include <cmath>
#include <string>

#include <stb_easy_font.h>

#include "base/text.h"
#include "image/resize.h"

namespace shadekiln::image {
namespace {

constexpr int kLargestCell = 128;
constexpr int kCellGap = 4;
constexpr int kLabelLine = 10;
constexpr int kLabelLines = 2;
constexpr int kBelowPicture = kLabelLines * kLabelLine + 2 * kCellGap;
constexpr Vec4 kPaper(0.13f, 0.13f, 0.14f, 1);
constexpr Vec4 kInk(0.9f, 0.9f, 0.9f, 1);

/// A corner of a rectangle, as stb_easy_font writes it.
struct GlyphCorner {
    Vec3 position;
    uint32_t color;
};

std::string toAscii(std::string_view text) {
    std::string ascii;
    for (const char byte : text) {
        if (startsCharacter(byte)) ascii += byte >= ' ' && byte <= '~' ? byte : '?';
    }
    return ascii;
}

/// Removes the longest start of `text` that fits a width, and returns it.
std::string takeLine(std::string& text, int width) {
    std::string line = text;
    while (!line.empty() && stb_easy_font_width(line.data()) > width) line.pop_back();
    text.erase(0, line.size());
    return line;
}

}  // namespace

ContactSheet::ContactSheet(size_t capacity)
    : columns_(std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(capacity)))))),
      cellSide_(std::clamp((kMaxSize - kCellGap) / columns_ - kBelowPicture, 1, kLargestCell)) {
    const int rows = (static_cast<int>(capacity) + columns_ - 1) / columns_;
    sheet_ = Image(kCellGap + columns_ * (cellSide_ + kCellGap),
                   kCellGap + rows * (cellSide_ + kBelowPicture), Format::Rgba8);
    sheet_.writeRow(0, std::vector(sheet_.width(), kPaper));
    for (int y = 1; y < sheet_.height(); ++y)
        std::ranges::copy(sheet_.row(0), sheet_.row(y).begin());
}

void ContactSheet::add(const Image& picture, std::string_view label) {
    const glm::ivec2 cell(added_ % columns_, added_ / columns_);
    const glm::ivec2 corner = kCellGap + cell * (cellSide_ + glm::ivec2(kCellGap, kBelowPicture));
    ++added_;

    const glm::ivec2 original(picture.width(), picture.height());
    const glm::ivec2 size = glm::max(original * cellSide_ / std::max(original.x, original.y), 1);
    Image fitted = resize(picture, size.x, size.y);
    fitted.setSrgb(false);
    const glm::ivec2 centered = corner + (cellSide_ - size) / 2;
    paste(convert(fitted, Format::Rgba8), sheet_, centered.x, centered.y);
    drawLabel(label, corner + glm::ivec2(0, cellSide_ + kCellGap));
}

void ContactSheet::drawLabel(std::string_view label, glm::ivec2 corner) {
    constexpr size_t kMostRectangles = 1024;
    std::vector<std::array<GlyphCorner, 4>> rectangles(kMostRectangles);
    std::string rest = toAscii(label);
    for (int row = 0; row < kLabelLines; ++row) {
        const Vec2 start = corner + glm::ivec2(0, row * kLabelLine);
        const int count =
            stb_easy_font_print(start.x, start.y, takeLine(rest, cellSide_).data(), nullptr,
                                rectangles.data(), kMostRectangles * sizeof(rectangles[0]));
        for (const auto& rectangle : std::span(rectangles).first(count)) {
            const glm::ivec2 first = rectangle[0].position;
            const glm::ivec2 end = rectangle[2].position;
            for (int y = first.y; y < end.y; ++y) {
                for (int x = first.x; x < end.x; ++x) sheet_.setPixel(x, y, kInk);
            }
        }
    }
}

}  // namespace shadekiln::image
