#include "image/mipmaps.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <glm/ext/vector_uint4_sized.hpp>

#include "base/parallel.h"
#include "image/bands.h"
#include "image/float4.h"
#include "image/resize.h"

namespace shadekiln::image {
namespace {

/// How many levels are made from a strip of rows at once. The strip's floats then stay in the
/// cache, and only its small last level has to be kept.
constexpr int kLevelsPerStrip = 3;

int halved(int length) {
    return std::max(length / 2, 1);
}

/// The mean of four bytes often lies halfway between two. This much more rounds it up.
constexpr float kTieBreak = 0x1p-20f;

/// `scratch` is as long as the row.
void storeRow(const Vec4* values, std::span<Vec4> scratch, Image& level, int y) {
    const float extra = isEightBit(level.format()) ? kTieBreak : 0;
    for (Vec4& value : scratch) storeFloat4(loadFloat4(*values++) + extra, value);
    level.writeRow(y, scratch);
}

Image rounded(const Image& exact, Format format) {
    Image level(exact.width(), exact.height(), format);
    forEachBand(level.width(), level.height(), [&](int begin, int end) {
        std::vector<Vec4> scratch(level.width());
        for (int y = begin; y < end; ++y) storeRow(exact.rowAs<Vec4>(y), scratch, level, y);
    });
    return level;
}

void averageQuads(const Vec4* first, const Vec4* second, int width, Vec4* out) {
    for (int x = 0; x < width; ++x, first += 2, second += 2) {
        const Float4 sum = loadFloat4(first[0]) + loadFloat4(first[1]) + loadFloat4(second[0]) +
                           loadFloat4(second[1]);
        storeFloat4(sum * 0.25f, out[x]);
    }
}

/// Box-filters the rows of `above` that make one row of the last of `levels`.
class StripHalver {
public:
    StripHalver(const Image& above, std::span<Image> levels)
        : above_(above),
          levels_(levels),
          rows_(2 * (levels.size() + 1), std::vector<Vec4>(above.width())),
          scratch_(above.width()) {}

