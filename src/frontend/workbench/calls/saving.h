#pragma once

#include "frontend/workbench/editing/editor.h"
#include "frontend/workbench/view/viewport.h"
#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

/// The input itself if it can hold the edits, else a scene file beside it.
Path usualSaveTarget(const Editor& editor);

/// Puts the scene into a draft of a scene file or a material that the command draws alike, and
/// opens that. A new scene file starts from the view, and an old one keeps its camera.
Status settleScene(Editor& editor, Viewport& viewport, const Path& target);

/// Writes drafts to the disk. Unless all can be, none is.
Status saveDrafts(Document& document, const std::vector<Path>& files);

/// The protocol's `save`.
Result<Json> saveAll(Editor& editor, Viewport& viewport, const Json& params);

/// A file that the user has named to be written. It must not exist unless the call `replaces`.
Result<Path> newTarget(const Folder& folder, const std::string& name, const Json& params);

}  // namespace shadekiln::workbench
