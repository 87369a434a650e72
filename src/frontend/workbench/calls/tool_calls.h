#pragma once

#include "frontend/workbench/document/document.h"
#include "frontend/workbench/wire/calls.h"

namespace shadekiln::workbench {

/// The part of the protocol that is in protocol/tools.ts.
void addToolCalls(Calls& calls, Document& document);

}  // namespace shadekiln::workbench
