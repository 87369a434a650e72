#pragma once

#include <array>

#include "device/cpu/kernels/tile_state.h"

SHADEKILN_BEGIN_KERNELS

using TriangleVector = std::array<const Triangle*, kLanes>;

/// Runs the early tests on the first `count` triangles, and adds what passes to the list, which has
/// room for a vector. The other lanes must hold triangles too.
void rasterize(const Tile& tile, const DrawCall& draw, const TriangleVector& triangles, int count,
               FragmentList& list);

SHADEKILN_END_KERNELS
