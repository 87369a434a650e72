#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include "host/installation.h"

namespace shadekiln {
namespace {

/// The folder of the program or the shared library that this code is a part of.
Path findOwnFolder() {
    Dl_info symbol{};
    link_map* object = nullptr;
    dladdr1(reinterpret_cast<void*>(&findOwnFolder), &symbol, reinterpret_cast<void**>(&object),
            RTLD_DL_LINKMAP);
    const bool isLibrary = object != nullptr && *object->l_name != '\0';
    std::error_code ignored;
    return std::filesystem::canonical(isLibrary ? object->l_name : "/proc/self/exe", ignored)
        .parent_path();
}

/// Taken at the start, since the path of a library may be relative to the working folder.
const Path kOwnFolder = findOwnFolder();

}  // namespace

std::optional<Path> findInstalled(const Path& belowPrefix) {
    if (kOwnFolder.empty()) return std::nullopt;
    // This code lies in PREFIX/bin or PREFIX/lib, or one level deeper, as in lib/x86_64-linux-gnu.
    for (const char* prefix : {"..", "../.."}) {
        Path found = kOwnFolder / prefix / belowPrefix;
        if (access(found.c_str(), F_OK) == 0) return found;
    }
    return std::nullopt;
}

}  // namespace shadekiln
