#include "host/javascript.h"
#include "host/system_paths.h"

namespace shadekiln {

std::string toSystemPath(const Path& path) {
    return js::call("toSystemPath", {path.native()}).bytes;
}

Path fromSystemPath(std::string_view text) {
    return js::call("fromSystemPath", {text}).bytes;
}

Diagnostic withSystemPaths(Diagnostic diagnostic) {
    diagnostic.file = toSystemPath(diagnostic.file);
    if (diagnostic.message.find('/') != std::string::npos)
        diagnostic.message = js::call("withSystemPaths", {diagnostic.message}).bytes;
    return diagnostic;
}

}  // namespace shadekiln
