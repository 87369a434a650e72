#pragma once

#include <array>
#include <utility>

#include "device/cpu/kernels/vector_types.h"

/// The primitives that need nothing but operators, except in WebAssembly.
SHADEKILN_BEGIN_KERNELS

/// Where `a` is NaN, this and `max` give `b`.
SHADEKILN_INLINE F32Part min(F32Part a, F32Part b) {
    return a < b ? a : b;
}

SHADEKILN_INLINE F32Part max(F32Part a, F32Part b) {
    return a > b ? a : b;
}

/// Within each quad, picks from the four lanes of `a` (0 to 3) and the four of `b` (4 to 7).
template <int A, int B, int C, int D>
SHADEKILN_INLINE I32Part shuffleQuads(I32Part a, I32Part b) {
    return [&]<int... Lane>(std::integer_sequence<int, Lane...>) SHADEKILN_INLINE_LAMBDA {
        constexpr std::array kPicks{A, B, C, D};
        return __builtin_shufflevector(
            a, b, (kPicks[Lane % 4] / 4 * kPartLanes + Lane / 4 * 4 + kPicks[Lane % 4] % 4)...);
    }(std::make_integer_sequence<int, kPartLanes>());
}

SHADEKILN_END_KERNELS
