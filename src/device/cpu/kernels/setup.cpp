#include "device/cpu/kernels/setup.h"

SHADEKILN_BEGIN_KERNELS
namespace {

SHADEKILN_INLINE F64Part toDouble(auto x) {
    return convert<F64Part>(x);
}

/// `atOrigin` is the edge function at the centre of the tile's first pixel, in square sub-pixels.
/// The first block starts at the pixel (`left`, `top`) of the tile.
SHADEKILN_INLINE void placeEdge(Edge& edge, F64Part atOrigin, I32Part left, I32Part top,
                                int samples) {
    // Beyond this the edge is too far away to cross the tile.
    constexpr double kFar = 0x1p38;
    const F64Part near = min(max(atOrigin, F64Part{} - kFar), F64Part{} + kFar);

    // Steps between pixels are whole multiples of kSubPixels, so the function is divided by that
    // here, and the remainder is dealt with once.
    const I32Part stepX = edge.stepX;
    const I32Part stepY = edge.stepY;
    const auto whole = convert<I32Part>(near * (1.0 / kSubPixels));
    const I32Part isTopOrLeft = keepWide(stepX > 0) | (keepWide(stepX == 0) & keepWide(stepY > 0));
    const I32Part rest =
        convert<I32Part>(near - toDouble(whole) * double{kSubPixels}) + ~isTopOrLeft;

    edge.base = whole + stepX * left + stepY * top;
    edge.toHighestInBlock = (max(stepX, I32Part{}) + max(stepY, I32Part{})) * (kBlockSize - 1);
    edge.toLowestInPatch =
        (min(stepX, I32Part{}) + min(stepY, I32Part{})) * (kPatchBlocks * kBlockSize - 1);
    if (samples == 1) {
        edge.base += rest >> kSubPixelBits;
        return;
    }

    const auto atSample = [&](int s) {
        return (rest + stepX * kSampleX[s] + stepY * kSampleY[s]) >> kSubPixelBits;
    };
    edge.base += atSample(0);
    I32Part highest{};
    I32Part lowest{};
    SHADEKILN_UNROLL
    for (int s = 0; s < kMaxSamples; ++s) {
        edge.toSample[s] = atSample(s) - atSample(0);
        highest = max(highest, edge.toSample[s]);
        lowest = min(lowest, edge.toSample[s]);
    }
    edge.toHighestInBlock += highest;
    edge.toLowestInPatch += lowest;
}

SHADEKILN_INLINE F32Part depthBias(const device::DrawState& state,
                                   const std::array<F32Part, 3>& depth, F32Part stepX,
                                   F32Part stepY) {
    constexpr int32_t kExponentBits = 0x7F800000;
    const F32Part greatest = max(max(abs(depth[0]), abs(depth[1])), abs(depth[2]));
    const F32Part spacing = as<F32Part>(as<I32Part>(greatest) & kExponentBits) * 0x1p-23F;
    return fma(max(abs(stepX), abs(stepY)), splat<F32Part>(state.slopeBias),
               spacing * state.constantBias);
}

SHADEKILN_INLINE void storePlanes(TrianglePlanes* planes,
                                  std::array<float, 4> TrianglePlanes::* member,
                                  const std::array<F32Part, 4>& values) {
    scatterWords(as<Words<4, I32Part>>(values),
                 [&](int lane) { return (planes[lane].*member).data(); });
}

}  // namespace

