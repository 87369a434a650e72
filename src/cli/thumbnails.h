#pragma once

#include "cli/report.h"
#include "session/session.h"

namespace shadekiln::cli {

/// Draws each material of the input, a folder or a .unitypackage, and a contact sheet of them.
void renderThumbnails(const session::DrawOptions& draw, const Path& output, Report& report);

}  // namespace shadekiln::cli
