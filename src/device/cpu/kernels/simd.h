#pragma once

#include <array>
#include <bit>
#include <type_traits>

#include "device/cpu/invocation.h"

#if defined(SHADEKILN_AVX512)
#include "device/cpu/kernels/primitives_avx512.h"
#elif defined(SHADEKILN_AVX2)
#include "device/cpu/kernels/primitives_avx2.h"
#elif defined(__wasm__)
#include "device/cpu/kernels/primitives_wasm.h"
#else
#include "device/cpu/kernels/primitives_portable.h"
#endif

SHADEKILN_BEGIN_KERNELS

constexpr I32 kLaneIndex{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
constexpr uint32_t kAllLanes = 0xFFFF;

// The primitives, for whole vectors.
template <ManyParts Vector>
SHADEKILN_INLINE I32 keepWide(Vector mask) {
    return eachPart([](auto... parts) { return keepWide(parts...); }, mask);
}

template <ManyParts Vector>
SHADEKILN_INLINE F32 fma(Vector a, Vector b, Vector c) {
    return eachPart([](auto... parts) { return fma(parts...); }, a, b, c);
}

template <ManyParts Vector>
SHADEKILN_INLINE F32 floor(Vector x) {
    return eachPart([](auto... parts) { return floor(parts...); }, x);
}

template <ManyParts Vector>
SHADEKILN_INLINE F32 sqrt(Vector x) {
    return eachPart([](auto... parts) { return sqrt(parts...); }, x);
}

template <ManyParts Vector>
SHADEKILN_INLINE I32 roundToInt(Vector x) {
    return eachPart([](auto... parts) { return roundToInt(parts...); }, x);
}

template <ManyParts Vector>
SHADEKILN_INLINE I32 dotPairs(Vector a, Vector b) {
    return eachPart([](auto... parts) { return dotPairs(parts...); }, a, b);
}

template <ManyParts Vector>
SHADEKILN_INLINE I32 packBytes(Vector a, Vector b, Vector c, Vector d) {
    return eachPart([](auto... parts) { return packBytes(parts...); }, a, b, c, d);
}

template <ManyParts Vector>
SHADEKILN_INLINE I32 floatToHalf(Vector x) {
    return eachPart([](auto... parts) { return floatToHalf(parts...); }, x);
}

template <ManyParts Vector>
SHADEKILN_INLINE std::array<F32, 2> unpackHalves(Vector pairs) {
    return {eachPart([](I32Part part) { return unpackHalves(part)[0]; }, pairs),
            eachPart([](I32Part part) { return unpackHalves(part)[1]; }, pairs)};
}

template <ManyParts Vector>
SHADEKILN_INLINE uint32_t toBits(Vector mask) {
    const auto parts = as<std::array<I32Part, kLanes / kPartLanes>>(mask);
    uint32_t bits = 0;
    SHADEKILN_UNROLL
    for (size_t i = 0; i < parts.size(); ++i) bits |= toBits(parts[i]) << (i * kPartLanes);
    return bits;
}

template <ManyParts Vector>
SHADEKILN_INLINE bool isZero(Vector x) {
    I32Part any{};
    for (const I32Part part : as<std::array<I32Part, kLanes / kPartLanes>>(x)) any |= part;
    return isZero(any);
}

// What follows takes both whole vectors and parts.
template <typename Vector>
SHADEKILN_INLINE Vector select(IntsLike<Vector> mask, Vector ifTrue, Vector ifFalse) {
    if constexpr (ManyParts<Vector>)
        return eachPart([](auto... parts) { return select(parts...); }, mask, ifTrue, ifFalse);
    else
        return as<Vector>(select(mask, as<I32Part>(ifTrue), as<I32Part>(ifFalse)));
}

template <int A, int B, int C, int D, typename Vector>
SHADEKILN_INLINE Vector shuffleQuads(Vector a, Vector b) {
    if constexpr (ManyParts<Vector>)
        return eachPart([](auto... parts) { return shuffleQuads<A, B, C, D>(parts...); }, a, b);
    else
        return as<Vector>(shuffleQuads<A, B, C, D>(as<I32Part>(a), as<I32Part>(b)));
}

template <typename Like = F32>
SHADEKILN_INLINE FloatsLike<Like> splat(float x) {
    return x - FloatsLike<Like>{};
}

template <typename Like = I32>
SHADEKILN_INLINE IntsLike<Like> splat(int32_t x) {
    return x + IntsLike<Like>{};
}

template <typename Ints>
SHADEKILN_INLINE FloatsLike<Ints> toFloat(Ints x) {
    return convert<FloatsLike<Ints>>(x);
}

template <typename Vector>
SHADEKILN_INLINE void storeLanes(void* address, Vector value, Vector lanes) {
    const auto stored = load<Vector>(address);
    if constexpr (kLanesOf<Vector> < kPartLanes)
        store(address, (value & lanes) | (stored & ~lanes));
    else
        store(address, select(lanes, value, stored));
}

/// Into the second-level cache, for what is needed only after much else.
SHADEKILN_INLINE void prefetch(const void* address) {
    __builtin_prefetch(address, 0, 2);
}

/// One vector's share of a row.
template <typename Vector = F32>
SHADEKILN_INLINE Vector loadRow(const Row& row, size_t vector) {
    return load<Vector>(&row.lanes[vector * kLanes]);
}

template <typename Vector>
SHADEKILN_INLINE void storeRow(Row& row, size_t vector, Vector v) {
    store(&row.lanes[vector * kLanes], v);
}

template <typename Part = F32Part>
SHADEKILN_INLINE Part loadPart(const Row& row, size_t firstLane) {
    return load<Part>(&row.lanes[firstLane]);
}

template <typename Part>
SHADEKILN_INLINE void storePart(Row& row, size_t firstLane, Part part) {
    store(&row.lanes[firstLane], part);
}

/// Calls `body(firstLane)`.
template <typename Body>
SHADEKILN_INLINE void forEachPart(Body body) {
    SHADEKILN_UNROLL_PARTS
    for (size_t first = 0; first < kLanes; first += kPartLanes) body(first);
}

/// One part of a vector in memory.
template <typename Vector>
SHADEKILN_INLINE auto partOf(const Vector& vector, size_t firstLane) {
    using Part = std::conditional_t<std::is_same_v<Vector, F32>, F32Part, I32Part>;
    return load<Part>(reinterpret_cast<const uint32_t*>(&vector) + firstLane);
}

/// One lane of a vector in memory.
template <typename Ints>
SHADEKILN_INLINE int32_t laneOf(const Ints& vector, size_t lane) {
    return load<int32_t>(reinterpret_cast<const int32_t*>(&vector) + lane);
}

template <typename Vector>
SHADEKILN_INLINE Vector min(Vector a, Vector b) {
    if constexpr (std::is_same_v<Vector, F32>)
        return eachPart([](F32Part x, F32Part y) { return min(x, y); }, a, b);
    else
        return a < b ? a : b;
}

template <typename Vector>
SHADEKILN_INLINE Vector max(Vector a, Vector b) {
    if constexpr (std::is_same_v<Vector, F32>)
        return eachPart([](F32Part x, F32Part y) { return max(x, y); }, a, b);
    else
        return a > b ? a : b;
}

/// NaN gives `low`.
template <typename Vector, typename Scalar>
SHADEKILN_INLINE Vector clamp(Vector x, Scalar low, Scalar high) {
    return min(max(x, splat<Vector>(low)), splat<Vector>(high));
}

template <typename Floats>
SHADEKILN_INLINE Floats saturate(Floats x) {
    // What is not negative compares as its bits do, and processors have more units for integers.
    const auto bits = as<IntsLike<Floats>>(max(x, Floats{}));
    return as<Floats>(min(bits, splat<Floats>(as<int32_t>(1.0F))));
}

template <typename Floats>
SHADEKILN_INLINE Floats abs(Floats x) {
    return as<Floats>(as<IntsLike<Floats>>(x) & INT32_MAX);
}

template <typename Ints>
SHADEKILN_INLINE Ints shiftLeft(Ints x, int count) {
    return as<Ints>(as<UintsLike<Ints>>(x) << count);
}

/// Shifts zeros in.
template <typename Ints>
SHADEKILN_INLINE Ints shiftRight(Ints x, int count) {
    return as<Ints>(as<UintsLike<Ints>>(x) >> count);
}

/// The inverse of toBits. It looks only at the bits of its own lanes, from `firstLane` on.
template <typename Ints = I32>
SHADEKILN_INLINE Ints toMask(uint32_t bits, size_t firstLane = 0) {
    const Ints own = splat<Ints>(1 << firstLane) << load<Ints>(&kLaneIndex);
    return keepWide((splat<Ints>(static_cast<int32_t>(bits)) & own) == own);
}

/// Coefficients start with the lowest power. The arguments go through in step, so that the
/// processor has work while it waits for each result.
template <typename Floats, size_t Arguments, size_t Count>
SHADEKILN_INLINE std::array<Floats, Arguments> polynomials(
    const std::array<Floats, Arguments>& x, const std::array<float, Count>& coefficients) {
    std::array<Floats, Arguments> sums;
    SHADEKILN_UNROLL
    for (size_t i = 1; i <= Count; ++i) {
        const Floats coefficient = splat<Floats>(coefficients[Count - i]);
        SHADEKILN_UNROLL
        for (size_t k = 0; k < Arguments; ++k)
            sums[k] = i == 1 ? coefficient : fma(sums[k], x[k], coefficient);
    }
    return sums;
}

template <typename Floats, size_t Count>
SHADEKILN_INLINE Floats polynomial(Floats x, const std::array<float, Count>& coefficients) {
    return polynomials(std::array{x}, coefficients)[0];
}

/// Lets a `for` visit the numbers of the bits that are set, from the lowest.
class SetBits {
public:
    explicit SetBits(uint32_t bits) : bits_(bits) {}

    SetBits begin() const { return *this; }
    static int end() { return 0; }
    bool operator!=(int /*end*/) const { return bits_ != 0; }
    int operator*() const { return std::countr_zero(bits_); }
    void operator++() { bits_ &= bits_ - 1; }

private:
    uint32_t bits_;
};

/// Calls `body(lane)` with the first lane, in a row, of each part of some vectors.
template <typename Body>
SHADEKILN_INLINE void forEachPartOf(uint32_t vectors, Body body) {
    for (const size_t vector : SetBits(vectors))
        forEachPart([&](size_t first) SHADEKILN_INLINE_LAMBDA { body(vector * kLanes + first); });
}

/// The bits of the first lanes, of which there may be more than a vector has.
SHADEKILN_INLINE uint32_t firstLanes(size_t count) {
    return count >= kLanes ? kAllLanes : (1U << count) - 1;
}

SHADEKILN_END_KERNELS
