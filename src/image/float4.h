#pragma once

#include <cstring>

#include "base/maths.h"

namespace shadekiln::image {

/// A Vec4 in one register, for inner loops. Compilers take a Vec4 itself apart into halves.
using Float4 = float __attribute__((vector_size(sizeof(Vec4))));

inline Float4 loadFloat4(const Vec4& from) {
    Float4 value;
    std::memcpy(&value, &from, sizeof value);
    return value;
}

inline void storeFloat4(Float4 value, Vec4& to) {
    std::memcpy(&to, &value, sizeof value);
}

}  // namespace shadekiln::image
