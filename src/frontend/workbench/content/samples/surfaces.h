#pragma once

#include "image/image.h"

/// Textures that tile, and ramps from shade on the left to light on the right.
namespace shadekiln::workbench {

image::Image brickColors();
image::Image brickHeights();
image::Image brickNormals();
/// White where a brick is glazed.
image::Image brickMask();

image::Image glassNormals();
image::Image cloudNoise();

image::Image toonRamp();
image::Image waxRamp();
image::Image coolToWarmRamp();

}  // namespace shadekiln::workbench
