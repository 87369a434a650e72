#pragma once

/// Every file of this folder is compiled once for each instruction set, always with the baseline's
/// flags. Only what stands between SHADEKILN_BEGIN_KERNELS and SHADEKILN_END_KERNELS may use more,
/// and that lies in a namespace of the set's own. Includes go above it, so no inline function that
/// the linker might share is ever compiled for a processor that the user may lack. In
/// WebAssembly there is only the portable set, with primitives of its own.

#define SHADEKILN_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define SHADEKILN_PUSH_TARGET(features) \
    SHADEKILN_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define SHADEKILN_POP_TARGET SHADEKILN_PRAGMA(clang attribute pop)
#else
#define SHADEKILN_PUSH_TARGET(features) \
    SHADEKILN_PRAGMA(GCC push_options) SHADEKILN_PRAGMA(GCC target(features))
#define SHADEKILN_POP_TARGET SHADEKILN_PRAGMA(GCC pop_options)
#endif

#if defined(SHADEKILN_AVX512)
#define SHADEKILN_SET avx512_set
#define SHADEKILN_FEATURES "avx2,fma,f16c,bmi,bmi2,avx512f,avx512bw,avx512dq,avx512vl"
#elif defined(SHADEKILN_AVX2)
#define SHADEKILN_SET avx2_set
#define SHADEKILN_FEATURES "avx2,fma,f16c,bmi,bmi2"
#else
#define SHADEKILN_SET portable_set
#endif

#ifdef SHADEKILN_FEATURES
#define SHADEKILN_BEGIN_KERNELS \
    SHADEKILN_PUSH_TARGET(SHADEKILN_FEATURES) namespace shadekiln::cpu::SHADEKILN_SET {
#define SHADEKILN_END_KERNELS \
    }                         \
    SHADEKILN_POP_TARGET
#else
#define SHADEKILN_BEGIN_KERNELS namespace shadekiln::cpu::SHADEKILN_SET {
#define SHADEKILN_END_KERNELS }
#endif

#if defined(SHADEKILN_FEATURES) || defined(__wasm__)
/// For small functions on vectors, which a call would pass through memory.
#define SHADEKILN_INLINE [[gnu::always_inline]] inline
#define SHADEKILN_INLINE_LAMBDA __attribute__((always_inline))
#define SHADEKILN_UNROLL _Pragma("GCC unroll 16")
#else
// Portable vectors are many registers wide, and are left to the compiler's judgement.
#define SHADEKILN_INLINE inline
#define SHADEKILN_INLINE_LAMBDA
#define SHADEKILN_UNROLL
#endif

#ifdef __wasm__
// Four copies of a part's code would make the module large, and slow to start.
#define SHADEKILN_UNROLL_PARTS
#else
#define SHADEKILN_UNROLL_PARTS SHADEKILN_UNROLL
#endif
