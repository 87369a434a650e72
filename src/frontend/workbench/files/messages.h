#pragma once

#include "frontend/workbench/files/folder.h"
#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

/// As the protocol has it.
Json describeMessage(const Diagnostic& message, const Folder& folder);

}  // namespace shadekiln::workbench
