#include "host/browser.h"
#include "host/javascript.h"

namespace shadekiln {

void openInBrowser(const std::string& address) {
    js::callOnMainThread("openInBrowser", {address});
}

}  // namespace shadekiln
