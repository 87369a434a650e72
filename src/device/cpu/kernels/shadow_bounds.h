#pragma once

#include <span>

#include "device/cpu/kernels/simd.h"

SHADEKILN_BEGIN_KERNELS

/// Most pixels are wholly lit or wholly in shadow, and the least and greatest depth around their
/// taps tell which. This gives such vectors the results of comparisons with one texture, and
/// returns the others.
uint32_t compareWithBounds(const Invocation& invocation, std::span<const Fetch> fetches,
                           uint32_t vectors);

SHADEKILN_END_KERNELS
