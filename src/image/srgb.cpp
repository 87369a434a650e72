#include "image/srgb.h"

#include <cmath>

#include "base/portable_maths.h"

namespace shadekiln::image {
namespace {

constexpr double kGammaAboveOne = 2.2;

double decodeCurve(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : portable::pow((encoded + 0.055) / 1.055, 2.4);
}

float roundUpToFloat(double value) {
    const auto nearest = static_cast<float>(value);
    return nearest < value ? std::nextafter(nearest, INFINITY) : nearest;
}

}  // namespace

float srgbToLinear(float encoded) {
    return static_cast<float>(decodeCurve(encoded));
}

float linearToSrgb(float linear) {
    if (linear <= 0.0031308) return static_cast<float>(linear * 12.92);
    return static_cast<float>(1.055 * portable::pow(linear, 1 / 2.4) - 0.055);
}

float gammaToLinear(float value) {
    return value > 1 ? static_cast<float>(portable::pow(value, kGammaAboveOne))
                     : srgbToLinear(value);
}

float linearToGamma(float linear) {
    return linear < 1 ? linearToSrgb(linear)
                      : static_cast<float>(portable::pow(linear, 1 / kGammaAboveOne));
}

const std::array<float, 256>& srgbDecodeTable() {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (int code = 0; code < 256; ++code) {
            values[code] = static_cast<float>(decodeCurve(code / 255.0));
        }
        return values;
    }();
    return table;
}

const SrgbEncoder& SrgbEncoder::instance() {
    static const SrgbEncoder encoder;
    return encoder;
}

SrgbEncoder::SrgbEncoder() {
    for (int code = 0; code < 256; ++code) {
        nextCodeAt_[code] = roundUpToFloat(decodeCurve((code + 0.5) / 255));
    }
    uint8_t code = 0;
    for (int bucket = 0; bucket <= kBuckets; ++bucket) {
        if (static_cast<float>(bucket) / kBuckets >= nextCodeAt_[code]) ++code;
        codeAtBucket_[bucket] = code;
    }
}

}  // namespace shadekiln::image
