#include "image/normal_map.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

#include "base/portable_maths.h"
#include "image/bands.h"
#include "image/eight_bit_decoder.h"

namespace shadekiln::image {
namespace {

static_assert(std::endian::native == std::endian::little, "red is the low byte");

/// The slope that a difference of 1 between a texel's two neighbours gives. The formula fits normal
/// maps that Unity 6 imported.
float steepness(float bumpiness, int width, int height) {
    return static_cast<float>(0.08 * (portable::pow(10, bumpiness) - 1) * (width + height) / 2);
}

/// Heights are the stored values, whether or not the picture is marked as sRGB. The picture tiles,
/// so `heights` also takes the texel before the row and the one after it.
void readHeights(const Image& picture, int y, std::vector<float>& heights) {
    const int width = picture.width();
    const int row = (y + picture.height()) % picture.height();
    float* out = &heights[1];
    if (isEightBit(picture.format())) {
        std::transform(picture.rowAs<uint32_t>(row), picture.rowAs<uint32_t>(row) + width, out,
                       [](uint32_t codes) {
                           return (decodeUnorm8(codes) + decodeUnorm8(codes >> 8) +
                                   decodeUnorm8(codes >> 16)) /
                                  3;
                       });
    } else {
        std::vector<Vec4> colours(width);
        picture.readRow(row, colours);
        std::ranges::transform(colours, out, [](Vec4 rgb) { return (rgb.r + rgb.g + rgb.b) / 3; });
    }
    heights.front() = out[width - 1];
    heights.back() = out[0];
}

/// `side` is the weight of each neighbour across the direction of a slope.
void writeNormals(const float* up, const float* row, const float* down, float side, float scale,
                  std::span<uint32_t> normals) {
    const auto smooth = [side](float before, float middle, float after) {
        return (before + after) * side + middle * (1 - 2 * side);
    };
    for (size_t left = 0; left < normals.size(); ++left) {
        const size_t x = left + 1;
        const size_t right = left + 2;
        const float east =
            scale * smooth(up[left] - up[right], row[left] - row[right], down[left] - down[right]);
        const float north =
            scale * smooth(down[left] - up[left], down[x] - up[x], down[right] - up[right]);
        const float shrink = 1 / std::sqrt(east * east + north * north + 1);
        const auto code = [&](float part) -> uint32_t {
            return encodeUnorm8(part * shrink * 0.5f + 0.5f);
        };
        normals[left] = code(east) | code(north) << 8 | code(1) << 16 | 0xFFU << 24;
    }
}

}  // namespace

Image heightToNormalMap(const Image& picture, HeightSettings settings) {
    const int width = picture.width();
    // Sobel is the central difference, smoothed along the other axis with weights 1, 2, 1.
    const float side = settings.filter == HeightFilter::Sobel ? 0.25f : 0;
    const float scale = steepness(settings.bumpiness, width, picture.height());

    Image normals(width, picture.height(), Format::Rgba8);
    forEachBand(width, picture.height(), [&](int begin, int end) {
        std::vector<float> up(width + 2);
        std::vector<float> row(width + 2);
        std::vector<float> down(width + 2);
        readHeights(picture, begin - 1, row);
        readHeights(picture, begin, down);
        for (int y = begin; y < end; ++y) {
            up.swap(row);
            row.swap(down);
            readHeights(picture, y + 1, down);
            writeNormals(up.data(), row.data(), down.data(), side, scale,
                         std::span(normals.rowAs<uint32_t>(y), width));
        }
    });
    return normals;
}

}  // namespace shadekiln::image
