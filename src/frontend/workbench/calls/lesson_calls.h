#pragma once

#include "frontend/workbench/files/folder.h"
#include "frontend/workbench/wire/calls.h"

namespace shadekiln::workbench {

/// The part of the protocol that is in protocol/lessons.ts. `open` makes a file the input.
void addLessonCalls(Calls& calls, Folder& folder, std::function<Status(const Path&)> open);

}  // namespace shadekiln::workbench
