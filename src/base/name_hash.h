#pragma once

#include <cstddef>
#include <string_view>

namespace shadekiln {

/// For tables whose keys an input chooses. Each process has its own secret, so no file can hold
/// names that were made to collide. Nothing may store a hash, or depend on such a table's order.
struct NameHash {
    size_t operator()(std::string_view name) const;
};

}  // namespace shadekiln
