#pragma once

#include <string>

#include "base/check.h"
#include "host/files.h"
#include "host/memory_file_system.h"

namespace shadekiln::workbench {

/// What `write(files, name, content)` would put into a file.
template <typename Writer, typename Content>
std::string writtenBytes(Writer write, const Path& name, const Content& content) {
    const Files files(std::make_shared<MemoryFileSystem>());
    SHADEKILN_CHECK(write(files, name, content));
    return *files.read(name);
}

}  // namespace shadekiln::workbench
