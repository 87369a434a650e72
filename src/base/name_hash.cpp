#include "base/name_hash.h"

#include <cstdint>
#include <cstring>
#include <random>

namespace shadekiln {
namespace {

uint64_t drawHashSecret() {
    std::random_device random;
    return std::uniform_int_distribution<uint64_t>()(random) | 1U;
}

/// With its upper half folded in, a product depends on every bit of both factors.
uint64_t foldedProduct(uint64_t a, uint64_t b) {
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
}

}  // namespace

size_t NameHash::operator()(std::string_view name) const {
    static const uint64_t secret = drawHashSecret();
    uint64_t hash = secret;
    for (; name.size() >= sizeof(uint64_t); name.remove_prefix(sizeof(uint64_t))) {
        uint64_t word = 0;
        std::memcpy(&word, name.data(), sizeof(word));
        hash = foldedProduct(hash ^ word, secret);
    }
    uint64_t rest = 0;
    for (const char byte : name) rest = (rest << 8) | static_cast<unsigned char>(byte);
    return foldedProduct(hash ^ rest, secret);
}

}  // namespace shadekiln
