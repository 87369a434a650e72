#pragma once

#include "frontend/workbench/document/source.h"
#include "frontend/workbench/files/folder.h"
#include "frontend/workbench/wire/packet.h"

/// What is drawn, in a form that the page can keep. Its paths are the protocol's.
namespace shadekiln::workbench {

Json describeStage(const stage::InputOptions& loading, const Folder& folder);
Status readStage(const Json& stage, const Folder& folder, stage::InputOptions& loading);

/// The site stores these, and links hold them, so every later release must read them.
std::string bookmarkOf(const Source& source, const Folder& folder);
Result<Source> sourceIn(const std::string& bookmark, const Folder& folder);

}  // namespace shadekiln::workbench
