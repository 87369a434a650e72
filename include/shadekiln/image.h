#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include <shadekiln/expected.h>
#include <shadekiln/export.h>
#include <shadekiln/shared.h>
#include <shadekiln/values.h>

namespace shadekiln {

namespace detail {
struct Access;
struct Pixels;
}  // namespace detail

/// A picture that never changes, so copies share its pixels. Row 0 is the top.
class SHADEKILN_API Image {
public:
    /// Reads PNG, JPEG, TGA, TIFF, PSD, EXR, HDR, BMP or GIF.
    static Expected<Image> load(const std::filesystem::path& file);
    /// Takes `width` times `height` colours, row by row.
    static Expected<Image> fromColors(int width, int height, std::span<const Color> colors,
                                      Precision precision = Precision::Bytes);

    int width() const;
    int height() const;

    /// The stored value, so for bytes a multiple of 1/255. Coordinates are clamped to the picture.
    Color pixel(int x, int y) const;
    /// Red, green, blue and alpha of each pixel, without padding. One of the two is empty.
    std::span<const uint8_t> bytes() const;
    std::span<const float> floats() const;

    /// Writes a .png, .jpg or .exr, and makes missing folders. An existing file is replaced only by
    /// a complete one.
    Outcome save(const std::filesystem::path& file) const;

private:
    friend detail::Access;
    explicit Image(std::shared_ptr<const detail::Pixels> pixels) : pixels_(std::move(pixels)) {}

    detail::Shared<const detail::Pixels> pixels_;
};

}  // namespace shadekiln
