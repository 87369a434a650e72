#include "image/resize.h"

#include <limits>

#include "base/check.h"
#include "image/bands.h"
#include "image/float4.h"
#include "image/half.h"
#include "image/taps.h"

namespace shadekiln::image {
namespace {

void filterAcross(std::span<const Vec4> in, std::span<const Taps> columns, Vec4* out) {
    for (const Taps& taps : columns) {
        Float4 sum{};
        const Vec4* value = &in[taps.first];
        for (const float weight : taps.weights) sum += loadFloat4(*value++) * weight;
        storeFloat4(sum, *out++);
    }
}

/// Next to a very bright texel, such as the sun, a cubic filter would give negative light on one
/// side and overflow to infinity on the other.
void clampRinging(std::span<Vec4> values, Format format) {
    const float largest =
        format == Format::Rgba16F ? kLargestHalf : std::numeric_limits<float>::max();
    for (Vec4& value : values) value = glm::clamp(value, 0.0f, largest);
}

}  // namespace

Image resize(const Image& source, int width, int height, ResizeFilter filter) {
    return resize(source, width, height, filter, source.format());
}

Image resize(const Image& source, int width, int height, ResizeFilter filter, Format format) {
    SHADEKILN_CHECK(width > 0 && height > 0 && !source.bytes().empty());
    if (width == source.width() && height == source.height()) return convert(source, format);
    const bool isCubic =
        filter == ResizeFilter::Mitchell || filter == ResizeFilter::MitchellOrSpline;
    const std::vector<Taps> columns = makeTaps(source.width(), width, filter);
    const std::vector<Taps> rows = makeTaps(source.height(), height, filter);

    Image result(width, height, format);
    forEachBand(width, height, [&](int begin, int end) {
        // Source rows, filtered across, wait in a ring for as long as the vertical taps need them.
        size_t ringRows = 0;
        for (int y = begin; y < end; ++y) ringRows = std::max(ringRows, rows[y].weights.size());
        std::vector<Vec4> ring(ringRows * width);
        const auto slot = [&](int y) { return &ring[y % ringRows * width]; };

        std::vector<Vec4> in(source.width());
        std::vector<Vec4> out(width);
        int nextRow = rows[begin].first;
        for (int y = begin; y < end; ++y) {
            std::ranges::fill(out, Vec4(0));
            int sourceRow = rows[y].first;
            for (const float weight : rows[y].weights) {
                for (; nextRow <= sourceRow; ++nextRow) {
                    source.readRow(nextRow, in);
                    filterAcross(in, columns, slot(nextRow));
                }
                const Vec4* value = slot(sourceRow++);
                for (Vec4& sum : out)
                    storeFloat4(loadFloat4(sum) + loadFloat4(*value++) * weight, sum);
            }
            if (isCubic) clampRinging(out, format);
            result.writeRow(y, out);
        }
    });
    return result;
}

}  // namespace shadekiln::image