void setUpTriangles(const Tile& tile, const DrawCall& draw, const PixelBox& box,
                    const Triangle* const* triangles, Setup& setup, TrianglePlanes* planes) {
    const ClipCorners corners =
        loadCorners([&](int lane, int i) { return triangles[lane]->corners[i]; });
    const ScreenCorners points = project(corners, draw);
    const F32Part area = signedArea(points);
    const Bounds bounds = boundsOf(points, box, tile.samples);
    const I32Part left = bounds.left & (kTileSize - kBlockSize);
    const I32Part top = bounds.top & (kTileSize - kBlockSize);
    setup.firstBlock = Fragment::placeOfBlock(left, top);
    setup.columns = (bounds.right >> 2) - (bounds.left >> 2) + 1;
    setup.rows = (bounds.bottom >> 2) - (bounds.top >> 2) + 1;
    setup.visible = toBits(~bounds.isEmpty());
    setup.frontFacing = toBits(isFrontFacing(area, draw));

    // Each edge lies opposite the corner whose weight it gives. Doubles hold the products exactly.
    const int originX = tile.box.left * kSubPixels + kSubPixels / 2;
    const int originY = tile.box.top * kSubPixels + kSubPixels / 2;
    const I32Part isClockwise = keepWide(area > 0);
    std::array<F64Part, 3> atOrigin;
    SHADEKILN_UNROLL
    for (int i = 0; i < 3; ++i) {
        const ScreenPoints& from = points[(i + 1) % 3];
        const ScreenPoints& to = points[(i + 2) % 3];
        Edge& edge = setup.edges[i];
        edge.stepX = select(isClockwise, from.y - to.y, to.y - from.y);
        edge.stepY = select(isClockwise, to.x - from.x, from.x - to.x);
        atOrigin[i] = toDouble(edge.stepX) * toDouble(originX - from.x) +
                      toDouble(edge.stepY) * toDouble(originY - from.y);
        placeEdge(edge, atOrigin[i], left, top, tile.samples);
    }

    const F64Part inverseArea = 1.0 / (atOrigin[0] + atOrigin[1] + atOrigin[2]);
    const F32Part perPixel = convert<F32Part>(inverseArea) * kSubPixels;
    const std::array depth{corners[0].z / corners[0].w, corners[1].z / corners[1].w,
                           corners[2].z / corners[2].w};
    std::array<F32Part, 4> base{};
    std::array<F32Part, 4> stepX{};
    std::array<F32Part, 4> stepY{};
    F64Part baseDepth = toDouble(depth[0]);
    SHADEKILN_UNROLL
    for (int i = 0; i < 3; ++i) {
        const F64Part weight = atOrigin[i] * inverseArea;
        const F32Part weightX = toFloat(setup.edges[i].stepX) * perPixel;
        const F32Part weightY = toFloat(setup.edges[i].stepY) * perPixel;
        const F32Part inverseW = 1 / corners[i].w;
        base[i] = convert<F32Part>(weight) * inverseW;
        stepX[i] = weightX * inverseW;
        stepY[i] = weightY * inverseW;
        if (i == 0) continue;
        baseDepth += weight * (toDouble(depth[i]) - toDouble(depth[0]));
        stepX[kDepthPlane] = fma(weightX, depth[i] - depth[0], stepX[kDepthPlane]);
        stepY[kDepthPlane] = fma(weightY, depth[i] - depth[0], stepY[kDepthPlane]);
    }
    base[kDepthPlane] = convert<F32Part>(baseDepth) +
                        depthBias(*draw.state, depth, stepX[kDepthPlane], stepY[kDepthPlane]);

    storePlanes(planes, &TrianglePlanes::base, base);
    storePlanes(planes, &TrianglePlanes::stepX, stepX);
    storePlanes(planes, &TrianglePlanes::stepY, stepY);
    if (!draw.shades()) return;

    const I32Part sharesW =
        keepWide(corners[0].w == corners[1].w) & keepWide(corners[0].w == corners[2].w);
    const auto sharedW = as<std::array<float, kPartLanes>>(sharesW & as<I32Part>(corners[0].w));
    SHADEKILN_UNROLL
    for (int lane = 0; lane < kPartLanes; ++lane) {
        planes[lane].triangle = triangles[lane];
        planes[lane].sharedW = sharedW[lane];
        planes[lane].isFrontFacing = (setup.frontFacing >> lane & 1) != 0;
    }
}

SHADEKILN_END_KERNELS
