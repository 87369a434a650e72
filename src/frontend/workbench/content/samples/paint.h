#pragma once

#include <vector>

#include "image/bands.h"
#include "image/image.h"

namespace shadekiln::workbench {

/// An opaque picture of `colorAt(uv)`, where (0, 0) is the top left corner.
template <typename ColorAt>
image::Image paint(int width, int height, const ColorAt& colorAt,
                   image::Format format = image::Format::Rgba8) {
    image::Image picture(width, height, format);
    image::forEachRow(width, height, [&](int y) {
        std::vector<Vec4> row(width);
        for (int x = 0; x < width; ++x)
            row[x] = Vec4(Vec3(colorAt((Vec2(x, y) + 0.5f) / Vec2(width, height))), 1);
        picture.writeRow(y, row);
    });
    return picture;
}

}  // namespace shadekiln::workbench