    /// Stores row `y` of the level at a depth, which is 0 for `above`, and the rows that it is made
    /// of. The unrounded values stay valid until the next row but one of that depth.
    const Vec4* makeRow(int depth, int y) {
        std::vector<Vec4>& row = rows_[2 * depth + y % 2];
        if (depth == 0) {
            above_.readRow(y, row);
            return row.data();
        }
        Image& level = levels_[depth - 1];
        const Vec4* first = makeRow(depth - 1, 2 * y);
        averageQuads(first, makeRow(depth - 1, 2 * y + 1), level.width(), row.data());
        storeRow(row.data(), std::span(scratch_).first(level.width()), level, y);
        return row.data();
    }

private:
    const Image& above_;
    std::span<Image> levels_;
    std::vector<std::vector<Vec4>> rows_;
    std::vector<Vec4> scratch_;
};

/// Fills `levels`, and returns the last one before rounding. All levels before the last must have
/// even sides.
Image halveInStrips(const Image& above, std::span<Image> levels) {
    const auto depth = static_cast<int>(levels.size());
    Image exact(levels.back().width(), levels.back().height(), Format::Rgba32F);
    forEachBand(above.width() << depth, exact.height(), [&](int begin, int end) {
        StripHalver halver(above, levels);
        for (int y = begin; y < end; ++y)
            std::copy_n(halver.makeRow(depth, y), exact.width(), exact.rowAs<Vec4>(y));
    });
    return exact;
}

/// The columns are copied last, so they decide the corners.
void copyBorder(const Image& above, Image& level) {
    const glm::ivec2 last(level.width() - 1, level.height() - 1);
    const glm::ivec2 lastAbove(above.width() - 1, above.height() - 1);
    for (const int along : {0, 1}) {
        const int across = 1 - along;
        for (const int side : {0, 1}) {
            for (int i = 0; i <= last[along]; ++i) {
                glm::ivec2 to = last * side;
                glm::ivec2 first = lastAbove * side;
                to[along] = i;
                first[along] = 2 * i;
                glm::ivec2 second = glm::min(first + 1, lastAbove);
                second[across] = first[across];
                level.setPixel(
                    to.x, to.y,
                    (above.pixel(first.x, first.y) + above.pixel(second.x, second.y)) / 2.0f);
            }
        }
    }
}

/// The share of the texels that pass an alpha test.
float coverageOf(const Image& level, float cutoff) {
    std::vector<Vec4> row(level.width());
    int64_t passing = 0;
    for (int y = 0; y < level.height(); ++y) {
        level.readRow(y, row);
        passing += std::ranges::count_if(row, [&](const Vec4& texel) { return texel.a > cutoff; });
    }
    return static_cast<float>(passing) / static_cast<float>(level.width() * level.height());
}

/// Looks for the lower cutoff that gives the coverage, and scales alpha to match. Unity leaves a
/// level alone if there is none.
void restoreCoverage(Image& level, float cutoff, float wanted) {
    constexpr float kTolerance = 0.005f;
    if (coverageOf(level, cutoff) >= wanted) return;
    float threshold = 0;
    for (float high = cutoff; high - threshold > kTolerance;) {
        const float middle = (threshold + high) / 2;
        const float excess = coverageOf(level, middle) - wanted;
        (excess < -kTolerance ? high : threshold) = middle;
        if (std::abs(excess) <= kTolerance) break;
    }
    if (threshold == 0) return;
    for (Vec4& texel : std::span(level.rowAs<Vec4>(0), level.bytes().size() / sizeof(Vec4)))
        texel.a = std::min(texel.a * (cutoff / threshold), 1.0f);
}

/// Gives the next level unrounded.
Image halveOnce(const Image& above, const MipSettings& settings) {
    const bool isEven = above.width() % 2 == 0 && above.height() % 2 == 0;
    const bool isKaiser = isEven && settings.filter == MipFilter::Kaiser;
    Image level = resize(above, halved(above.width()), halved(above.height()),
                         isKaiser ? ResizeFilter::Kaiser : ResizeFilter::Bilinear, Format::Rgba32F);
    if (settings.keepsBorder) copyBorder(above, level);
    return level;
}

/// The stored values of a row: from 0 to 255 if they are bytes.
std::vector<Vec4> storedRow(const Image& slice, int y) {
    std::vector<Vec4> row(slice.width());
    if (isEightBit(slice.format())) {
        std::copy_n(slice.rowAs<glm::u8vec4>(y), row.size(), row.begin());
    } else {
        slice.readRow(y, row);
    }
    return row;
}

Image halveSlices(const Image& front, const Image& back) {
    const bool isBytes = isEightBit(front.format());
    const auto mean = [&](Vec4 a, Vec4 b) {
        return isBytes ? glm::floor((a + b) / 2.0f) : (a + b) / 2.0f;
    };
    Image result(halved(front.width()), halved(front.height()), front.format());
    std::vector<Vec4> means(result.width());
    for (int y = 0; y < result.height(); ++y) {
        const int next = std::min(2 * y + 1, front.height() - 1);
        const std::array rows{storedRow(front, 2 * y), storedRow(front, next),
                              storedRow(back, 2 * y), storedRow(back, next)};
        for (size_t x = 0; x < means.size(); ++x) {
            const auto pair = [&](int row) {
                return mean(rows[row][2 * x], rows[row][std::min(2 * x + 1, rows[0].size() - 1)]);
            };
            means[x] = mean(mean(pair(0), pair(1)), mean(pair(2), pair(3)));
        }
        if (isBytes) {
            std::ranges::copy(means, result.rowAs<glm::u8vec4>(y));
        } else {
            result.writeRow(y, means);
        }
    }
    return result;
}

}  // namespace

int fullLevelCount(int width, int height) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({width, height, 1}))));
}

std::vector<Image> makeMipmaps(const Image& top, const MipSettings& settings, Format format) {
    const bool isPlain =
        settings.filter == MipFilter::Box && !settings.keepsBorder && !settings.alphaCutoff;
    const float coverage = settings.alphaCutoff ? coverageOf(top, *settings.alphaCutoff) : 0;
    std::vector<Image> levels;
    Image exact;
    for (const Image* above = &top; above->width() * above->height() > 1; above = &exact) {
        const int evenLevels = std::countr_zero<unsigned>(above->width() | above->height());
        if (isPlain && evenLevels > 0) {
            const int count = std::min(evenLevels, kLevelsPerStrip);
            for (int i = 1; i <= count; ++i)
                levels.emplace_back(above->width() >> i, above->height() >> i, format);
            exact = halveInStrips(*above, std::span(levels).last(count));
        } else {
            exact = halveOnce(*above, settings);
            if (settings.alphaCutoff) restoreCoverage(exact, *settings.alphaCutoff, coverage);
            levels.push_back(rounded(exact, format));
        }
    }
    return levels;
}

std::vector<Image> halveVolume(std::span<const Image> slices) {
    std::vector<Image> next(halved(static_cast<int>(slices.size())));
    parallelFor(next.size(), [&](size_t i) {
        next[i] = halveSlices(slices[2 * i], slices[std::min(2 * i + 1, slices.size() - 1)]);
    });
    return next;
}

}  // namespace shadekiln::image
