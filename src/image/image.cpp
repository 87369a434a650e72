#include "image/image.h"

#include <cstring>
#include <new>

#include "base/check.h"
#include "base/platform.h"
#include "image/bands.h"
#include "image/eight_bit_decoder.h"
#include "image/half.h"
#include "image/srgb.h"

namespace shadekiln::image {
namespace {

/// For a format whose four channels are alike, so that the loop vectorises.
template <typename From, typename To, typename Change>
void changeChannels(const void* from, void* to, size_t pixels, Change change) {
    const auto* __restrict in = static_cast<const From*>(from);
    auto* __restrict out = static_cast<To*>(to);
    for (size_t i = 0; i < 4 * pixels; ++i) out[i] = change(in[i]);
}

void decodePixels(Format format, const std::byte* bytes, std::span<Vec4> values) {
    switch (format) {
        case Format::Rgba8:
            changeChannels<uint8_t, float>(bytes, values.data(), values.size(),
                                           [](uint8_t code) { return decodeUnorm8(code); });
            break;
        case Format::Srgba8: {
            const EightBitDecoder decode(format);
            for (size_t i = 0; i < values.size(); ++i) values[i] = decode(bytes + 4 * i);
            break;
        }
        case Format::Rgba16F:
            changeChannels<uint16_t, float>(bytes, values.data(), values.size(),
                                            [](uint16_t bits) { return halfToFloat(bits); });
            break;
        case Format::Rgba32F: std::memcpy(values.data(), bytes, values.size_bytes()); break;
        case Format::Depth32F:
            std::transform(reinterpret_cast<const float*>(bytes),
                           reinterpret_cast<const float*>(bytes) + values.size(), values.begin(),
                           [](float depth) { return Vec4(depth, 0, 0, 1); });
            break;
    }
}

void encodeSrgb(std::span<const Vec4> values, uint8_t* codes) {
    const SrgbEncoder& encode = SrgbEncoder::instance();
    for (const Vec4 value : values) {
        for (int c = 0; c < 3; ++c) *codes++ = encode(value[c]);
        *codes++ = encodeUnorm8(value.a);
    }
}

void encodePixels(Format format, std::span<const Vec4> values, std::byte* bytes) {
    switch (format) {
        case Format::Rgba8:
            changeChannels<float, uint8_t>(values.data(), bytes, values.size(),
                                           [](float value) { return encodeUnorm8(value); });
            break;
        case Format::Srgba8: encodeSrgb(values, reinterpret_cast<uint8_t*>(bytes)); break;
        case Format::Rgba16F:
            changeChannels<float, uint16_t>(values.data(), bytes, values.size(),
                                            [](float value) { return floatToHalf(value); });
            break;
        case Format::Rgba32F: std::memcpy(bytes, values.data(), values.size_bytes()); break;
        case Format::Depth32F:
            std::ranges::transform(values, reinterpret_cast<float*>(bytes),
                                   [](const Vec4& value) { return value.r; });
            break;
    }
}

/// Calls `visit` with the value of an opaque alpha channel, typed as the format stores it.
template <typename Visit>
void withOpaqueAlpha(Format format, Visit visit) {
    if (isEightBit(format)) visit(uint8_t{255});
    if (format == Format::Rgba16F) visit(kHalfOne);
    if (format == Format::Rgba32F) visit(1.0f);
}

}  // namespace

size_t bytesPerPixel(Format format) {
    switch (format) {
        case Format::Rgba16F: return 8;
        case Format::Rgba32F: return 16;
        default: return 4;
    }
}

Image::Image(int width, int height, Format format)
    : width_(width), height_(height), format_(format) {
    SHADEKILN_CHECK(width >= 0 && height >= 0);
    const uint64_t size = uint64_t{bytesPerPixel(format)} * width * height;
    // In WebAssembly, the size of a large picture does not fit a size_t.
    if (size > bytes_.max_size()) throw std::bad_alloc();
    resizeInHugePages(bytes_, size);
}

std::span<std::byte> Image::row(int y) {
    SHADEKILN_CHECK(y >= 0 && y < height_);
    const size_t stride = bytesPerPixel(format_) * width_;
    return bytes().subspan(stride * y, stride);
}

std::span<const std::byte> Image::row(int y) const {
    SHADEKILN_CHECK(y >= 0 && y < height_);
    const size_t stride = bytesPerPixel(format_) * width_;
    return bytes().subspan(stride * y, stride);
}

Vec4 Image::pixel(int x, int y) const {
    SHADEKILN_CHECK(x >= 0 && x < width_ && y >= 0 && y < height_);
    // Resampling reads a pixel at a time, and mostly of these formats.
    if (isEightBit(format_))
        return EightBitDecoder(format_)(&bytes_[(static_cast<size_t>(y) * width_ + x) * 4]);
    Vec4 value{};
    decodePixels(format_, &row(y)[bytesPerPixel(format_) * x], {&value, 1});
    return value;
}

void Image::setPixel(int x, int y, Vec4 value) {
    SHADEKILN_CHECK(x >= 0 && x < width_);
    encodePixels(format_, {&value, 1}, &row(y)[bytesPerPixel(format_) * x]);
}

void Image::readRow(int y, std::span<Vec4> values) const {
    SHADEKILN_CHECK(std::ssize(values) == width_);
    decodePixels(format_, row(y).data(), values);
}

void Image::writeRow(int y, std::span<const Vec4> values) {
    SHADEKILN_CHECK(std::ssize(values) == width_);
    encodePixels(format_, values, row(y).data());
}

void Image::setSrgb(bool srgb) {
    if (isEightBit(format_)) format_ = srgb ? Format::Srgba8 : Format::Rgba8;
}

Image convert(const Image& source, Format format) {
    if (source.format() == format) return source;
    Image result(source.width(), source.height(), format);
    forEachBand(source.width(), source.height(), [&](int begin, int end) {
        std::vector<Vec4> values(source.width());
        for (int y = begin; y < end; ++y) {
            source.readRow(y, values);
            result.writeRow(y, values);
        }
    });
    return result;
}

Image crop(const Image& source, int left, int top, int width, int height) {
    SHADEKILN_CHECK(left >= 0 && left + width <= source.width());
    Image part(width, height, source.format());
    const size_t offset = bytesPerPixel(source.format()) * left;
    for (int y = 0; y < height; ++y) {
        std::memcpy(part.row(y).data(), source.row(top + y).data() + offset, part.row(y).size());
    }
    return part;
}

void paste(const Image& source, Image& target, int left, int top) {
    SHADEKILN_CHECK(source.format() == target.format());
    SHADEKILN_CHECK(left >= 0 && left + source.width() <= target.width());
    const size_t offset = bytesPerPixel(source.format()) * left;
    for (int y = 0; y < source.height(); ++y) {
        std::ranges::copy(source.row(y), target.row(top + y).data() + offset);
    }
}

void flipHorizontally(Image& image) {
    const size_t size = bytesPerPixel(image.format());
    forEachRow(image.width(), image.height(), [&](int y) {
        std::byte* left = image.row(y).data();
        std::byte* right = left + image.row(y).size();
        for (int x = 0; x < image.width() / 2; ++x, left += size) {
            right -= size;
            std::swap_ranges(left, left + size, right);
        }
    });
}

void flipVertically(Image& image) {
    forEachBand(image.width(), image.height() / 2, [&](int begin, int end) {
        // Three calls of memmove are quicker than a loop of swaps.
        std::vector<std::byte> held;
        for (int y = begin; y < end; ++y) {
            const std::span<std::byte> top = image.row(y);
            const std::span<std::byte> bottom = image.row(image.height() - 1 - y);
            held.assign(top.begin(), top.end());
            std::ranges::copy(bottom, top.begin());
            std::ranges::copy(held, bottom.begin());
        }
    });
}

void makeOpaque(Image& image) {
    withOpaqueAlpha(image.format(), [&]<typename Channel>(Channel one) {
        auto* channels = reinterpret_cast<Channel*>(image.bytes().data());
        const size_t count = image.bytes().size() / sizeof(Channel);
        for (size_t i = 3; i < count; i += 4) channels[i] = one;
    });
}

bool isOpaque(const Image& image) {
    bool opaque = true;
    withOpaqueAlpha(image.format(), [&]<typename Channel>(Channel one) {
        const auto* channels = reinterpret_cast<const Channel*>(image.bytes().data());
        const size_t count = image.bytes().size() / sizeof(Channel);
        size_t i = 3;
        while (i < count && channels[i] == one) i += 4;
        opaque = i >= count;
    });
    return opaque;
}

}  // namespace shadekiln::image
