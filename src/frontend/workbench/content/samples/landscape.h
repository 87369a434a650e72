#pragma once

#include "image/image.h"

/// A lake among mountains, late in the day. A light turned to (20, 125, 0) comes from its sun.
namespace shadekiln::workbench {

/// In the order +X, -X, +Y, -Y, +Z, -Z.
image::Image landscapeFace(int face);

/// The six faces side by side.
image::Image landscapeStrip();

}  // namespace shadekiln::workbench
