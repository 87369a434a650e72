#pragma once

#include "frontend/workbench/view/viewport.h"

namespace shadekiln::workbench {

/// Where a new thing of about one unit goes: at what the user looks at, or beside that if it is
/// taken.
Vec3 freeSpotIn(const LoadedInput& input, Viewport viewport);

}  // namespace shadekiln::workbench
