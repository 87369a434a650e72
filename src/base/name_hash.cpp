#include "base/name_hash.h"

#include <cstdint>
#include <random>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace shadekiln {

size_t NameHash::operator()(std::string_view name) const {
    static const uint64_t secret = [] {
        std::random_device random;
        return std::uniform_int_distribution<uint64_t>()(random);
    }();
    return XXH3_64bits_withSeed(name.data(), name.size(), secret);
}

}  // namespace shadekiln
