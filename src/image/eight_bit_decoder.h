#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "image/image.h"
#include "image/srgb.h"

namespace shadekiln::image {

constexpr float decodeUnorm8(uint8_t code) {
    return static_cast<float>(code) / 255;
}

/// From the four bytes of an Rgba8 or Srgba8 pixel to the value that a shader would read.
class EightBitDecoder {
public:
    explicit EightBitDecoder(Format format)
        : colour_(format == Format::Srgba8 ? srgbDecodeTable() : kUnormValues) {}

    Vec4 operator()(const std::byte* pixel) const {
        const auto* codes = reinterpret_cast<const uint8_t*>(pixel);
        return {colour_[codes[0]], colour_[codes[1]], colour_[codes[2]], kUnormValues[codes[3]]};
    }

private:
    static constexpr auto kUnormValues = [] {
        std::array<float, 256> values{};
        for (int code = 0; code < 256; ++code) values[code] = decodeUnorm8(code);
        return values;
    }();

    const std::array<float, 256>& colour_;
};

}  // namespace shadekiln::image
