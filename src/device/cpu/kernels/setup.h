#pragma once

#include <array>

#include "device/cpu/kernels/tile_state.h"

SHADEKILN_BEGIN_KERNELS

/// An edge function, as in Pineda's "A Parallel Algorithm for Polygon Rasterization" (1988). The
/// first sample of the pixel (x, y), counted from a triangle's first block, is inside the edge if
/// `x * stepX + y * stepY + base` is not negative. That is exact, and includes the top-left rule
/// (Direct3D 11.3, section 3.4.2.1).
struct Edge {
    I32Part stepX, stepY, base;
    // What it gains from the first sample of a pixel, a block or a patch.
    std::array<I32Part, kMaxSamples> toSample;
    I32Part toHighestInBlock;
    I32Part toLowestInPatch;
};

/// The triangles of one part, ready to be rasterised in a tile.
struct Setup {
    std::array<Edge, 3> edges;
    I32Part firstBlock;     ///< As Fragment::place.
    I32Part columns, rows;  ///< How many blocks its bounds touch.
    uint32_t visible;
    uint32_t frontFacing;
};

/// Takes a triangle for each lane of a part, and also writes their planes. `box` is what the draw
/// may touch of the tile.
void setUpTriangles(const Tile& tile, const DrawCall& draw, const PixelBox& box,
                    const Triangle* const* triangles, Setup& setup, TrianglePlanes* planes);

SHADEKILN_END_KERNELS
