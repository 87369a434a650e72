#include "frontend/workbench/debugging/pictures.h"

#include <cmath>
#include <limits>

#include "frontend/workbench/view/previews.h"

namespace shadekiln::workbench {

image::Image shownPainting(const debug::Painting& painting, bool isStretched) {
    const image::Image& values = painting.picture;
    std::vector<Vec4> row(values.width());
    // Neither an infinity nor a pixel without a value may take part in the range.
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();
    for (size_t i = 0; i < std::min<size_t>(painting.least.numbers.size(), 3); ++i) {
        for (const double bound : {painting.least.numbers[i], painting.greatest.numbers[i]}) {
            if (!std::isfinite(bound)) continue;
            least = std::min(least, static_cast<float>(bound));
            most = std::max(most, static_cast<float>(bound));
        }
    }
    const bool stretches = isStretched && most > least;
    const Vec3 channels(1, 1, painting.least.numbers.size() == 2 ? 0 : 1);

    image::Image shown(values.width(), values.height(), image::Format::Rgba8);
    for (int y = 0; y < values.height(); ++y) {
        values.readRow(y, row);
        for (Vec4& pixel : row) {
            Vec3 color(pixel);
            if (stretches && pixel != Vec4(0)) color = channels * (color - least) / (most - least);
            pixel = glm::any(glm::isnan(Vec3(pixel))) ? Vec4(1, 0, 1, 1) : Vec4(color, 1);
        }
        shown.writeRow(y, row);
    }
    return shown;
}

image::Image targetPreview(const image::Image& target, scene::ColorSpace space, int size) {
    const bool holdsLight = space == scene::ColorSpace::Linear && !isEightBit(target.format()) &&
                            target.format() != image::Format::Depth32F;
    return holdsLight ? previewOf(convert(target, image::Format::Srgba8), size)
                      : previewOf(target, size);
}

image::Image fittedInto(const image::Image& preview, glm::ivec2 size) {
    constexpr uint32_t kSurround = 0xFF262626;
    const glm::ivec2 own(preview.width(), preview.height());
    const glm::ivec2 fitted =
        glm::max(glm::min(size, own * glm::ivec2(size.y, size.x) / glm::ivec2(own.y, own.x)), 1);
    const glm::ivec2 corner = (size - fitted) / 2;
    image::Image shown(size.x, size.y, preview.format());
    for (int y = 0; y < size.y; ++y) {
        auto* row = shown.rowAs<uint32_t>(y);
        std::fill_n(row, size.x, kSurround);
        if (y < corner.y || y >= corner.y + fitted.y) continue;
        const auto* source = preview.rowAs<uint32_t>((y - corner.y) * own.y / fitted.y);
        for (int x = 0; x < fitted.x; ++x) row[corner.x + x] = source[x * own.x / fitted.x];
    }
    return shown;
}

}  // namespace shadekiln::workbench
