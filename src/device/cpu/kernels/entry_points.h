#pragma once

#include "device/cpu/invocation.h"
#include "device/cpu/kernels.h"
#include "device/cpu/kernels/target.h"

SHADEKILN_BEGIN_KERNELS

// See Kernels.
void shadeVertices(const DrawCall& draw, Range vertices, Row* rows);
void binTriangles(const DrawCall& draw, Range triangles, int samples, Bin& bin);
void drawTile(const TileJob& job, Workspace& workspace);
void halveRows(const Plane& from, const Plane& to, Range rows);
void sampleTexture(const Invocation& invocation, uint32_t fetch, uint32_t vectors);

SHADEKILN_END_KERNELS
