#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "device/cpu/kernels/target.h"

SHADEKILN_BEGIN_KERNELS

// Sixteen lanes, however many registers that takes. A comparison gives an I32 that is -1 or 0.
using F32 = float __attribute__((vector_size(64)));
using I32 = int32_t __attribute__((vector_size(64)));
using U32 = uint32_t __attribute__((vector_size(64)));

#if defined(SHADEKILN_AVX2)
constexpr int kRegisterBytes = 32;
#elif defined(__wasm__)
constexpr int kRegisterBytes = 16;
#else
constexpr int kRegisterBytes = 64;
#endif

/// A part of a vector is the lanes that one register holds. A long calculation works part by part,
/// since the values of whole vectors would not fit into the registers.
constexpr int kPartLanes = kRegisterBytes / sizeof(float);
using F32Part = float __attribute__((vector_size(kRegisterBytes)));
using I32Part = int32_t __attribute__((vector_size(kRegisterBytes)));
using U32Part = uint32_t __attribute__((vector_size(kRegisterBytes)));
using F64Part = double __attribute__((vector_size(2 * kRegisterBytes)));

/// The four lanes of a quad.
using I32x4 = int32_t __attribute__((vector_size(16)));

template <typename Vector>
constexpr int kLanesOf = sizeof(Vector) / sizeof(float);

template <typename Vector>
concept ManyParts = (kLanesOf<Vector> > kPartLanes);

// As many lanes as a vector or a part has, of another type.
template <typename Vector>
using FloatsLike = std::conditional_t<ManyParts<Vector>, F32, F32Part>;
template <typename Vector>
using IntsLike = std::conditional_t<ManyParts<Vector>, I32, I32Part>;
template <typename Vector>
using UintsLike = std::conditional_t<ManyParts<Vector>, U32, U32Part>;

/// The same bits as another type.
template <typename To, typename From>
SHADEKILN_INLINE To as(From value) {
    return __builtin_bit_cast(To, value);
}

/// The same values as another type. Fractions are cut off.
template <typename To, typename From>
SHADEKILN_INLINE To convert(From value) {
    return __builtin_convertvector(value, To);
}

template <typename Vector>
SHADEKILN_INLINE Vector load(const void* address) {
    Vector v;
    std::memcpy(&v, address, sizeof v);
    return v;
}

template <typename Vector>
SHADEKILN_INLINE void store(void* address, Vector v) {
    std::memcpy(address, &v, sizeof v);
}

template <typename Vector>
SHADEKILN_INLINE auto lowHalf(Vector v) {
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
}

template <typename Vector>
SHADEKILN_INLINE auto highHalf(Vector v) {
    return __builtin_shufflevector(v, v, 8, 9, 10, 11, 12, 13, 14, 15);
}

template <typename Half>
SHADEKILN_INLINE auto joinHalves(Half low, Half high) {
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

template <int Index, typename Vector>
SHADEKILN_INLINE auto quadOf(Vector v) {
    return __builtin_shufflevector(v, v, 4 * Index, 4 * Index + 1, 4 * Index + 2, 4 * Index + 3);
}

template <typename Quad>
SHADEKILN_INLINE auto joinQuads(Quad a, Quad b) {
    return __builtin_shufflevector(a, b, 0, 1, 2, 3, 4, 5, 6, 7);
}

template <typename Quad>
SHADEKILN_INLINE auto joinQuads(Quad a, Quad b, Quad c, Quad d) {
    return joinHalves(joinQuads(a, b), joinQuads(c, d));
}

/// Applies a function on parts to whole vectors.
template <typename Function, ManyParts... Vectors>
SHADEKILN_INLINE auto eachPart(Function function, Vectors... v) {
    if constexpr (kPartLanes == 8) {
        return joinHalves(function(lowHalf(v)...), function(highHalf(v)...));
    } else {
        return joinQuads(function(quadOf<0>(v)...), function(quadOf<1>(v)...),
                         function(quadOf<2>(v)...), function(quadOf<3>(v)...));
    }
}

SHADEKILN_END_KERNELS
