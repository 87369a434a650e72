#pragma once

#include <vector>

#include "image/bands.h"
#include "image/image.h"

namespace shadekiln::image {

/// Calls `change(Vec4&)` on the value that a shader would read of each pixel, on all threads.
template <typename Change>
void changePixels(Image& image, Change change) {
    forEachBand(image.width(), image.height(), [&](int begin, int end) {
        std::vector<Vec4> row(image.width());
        for (int y = begin; y < end; ++y) {
            image.readRow(y, row);
            for (Vec4& pixel : row) change(pixel);
            image.writeRow(y, row);
        }
    });
}

}  // namespace shadekiln::image
