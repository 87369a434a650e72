#pragma once

#include <array>

#include "device/cpu/kernels/simd.h"

SHADEKILN_BEGIN_KERNELS

/// The face of a cube that each lane's direction points to.
class CubeFace {
public:
    using Vector3 = std::array<F32Part, 3>;

    SHADEKILN_INLINE explicit CubeFace(const Vector3& d) {
        isZ_ = keepWide(abs(d[2]) >= abs(d[0])) & keepWide(abs(d[2]) >= abs(d[1]));
        isY_ = ~isZ_ & keepWide(abs(d[1]) >= abs(d[0]));
        const Vector3 local = toLocal(d);
        // Not the sign bit, which for a NaN depends on the processor.
        isNegative_ = keepWide(local[2] < 0);
        inverseDistance_ = 1 / local[2];
        across_ = local[0] * inverseDistance_;
        down_ = local[1] * inverseDistance_;
    }

    SHADEKILN_INLINE I32Part index() const { return ((isZ_ & 4) | (isY_ & 2)) - isNegative_; }

    /// From 0 to 1, to the right and down, as the face is seen from inside.
    SHADEKILN_INLINE std::array<F32Part, 2> position() const {
        const auto toFace = [](F32Part x, I32Part flips) {
            const F32Part half = splat<F32Part>(0.5F);
            return saturate(fma(as<F32Part>(as<I32Part>(x) ^ (flips & INT32_MIN)), half, half));
        };
        return {toFace(across_, select(isY_, isNegative_, ~isZ_)),
                toFace(down_, ~(isY_ | isNegative_))};
    }

    /// How the position changes with the direction (Direct3D 11.3, section 7.18.11), but for signs.
    SHADEKILN_INLINE Vector3 gradient(const Vector3& change) const {
        const Vector3 local = toLocal(change);
        const F32Part scale = inverseDistance_ * 0.5F;
        return {fma(-across_, local[2], local[0]) * scale, fma(-down_, local[2], local[1]) * scale};
    }

private:
    /// The coordinates that run across the face, down it, and through it.
    SHADEKILN_INLINE Vector3 toLocal(const Vector3& d) const {
        return {select(isY_ | isZ_, d[0], d[2]), select(isY_, d[2], d[1]),
                select(isZ_, d[2], select(isY_, d[1], d[0]))};
    }

    I32Part isY_, isZ_, isNegative_;
    F32Part inverseDistance_, across_, down_;
};

SHADEKILN_END_KERNELS
