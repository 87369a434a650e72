#include "host/installation.h"
#include "host/javascript.h"

namespace shadekiln {

std::optional<Path> findInstalled(const Path& belowPrefix) {
    const js::Reply reply = js::call("findInstalled", {belowPrefix.native()});
    return reply.error == 0 ? std::optional<Path>(reply.bytes) : std::nullopt;
}

}  // namespace shadekiln
